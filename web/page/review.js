// The review of a game: each mistake on the board as it stood before, and then again as a puzzle.
import { opponentOf } from "./state.js";
import { currentLine, pathsAlong, played } from "./tree.js";
import { isGift, isPlacement, mention, moveNumber, subject } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Review} Review */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./session.js").Command} Command */
/** @typedef {import("./api.js").Judgement} Judgement */

/**
 * @param {State} state
 * @param {Review} mode
 * @param {(path: string[]) => Judgement | undefined} judgement
 */
export function reviewProgress(state, { quiz, tried, revealed }, judgement) {
  const judged = pathsAlong(currentLine(state)).map(judgement);
  // Judging goes backwards, and stops at a move that runs out of time.
  const cut = judged.map((each) => each?.verdict).lastIndexOf("unknown");
  const all = judged.flatMap((each, at) => each?.verdict === "blunder" ? [{ at, judged: each }] : []);
  const own = all.filter((each) => each.judged.player === (opponentOf(state)?.side ?? each.judged.player));
  const mistakes = quiz ? own : all;
  const index = mistakes.findIndex(({ at }) => at === state.at);
  const answer = tried ? judgement([...played(state), tried]) : undefined;
  return {
    quiz, tried, all, own, mistakes, index, answer, judged,
    asks: quiz && !revealed,
    ready: judged.slice(cut + 1).every(Boolean),
    whole: cut < 0,
    right: answer !== undefined && ["best", "inaccuracy"].includes(answer.verdict),
  };
}

/** @type {(state: State, change: Partial<Review>, at?: number) => State} */
const amended = (state, change, at = state.at) => state.mode.kind !== "review" ? state
  : { ...state, at, mode: { ...state.mode, tried: "", revealed: false, ...change } };

/** Where a review that shows no mistake should go; nowhere if it has none. @param {Scene} scene */
export const firstMistake = ({ state, review }) =>
  review?.ready && review.index < 0 && review.mistakes.length > 0 ? amended(state, {}, review.mistakes[0].at) : null;

/** @type {(by: number, refusal: string) => Command} */
const turnPage = (by, refusal) => ({ state, review }) => {
  const next = review?.mistakes[review.index + by];
  return next ? amended(state, {}, next.at) : refusal;
};

/** By the button's id. @type {Record<string, Command>} */
export const REVIEW = {
  "earlier-mistake": turnPage(-1, "There is no earlier mistake."),
  "later-mistake": turnPage(1, "There is no later mistake. Close leaves the review."),
  "try-again": ({ state, review }) =>
    review?.own.length ? amended(state, { quiz: true }, review.own[0].at) : "You made no mistake.",
  "show-answer": ({ state }) => amended(state, { revealed: true }),
  "close-review": ({ state }) =>
    state.mode.kind === "review" ? { ...state, mode: state.mode.behind, at: currentLine(state).length } : state,
};

/** A tap on the board or the tray. @type {(move: string) => Command} */
export const attempt = (move) => ({ state, view, review }) => {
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
  if (review?.right) return { wrong: "", held: [review.tried], stake: [] };
  const shown = review?.asks ? review.answer : review?.mistakes[review.index]?.judged;
  return { wrong: shown?.move ?? "", held: review?.asks ? [] : shown?.held ?? [], stake: shown?.stake ?? [] };
}

/** Who won, and where the game turned. @type {(scene: Scene, review: NonNullable<Scene["review"]>) => string} */
function overview({ state, view, ending }, { all, whole }) {
  const result = ending?.result ?? "unfinished";
  const end = result === "unfinished" ? "The game is unfinished." : result === "draw" ? "The game was drawn."
    : `${subject(state, result)} won.`;
  const last = all.at(-1);
  if (!last) return `${end} ${whole ? "No move changed the outcome." : "Its early moves were not judged in time."}`;
  const number = moveNumber(view, currentLine(state).slice(0, last.at));
  return `${end} It turned at move ${number}, with mistake ${all.length}.`;
}

/** @type {(scene: Scene, review: NonNullable<Scene["review"]>) => import("./status.js").Status} */
export function reviewStatus(scene, review) {
  const { state, view } = scene;
  const { quiz, mistakes, index, answer, right } = review;
  if (!review.ready) return { title: "Reviewing…", detail: "" };
  if (index < 0) return { title: "No mistakes", detail: overview(scene, review) };
  const { judged } = mistakes[index];
  const number = `${index + 1} of ${mistakes.length}`;
  if (!quiz) {
    const title = `Mistake ${number}`;
    const action = review.own.length > 0 ? "try-again" : undefined;
    return { title, detail: overview(scene, review), remark: judged.explanation, action };
  }
  const goal = `the ${judged.best_value.outcome} for ${mention(state, judged.player)}`;
  const more = index + 1 < mistakes.length ? "Next has another." : "That was the last one.";
  if (!review.asks) return { title: `The answer: ${number}`, detail: more, remark: judged.explanation };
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
