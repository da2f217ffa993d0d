// How players, moves and values are said.
import { opponentOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./api.js").Value} Value */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number | null} distance */
export const placements = (distance) => counted(distance ?? 0, "placement");

/** "a, b or c". @type {(items: string[], joiner: string) => string} */
export const listed = (items, joiner) =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${joiner} `);

/** @param {string} move */
export const isGift = (move) => move.length === 1;

/** @param {string} move */
export const isPlacement = (move) => move.length === 2;

/** @param {string} player */
export const other = (player) => player === "first" ? "second" : "first";

/** "win 5". @param {Value} value */
export const valueText = ({ outcome, distance }) => distance === null ? outcome : `${outcome} ${distance}`;

/** Who wins, given a value as one player sees it. @type {(value: Value, player: string) => string} */
export const winner = ({ outcome }, player) =>
  outcome === "win" ? player : outcome === "loss" ? other(player) : outcome;

/** From a record, if the two differ. @type {(state: State, player: string) => string} */
const givenName = (state, player) =>
  opponentOf(state) || state.first === state.second ? "" : player === "first" ? state.first : state.second;

/**
 * Within a sentence: a name, "you", "the solver" or "the first player".
 * @type {(state: State, player: string) => string}
 */
export function mention(state, player) {
  const opponent = opponentOf(state);
  if (!opponent) return givenName(state, player) || `the ${player} player`;
  return player === opponent.side ? "you" : "the solver";
}

/** @type {(state: State, player: string) => string} */
export const playerName = (state, player) =>
  givenName(state, player) || capital(opponentOf(state) ? mention(state, player) : `${player} player`);

/** At the start of a sentence. @type {(state: State, player: string) => string} */
export const subject = (state, player) => givenName(state, player) || capital(mention(state, player));

/**
 * The number of the move that follows these. A move is a whole turn, and move 1 is the first gift alone.
 * @type {(view: import("./api.js").View, moves: string[]) => number}
 */
export const moveNumber = ({ start }, moves) =>
  1 + start.position.replace(/[./:]/g, "").length + moves.filter(isGift).length;

/** "You win" or "First player wins". @type {(state: State, player: string) => string} */
export function wins(state, player) {
  const name = playerName(state, player);
  return `${name} ${name === "You" ? "win" : "wins"}`;
}

/** @type {(move: string, view: import("./api.js").View) => string} */
export function moveText(move, { words }) {
  if (move === "quarto") return "call Quarto";
  if (move === "pass") return "call nothing";
  return isGift(move) ? `give ${move}, ${words[move]}` : `place on ${move}`;
}

/** "Giving 5" or "Placing on a1". @param {string} move */
export const doing = (move) => isGift(move) ? `Giving ${move}` : isPlacement(move) ? `Placing on ${move}`
  : move === "pass" ? "Passing" : "Calling";

/** @param {import("./api.js").Mark} mark */
export const markText = ({ text, kind }) =>
  `${capital(text)}${kind === "void" ? ", but nobody called it in time: it is void" : ""}.`;
