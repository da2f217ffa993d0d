// Questions to the server, which alone knows the rules.
import { currentLine, played } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{outcome: "win" | "draw" | "loss" | "unknown", distance: number | null}} Value */
/** @typedef {Value & {pv: string[], moves: (Value & {move: string})[], stopped?: boolean}} Analysis */
/** @typedef {Value & {move: string, player: string, verdict: string, best: string[], best_value: Value}} Judgement */

/**
 * A game as it stands after some moves.
 * @typedef {object} View
 * @property {string} position
 * @property {boolean} [lapsed]
 * @property {{position: string, lapsed?: boolean}} start
 * @property {string} rules
 * @property {string[]} traits
 * @property {string} calls
 * @property {string[]} moves
 * @property {string[]} players who made each move, and then who is to act
 * @property {string} result "first", "second", "draw" or "unfinished"
 * @property {string[]} legal
 * @property {{squares: string[], text: string, complete: boolean}[]} lines threatened or won
 * @property {Record<string, string | null>} board by square, from a1 to d4
 * @property {string | null} hand
 * @property {string[]} pool
 * @property {Record<string, string>} words for each piece
 */

export class Unreachable extends Error {
  constructor() {
    super("The server has stopped or cannot be reached. Run “quarto-solver serve” again; "
      + "this page’s address keeps your game.");
  }
}

/**
 * Throws the server's message if it refuses.
 * @param {string} path
 * @param {Record<string, string>} parameters
 * @param {RequestInit} [options]
 */
async function fetchText(path, parameters, options) {
  let response, text;
  try {
    response = await fetch(`${path}?${new URLSearchParams(parameters)}`, options);
    text = await response.text();
  } catch {
    throw new Unreachable();
  }
  if (!response.ok) throw new Error(JSON.parse(text).error);
  return text;
}

/** @param {Parameters<typeof fetchText>} request */
const fetchJson = async (...request) => JSON.parse(await fetchText(...request));

/** @param {State} state */
const game = (state, moves = played(state)) => ({
  position: state.position, rules: state.rules, traits: state.traits, calls: state.calls,
  lapsed: state.lapsed ? "1" : "0", moves: moves.join(" "),
});

/** Equal for states whose moves mean the same. @param {State} state */
export const gameKey = (state) => JSON.stringify(game(state, []));

/** @type {(state: State) => Promise<View>} */
export const view = (state) => fetchJson("/page/view", game(state));

/** @type {(state: State, text: string, signal: AbortSignal) => Promise<View>} */
export const read = ({ rules, traits }, body, signal) =>
  fetchJson("/page/read", { rules, traits }, { method: "POST", body, signal });

/** @type {(state: State, goal: string, seed: string, signal?: AbortSignal) => Promise<View>} */
export const puzzle = ({ rules, traits }, goal, seed, signal) =>
  fetchJson("/page/puzzle", { rules, traits, goal, seed }, { signal });

/** @type {(state: State, signal: AbortSignal) => Promise<Analysis>} */
export const analyze = (state, signal) => fetchJson("/api/analyze", game(state), { signal });

/** @type {(state: State, signal: AbortSignal) => Promise<{moves: Judgement[]}>} */
export const review = (state, signal) =>
  fetchJson("/api/review", game(state, currentLine(state)), { signal });

/** @type {(state: State, signal: AbortSignal) => Promise<{move: string, stopped: boolean}>} */
export const move = (state, signal) =>
  fetchJson("/page/move", { ...game(state), strength: state.opponent, seed: state.seed }, { signal });

/** @param {State} state */
export const record = (state) => fetchText("/page/record", game(state, currentLine(state)));

/** @param {State} state */
export const drawing = (state) => fetchText("/api/board.svg", game(state));
