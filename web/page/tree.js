// The moves of a game and its variations. The tree lists them all, each from the start; the
// first is the main variation, and stays so until another is promoted. The game, for a review, a record or the
// score, is the one that is being followed.

/** @typedef {import("./state.js").State} State */

/** @param {State} state */
export const currentLine = (state) => state.tree[state.line];

/** The moves that are on the board. @param {State} state */
export const played = (state) => currentLine(state).slice(0, state.at);

/** @type {(line: string[], prefix: string[]) => boolean} */
export const startsWith = (line, prefix) => prefix.every((move, i) => line[i] === move);

/** The paths to each move of a line. @param {string[]} line */
export const pathsAlong = (line) => line.map((_, i) => line.slice(0, i + 1));

/** @type {(state: State, path: string[]) => boolean} */
export const hasPath = (state, path) => state.tree.some((line) => startsWith(line, path));

/**
 * Goes to the end of a path from the start. If it is new, it continues the line that ends where it
 * leaves the tree, or else becomes a variation.
 * @param {State} state
 * @param {string[]} path
 * @returns {State}
 */
export function goTo(state, path) {
  const at = path.length;
  if (startsWith(currentLine(state), path)) return { ...state, at };
  const known = state.tree.findIndex((line) => startsWith(line, path));
  if (known >= 0) return { ...state, line: known, at };
  const inTree = pathsAlong(path).filter((part) => hasPath(state, part)).length;
  const continued = state.tree.findIndex((line) => line.length === inTree && startsWith(path, line));
  const line = continued >= 0 ? continued : state.tree.length;
  const tree = [...state.tree];
  tree[line] = path;
  return { ...state, tree, line, at };
}

/** @type {(state: State, ...moves: string[]) => State} */
export const play = (state, ...moves) => goTo(state, [...played(state), ...moves]);

/**
 * Cuts lines short, each in its place. A variation that is left with no move of its own goes.
 * @param {State} state
 * @param {(line: string[]) => string[]} cut
 */
export function shorten(state, cut) {
  const lines = state.tree.map(cut);
  const tree = lines.filter((line, i) => i === 0
    || !lines.some((other, j) => startsWith(other, line) && (other.length > line.length || j < i)));
  const line = Math.max(0, tree.indexOf(lines[state.line]));
  return goTo({ ...state, tree, line }, lines[state.line].slice(0, state.at));
}

/** Deletes the last move on the board and all that follows it. @param {State} state */
export const prune = (state) =>
  shorten(state, (line) => startsWith(line, played(state)) ? line.slice(0, state.at - 1) : line);

/** Makes the current line the main one. @param {State} state */
export function promote(state) {
  const tree = [currentLine(state), ...state.tree.filter((_, i) => i !== state.line)];
  return shorten({ ...state, tree, line: 0 }, (line) => line);
}
