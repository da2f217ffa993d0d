// Which searches should be running for a scene. Values come first, and nothing else starts until
// they are known.
import * as api from "./api.js";
import { currentLine, pathsAlong, played } from "./tree.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * The next move to judge: of the line shown and then of the others, each from its end. Moves before
 * one that ran out of time are harder still, and are left.
 * @param {Scene} scene
 */
export function nextToJudge({ state, judgement }) {
  for (const line of [currentLine(state), ...state.tree]) {
    const path = pathsAlong(line).reverse().find((each) => (judgement(each)?.verdict ?? "unknown") === "unknown");
    if (path && !judgement(path)) return path;
  }
  return undefined;
}

/** One at a time, so that each is shown as it comes. @param {Scene} scene */
function nextTrap({ state, view, traps, replies }) {
  if (!traps) return undefined;
  if (view.hand && !replies) return api.replies(state);
  return traps.missing.length > 0 && !traps.stopped ? api.trap(state, traps.missing[0]) : undefined;
}

/** @type {(scene: Scene) => api.Question<unknown>[]} */
export function searchesFor(scene) {
  const { state, analysed, turn, review } = scene;
  const urgent = turn !== undefined || (analysed && !scene.analysis);
  const path = (scene.puzzle || review || (scene.values && !urgent)) && nextToJudge(scene);
  return [
    turn,
    analysed && api.analysis(state),
    scene.explained && api.why(state),
    path && api.judgement(state, path),
    review && api.ending(state),
    review?.question,
    scene.puzzle?.solution && api.moral(state, scene.puzzle.solution),
    review?.tried && api.judgement(state, [...played(state), review.tried]),
    nextTrap(scene),
  ].flatMap((question) => question || []);
}
