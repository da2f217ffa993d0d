// Learn: the five tactics in order, each with an example and then its puzzles. Stage 0 is the example.
import { COURSE } from "./course-list.js";
import { byId, element, fill } from "./dom.js";
import { BLANK, PERFECT, playOf, reviewOf } from "./state.js";
import { keep, recall } from "./stored.js";
import { capital } from "./words.js";

/** @typedef {import("./state.js").State} State */

/** @param {string} pattern */
export const tacticOf = (pattern) => COURSE.find((each) => each.pattern === pattern) ?? COURSE[0];

/** Where in Learn a state is, if it is. @param {State} state */
function placeOf(state) {
  const play = playOf(state);
  return play.kind === "puzzle" && play.pattern && play.stage !== undefined
    ? { tactic: tacticOf(play.pattern), stage: play.stage } : null;
}

/** The tactic, if the state is its example. @param {State} state */
export function exampleOf(state) {
  const place = placeOf(state);
  return place?.stage === 0 ? place.tactic : null;
}

/** "Learn: fork, puzzle 2 of 3", or empty. @param {State} state */
export function placeText(state) {
  const place = placeOf(state);
  return place?.stage ? `Learn: ${place.tactic.name}, puzzle ${place.stage} of ${place.tactic.stages.length - 1}` : "";
}

/** @type {(pattern: string, stage: number) => State} */
function stageState(pattern, stage) {
  const { position, side, goal, moves } = tacticOf(pattern).stages[stage];
  /** @type {import("./state.js").Puzzle} */
  const puzzle = { kind: "puzzle", opponent: { ...PERFECT, side }, goal, pattern, stage };
  const mode = stage === 0 ? reviewOf(puzzle) : puzzle;
  return { ...BLANK, position, tree: [moves], at: moves.length, values: false, mode };
}

/** The stage after this one; null after the last of all. @param {State} state */
export function nextStage(state) {
  const place = placeOf(state);
  if (!place) return null;
  const { tactic, stage } = place;
  if (stage + 1 < tactic.stages.length) return stageState(tactic.pattern, stage + 1);
  const next = COURSE[COURSE.indexOf(tactic) + 1];
  return next ? stageState(next.pattern, 0) : null;
}

/** How many of its stages are done. @param {string} pattern */
function done(pattern) {
  const count = recall("learn")[pattern];
  return Number.isInteger(count) && count > 0 ? count : 0;
}

/** @param {string} pattern */
const isLearnt = (pattern) => done(pattern) >= tacticOf(pattern).stages.length;

/** Where one left off, or the example of a tactic that is learnt. @param {string} pattern */
export const resumed = (pattern) => stageState(pattern, isLearnt(pattern) ? 0 : done(pattern));

/** Remembers a stage that has been seen or solved to its end. @param {import("./scene.js").Scene} scene */
export function noteProgress({ state, review, puzzle }) {
  const place = placeOf(state);
  const finished = exampleOf(state) ? review?.picture && review.step === review.steps.length : puzzle?.solution;
  if (!place || !finished || place.stage !== done(place.tactic.pattern)) return;
  keep("learn", { ...recall("learn"), [place.tactic.pattern]: place.stage + 1 });
}

/** The dialog's list, with the first tactic that is not learnt chosen. */
export function showCourse() {
  const next = COURSE.find(({ pattern }) => !isLearnt(pattern)) ?? COURSE[0];
  fill(byId("course"), COURSE.map(({ pattern, name, stages }) => {
    const progress = isLearnt(pattern) ? "✓ done" : done(pattern) === 0 ? ""
      : `${done(pattern) - 1} of ${stages.length - 1} puzzles solved`;
    const radio = element("input", { type: "radio", name: "pattern", value: pattern });
    radio.toggleAttribute("checked", pattern === next.pattern);
    return element("label", { class: "check" }, radio, capital(name), " ", element("small", {}, progress));
  }));
  byId("course").closest("form")?.reset();
}
