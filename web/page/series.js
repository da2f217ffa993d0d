// The person's score against each strength.
import { byId, element, fill, setShown, setText } from "./dom.js";
import { BLANK, afresh } from "./state.js";
import { keep, recall } from "./stored.js";
import { STRENGTHS } from "./strengths.js";
import { capital, other } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{won: number, drawn: number, lost: number}} Score */

const REMEMBERED_GAMES = 200;

/** @type {(strength: string) => Score} */
function scoreAgainst(strength) {
  const { won, drawn, lost } = Object(recall("scores")[strength]);
  return { won: Number(won) || 0, drawn: Number(drawn) || 0, lost: Number(lost) || 0 };
}

/** @param {Score} score */
const scoreText = ({ won, drawn, lost }) => `won ${won}, drew ${drawn}, lost ${lost}`;

/**
 * Counts a game from the empty board that has just ended. Its first ending alone counts, whatever is undone later.
 * @type {(state: import("./state.js").State, view: import("./api.js").View) => void}
 */
export function countGame({ mode, position }, view) {
  if (mode.kind !== "solver" || position !== BLANK.position || view.result === "unfinished") return;
  const { strength, side, seed } = mode.opponent;
  const id = [strength, side, seed, view.list].join();
  const counted = Object.values(recall("games"));
  if (counted.includes(id)) return;
  keep("games", [...counted, id].slice(-REMEMBERED_GAMES));
  const score = scoreAgainst(strength);
  score[view.result === "draw" ? "drawn" : view.result === side ? "won" : "lost"] += 1;
  keep("scores", { ...recall("scores"), [strength]: score });
}

/** The same opponent and rules, with the sides swapped. @type {import("./session.js").Command} */
export function playAgain({ state }) {
  if (state.mode.kind !== "solver") return state;
  const { opponent } = state.mode;
  const seed = String((Number(opponent.seed) + 1) % 1e6 || 1);
  const mode = { ...state.mode, opponent: { ...opponent, side: other(opponent.side), seed } };
  return { ...afresh(state), mode, values: false };
}

export function clearSeries() {
  keep("scores", {});
}

/** In New game, and over the tray once a game has ended. @param {Scene} scene */
export function showSeries({ state: { mode }, open }) {
  const played = STRENGTHS.filter((strength) => Object.values(scoreAgainst(strength)).some(Boolean));
  fill(byId("scores"), played.map((strength) =>
    element("li", {}, `${capital(strength)}: ${scoreText(scoreAgainst(strength))}`)));
  setShown("series", played.length > 0);
  setShown("rematch", mode.kind === "solver" && !open);
  if (mode.kind !== "solver") return;
  setText("score", `Against ${mode.opponent.strength}: ${scoreText(scoreAgainst(mode.opponent.strength))}`);
}
