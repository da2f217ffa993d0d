// The person's score against each strength.
import { byId, element, fill, setShown, setText } from "./dom.js";
import { rulesText } from "./rules.js";
import { BLANK, afresh, hasMoves } from "./state.js";
import { keep, recall } from "./stored.js";
import { STRENGTHS, levelOf, strengthName } from "./strengths.js";
import { capital, other } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").View} View */
/** @typedef {{won: number, drawn: number, lost: number}} Score */

const REMEMBERED_GAMES = 200;
const CLEAR_LEAD = 2;
const ELO_PER_LEVEL = 75; // on the ladder of docs/bots.md
const SEEDS = 1e6;

/** Scores are kept under the level and, after a blank, any rules but the usual ones. @param {View} view */
const rulesKey = (view) =>
  view.rules === BLANK.rules && view.traits.length === 4 && view.calls === BLANK.calls ? "" : ` ${rulesText(view)}`;

/** @type {(strength: string, view: View) => string} */
const scoreKey = (strength, view) => levelOf(strength) + rulesKey(view);

/** @type {(key: string) => Score} */
function scoreAt(key) {
  const { won, drawn, lost } = Object(recall("scores")[key]);
  return { won: Number(won) || 0, drawn: Number(drawn) || 0, lost: Number(lost) || 0 };
}

/** @param {Score} score */
const scoreText = ({ won, drawn, lost }) => `won ${won}, drew ${drawn}, lost ${lost}`;

const countedGames = () => Object.values(recall("games")).map(String);
const countedSeeds = () => countedGames().map((id) => Number(id.split(",")[2]));

/** This seed or one after it, which no counted game has had: a game is known by its seed. @param {number} seed */
export function unusedSeed(seed) {
  const used = countedSeeds();
  let free = seed % SEEDS || 1;
  while (used.includes(free)) free += 1;
  return String(free);
}

/**
 * A link with no moves may be followed again and again, each time for a new game.
 * @type {(state: import("./state.js").State) => import("./state.js").State}
 */
export function withUnusedSeed(state) {
  if (state.mode.kind !== "solver" || hasMoves(state)) return state;
  const { opponent } = state.mode;
  if (!countedSeeds().includes(Number(opponent.seed))) return state;
  return { ...state, mode: { ...state.mode, opponent: { ...opponent, seed: unusedSeed(Number(opponent.seed)) } } };
}

/**
 * Counts a game that a move has just ended, if the two played it from the empty board. Its first ending alone counts,
 * whatever is undone later.
 * @type {(state: import("./state.js").State, view: View) => void}
 */
export function countGame({ mode, position }, view) {
  if (mode.kind !== "solver" || view.result === "unfinished") return;
  const { strength, side, seed, from } = mode.opponent;
  const id = [strength, side, seed, view.list].join() + rulesKey(view);
  if (position !== BLANK.position || from > 0 || countedGames().includes(id)) return;
  keep("games", [...countedGames(), id].slice(-REMEMBERED_GAMES));
  const score = scoreAt(scoreKey(strength, view));
  score[view.result === "draw" ? "drawn" : view.result === side ? "won" : "lost"] += 1;
  keep("scores", { ...recall("scores"), [scoreKey(strength, view)]: score });
}

/** The same opponent and rules, with the sides swapped. @type {import("./session.js").Command} */
export function playAgain({ state }) {
  if (state.mode.kind !== "solver") return state;
  const { opponent } = state.mode;
  const next = { ...opponent, side: other(opponent.side), seed: unusedSeed(Number(opponent.seed) + 1), from: 0 };
  return { ...afresh(state), mode: { ...state.mode, opponent: next }, values: false };
}

/**
 * Once either side has a clear lead, the level that the score points to. A few games are only partly believed.
 * @type {(strength: string, view: View) => string | undefined}
 */
function suggested(strength, view) {
  const { won, drawn, lost } = scoreAt(scoreKey(strength, view));
  if (Math.abs(won - lost) < CLEAR_LEAD) return undefined;
  const games = won + drawn + lost;
  const lead = 400 * Math.log10((won + drawn / 2 + 0.5) / (lost + drawn / 2 + 0.5)) * games / (games + 4);
  const step = Math.sign(lead) * Math.max(1, Math.round(Math.abs(lead) / ELO_PER_LEVEL));
  const level = Math.max(0, Math.min(STRENGTHS.length - 1, levelOf(strength) + step));
  return level === levelOf(strength) ? undefined : STRENGTHS[level];
}

/** New game then starts from that strength too. @type {import("./session.js").Command} */
export function playSuggested(scene) {
  const { state, view } = scene;
  if (state.mode.kind !== "solver") return state;
  const { opponent } = state.mode;
  const strength = suggested(opponent.strength, view) ?? opponent.strength;
  keep("new-game", { ...recall("new-game"), opponent: [strength] });
  const mode = { ...state.mode, opponent: { ...opponent, strength } };
  return playAgain({ ...scene, state: { ...state, mode } });
}

export function clearSeries() {
  if (confirm("Clear your score against every strength? This cannot be undone.")) keep("scores", {});
}

/** @param {string} key */
function scoreRow(key) {
  const [level, ...rules] = key.split(" ");
  const under = rules.length > 0 ? ` (${rules.join(" ")})` : "";
  return element("li", {}, `${capital(strengthName(level))}${under}: ${scoreText(scoreAt(key))}`);
}

/** In New game, and over the tray once a game has ended. @param {Scene} scene */
export function showSeries({ state: { mode }, view, open }) {
  const keys = Object.keys(recall("scores"));
  fill(byId("scores"), keys.map(scoreRow));
  setShown("series", keys.length > 0);
  setShown("rematch", mode.kind === "solver" && !open);
  if (mode.kind !== "solver") return;
  const { strength } = mode.opponent;
  setText("score", `Against ${strengthName(strength)}: ${scoreText(scoreAt(scoreKey(strength, view)))}`);
  const next = suggested(strength, view);
  setShown("play-suggested", next !== undefined);
  if (next) setText("play-suggested", `${levelOf(next) > levelOf(strength) ? "Up" : "Down"} to ${strengthName(next)}`);
}
