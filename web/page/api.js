// Questions to the solver, which alone knows the rules.
import { draftOf, opponentOf, playOf } from "./state.js";
import { send } from "./transport.js";
import { currentLine, played } from "./tree.js";
import { isGift, isPlacement } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./transport.js").Request} Request */
/** @typedef {{outcome: "win" | "draw" | "loss" | "unknown", distance: number | null}} Value */
/** @typedef {Value & {pv: string[], moves: (Value & {move: string})[]}} Analysis */
/** @typedef {{refutation?: string, stake?: string[][], allows?: string}} Fault of a blunder */
/**
 * @typedef {Value & Fault & {move: string, player: string, verdict: string, best: string[], best_value: Value}}
 *   Judgement
 */
/**
 * A step of a tactic: where the pieces stand, the lines at stake, the empty squares to look at, and the pieces
 * that win.
 * @typedef {Pick<View, "board" | "hand" | "pool">
 *   & {text: string, placed: string | null, stake: string[][], gaps: string[], winners: string[]}} Picture
 */
/**
 * @typedef {object} Mistake
 * @property {number} at how many moves come before it
 * @property {string} name of its tactic, or empty
 * @property {string} advice
 * @property {string} text
 * @property {string} wrong the move played
 * @property {string[]} held
 * @property {string[][]} stake
 * @property {Picture[]} steps
 */
/** @typedef {{text: string, advice: string}} Moral a puzzle's tactic; both are empty if it has none */
/** @typedef {{squares: string[], text: string, kind: "complete" | "void" | "threat", fresh?: boolean}} Mark */
/** @typedef {{losing: number, replies: number, share: number, losing_replies: string[]}} Replies */
/** @typedef {Replies & {move: string, gift: string | null}} Trap */
/** @typedef {{move: string, gift?: string | null, stopped?: boolean}} Choice a whole turn of the solver's */

/**
 * A game as it stands after some moves.
 * @typedef {object} View
 * @property {string} position
 * @property {boolean} [lapsed]
 * @property {string | null} text that reads back as this position under its rules, if any does
 * @property {{position: string, lapsed?: boolean}} start
 * @property {string} rules
 * @property {string} list the lines
 * @property {string[]} traits
 * @property {string} calls
 * @property {string[]} moves
 * @property {string[]} players who made each move, and then who is to act
 * @property {string} result "first", "second", "draw" or "unfinished"
 * @property {string[]} legal with the moves that miss a call; on a full board that is "pass"
 * @property {number | null} first_line after how many moves a line was first complete
 * @property {Mark[]} marks
 * @property {Record<string, string | null>} board by square, from a1 to d4
 * @property {string | null} hand
 * @property {string[]} pool
 * @property {Record<string, string>} words for each piece
 * @property {string} [first] a name from a pasted record
 * @property {string} [second]
 * @property {string[]} [notes] if a parameter has overruled the input
 */

/** @typedef {{text: string, gift: string | null, branches: Strategy[]}} Strategy */
/** @typedef {{player: string, square?: string, gift?: string, safe: string[], left: number, win?: string}} Turn */
/**
 * @typedef {{tactic: string, drawn_opening: boolean, safe: string[], turns: Turn[], summary: string,
 *   strategy: Strategy | null, stopped?: boolean}} Why
 */

/**
 * A search that can be started, stopped and remembered. Equal keys have equal answers.
 * @template T
 * @typedef {{key: string, ask: (signal: AbortSignal) => Promise<T>}} Question
 */

/** @typedef {{parameter: string, value: string, label: string}} Remedy one way to read a text that was refused */

/** The solver's own message about input that it cannot accept. */
export class BadInput extends Error {
  /** @param {string} message @param {Remedy[]} remedies */
  constructor(message, remedies = []) {
    super(message);
    this.remedies = remedies;
  }
}

const PAUSE_MS = 350;
const HURRIED_MS = 100;

/** Before each half of the solver's turn, so that the two can be told apart. */
export const pause = () => new Promise((resolve) =>
  setTimeout(resolve, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PAUSE_MS));

/** @type {(request: Request, signal?: AbortSignal) => Promise<string>} */
async function askText(request, signal) {
  const { status, text } = await send(request, signal);
  if (status === 200) return text;
  const { error, remedies } = JSON.parse(text);
  throw status === 400 ? new BadInput(error, remedies) : new Error(error);
}

/** @param {Parameters<typeof askText>} request */
const askJson = async (...request) => JSON.parse(await askText(...request));

/** @type {(path: string, parameters: Request["parameters"]) => Question<any>} */
const question = (path, parameters) =>
  ({ key: JSON.stringify([path, parameters]), ask: (signal) => askJson({ path, parameters }, signal) });

/** @type {(state: State) => Record<string, string>} */
const rulesOf = ({ rules, lines, traits }) => ({ ...lines ? { lines } : { rules }, traits });

/** The game after some moves. @param {State} state */
const game = (state, moves = played(state)) => ({
  ...rulesOf(state), position: state.position, lapsed: state.lapsed ? "1" : "0", calls: state.calls,
  moves: moves.join(" "),
});

/** The position being set up, in the game's place. @type {(state: State) => State} */
const onTheBoard = (state) => draftOf(state) ? { ...state, ...draftOf(state), tree: [[]], line: 0, at: 0 } : state;

/** @type {(state: State, moves: string[]) => Promise<View>} */
export function viewAfter(state, moves) {
  const playing = !draftOf(state) && ["people", "solver"].includes(playOf(state).kind);
  return askJson({ path: "page/view", parameters: { ...game(state, moves), ...playing ? { playing: "1" } : {} } });
}

/**
 * Of what is on the board. A line ends no game that is to go on with a gift: for that moment it has to be called.
 * @type {(state: State) => Promise<View>}
 */
export async function view(state) {
  const shown = onTheBoard(state);
  const goesOn = shown.missed || isGift(currentLine(shown)[shown.at] ?? "");
  return { ...await viewAfter(goesOn ? { ...shown, calls: "manual" } : shown, played(shown)), calls: state.calls };
}

/** At the end of the line shown. @type {(state: State) => Question<View>} */
export const ending = (state) => question("page/view", game(state, currentLine(state)));

/** So that sentences call the players what the page does. @type {(state: State) => Record<string, string>} */
function voice(state) {
  const opponent = opponentOf(state);
  return opponent ? { you: opponent.side } : { first: state.first, second: state.second };
}

/** The state with every line of its tree checked, and spelt plainly. @type {(state: State) => Promise<State>} */
export async function checked(state) {
  const tree = [];
  for (const line of state.tree) tree.push((await viewAfter(state, line)).moves);
  if (state.mode.kind === "review" && state.mode.tried) {
    await viewAfter(state, [...played(state), state.mode.tried]);
  }
  return { ...state, tree, at: state.at < currentLine(state).length ? state.at : tree[state.line].length };
}

/** @type {(state: State, text: string, options: string[][], signal: AbortSignal) => Promise<View>} */
export function read(state, body, options, signal) {
  const usual = Object.entries(rulesOf(state)).map(([name, value]) => [`usual-${name}`, value]);
  return askJson({ path: "page/read", parameters: [...usual, ...options], body }, signal);
}

/** @type {(state: State, wanted: Record<string, string>, signal: AbortSignal) => Promise<View>} */
export const puzzle = (state, wanted, signal) =>
  askJson({ path: "page/puzzle", parameters: { ...rulesOf(state), ...wanted } }, signal);

/** Of a puzzle that these moves solve. @type {(state: State, moves: string[]) => Question<Moral>} */
export const moral = (state, moves) => question("page/solved", game(state, moves));

/** @param {State} state */
export function record(state) {
  const { first, second } = state;
  const shown = onTheBoard(state);
  return askText({ path: "page/record", parameters: { ...game(shown, currentLine(shown)), first, second } });
}

/** @param {State} state */
export const drawing = (state) => askText({ path: "api/board.svg", parameters: game(onTheBoard(state)) });

/** @type {(state: State, moves?: string[]) => Question<Analysis>} */
export const analysis = (state, moves) => question("api/analyze", game(state, moves));

/** @type {(state: State) => Question<Why>} */
export const why = (state) => question("page/why", { ...game(state), ...voice(state) });

/** Of the last of the moves. @type {(state: State, moves: string[]) => Question<Judgement>} */
export const judgement = (state, moves) => question("page/judge", { ...game(state, moves), ...voice(state) });

/**
 * Of the line shown, but for so many moves at its start. The lesson is first.
 * @type {(state: State, from: number) => Question<{mistakes: Mistake[]}>}
 */
export const mistakes = (state, from) =>
  question("page/mistakes", { ...game(state, currentLine(state)), ...voice(state), from: String(from) });

/** @type {(state: State, move: string) => Question<{traps?: Trap[]}>} there are none if time ran out */
export const trap = (state, move) => question("page/traps", { ...game(state), only: move });

/**
 * Of the player who holds a piece.
 * @type {(state: State) => Question<Replies & {holding_replies: string[]} | {stopped: true}>}
 */
export const replies = (state) => question("page/replies", game(state));

/**
 * The turn that allows the weakest trap. It has no moves unless the position is a draw.
 * @type {(state: State) => Question<{moves?: string[], share?: number}>}
 */
export const precaution = (state) => question("page/precaution", game(state));

/** @type {(key: string, ask: Question<Choice>["ask"]) => Question<Choice>} */
const afterPause = (key, ask) => ({ key, ask: async (signal) => (await Promise.all([ask(signal), pause()]))[0] });

/**
 * The solver's turn.
 * @param {State} state
 * @param {View} view
 * @param {import("./state.js").Opponent} opponent
 * @param {boolean} hurried by Move now
 * @returns {Question<Choice>}
 */
export function turn(state, { legal }, { strength, seed, seconds }, hurried) {
  if (legal.includes("pass")) return afterPause(`closing ${legal[0]}`, async () => ({ move: legal[0] }));
  // The time allowed includes the pause before the gift, and as much again for the messages.
  const milliseconds = String(hurried ? HURRIED_MS : 1000 * seconds - 2 * PAUSE_MS);
  const chosen = question("page/move", { ...game(state), strength, seed, ...state.lines ? { milliseconds } : {} });
  if (state.mode.kind !== "puzzle" || hurried) return afterPause(chosen.key, chosen.ask);

  // In a puzzle it follows the best variation, which is the one that the page tells of.
  return afterPause(`line ${chosen.key}`, async (signal) => {
    const [move, next] = (await analysis(state).ask(signal)).pv;
    return move ? { move, gift: isPlacement(move) && next && isGift(next) ? next : null } : chosen.ask(signal);
  });
}
