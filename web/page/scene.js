// All that the page shows, as a function of the state and the answers so far. Nothing here is
// remembered, so nothing can go stale, and nothing is asked: searches.js says what is still wanted.
import * as api from "./api.js";
import { puzzleProgress } from "./puzzle.js";
import { reviewProgress } from "./review.js";
import { opponentOf } from "./state.js";
import { currentLine } from "./tree.js";
import { isGift, other, valueText } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {Pick<import("./answers.js").Answers, "known" | "failure">} Known */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/**
 * What holds only until the next change, and so is not in the address. No command may depend on it.
 * @typedef {object} Moment
 * @property {boolean} hurried whether Move now was pressed
 * @property {boolean} unproven whether the solver made its last turn before it had finished thinking
 * @property {boolean} welcome whether the page was opened with no state, and nothing has been done yet
 */

/** The turn passes with each gift or pass. @type {(state: State, view: api.View, moves: string[]) => boolean} */
export function solverActsAfter(state, { players: [opener] }, moves) {
  const handovers = moves.filter((move) => isGift(move) || move === "pass").length;
  return other(handovers % 2 ? other(opener) : opener) === opponentOf(state)?.side;
}

/**
 * The traps of the moves that keep the value, as far as they are known.
 * @type {(state: State, analysis: api.Analysis, answers: Known) =>
 *   {found: api.Trap[], missing: string[], stopped: boolean}}
 */
function trapsSoFar(state, analysis, answers) {
  const best = analysis.moves.filter((each) => valueText(each) === valueText(analysis)).map(({ move }) => move);
  const known = best.map((move) => answers.known(api.trap(state, move)));
  return {
    found: known.flatMap((answer) => answer?.traps ?? []).sort((a, b) => b.share - a.share),
    missing: best.filter((_, i) => !known[i]?.traps),
    stopped: known.some((answer) => answer && !answer.traps),
  };
}

/**
 * @param {State} state
 * @param {api.View} view of that state
 * @param {Known} answers
 * @param {Moment} moment
 */
export function sceneOf(state, view, answers, moment) {
  const { mode } = state;
  const setup = mode.kind === "setup";
  const open = view.result === "unfinished" && !setup && mode.kind !== "review";
  const solversTurn = open && solverActsAfter(state, view, view.moves);
  // The solver only ever adds to a line, so it cannot replace a move that is on record.
  const thinking = solversTurn && state.at === currentLine(state).length;
  const opponent = opponentOf(state);
  const values = state.values && !setup && mode.kind !== "review";
  const judgement = (/** @type {string[]} */ path) => answers.known(api.judgement(state, path));
  const puzzle = mode.kind === "puzzle" ? puzzleProgress(state, mode, judgement) : null;
  const review = mode.kind === "review" ? reviewProgress(state, mode, answers) : null;

  const closing = view.legal.includes("pass");
  const analysed = open && !thinking && !closing && (values || state.hints > 0 || Boolean(puzzle?.slip));
  const analysis = analysed ? answers.known(api.analysis(state)) : undefined;
  const solved = values && analysis !== undefined && analysis.outcome !== "unknown";
  const explained = solved && state.why;
  const trapping = solved && state.traps && !view.legal.includes("quarto");
  const shown = {
    void: true,
    threat: values || state.hints > 0,
    complete: review ? !review.asks : values || !open || view.calls === "auto", // else it is for the players to see
  };
  return {
    ...moment, state, view, setup, open, closing, solversTurn, thinking, values, puzzle, judgement,
    analysed, analysis, explained, review,
    ending: review ? answers.known(api.ending(state)) : undefined,
    moral: puzzle?.solution && answers.known(api.moral(state, puzzle.solution)),
    why: explained ? answers.known(api.why(state)) : undefined,
    traps: trapping ? trapsSoFar(state, analysis, answers) : undefined,
    replies: trapping && view.hand ? answers.known(api.replies(state)) : undefined,
    player: view.players[view.players.length - 1],
    /** The moves that a person may make now. */
    choices: (open && !solversTurn) || review?.asks ? view.legal : [],
    marks: view.marks.filter(({ kind }) => shown[kind]),
    /** The question whose answer the solver is to play. */
    turn: thinking && opponent ? api.turn(state, view, opponent, moment.hurried) : undefined,
    failure: answers.failure,
  };
}
