// How a puzzle stands, and how that is said.
import * as api from "./api.js";
import { pathsAlong, played } from "./tree.js";
import { counted, doing, isGift, isPlacement, listed, placements } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */

const CANDIDATES = 3;

/**
 * @param {State} state
 * @param {(path: string[]) => api.Judgement | undefined} judgement
 * @param {import("./answers.js").Answers} answers
 */
export function puzzleProgress(state, judgement, answers) {
  const toDraw = state.puzzle === "0";
  /** A draw takes one move to find; a win has to be played out. @param {string[]} line */
  const asked = (line) => pathsAlong(toDraw ? line.slice(0, 1) : line);
  /** @param {api.Judgement} judged */
  const spoils = ({ player, verdict }) => player === state.side && ["blunder", "inaccuracy"].includes(verdict);
  /** @param {string[]} line */
  const solves = (line) => {
    const judged = asked(line).map(judgement);
    const last = judged.at(-1);
    return judged.every((each) => each && !spoils(each)) && last?.verdict === "best"
      && (toDraw || (last.player === state.side && last.distance === 1));
  };
  // Any line of the tree will do, so that looking around afterwards leaves it solved.
  const solution = state.tree.find(solves);
  const [slip] = solution ? [] : asked(played(state)).flatMap((path) => {
    const judged = judgement(path);
    return judged && spoils(judged) ? [{ path, judged }] : [];
  });
  const refutation = slip && answers.need(api.analysis(state, slip.path))?.pv;
  return { toDraw, solution, slip: slip && { ...slip, refutation } };
}

/** The moves that hints point to: first a few, then the one. @param {Scene} scene */
export function hinted({ hints, analysis }) {
  const moves = hints > 0 ? analysis?.moves ?? [] : [];
  const count = hints > 1 ? 1 : Math.max(1, Math.min(CANDIDATES, moves.length - 1));
  return moves.slice(0, count).map(({ move }) => move).sort();
}

/** The solver’s answer to a wrong move, up to its placement. @type {(after: string, line: string[]) => string} */
function retold(after, line) {
  const moves = line.slice(0, line.findIndex(isPlacement) + 1);
  const told = moves.map((move) => isGift(move) ? `you give ${move}` : `the solver places on ${move}`);
  return told.length === 0 ? "" : ` ${isGift(after) ? "The answer" : "At best"}: ${told.join(" and ")}.`;
}

/** @param {api.Judgement} wrong */
function consequence({ outcome, distance, best_value: best }) {
  if (outcome === "draw") return "lets the solver hold a draw";
  if (outcome === "win") return `wins too slowly: in ${placements(distance)}, not ${best.distance}`;
  return `lets the solver win in ${placements(distance)}`;
}

/**
 * @param {Scene} scene
 * @param {NonNullable<Scene["puzzle"]>} puzzle
 * @param {import("./status.js").Status} game what would be said in a game
 * @returns {import("./status.js").Status}
 */
export function puzzleStatus(scene, { toDraw, solution, slip }, game) {
  if (solution) {
    const detail = toDraw && scene.state.at <= 1 ? `${doing(solution[0])} holds the draw.` : game.detail;
    return { title: "Solved!", mood: "good", detail, action: "next-puzzle" };
  }
  if (slip) {
    const { judged, refutation = [] } = slip;
    const detail = `${doing(judged.move)} ${consequence(judged)}.${retold(judged.move, refutation)}`;
    return { title: "Not the solution", mood: "bad", detail, action: "take-back" };
  }
  if (!scene.open) return game;
  const placed = scene.view.moves.filter(isPlacement).length;
  const left = Math.max(1, Number(scene.state.puzzle) - placed);
  const title = toDraw ? "Find the only draw" : `Win in ${counted(left, placed ? "more placement" : "placement")}`;
  if (scene.solversTurn) return { ...game, title };
  const moves = hinted(scene);
  const hint = moves.length > 1 ? `It is one of the marked moves: ${listed(moves, "or")}.`
    : moves.map((move) => `${doing(move)} is the move.`).join();
  const counting = !toDraw && left > 1 ? " The solver’s placements count too." : "";
  return { title, detail: hint || game.detail + counting, action: "hint" };
}
