// The state of the page, which is all in its address, and the ways to change it.
// A state is never modified: every function returns a new one.

/**
 * @typedef {object} State
 * @property {string} position where the moves start
 * @property {string} rules
 * @property {string} traits
 * @property {boolean} lapsed whether lines complete at the start are void
 * @property {string} calls
 * @property {string[][]} lines the main line, then the variations, each from the start
 * @property {number} line the index of the one being followed
 * @property {number} at how many of its moves are on the board
 * @property {boolean} values whether they are shown
 * @property {string} opponent the solver's strength; empty if it does not play
 * @property {string} side the person's side against the solver
 * @property {string} seed for the solver's choices
 * @property {string} puzzle the placements to win in, or "0" to draw; empty if there is no puzzle
 * @property {boolean} setup
 */

/** @type {State} */
export const BLANK = {
  position: "start", rules: "standard", traits: "color,height,shape,top", lapsed: false,
  calls: "auto", lines: [[]], line: 0, at: 0, values: true, opponent: "", side: "first", seed: "0",
  puzzle: "", setup: false,
};

const TEXTS = /** @type {const} */ (
  ["position", "rules", "traits", "calls", "opponent", "side", "seed", "puzzle"]);
const FLAGS = /** @type {const} */ (["lapsed", "values", "setup"]);

/** @param {string} query the part of an address after its # or ? */
export function fromQuery(query) {
  const parameters = new URLSearchParams(query);
  /** @type {(name: string, most: number, otherwise: number) => number} */
  const index = (name, most, otherwise) => {
    const text = parameters.get(name) ?? "";
    return /^\d+$/.test(text) ? Math.min(Number(text), most) : otherwise;
  };
  const state = { ...BLANK };
  for (const name of TEXTS) state[name] = parameters.get(name) || BLANK[name];
  for (const name of FLAGS) state[name] = index(name, 1, Number(BLANK[name])) === 1;
  if (state.side !== "second") state.side = "first";
  if (!/^\d$/.test(state.puzzle)) state.puzzle = "";
  if (parameters.has("moves")) {
    state.lines = parameters.getAll("moves").map((text) => text.toLowerCase().match(/[^\s,:]+/g) ?? []);
  }
  state.line = index("line", state.lines.length - 1, 0);
  state.at = index("at", currentLine(state).length, currentLine(state).length);
  return state;
}

/** Leaves out what is as in a blank state. @param {State} state */
export function toQuery(state) {
  const parameters = new URLSearchParams();
  for (const name of TEXTS) if (state[name] !== BLANK[name]) parameters.set(name, state[name]);
  for (const name of FLAGS) if (state[name] !== BLANK[name]) parameters.set(name, state[name] ? "1" : "0");
  for (const line of state.lines) if (line.length > 0) parameters.append("moves", line.join(","));
  if (state.line > 0) parameters.set("line", String(state.line));
  if (state.at < currentLine(state).length) parameters.set("at", String(state.at));
  return parameters.toString().replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/** @param {State} state */
export const currentLine = (state) => state.lines[state.line];

/** The moves that are on the board. @param {State} state */
export const played = (state) => currentLine(state).slice(0, state.at);

/** @type {(line: string[], prefix: string[]) => boolean} */
export const startsWith = (line, prefix) => prefix.every((move, i) => line[i] === move);

/**
 * Goes to the end of a path from the start, which becomes a variation if it is new.
 * @param {State} state
 * @param {string[]} path
 * @returns {State}
 */
export function goTo(state, path) {
  const at = path.length;
  if (startsWith(currentLine(state), path)) return { ...state, at };
  const known = state.lines.findIndex((line) => startsWith(line, path));
  if (known >= 0) return { ...state, line: known, at };
  const extended = state.lines.findIndex((line) => startsWith(path, line));
  const line = extended >= 0 ? extended : state.lines.length;
  const lines = [...state.lines];
  lines[line] = path;
  return { ...state, lines, line, at };
}

/** @type {(state: State, ...moves: string[]) => State} */
export const play = (state, ...moves) => goTo(state, [...played(state), ...moves]);

/** Deletes the last move on the board and all that follows it. @param {State} state */
export function prune(state) {
  const doomed = played(state);
  const kept = state.lines.filter((line) => !startsWith(line, doomed));
  return goTo({ ...state, lines: kept.length > 0 ? kept : [[]], line: 0 }, doomed.slice(0, -1));
}

/** Makes the current line the main one. @type {(state: State) => State} */
export const promote = (state) => ({
  ...state, line: 0, lines: [currentLine(state), ...state.lines.filter((_, i) => i !== state.line)],
});

/** An empty board under the same rules. @type {(state: State) => State} */
export const afresh = ({ rules, traits }) => ({ ...BLANK, rules, traits });

/** The game that the server has described. @type {(view: import("./api.js").View) => State} */
export const fromView = ({ start, rules, traits, calls, moves }) => ({
  ...BLANK, rules, traits: traits.join(","), calls, lines: [moves], at: moves.length,
  position: /[0-9a-f]/.test(start.position) ? start.position : "start", lapsed: Boolean(start.lapsed),
});

/**
 * Set-up: puts a piece somewhere else. One that was there returns to the pool.
 * @param {State} state
 * @param {import("./api.js").View} view
 * @param {string} piece
 * @param {string} place a square, "hand" or "pool"
 * @returns {State}
 */
export function relocate(state, view, piece, place) {
  /** @type {(where: string, before: string | null) => string | null} */
  const after = (where, before) => where === place ? piece : before === piece ? null : before;
  const cells = Object.entries(view.board).map(([square, before]) => after(square, before) ?? ".");
  const rows = [0, 4, 8, 12].map((first) => cells.slice(first, first + 4).join(""));
  const hand = after("hand", view.hand);
  return { ...state, position: rows.join("/") + (hand ? `:${hand}` : ""), lines: [[]], line: 0, at: 0 };
}
