// What a person can do. Each command gives the next state or says why there is none, so a control
// that looks idle and the words that it answers with cannot disagree.
import { attempt } from "./review.js";
import { noLine } from "./rules.js";
import { playAgain, playSuggested } from "./series.js";
import { solverActsAfter } from "./scene.js";
import { afresh, draftOf, playOf, reviewOf } from "./state.js";
import { currentLine, play, played, promote, prune } from "./tree.js";
import { isGift, mention, other } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./session.js").Command} Command */

const OVER = "The game is over. Undo goes back, and New game starts another.";
const AT_START = "This is the start: there is no move to undo.";
const AT_END = "This is the latest move: there is none to redo.";

/** Goes on through the solver's recorded moves. @type {(state: State, scene: Scene) => State} */
function pastSolver(state, scene) {
  const recorded = state.at < currentLine(state).length && solverActsAfter(state, scene.view, played(state));
  return recorded ? pastSolver({ ...state, at: state.at + 1 }, scene) : state;
}

/** @type {(scene: Scene, ...moves: string[]) => State} */
export const advance = (scene, ...moves) => pastSolver(play(scene.state, ...moves), scene);

/** How many moves stood before a person's latest choice; -1 if they have made none. @param {Scene} scene */
export const lastChoice = ({ state, view }) =>
  played(state).map((_, i, moves) => solverActsAfter(state, view, moves.slice(0, i))).lastIndexOf(false);

/** @param {Scene} scene */
function wrongCall({ view, marks }) {
  const lapsed = marks.filter(({ kind }) => kind === "void");
  if (lapsed.some(({ fresh }) => fresh)) return "Too late: both players missed the dashed line, so it is void.";
  return lapsed.length > 0 ? `Not yet: what is dashed is void, and otherwise ${noLine(view)}.`
    : `Not yet: ${noLine(view)}.`;
}

/** Why a person cannot make this move; empty for a tap on the hand. @type {(scene: Scene, move: string) => string} */
function obstacle(scene, move) {
  const { state, view, open, solversTurn, thinking, player } = scene;
  if (!open) return OVER;
  if (solversTurn) return thinking ? "It is the solver’s turn. One moment." : "The solver moved here. Redo goes on.";
  if (move === "quarto") return `${wrongCall(scene)} No harm done${scene.closing ? "" : ": play on"}.`;
  if (view.board[move]) return `${move} is taken, and a piece never moves once it is placed.`;
  if (isGift(move) && !view.pool.includes(move)) return "That piece is already in play.";
  if (view.hand) return "First place the piece in hand: choose an empty square for it.";
  return `There is nothing to place yet. First choose a piece from the tray for ${mention(state, other(player))}.`;
}

/** @type {(move: string) => Command} */
export const make = (move) => (scene) => scene.review ? attempt(move)(scene)
  : scene.choices.includes(move) ? advance(scene, move) : obstacle(scene, move);

/** A drag from the tray to the board: a move by each player. @type {(piece: string, square: string) => Command} */
export const giveAndPlace = (piece, square) => (scene) => {
  if (scene.review) return attempt(piece)(scene);
  if (!scene.choices.includes(piece)) return obstacle(scene, piece);
  if (scene.view.board[square]) return obstacle(scene, square);
  return scene.state.mode.kind !== "analysis"
    ? "Your opponent places the piece that you choose. Click it to hand it over."
    : advance(scene, piece, square);
};

/** Why Step can do nothing; empty if it can. @param {Scene} scene */
export function stepObstacle(scene) {
  if (!scene.open || scene.thinking) return obstacle(scene, "");
  if (scene.closing) return "The board is full: there is no move to step through.";
  if (!scene.values && !scene.puzzle?.slip) return "Step plays the best move. Turn on Values to use it.";
  return scene.analysis?.pv.length === 0 ? "The best move was not found within the time limit." : "";
}

/** @type {(change: Partial<import("./state.js").Draft>) => Command} */
export const redraft = (change) => ({ state, view }) => {
  const draft = { position: view.position, lapsed: draftOf(state)?.lapsed ?? Boolean(view.lapsed), ...change };
  return { ...state, mode: { kind: "setup", draft, behind: playOf(state) } };
};

/**
 * Set-up: puts a piece somewhere else. One that was there returns to the tray.
 * @type {(piece: string, place: string) => Command} the place is a square, "hand" or "pool"
 */
export const relocate = (piece, place) => (scene) => {
  /** @type {(where: string, before: string | null) => string | null} */
  const after = (where, before) => where === place ? piece : before === piece ? null : before;
  const cells = Object.entries(scene.view.board).map(([square, before]) => after(square, before) ?? ".");
  const rows = [0, 4, 8, 12].map((first) => cells.slice(first, first + 4).join(""));
  const hand = after("hand", scene.view.hand);
  const position = rows.join("/") + (hand ? `:${hand}` : "");
  return position === scene.view.position ? scene.state : redraft({ position })(scene);
};

/** @type {Command} */
const redo = (scene) => scene.state.at === currentLine(scene.state).length ? AT_END
  : pastSolver({ ...scene.state, at: scene.state.at + 1 }, scene);

/** Such a command also ends a review. @type {(command: Command) => Command} */
export const outsideSetup = (command) => (scene) =>
  scene.setup ? "Finish setting up first, with Done or Cancel."
    : command({ ...scene, state: { ...scene.state, mode: playOf(scene.state) } });

/** Looking around a game, by the button's id. It leaves no trail for Back. @type {Record<string, Command>} */
export const LOOKS = {
  first: ({ state }) => state.at > 0 ? { ...state, at: 0 } : AT_START,
  undo: (scene) => lastChoice(scene) >= 0 ? { ...scene.state, at: lastChoice(scene) }
    : scene.state.at > 0 ? "You have made no move to undo yet." : AT_START,
  redo,
  resume: redo,
  last: ({ state }) => state.at < currentLine(state).length ? { ...state, at: currentLine(state).length } : AT_END,
};

/** Of the move tree, by the button's id. @type {Record<string, Command>} */
export const EDITS = {
  prune: outsideSetup((scene) => lastChoice(scene) < 0 ? "There is no move of yours to delete here."
    : prune({ ...scene.state, at: lastChoice(scene) + 1 })),
  promote: outsideSetup(({ state }) => state.line > 0 ? promote(state) : "This is the main variation already."),
};

/** The others, by the button's id. @type {Record<string, Command>} */
export const CHANGES = {
  "call": make("quarto"),
  "pass": make("pass"),
  "retry": ({ state }) => state,
  "start-analysing": ({ state }) => state,
  // From the end, where no mistake is, so that it opens at the lesson.
  "review": ({ state }) => ({ ...state, at: currentLine(state).length, mode: reviewOf(playOf(state)) }),
  "play-again": playAgain,
  "play-suggested": playSuggested,
  "missed": ({ state }) => ({ ...state, missed: true }),
  "take-back": ({ state, puzzle }) => puzzle?.slip ? { ...state, at: puzzle.slip.path.length - 1 } : state,
  "show-tactic": ({ state, puzzle }) => !puzzle?.slip ? state
    : { ...state, at: puzzle.slip.path.length - 1, mode: { ...reviewOf(playOf(state)), step: 1 } },
  "set-up": ({ state }) => ({ ...state, mode: { kind: "setup", draft: draftOf(state), behind: playOf(state) } }),
  "cancel-setup": ({ state }) => ({ ...state, mode: playOf(state) }),
};

/** A hint leaves no trail for Back. @type {Command} */
export const hint = ({ state }) => ({ ...state, hints: state.hints + 1 });

/** A whole set-up is one entry of the history, which these replace. @type {Record<string, Command>} */
export const SETUP = {
  "clear": redraft({ position: "start", lapsed: false }),
  "finish-setup": ({ state }) => draftOf(state)
    ? { ...afresh(state), ...draftOf(state), values: state.values, why: state.why, traps: state.traps }
    : { ...state, mode: playOf(state) },
};
