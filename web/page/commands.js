// What a person can do. Each command gives the next state or says why there is none, so a control
// that looks idle and the words that it answers with cannot disagree.
import { solverActsAfter } from "./scene.js";
import { afresh, againstSolver } from "./state.js";
import { currentLine, play, played, promote, prune, shorten } from "./tree.js";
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
  againstSolver(state) ? view.players.slice(0, -1).lastIndexOf(state.side) : state.at - 1;

/** Why a person cannot make this move; empty for a tap on the hand. @type {(scene: Scene, move: string) => string} */
function obstacle({ state, view, open, solversTurn, thinking, player, marks }, move) {
  if (!open) return OVER;
  if (solversTurn) return thinking ? "It is the solver’s turn. One moment." : "The solver moved here. Redo goes on.";
  if (move === "quarto") {
    const lapsed = marks.filter(({ kind }) => kind === "void");
    return lapsed.length > 0 ? "Too late: both players missed the dashed line, so it is void. No harm done: play on."
      : "Not yet: no line has four pieces that share a trait. No harm done: play on.";
  }
  if (view.board[move]) return `${move} is taken, and a piece never moves once it is placed.`;
  if (isGift(move) && !view.pool.includes(move)) return "That piece is already in play.";
  if (view.hand) return "First place the piece in hand: choose an empty square for it.";
  return `There is nothing to place yet. First choose a piece from the tray for ${mention(state, other(player))}.`;
}

/** @type {(move: string) => Command} */
export const make = (move) => (scene) => scene.choices.includes(move) ? advance(scene, move) : obstacle(scene, move);

/** A drag from the tray to the board: a move by each player. @type {(piece: string, square: string) => Command} */
export const giveAndPlace = (piece, square) => (scene) => {
  if (!scene.choices.includes(piece)) return obstacle(scene, piece);
  if (scene.view.board[square]) return obstacle(scene, square);
  return scene.state.opponent ? "Your opponent places the piece that you choose. Click it to hand it over."
    : advance(scene, piece, square);
};

/** Why Step can do nothing; empty if it can. @param {Scene} scene */
export function stepObstacle(scene) {
  if (!scene.open || scene.thinking) return obstacle(scene, "");
  if (!scene.values && !scene.puzzle?.slip) return "Step plays the best move. Turn on Values to use it.";
  return scene.analysis?.pv.length === 0 ? "The best move was not found within the time limit." : "";
}

/** The same moves under other rules, less the calls, which may no longer stand. @type {(state: State) => State} */
export const withoutCalls = (state) => shorten(state, (line) => line.filter((move) => move !== "quarto"));

/** @type {(change: Partial<NonNullable<State["draft"]>>) => Command} */
export const redraft = (change) => ({ state, view }) =>
  ({ ...state, draft: { position: view.position, lapsed: state.draft?.lapsed ?? Boolean(view.lapsed), ...change } });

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

/** @type {(command: Command) => Command} */
export const outsideSetup = (command) => (scene) =>
  scene.state.setup ? "Finish setting up first, with Done or Cancel." : command(scene);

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
  promote: outsideSetup(({ state }) => state.line > 0 ? promote(state) : "This is the main line already."),
};

/** The others, by the button's id. @type {Record<string, Command>} */
export const CHANGES = {
  "call": make("quarto"),
  "review": ({ state }) => ({ ...state, values: true }),
  "retry": ({ state }) => state,
  "take-back": ({ state, puzzle }) => puzzle?.slip ? prune({ ...state, at: puzzle.slip.path.length }) : state,
  "set-up": ({ state }) => ({ ...state, setup: true }),
  "clear": redraft({ position: "start", lapsed: false }),
  "cancel-setup": ({ state }) => ({ ...state, setup: false, draft: null }),
  "finish-setup": ({ state }) => state.draft ? { ...afresh(state), ...state.draft } : { ...state, setup: false },
};
