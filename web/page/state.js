// The state of the page, which is all in its address. A state is never modified: every function
// returns a new one. Whatever follows from it is worked out afresh, in scene.js.
import { currentLine } from "./tree.js";

/**
 * @typedef {object} State
 * @property {string} position where the moves start
 * @property {string} rules
 * @property {string} lines a list that replaces `rules`, or empty
 * @property {string} traits
 * @property {boolean} lapsed whether lines complete at the start are void
 * @property {string} calls
 * @property {string[][]} tree the main line, then the variations
 * @property {number} line the index of the one being followed
 * @property {number} at how many of its moves are on the board
 * @property {boolean} values whether they are shown
 * @property {boolean} why whether the reasons for them are
 * @property {string} opponent the solver's strength, or "person"; empty in analysis
 * @property {string} side the person's side against the solver
 * @property {string} seed for the solver's choices
 * @property {string} puzzle the placements to win in, or "0" to draw; empty if there is no puzzle
 * @property {boolean} setup
 * @property {{position: string, lapsed: boolean} | null} draft what set-up has made; the game waits behind it
 */

/** @type {State} */
export const BLANK = {
  position: "start", rules: "standard", lines: "", traits: "color,height,shape,top", lapsed: false,
  calls: "auto", tree: [[]], line: 0, at: 0, values: true, why: false, opponent: "", side: "first", seed: "0",
  puzzle: "", setup: false, draft: null,
};

const TEXTS = /** @type {const} */ (
  ["position", "rules", "lines", "traits", "calls", "opponent", "side", "seed", "puzzle"]);
const FLAGS = /** @type {const} */ (["lapsed", "values", "why", "setup"]);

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
    state.tree = parameters.getAll("moves").map((text) => text.toLowerCase().match(/[^\s,:]+/g) ?? []);
  }
  state.line = index("line", state.tree.length - 1, 0);
  state.at = index("at", currentLine(state).length, currentLine(state).length);
  const draft = state.setup && parameters.get("draft");
  if (draft) state.draft = { position: draft, lapsed: index("void", 1, 0) === 1 };
  return state;
}

/** @param {{hash: string, search: string}} address */
export const fromAddress = ({ hash, search }) => fromQuery((hash || search).slice(1));

/** Leaves out what is as in a blank state. @param {State} state */
export function toQuery(state) {
  const parameters = new URLSearchParams();
  for (const name of TEXTS) if (state[name] !== BLANK[name]) parameters.set(name, state[name]);
  for (const name of FLAGS) if (state[name] !== BLANK[name]) parameters.set(name, state[name] ? "1" : "0");
  if (state.tree.flat().length > 0) for (const line of state.tree) parameters.append("moves", line.join(","));
  if (state.line > 0) parameters.set("line", String(state.line));
  if (state.at < currentLine(state).length) parameters.set("at", String(state.at));
  if (state.draft) parameters.set("draft", state.draft.position);
  if (state.draft?.lapsed) parameters.set("void", "1");
  return parameters.toString().replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/** @param {State} state */
export const againstSolver = ({ opponent }) => opponent !== "" && opponent !== "person";

/** An empty board under the same rules. @type {(state: State) => State} */
export const afresh = ({ rules, lines, traits, calls }) => ({ ...BLANK, rules, lines, traits, calls });

/** The game that the solver has described. @type {(view: import("./api.js").View) => State} */
export const fromView = ({ start, rules, list, traits, calls, moves }) => ({
  ...BLANK, ...rules === "custom" ? { lines: list } : { rules }, traits: traits.join(","), calls,
  tree: [moves], at: moves.length,
  position: /[0-9a-f]/.test(start.position) ? start.position : "start", lapsed: Boolean(start.lapsed),
});
