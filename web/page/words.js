// How players, moves and values are said.

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./api.js").Value} Value */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {string} move */
export const isGift = (move) => move.length === 1;

/** @param {string} player */
export const other = (player) => player === "first" ? "second" : "first";

/** "win 5". @param {Value} value */
export const valueText = ({ outcome, distance }) => distance === null ? outcome : `${outcome} ${distance}`;

/** Who wins, given a value as one player sees it. @type {(value: Value, player: string) => string} */
export const winner = ({ outcome }, player) =>
  outcome === "win" ? player : outcome === "loss" ? other(player) : outcome;

/** @type {(state: State, player: string) => string} */
export function playerName({ opponent, side }, player) {
  if (!opponent) return `${capital(player)} player`;
  return player === side ? "You" : "The solver";
}

/** "You win" or "First player wins". @type {(state: State, player: string) => string} */
export function wins(state, player) {
  const name = playerName(state, player);
  return `${name} ${name === "You" ? "win" : "wins"}`;
}

/** @type {(move: string, view: import("./api.js").View) => string} */
export function moveText(move, { words }) {
  if (move === "quarto") return "call Quarto";
  return isGift(move) ? `give ${move}, ${words[move]}` : `place on ${move}`;
}
