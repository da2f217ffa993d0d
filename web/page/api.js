// Questions to the solver, which alone knows the rules.
import { send } from "./transport.js";
import { currentLine, played } from "./tree.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./transport.js").Request} Request */
/** @typedef {{outcome: "win" | "draw" | "loss" | "unknown", distance: number | null}} Value */
/** @typedef {Value & {pv: string[], moves: (Value & {move: string})[]}} Analysis */
/** @typedef {Value & {move: string, player: string, verdict: string, best: string[], best_value: Value}} Judgement */
/** @typedef {{squares: string[], text: string, kind: "complete" | "void" | "threat"}} Mark */

/**
 * A game as it stands after some moves.
 * @typedef {object} View
 * @property {string} position
 * @property {boolean} [lapsed]
 * @property {string} text that reads back as this position under its rules
 * @property {{position: string, lapsed?: boolean}} start
 * @property {string} rules
 * @property {string} list the lines
 * @property {string[]} traits
 * @property {string} calls
 * @property {string[]} moves
 * @property {string[]} players who made each move, and then who is to act
 * @property {string} result "first", "second", "draw" or "unfinished"
 * @property {string[]} legal with the moves that miss a call
 * @property {Mark[]} marks
 * @property {Record<string, string | null>} board by square, from a1 to d4
 * @property {string | null} hand
 * @property {string[]} pool
 * @property {Record<string, string>} words for each piece
 * @property {string[]} [notes] on how the input was read
 */

/** @typedef {{text: string, gift: string | null, branches: Strategy[]}} Strategy */
/** @typedef {{player: string, square?: string, gift?: string, safe: string[], left: number, win?: string}} Turn */
/** @typedef {{safe: string[], turns: Turn[], summary: string, strategy: Strategy | null, stopped?: boolean}} Why */

/**
 * A search that can be started, stopped and remembered. Equal keys have equal answers.
 * @template T
 * @typedef {{key: string, ask: (signal: AbortSignal) => Promise<T>}} Question
 */

/** The solver's own message about input that it cannot accept. */
export class BadInput extends Error {}

const PAUSE_MS = 350; // so that the solver's placement and gift can be told apart

/** @type {(request: Request, signal?: AbortSignal) => Promise<string>} */
async function askText(request, signal) {
  const { status, text } = await send(request, signal);
  if (status === 200) return text;
  throw new (status === 400 ? BadInput : Error)(JSON.parse(text).error);
}

/** @param {Parameters<typeof askText>} request */
const askJson = async (...request) => JSON.parse(await askText(...request));

/** @type {(path: string, parameters: Request["parameters"]) => Question<any>} */
const question = (path, parameters) =>
  ({ key: JSON.stringify([path, parameters]), ask: (signal) => askJson({ path, parameters }, signal) });

/** @type {(state: State) => Request["parameters"]} */
const rulesOf = ({ rules, lines, traits }) => ({ ...lines ? { lines } : { rules }, traits });

/** What is on the board: the game after some moves, or else the position being set up. @param {State} state */
function game(state, moves = played(state)) {
  const { position, lapsed } = state.draft ?? state;
  return {
    ...rulesOf(state), position, lapsed: lapsed ? "1" : "0", calls: state.calls,
    moves: state.draft ? "" : moves.join(" "),
  };
}

/** @type {(state: State, moves?: string[]) => Promise<View>} */
export const view = (state, moves) => askJson({ path: "page/view", parameters: game(state, moves) });

/** The state with every line of its tree checked, and spelt plainly. @type {(state: State) => Promise<State>} */
export async function checked(state) {
  const tree = [];
  for (const line of state.tree) tree.push((await view({ ...state, draft: null }, line)).moves);
  return { ...state, tree, at: state.at < currentLine(state).length ? state.at : tree[state.line].length };
}

/** @type {(state: State, text: string, numbering: string, signal: AbortSignal) => Promise<View>} */
export function read(state, body, numbering, signal) {
  const usual = Object.fromEntries(Object.entries(rulesOf(state)).map(([name, value]) => [`usual-${name}`, value]));
  return askJson({ path: "page/read", parameters: { ...usual, ...numbering ? { numbering } : {} }, body }, signal);
}

/** @type {(state: State, goal: string, seed: string, signal: AbortSignal) => Promise<View>} */
export const puzzle = (state, goal, seed, signal) =>
  askJson({ path: "page/puzzle", parameters: { ...rulesOf(state), goal, seed } }, signal);

/** @param {State} state */
export const record = (state) => askText({ path: "page/record", parameters: game(state, currentLine(state)) });

/** @param {State} state */
export const drawing = (state) => askText({ path: "api/board.svg", parameters: game(state) });

/** @type {(state: State, moves?: string[]) => Question<Analysis>} */
export const analysis = (state, moves) => question("api/analyze", game(state, moves));

/** @type {(state: State) => Question<Why>} */
export const why = (state) => question("page/why", game(state));

/** Of the last of the moves. @type {(state: State, moves: string[]) => Question<Judgement>} */
export const judgement = (state, moves) => question("page/judge", game(state, moves));

/** @type {(state: State) => Question<{move: string, stopped: boolean}>} */
export function reply(state) {
  const { key, ask } = question("page/move", { ...game(state), strength: state.opponent, seed: state.seed });
  const pause = () => new Promise((resolve) =>
    setTimeout(resolve, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PAUSE_MS));
  return { key, ask: async (signal) => (await Promise.all([ask(signal), pause()]))[0] };
}
