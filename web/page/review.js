// The review of a game: its lesson and its other mistakes, each on the board as it stood before. A tactic is played
// out step by step, and a mistake can be tried again as a puzzle.
import * as api from "./api.js";
import { exampleOf } from "./learn.js";
import { afresh, opponentOf } from "./state.js";
import { currentLine, pathsAlong, played } from "./tree.js";
import { capital, isGift, isPlacement, mention, moveNumber, subject } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Review} Review */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./session.js").Command} Command */
/** @typedef {import("./api.js").Judgement} Judgement */

/**
 * @param {State} state
 * @param {Review} mode
 * @param {import("./scene.js").Known} answers
 */
export function reviewProgress(state, { step, quiz, tried, revealed }, answers) {
  const judgement = (/** @type {string[]} */ path) => answers.known(api.judgement(state, path));
  const judged = pathsAlong(currentLine(state)).map(judgement);
  // Judging goes backwards, and stops at a move that runs out of time.
  const cut = judged.map((each) => each?.verdict).lastIndexOf("unknown");
  const question = judged.slice(cut + 1).every(Boolean) ? api.mistakes(state, cut + 1) : undefined;
  const told = question && answers.known(question);
  const all = (told?.mistakes ?? []).map((each) => ({ ...each, judged: /** @type {Judgement} */ (judged[each.at]) }));
  const blunders = all.filter((each) => each.judged.verdict === "blunder").sort((a, b) => a.at - b.at);
  const own = blunders.filter((each) => each.judged.player === (opponentOf(state)?.side ?? each.judged.player));
  const mistakes = quiz ? own : all;
  const index = mistakes.findIndex(({ at }) => at === state.at);
  const steps = quiz ? [] : mistakes[index]?.steps ?? [];
  const shown = Math.min(step, steps.length);
  const answer = tried ? judgement([...played(state), tried]) : undefined;
  return {
    quiz, tried, question, blunders, own, mistakes, index, answer, steps,
    step: shown,
    picture: shown > 0 ? steps[shown - 1] : undefined,
    asks: quiz && !revealed,
    ready: told !== undefined,
    whole: cut < 0,
    right: answer !== undefined && ["best", "inaccuracy"].includes(answer.verdict),
  };
}

/** @type {(state: State, change: Partial<Review>, at?: number) => State} */
const amended = (state, change, at = state.at) => state.mode.kind !== "review" ? state
  : { ...state, at, mode: { ...state.mode, step: 0, tried: "", revealed: false, ...change } };

/** Where a review that shows no mistake should go; nowhere if it has none. @param {Scene} scene */
export const firstMistake = ({ state, review }) =>
  review?.ready && review.index < 0 && review.mistakes.length > 0 ? amended(state, {}, review.mistakes[0].at) : null;

/** Through the steps of a mistake, and then to its neighbour. @type {(by: number, refusal: string) => Command} */
const turnPage = (by, refusal) => ({ state, review }) => {
  if (!review) return refusal;
  const step = review.step + by;
  if (step >= 0 && step <= review.steps.length) return amended(state, { step });
  if (exampleOf(state)) return by > 0 ? "That was the last step. Continue has a puzzle." : "This is the start.";
  const next = review.mistakes[review.index + by];
  return next ? amended(state, {}, next.at) : refusal;
};

/** By the button's id. @type {Record<string, Command>} */
export const REVIEW = {
  "earlier-mistake": turnPage(-1, "There is no earlier mistake."),
  "later-mistake": turnPage(1, "There is no later mistake. Close leaves the review."),
  "try-again": ({ state, review }) =>
    review?.own.length ? amended(state, { quiz: true }, review.own[0].at) : "You made no mistake.",
  "show-answer": ({ state }) => amended(state, { revealed: true }),
  "close-review": ({ state }) => exampleOf(state) ? afresh(state)
    : state.mode.kind === "review" ? { ...state, mode: state.mode.behind, at: currentLine(state).length } : state,
};

/** A tap on the board or the tray. @type {(move: string) => Command} */
export const attempt = (move) => ({ state, view, review }) => {
  if (exampleOf(state)) return "This is an example. Next steps through it, and the puzzles come after.";
  if (!review?.quiz) return "This is a review. Try again lets you choose another move here, and Close leaves it.";
  if (!review.asks) return "This one’s answer is shown. Next has another, and Close leaves the review.";
  if (view.legal.includes(move)) return amended(state, { tried: move });
  return view.hand ? "Choose an empty square for the piece in hand." : "Choose a piece from the tray.";
};

/**
 * What to mark on the board: a move that fails, the moves that hold, and the lines at stake.
 * @type {(review: ReturnType<typeof reviewProgress> | null) => {wrong: string, held: string[], stake: string[][]}}
 */
export function marked(review) {
  const none = { wrong: "", held: [], stake: [] };
  if (review?.picture) return { ...none, stake: review.picture.stake };
  if (review?.right) return { ...none, held: [review.tried] };
  if (review?.asks) return { ...none, wrong: review.answer?.move ?? "", stake: review.answer?.stake ?? [] };
  return review?.mistakes[review.index] ?? none;
}

/** Its number. @type {(scene: Scene, review: NonNullable<Scene["review"]>) => number | undefined} */
function turningMove({ state, view }, { blunders }) {
  const last = blunders.at(-1);
  return last && moveNumber(view, currentLine(state).slice(0, last.at));
}

/** Who won, and where the game turned. @type {(scene: Scene, review: NonNullable<Scene["review"]>) => string} */
function overview(scene, review) {
  const { state, ending } = scene;
  const result = ending?.result ?? "unfinished";
  const end = result === "unfinished" ? "The game is unfinished." : result === "draw" ? "The game was drawn."
    : `${subject(state, result)} won.`;
  const turning = turningMove(scene, review);
  if (turning) return `${end} It turned at move ${turning}.`;
  return `${end} ${review.whole ? "No move changed the outcome." : "Its early moves were not judged in time."}`;
}

/** A mistake or a step of its tactic. @type {typeof reviewStatus} */
function mistakeStatus(scene, review) {
  const { mistakes, index, step, steps, picture } = review;
  const { name, text, advice } = mistakes[index];
  const example = exampleOf(scene.state);
  const last = step === steps.length;
  const action = example ? last ? "learn-on" : undefined : review.own.length > 0 ? "try-again" : undefined;
  if (picture) {
    const title = `${capital(name)}: step ${step} of ${steps.length}`;
    return { title, detail: last ? advice : "", remark: picture.text, action };
  }
  const more = last ? "" : ` Next shows the ${name}.`;
  if (example) return { title: `${capital(name)}: an example`, detail: example.meaning, remark: text + more, action };
  const title = index > 0 ? `Mistake ${index + 1} of ${mistakes.length}` : name ? `Lesson: the ${name}` : "Lesson";
  const number = moveNumber(scene.view, played(scene.state));
  const here = number === turningMove(scene, review) ? "" : ` This is move ${number}.`;
  return { title, detail: overview(scene, review) + here, remark: text + more, action };
}

/** @type {(scene: Scene, review: NonNullable<Scene["review"]>) => import("./status.js").Status} */
export function reviewStatus(scene, review) {
  const { state, view } = scene;
  const { quiz, mistakes, index, answer, right } = review;
  if (!review.ready) return { title: "Reviewing…", detail: "" };
  if (index < 0) return { title: "No mistakes", detail: overview(scene, review) };
  if (!quiz) return mistakeStatus(scene, review);
  const { judged, text } = mistakes[index];
  const number = `${index + 1} of ${mistakes.length}`;
  const goal = `the ${judged.best_value.outcome} for ${mention(state, judged.player)}`;
  const more = index + 1 < mistakes.length ? "Next has another." : "That was the last one.";
  if (!review.asks) return { title: `The answer: ${number}`, detail: more, remark: text };
  if (right) {
    const deed = isGift(review.tried) ? `Giving the ${view.words[review.tried]} piece`
      : isPlacement(review.tried) ? `Placing it on ${review.tried}` : "Calling Quarto";
    return { title: "Right!", mood: "good", detail: `${deed} keeps ${goal}. ${more}`, action: "show-answer" };
  }
  const mayCall = view.legal.includes("quarto");
  const action = mayCall ? "call" : "show-answer";
  const task = view.hand ? `Place the ${view.words[view.hand]} piece` : "Give a piece";
  const detail = mayCall ? `Look along every line, and find what keeps ${goal}.` : `${task} so as to keep ${goal}.`;
  if (!answer) return { title: `Try again: ${number}`, detail, action };
  const remark = answer.refutation ?? "It was not judged in time.";
  return { title: "Not that one", mood: "bad", detail, action, remark };
}
