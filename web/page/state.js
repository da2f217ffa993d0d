// The state of the page, which is all in its address. A state is never modified: every function
// returns a new one. Whatever follows from it is worked out afresh, in scene.js.
import { COURSE } from "./course-list.js";
import { currentLine, played } from "./tree.js";

/**
 * @typedef {object} Opponent the solver as a player
 * @property {string} strength
 * @property {string} side the person's
 * @property {string} seed for its choices
 * @property {number} seconds for a turn, where the lines are custom
 * @property {number} from how many moves stood when it took its seat
 */

/**
 * What the board is being used for. A puzzle's goal is the placements to win in, or 0 to draw.
 * It may have been asked for by its `pattern`, and be that pattern's `stage` of Learn.
 * @typedef {{kind: "puzzle", opponent: Opponent, goal: number, pattern?: string, stage?: number}} Puzzle
 * @typedef {{kind: "analysis"} | {kind: "people"} | {kind: "solver", opponent: Opponent} | Puzzle} Play
 * @typedef {{position: string, lapsed: boolean}} Draft what set-up has made
 * @typedef {{kind: "review", step: number, quiz: boolean, tried: string, revealed: boolean, behind: Play}} Review
 *   of the line shown. Step 0 is a mistake itself, and the others play out its tactic.
 *   As a quiz it asks for a better move. `tried` is the person's answer, which is no part of the game, and `revealed`
 *   is whether they have asked for the right one.
 * @typedef {Play | Review | {kind: "setup", draft: Draft | null, behind: Play}} Mode
 */

/**
 * @typedef {object} State
 * @property {Mode} mode
 * @property {string} position where the moves start
 * @property {string} rules
 * @property {string} lines a list that replaces `rules`, or empty
 * @property {string} traits
 * @property {boolean} lapsed whether lines complete at the start are void
 * @property {string} calls
 * @property {string} first the players' names, where a record gave them
 * @property {string} second
 * @property {string[][]} tree the main variation, then the others
 * @property {number} line the index of the one being followed
 * @property {number} at how many of its moves are on the board
 * @property {boolean} values whether they are shown
 * @property {boolean} why whether the reasons for them are
 * @property {boolean} traps whether the replies that lose are
 * @property {boolean} missed whether nobody saw the line that the last move on the board completed
 * @property {number} hints how many were asked for in this position
 */

/** @type {State} */
export const BLANK = {
  mode: { kind: "analysis" }, position: "start", rules: "standard", lines: "", traits: "color,height,shape,top",
  lapsed: false, calls: "auto", first: "", second: "", tree: [[]], line: 0, at: 0,
  values: true, why: false, traps: false, missed: false, hints: 0,
};

/** @type {Opponent} */
export const PERFECT = { strength: "perfect", side: "first", seed: "0", seconds: 3, from: 0 };

const TEXTS = /** @type {const} */ (["position", "rules", "lines", "traits", "calls", "first", "second"]);
const FLAGS = /** @type {const} */ (["lapsed", "values", "why", "traps", "missed"]);

/** @type {(parameters: URLSearchParams) => Play} */
function readPlay(parameters) {
  const text = (/** @type {string} */ name) => parameters.get(name) ?? "";
  const opponent = {
    strength: ["", "person"].includes(text("opponent")) ? PERFECT.strength : text("opponent"),
    side: text("side") === "second" ? "second" : "first",
    seed: text("seed") || PERFECT.seed,
    seconds: /^([1-9]|10)$/.test(text("seconds")) ? Number(text("seconds")) : PERFECT.seconds,
    from: /^\d\d?$/.test(text("from")) ? Number(text("from")) : PERFECT.from,
  };
  if (/^\d$/.test(text("puzzle"))) {
    const pattern = COURSE.find((each) => each.pattern === text("pattern"))?.pattern;
    const stage = /^[0-3]$/.test(text("learn")) ? { stage: Number(text("learn")) } : {};
    return { kind: "puzzle", opponent, goal: Number(text("puzzle")), ...pattern ? { pattern, ...stage } : {} };
  }
  if (text("opponent") === "person") return { kind: "people" };
  return text("opponent") ? { kind: "solver", opponent } : { kind: "analysis" };
}

/** @type {(parameters: URLSearchParams, play: Play) => void} */
function writePlay(parameters, play) {
  if (play.kind === "people") parameters.set("opponent", "person");
  if (!("opponent" in play)) return;
  parameters.set("opponent", play.opponent.strength);
  for (const name of /** @type {const} */ (["side", "seed", "seconds", "from"])) {
    if (play.opponent[name] !== PERFECT[name]) parameters.set(name, String(play.opponent[name]));
  }
  if (play.kind !== "puzzle") return;
  parameters.set("puzzle", String(play.goal));
  if (play.pattern) parameters.set("pattern", play.pattern);
  if (play.stage !== undefined) parameters.set("learn", String(play.stage));
}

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
  if (parameters.has("moves")) {
    state.tree = parameters.getAll("moves").map((text) => text.toLowerCase().match(/[^\s,:]+/g) ?? []);
  }
  state.line = index("line", state.tree.length - 1, 0);
  state.at = index("at", currentLine(state).length, currentLine(state).length);
  state.hints = index("hints", 2, 0);
  const play = readPlay(parameters);
  const position = parameters.get("draft");
  const draft = position ? { position, lapsed: index("void", 1, 0) === 1 } : null;
  state.mode = index("setup", 1, 0) === 1 ? { kind: "setup", draft, behind: play } : play;
  if (index("review", 2, 0) > 0) {
    const quiz = index("review", 2, 0) === 2;
    const tried = quiz ? parameters.get("tried") ?? "" : "";
    const revealed = quiz && index("answer", 1, 0) === 1;
    state.mode = { kind: "review", step: quiz ? 0 : index("step", 4, 0), quiz, tried, revealed, behind: play };
  }
  return state;
}

/** @param {{hash: string, search: string}} address */
export const fromAddress = ({ hash, search }) => fromQuery((hash || search).slice(1));

/** Leaves out what is as in a blank state. @param {State} state */
export function toQuery(state) {
  const parameters = new URLSearchParams();
  for (const name of TEXTS) if (state[name] !== BLANK[name]) parameters.set(name, state[name]);
  writePlay(parameters, playOf(state));
  for (const name of FLAGS) if (state[name] !== BLANK[name]) parameters.set(name, state[name] ? "1" : "0");
  if (state.mode.kind === "setup") parameters.set("setup", "1");
  if (state.mode.kind === "review") parameters.set("review", state.mode.quiz ? "2" : "1");
  if (state.mode.kind === "review" && state.mode.step > 0) parameters.set("step", String(state.mode.step));
  if (state.mode.kind === "review" && state.mode.tried) parameters.set("tried", state.mode.tried);
  if (state.mode.kind === "review" && state.mode.revealed) parameters.set("answer", "1");
  if (state.hints > 0) parameters.set("hints", String(state.hints));
  if (hasMoves(state)) for (const line of state.tree) parameters.append("moves", line.join(","));
  if (state.line > 0) parameters.set("line", String(state.line));
  if (state.at < currentLine(state).length) parameters.set("at", String(state.at));
  const draft = draftOf(state);
  if (draft) parameters.set("draft", draft.position);
  if (draft?.lapsed) parameters.set("void", "1");
  return parameters.toString().replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

/**
 * The state as its address has it, so that a reload changes nothing. What held for one position ends with it.
 * @type {(before: State, next: State) => State}
 */
export function following(before, next) {
  const stays = before.position === next.position && played(before).join() === played(next).join();
  return fromQuery(toQuery(stays ? next : { ...next, missed: false, hints: 0 }));
}

/** @param {State} state */
export const hasMoves = (state) => state.tree.some((line) => line.length > 0);

/** The mode, or the one that waits behind set-up or a review. @type {(state: State) => Play} */
export const playOf = ({ mode }) => "behind" in mode ? mode.behind : mode;

/** @type {(behind: Play) => Review} */
export const reviewOf = (behind) => ({ kind: "review", step: 0, quiz: false, tried: "", revealed: false, behind });

/** @type {(state: State) => Draft | null} */
export const draftOf = ({ mode }) => mode.kind === "setup" ? mode.draft : null;

/** The solver, if it plays. @param {State} state */
export function opponentOf(state) {
  const play = playOf(state);
  return "opponent" in play ? play.opponent : null;
}

/** An empty board under the same rules. @type {(state: State) => State} */
export const afresh = ({ rules, lines, traits, calls }) => ({ ...BLANK, rules, lines, traits, calls });

/** The game that the solver has described. @type {(view: import("./api.js").View) => State} */
export const fromView = ({ start, rules, list, traits, calls, moves, first = "", second = "" }) => ({
  ...BLANK, ...rules === "custom" ? { lines: list } : { rules }, traits: traits.join(","), calls,
  first, second, tree: [moves], at: moves.length,
  position: /[0-9a-f]/.test(start.position) ? start.position : "start", lapsed: Boolean(start.lapsed),
});
