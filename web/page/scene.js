// All that the page shows, as a function of the state and the answers so far. Nothing here is
// remembered, so nothing can go stale: a search runs for as long as some scene needs its answer.
import * as api from "./api.js";
import { puzzleProgress } from "./puzzle.js";
import { againstSolver } from "./state.js";
import { currentLine, pathsAlong } from "./tree.js";
import { isGift, other } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./answers.js").Answers} Answers */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** The turn passes with each gift. @type {(state: State, view: api.View, moves: string[]) => boolean} */
export function solverActsAfter(state, { players: [opener] }, moves) {
  return againstSolver(state) && (moves.filter(isGift).length % 2 ? other(opener) : opener) !== state.side;
}

/**
 * Asks for one judgement at a time: of the line shown and then of the others, each from its end.
 * Moves before one that ran out of time are harder still, and are left.
 * @type {(state: State, answers: Answers) => boolean} whether any is still to come
 */
function review(state, answers) {
  for (const line of [currentLine(state), ...state.tree]) {
    for (const path of pathsAlong(line).reverse()) {
      const judged = answers.need(api.judgement(state, path));
      if (!judged) return true;
      if (judged.verdict === "unknown") break;
    }
  }
  return false;
}

/**
 * @param {State} state
 * @param {api.View} view of that state
 * @param {Answers} answers
 * @param {number} hints how many were asked for in this position
 */
export function sceneOf(state, view, answers, hints) {
  const open = view.result === "unfinished" && !state.setup;
  const solversTurn = open && solverActsAfter(state, view, view.moves);
  // The solver only ever adds to a line, so it cannot replace a move that is on record.
  const thinking = solversTurn && state.at === currentLine(state).length;
  const values = state.values && !state.setup;
  const judgement = (/** @type {string[]} */ path) => answers.known(api.judgement(state, path));
  const puzzle = state.puzzle && !state.setup ? puzzleProgress(state, judgement, answers) : null;
  const analysed = open && !thinking && (values || hints > 0 || Boolean(puzzle?.slip));
  const analysis = analysed ? answers.need(api.analysis(state)) : undefined;
  const explained = values && state.why && analysis !== undefined && analysis.outcome !== "unknown";
  const why = explained ? answers.need(api.why(state)) : undefined;
  const searching = thinking || (analysed && !analysis);
  const shown = {
    void: true,
    threat: values || hints > 0,
    complete: values || !open || view.calls === "auto", // else it is for the players to see
  };
  return {
    state, view, open, solversTurn, thinking, values, puzzle, hints, analysis, why, judgement,
    player: view.players[view.players.length - 1],
    /** The moves that a person may make now. */
    choices: open && !solversTurn ? view.legal : [],
    marks: view.marks.filter(({ kind }) => shown[kind]),
    reply: thinking ? answers.need(api.reply(state)) : undefined,
    reviewing: (values || puzzle !== null) && ((searching && !puzzle) || review(state, answers)),
    failure: answers.failure,
  };
}
