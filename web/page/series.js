// The person's score against each strength.
import { byId, element, fill, setShown, setText } from "./dom.js";
import { BLANK, afresh } from "./state.js";
import { keep, recall } from "./stored.js";
import { STRENGTHS, levelOf, strengthName } from "./strengths.js";
import { capital, other } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{won: number, drawn: number, lost: number}} Score */

const REMEMBERED_GAMES = 200;
const CLEAR_LEAD = 2;

/** @type {(strength: string) => Score} */
function scoreAgainst(strength) {
  const { won, drawn, lost } = Object(recall("scores")[levelOf(strength)]);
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
  keep("scores", { ...recall("scores"), [levelOf(strength)]: score });
}

/** The same opponent and rules, with the sides swapped. @type {import("./session.js").Command} */
export function playAgain({ state }) {
  if (state.mode.kind !== "solver") return state;
  const { opponent } = state.mode;
  const seed = String((Number(opponent.seed) + 1) % 1e6 || 1);
  const mode = { ...state.mode, opponent: { ...opponent, side: other(opponent.side), seed } };
  return { ...afresh(state), mode, values: false };
}

/** The next level up or down, once either side has a clear lead. @param {string} strength */
function suggested(strength) {
  const { won, lost } = scoreAgainst(strength);
  return Math.abs(won - lost) < CLEAR_LEAD ? undefined : STRENGTHS[levelOf(strength) + Math.sign(won - lost)];
}

/** @type {import("./session.js").Command} */
export function playSuggested(scene) {
  const { state } = scene;
  if (state.mode.kind !== "solver") return state;
  const { opponent } = state.mode;
  const strength = suggested(opponent.strength) ?? opponent.strength;
  const mode = { ...state.mode, opponent: { ...opponent, strength } };
  return playAgain({ ...scene, state: { ...state, mode } });
}

export function clearSeries() {
  keep("scores", {});
}

/** In New game, and over the tray once a game has ended. @param {Scene} scene */
export function showSeries({ state: { mode }, open }) {
  const played = STRENGTHS.filter((strength) => Object.values(scoreAgainst(strength)).some(Boolean));
  fill(byId("scores"), played.map((strength) =>
    element("li", {}, `${capital(strengthName(strength))}: ${scoreText(scoreAgainst(strength))}`)));
  setShown("series", played.length > 0);
  setShown("rematch", mode.kind === "solver" && !open);
  if (mode.kind !== "solver") return;
  const { strength } = mode.opponent;
  setText("score", `Against ${strengthName(strength)}: ${scoreText(scoreAgainst(strength))}`);
  const next = suggested(strength);
  setShown("play-suggested", next !== undefined);
  if (next) setText("play-suggested", `${levelOf(next) > levelOf(strength) ? "Up" : "Down"} to ${strengthName(next)}`);
}
