// The board, the tray and the hand: 33 buttons, each a spot where a piece may stand.
import { byId, element, fill, pieceImage, setEnabled, typed } from "./dom.js";
import { hinted } from "./puzzle.js";
import { marked } from "./review.js";
import { percent } from "./traps.js";
import { isGift, isPlacement, valueText } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").View} View */

/**
 * @typedef {object} Spot
 * @property {HTMLElement} button
 * @property {string} place a square, "hand" or "pool"
 * @property {string} move what a click there plays
 * @property {string | null} piece
 */

const MARKED = { complete: "winning line", void: "void line", threat: "threatened line" };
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
 * Strokes between the neighbouring squares of a line. On a torus, one that wraps leaves by the edges.
 * @param {string[]} squares
 * @param {boolean} torus
 */
function strokes(squares, torus) {
  const points = squares.map((name) => SQUARES.indexOf(name)).map((i) => [i % 4, Math.floor(i / 4)]);
  const shortWay = (/** @type {number} */ d) => torus && Math.abs(d) === 3 ? -Math.sign(d) : d;
  const steps = points.flatMap(([x, y]) => points.map(([toX, toY]) => {
    const [dx, dy] = [shortWay(toX - x), shortWay(toY - y)];
    return { x, y, dx, dy, length: Math.hypot(dx, dy), wraps: dx !== toX - x || dy !== toY - y };
  })).filter(({ length }) => length > 0);
  // Each link is drawn half from either end, so three of them, which join all four, are six.
  const reach = steps.map(({ length }) => length).sort((a, b) => a - b)[5];
  const links = steps.filter(({ length }) => length <= reach);
  const inner = links.filter(({ wraps }) => !wraps);
  return (inner.length >= 6 ? inner : links)
    .map(({ x, y, dx, dy }) => `M${x + 0.5} ${y + 0.5}l${dx / 2} ${dy / 2}`).join("");
}

/** @param {Scene} scene */
function showLines({ marks, view, review }) {
  const stakes = marked(review).stake.map((squares) => ({ squares, kind: "stake" }));
  fill(typed("overlay", SVGElement), [...marks, ...stakes].map(({ squares, kind }) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", strokes(squares, view.rules === "torus"));
    path.setAttribute("class", kind);
    return path;
  }));
}

/**
 * @param {Scene} scene
 * @param {string | null} selected the piece picked up in set-up
 */
export function showBoard(scene, selected) {
  const { setup, marks, choices } = scene;
  const picture = scene.review?.picture;
  const view = { ...scene.view, ...picture };
  showLines(scene);
  const values = scene.values ? scene.analysis?.moves ?? [] : [];
  const texts = values.map(valueText);
  const best = texts.includes("unknown") || texts.at(0) === texts.at(-1) ? null : texts[0];
  const lastSquare = picture ? picture.placed : view.moves.filter(isPlacement).at(-1);
  const hints = hinted(scene);
  const { wrong, held } = marked(scene.review);
  const anyTrap = scene.traps?.found.some(({ losing }) => losing > 0);
  byId("frame").classList.toggle("awaited", choices.some(isPlacement));
  byId("tray").classList.toggle("awaited", choices.some(isGift));
  byId("page").classList.toggle("setup", setup);
  byId("page").classList.toggle("stepping", Boolean(picture));

  for (const spot of spots) {
    const { button, place, move } = spot;
    const piece = spot.piece = occupant(spot, view);
    const value = values.find((each) => each.move === move);
    const mark = marks.find(({ squares }) => squares.includes(place));
    const isBest = value !== undefined && valueText(value) === best;
    const playable = choices.includes(move);

    const children = piece ? [pieceImage(piece), element("span", { class: "name" }, piece)] : [];
    if (value) {
      children.push(element("span", { class: `value ${value.outcome}${isBest ? " best" : ""}` },
        value.outcome === "unknown" ? "?" : valueText(value)));
    }
    const verdict = held.includes(move) ? "held" : move !== "" && move === wrong ? "wrong" : "";
    if (verdict === "wrong" && view.hand && place !== "pool") children.push(pieceImage(view.hand));
    if (verdict) children.push(element("span", { class: "verdict" }, verdict === "held" ? "✓" : "✗"));
    button.dataset.verdict = verdict;
    const danger = picture?.gaps.includes(move) ? "at stake"
      : picture?.winners.includes(move) ? "wins at once" : "";
    button.classList.toggle("dangerous", danger !== "");
    const trap = scene.traps?.found.find((each) => anyTrap && each.move === move && each.replies > 0);
    if (trap) {
      const deepest = trap.losing > 0 && trap.share === scene.traps?.found[0].share;
      children.push(element("span", { class: deepest ? "share deepest" : "share" }, percent(trap)));
    }
    fill(button, children);
    const label = [
      describe(spot, view), value && valueText(value), isBest && "best",
      trap && `${trap.losing} of ${trap.replies} replies lose`, hints.includes(move) && "hinted",
      mark && MARKED[mark.kind], verdict && (verdict === "held" ? "holds" : "a mistake"), danger,
    ].filter(Boolean).join(", ");
    button.setAttribute("aria-label", label);
    button.title = piece ? view.words[piece] : "";
    button.ariaPressed = setup && piece ? String(piece === selected) : null;
    button.dataset.mark = mark?.kind ?? "";
    setEnabled(button, setup || playable);
    button.classList.toggle("vacant", !piece);
    button.classList.toggle("last", place === lastSquare);
    button.classList.toggle("hinted", hints.includes(move));
    button.classList.toggle("movable",
      piece !== null && (setup || playable || (place === "hand" && choices.length > 0)));
  }
}
