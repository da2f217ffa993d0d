// The board, the tray and the hand: 33 buttons, each a spot where a piece may stand.
import { byId, element, fill, pieceImage, setEnabled, typed } from "./dom.js";
import { isGift, valueText } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./api.js").View} View */

/**
 * @typedef {object} Spot
 * @property {HTMLElement} button
 * @property {string} place a square, "hand" or "pool"
 * @property {string} move what a click there plays
 * @property {string | null} piece
 */

const SQUARES = [..."1234"].flatMap((row) => [..."abcd"].map((column) => column + row));

/** @type {(parent: string, place: string, move: string, i: number) => Spot} */
function addSpot(parent, place, move, i) {
  const button = element("button", { class: "spot", "data-move": move, tabindex: i === 0 ? "0" : "-1" });
  byId(parent).append(button);
  return { button, place, move, piece: null };
}

/** @type {Spot[]} */
export const spots = [
  ...SQUARES.map((square, i) => addSpot("board", square, square, i)),
  ...[..."0123456789abcdef"].map((piece, i) => addSpot("pool", "pool", piece, i)),
  { button: byId("hand"), place: "hand", move: "", piece: null },
];

/** @type {(spot: Spot, view: View) => string | null} */
function occupant({ place, move }, view) {
  if (place === "pool") return view.pool.includes(move) ? move : null;
  return place === "hand" ? view.hand : view.board[place];
}

/** @type {(spot: Spot, view: View) => string} */
function describe({ place, move, piece }, { words }) {
  if (place === "pool") return `${move}, ${words[move]}${piece ? "" : ", played"}`;
  return `${place === "hand" ? "In hand" : place}: ${piece ? `${piece}, ${words[piece]}` : "empty"}`;
}

/**
 * Strokes between the neighbouring squares of a line. One that wraps around leaves by the edges.
 * @param {string[]} squares
 */
function strokes(squares) {
  const points = squares.map((name) => SQUARES.indexOf(name)).map((i) => [i % 4, Math.floor(i / 4)]);
  const shortWay = (/** @type {number} */ d) => Math.abs(d) === 3 ? -Math.sign(d) : d;
  const steps = points.flatMap(([x, y]) => points.map(([toX, toY]) => {
    const [dx, dy] = [shortWay(toX - x), shortWay(toY - y)];
    return { x, y, dx, dy, length: Math.hypot(dx, dy), wraps: dx !== toX - x || dy !== toY - y };
  })).filter(({ length }) => length > 0);
  const nearest = Math.min(...steps.map(({ length }) => length));
  const links = steps.filter(({ length }) => length === nearest);
  const inner = links.filter(({ wraps }) => !wraps);
  // Each link is drawn half from either end, so three of them, which join all four, are six.
  return (inner.length >= 6 ? inner : links)
    .map(({ x, y, dx, dy }) => `M${x + 0.5} ${y + 0.5}l${dx / 2} ${dy / 2}`).join("");
}

/** @param {View["lines"]} lines */
function showLines(lines) {
  fill(typed("overlay", SVGElement), lines.map(({ squares, complete }) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", strokes(squares));
    path.setAttribute("class", complete ? "complete" : "threat");
    return path;
  }));
}

/**
 * @param {Session} session
 * @param {View} view
 * @param {string | null} selected the piece picked up in set-up
 */
export function showBoard({ state, analysis, choices }, view, selected) {
  const lines = view.lines.filter(({ complete }) => complete || (state.values && !state.setup));
  showLines(lines);
  const values = analysis?.moves ?? [];
  const texts = values.map(valueText);
  const best = texts.includes("unknown") || texts.at(0) === texts.at(-1) ? null : texts[0];
  const lastSquare = view.moves.filter((move) => !isGift(move) && move !== "quarto").at(-1);

  for (const spot of spots) {
    const { button, place, move } = spot;
    const piece = spot.piece = occupant(spot, view);
    const value = values.find((each) => each.move === move);
    const line = lines.find(({ squares }) => squares.includes(place));
    const isBest = value !== undefined && valueText(value) === best;
    const playable = choices.includes(move);

    const children = piece ? [pieceImage(piece), element("span", { class: "name" }, piece)] : [];
    if (value) {
      children.push(element("span", { class: `value ${value.outcome}${isBest ? " best" : ""}` },
        value.outcome === "unknown" ? "?" : valueText(value)));
    }
    fill(button, children);
    const label = [describe(spot, view), value && valueText(value), isBest && "best",
      line && (line.complete ? "winning line" : "threatened line")].filter(Boolean).join(", ");
    button.setAttribute("aria-label", label);
    button.title = piece ? view.words[piece] : "";
    button.ariaPressed = state.setup && piece ? String(piece === selected) : null;
    setEnabled(button, state.setup || playable);
    button.classList.toggle("vacant", !piece);
    button.classList.toggle("last", place === lastSquare);
    button.classList.toggle("threatened", line?.complete === false);
    button.classList.toggle("winning", Boolean(line?.complete));
    button.classList.toggle("movable",
      piece !== null && (state.setup || playable || (place === "hand" && choices.length > 0)));
  }
}
