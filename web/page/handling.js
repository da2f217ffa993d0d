// Moving pieces by click, drag and keyboard.
import { spots } from "./board.js";
import { giveAndPlace, make, relocate } from "./commands.js";
import { byId, pieceImage } from "./dom.js";

/** @typedef {import("./board.js").Spot} Spot */

const DRAG_PIXELS = 8;
const SLIP_PIXELS = 20; // a drag that is shorter, or ends where it began, was meant as a click
const REACH_PIXELS = 12; // more than the gap between two spots

/** The nearest spot, if one is within reach. @param {PointerEvent} event */
function spotUnder({ clientX: x, clientY: y }) {
  const distances = spots.map(({ button }) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  });
  return spots.find((_, i) => distances[i] === Math.min(...distances, REACH_PIXELS));
}

/** @param {Spot} spot */
const siblings = ({ button }) => spots.filter((spot) => spot.button.parentElement === button.parentElement);

/** The board and the tray are one tab stop each. @param {Spot} spot */
function focus(spot) {
  for (const each of siblings(spot)) each.button.tabIndex = each === spot ? 0 : -1;
  spot.button.focus();
}

/** @type {(spot: Spot, event: KeyboardEvent) => void} */
function moveFocus(spot, event) {
  if (spot.place === "hand" || event.altKey || event.ctrlKey || event.metaKey) return;
  const group = siblings(spot);
  const at = group.indexOf(spot);
  const width = group.filter(({ button }) => button.offsetTop === spot.button.offsetTop).length;
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - width, ArrowDown: at + width,
    Home: 0, End: group.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  focus(group[to] ?? spot);
}

export class Handling {
  /** @type {{piece: string, state: import("./state.js").State} | null} */
  #picked = null;
  #dragged = false;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    for (const spot of spots) {
      spot.button.addEventListener("click", (event) => {
        const byKey = event.detail === 0;
        if (byKey || !this.#dragged) void this.#activate(spot, byKey);
      });
      spot.button.addEventListener("keydown", (event) => moveFocus(spot, event));
      spot.button.addEventListener("pointerdown", (event) => this.#drag(spot, event));
      // A mouse leaves the focus on the page, where the arrow keys step through the game.
      spot.button.addEventListener("mousedown", (event) => {
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      });
    }
  }

  /** The piece picked up in set-up. Any change puts it down. */
  get selected() {
    return this.#picked?.state === this.#session.scene?.state ? this.#picked?.piece ?? null : null;
  }

  /** @type {(spot: Spot, byKey: boolean) => Promise<void>} */
  async #activate(spot, byKey) {
    const session = this.#session;
    const seen = session.scene;
    if (!seen) return;
    if (seen.setup) return this.#select(spot, seen.state);
    // A tap during the solver's turn is not saved up for the person's.
    await session.change((scene) => make(spot.move)(seen.thinking ? seen : scene));
    if (!byKey || !session.scene?.open || session.scene.state === seen.state) return;
    // After a placement comes a gift, and after a gift a placement.
    const next = spots.find(({ place, piece }) => spot.place === "pool" ? place !== "pool" && !piece
      : place === "pool" && piece);
    if (next) focus(next);
  }

  /** @type {(spot: Spot, state: import("./state.js").State) => void} */
  #select({ place, piece }, state) {
    const held = this.selected;
    const picks = held === null || (place === "pool" && piece !== null && piece !== held);
    this.#picked = picks && piece ? { piece, state } : null;
    if (picks) void this.#session.refuse(piece ? "" : "First choose a piece, then where it goes.");
    else void this.#session.change(relocate(held, place), "replace");
  }

  /** A piece that is dropped nowhere stays where it was. @type {(from: Spot, piece: string, to?: Spot) => void} */
  #drop(from, piece, to) {
    const session = this.#session;
    if (!to || to.place === from.place) return;
    if (session.scene?.setup) void session.change(relocate(piece, to.place), "replace");
    else if (from.place === "hand") void session.change(make(to.move));
    else void session.change(to.place === "hand" ? make(piece) : giveAndPlace(piece, to.move));
  }

  /** @type {(from: Spot, start: PointerEvent) => void} */
  #drag(from, start) {
    this.#dragged = false;
    const { piece, button } = from;
    if (!piece || start.button !== 0 || !start.isPrimary || !button.classList.contains("movable")) return;
    // In play, a finger that moves is scrolling.
    if (start.pointerType !== "mouse" && !this.#session.scene?.setup) return;
    const ghost = pieceImage(piece);
    ghost.className = "ghost";
    ghost.style.width = `${byId("board").clientWidth / 4}px`;
    const listening = new AbortController();
    const { signal } = listening;
    /** @param {Spot} [target] */
    const highlight = (target) => spots.forEach((spot) =>
      spot.button.classList.toggle("target", spot === target && !spot.piece));
    const travelled = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      Math.hypot(clientX - start.clientX, clientY - start.clientY);
    const finish = () => {
      listening.abort();
      ghost.remove();
      button.classList.remove("lifted");
      highlight();
    };

    addEventListener("pointermove", (event) => {
      this.#dragged ||= travelled(event) > DRAG_PIXELS;
      if (!this.#dragged) return;
      if (!ghost.isConnected) document.body.append(ghost);
      ghost.style.left = `${event.clientX}px`;
      ghost.style.top = `${event.clientY}px`;
      button.classList.add("lifted");
      highlight(spotUnder(event));
    }, { signal });
    addEventListener("pointerup", (event) => {
      finish();
      if (!this.#dragged) return;
      const to = spotUnder(event);
      if (to === from || travelled(event) < SLIP_PIXELS) void this.#activate(from, false);
      else this.#drop(from, piece, to);
    }, { signal });
    addEventListener("pointercancel", finish, { signal });
  }
}
