// How a puzzle stands, and how that is said.
import { tacticOf } from "./learn.js";
import { currentLine, hasPath, pathsAlong, played } from "./tree.js";
import { counted, doing, isGift, isPlacement, listed, placements } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").Judgement} Judgement */

const CANDIDATES = 3;

/**
 * @param {State} state
 * @param {import("./state.js").Puzzle} puzzle
 * @param {(path: string[]) => Judgement | undefined} judgement
 */
export function puzzleProgress(state, { goal, pattern, stage, opponent: { side } }, judgement) {
  const toDraw = goal === 0;
  /** A draw takes one whole turn to find; a win has to be played out. @param {string[]} line */
  const asked = (line) => pathsAlong(toDraw ? line.slice(0, isPlacement(line[0] ?? "") ? 2 : 1) : line);
  /** @param {Judgement} judged */
  const spoils = ({ player, verdict }) => player === side && ["blunder", "inaccuracy"].includes(verdict);
  /** @param {string[]} line */
  const solves = (line) => {
    const judged = asked(line).map(judgement);
    const last = judged.at(-1);
    return judged.every((each) => each && !spoils(each)) && last?.verdict === "best"
      && (toDraw ? isGift(last.move) : last.player === side && last.distance === 1);
  };
  // Any line of the tree will do, so that looking around afterwards leaves it solved.
  const solving = state.tree.find(solves);
  const solution = solving && asked(solving).at(-1);
  const [slip] = solution ? [] : asked(played(state)).flatMap((path) => {
    const judged = judgement(path);
    return judged && spoils(judged) ? [{ path, judged }] : [];
  });
  return { goal, pattern, stage, side, solution, slip: /** @type {typeof slip | undefined} */ (slip) };
}

/**
 * The moves that hints point to: first a few, then the one. None is known to be wrong, by a marked threat or by
 * having been tried.
 * @param {Scene} scene
 */
export function hinted({ state, analysis }) {
  const [best, ...others] = state.hints > 0 ? analysis?.moves ?? [] : [];
  if (!best) return [];
  const open = others.filter(({ move, outcome, distance }) =>
    !(outcome === "loss" && distance === 1) && !hasPath(state, [...played(state), move]));
  const decoys = state.hints > 1 ? 0 : Math.min(CANDIDATES - 1, others.length - 1);
  return [best, ...open.filter((_, i) => i < decoys)].map(({ move }) => move).sort();
}

/**
 * The solver’s answer to a wrong move: the placement on record or, before there is one, the one that
 * it will make.
 * @type {(scene: Scene, path: string[]) => string}
 */
function retold({ state, analysis, solversTurn }, path) {
  const answer = currentLine(state).slice(path.length, state.at + (solversTurn ? 1 : 0)).find(isPlacement);
  if (answer) return ` The answer: the solver places on ${answer}.`;
  const [gift, square] = solversTurn ? [] : analysis?.pv ?? [];
  return square ? ` At best: you give ${gift} and the solver places on ${square}.` : "";
}

/** @param {Judgement} wrong */
function consequence({ outcome, distance, best_value: best, allows }) {
  if (allows) return `${allows === "an own goal" ? "is" : "allows"} ${allows}, and loses in ${placements(distance)}`;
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
export function puzzleStatus(scene, { goal, pattern, stage, side, solution, slip }, game) {
  const toDraw = goal === 0;
  const action = stage ? "learn-on" : "next-puzzle";
  if (solution && !scene.open && scene.view.result !== side) {
    return { ...game, remark: game.remark || "You solved the puzzle before this.", action };
  }
  if (solution) {
    const { text, advice } = scene.moral ?? {};
    const detail = toDraw ? `${doing(solution[0])} holds the draw. ${text || "Every other move loses."}`
      : text || game.detail;
    const remark = game.remark || advice || (toDraw && scene.open ? "You may play on." : "");
    return { ...game, title: "Solved!", mood: "good", detail, remark, action };
  }
  if (slip) {
    const { judged, path } = slip;
    const fault = `${doing(judged.move)} ${consequence(judged)}.`;
    if (pattern && judged.allows) {
      return { title: "Not the solution", mood: "bad", detail: fault, action: "take-back", offer: "show-tactic" };
    }
    const remark = fault + retold(scene, path);
    const detail = scene.open ? game.detail : `${game.title}. ${game.detail}`;
    return { title: "Not the solution", mood: "bad", detail, remark, action: "take-back" };
  }
  if (!scene.open) return game;
  const placed = scene.view.moves.filter(isPlacement).length;
  const left = Math.max(1, goal - placed);
  const task = pattern ? `Avoid the ${tacticOf(pattern).name}` : "Find the only draw";
  const title = toDraw ? placed ? "Right. Now keep the draw" : task
    : `Win in ${counted(left, placed ? "more placement" : "placement")}`;
  if (scene.solversTurn) return { ...game, title };
  const moves = hinted(scene);
  const hint = moves.length > 1 ? `It is one of the marked moves: ${listed(moves, "or")}.`
    : moves.map((move) => `${doing(move)} is the move.`).join();
  const counting = !toDraw && left > 1 ? " The solver’s placements count too." : "";
  const only = toDraw && pattern && !placed ? " Only one choice draws." : "";
  return { title, detail: hint || game.detail + counting + only, action: "hint" };
}
