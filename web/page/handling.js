// Moving pieces by click, drag and keyboard.
import { spots } from "./board.js";
import { byId, pieceImage } from "./dom.js";
import { relocate } from "./state.js";

/** @typedef {import("./board.js").Spot} Spot */

const DRAG_PIXELS = 8;

/** @param {PointerEvent} event */
function spotUnder({ clientX, clientY }) {
  const button = document.elementFromPoint(clientX, clientY)?.closest(".spot");
  return spots.find((spot) => spot.button === button);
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
  /** The piece picked up in set-up. @type {string | null} */
  selected = null;
  #dragged = false;
  #session;
  #show;

  /**
   * @param {import("./session.js").Session} session
   * @param {() => void} show
   */
  constructor(session, show) {
    this.#session = session;
    this.#show = show;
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

  /** @type {(spot: Spot, byKey: boolean) => Promise<void>} */
  async #activate(spot, byKey) {
    const session = this.#session;
    if (session.state.setup) return this.#select(spot);
    await session.play(spot.move);
    if (!byKey || session.view?.moves.at(-1) !== spot.move) return;
    // After a placement comes a gift, and after a gift a placement.
    const next = spots.find(({ place, piece }) => spot.place === "pool" ? place !== "pool" && !piece
      : place === "pool" && piece);
    if (next && session.view.result === "unfinished") focus(next);
  }

  /** @param {Spot} spot */
  #select({ place, piece }) {
    const held = this.selected;
    const picks = held === null || (place === "pool" && piece !== null && piece !== held);
    this.selected = picks ? piece : null;
    if (!picks) this.#relocate(held, place);
    this.#show();
  }

  /** @type {(piece: string, place: string) => void} */
  #relocate(piece, place) {
    const session = this.#session;
    void session.change((state) => session.view && relocate(state, session.view, piece, place));
  }

  /** @type {(from: Spot, piece: string, to: Spot | undefined) => void} */
  #drop(from, piece, to) {
    const session = this.#session;
    if (session.state.setup) {
      this.selected = null;
      this.#relocate(piece, to?.place ?? "pool");
    } else if (to && to.place !== "pool" && !to.piece) {
      if (from.place === "pool") void session.play(piece);
      void session.play(to.move);
    }
  }

  /** @type {(from: Spot, start: PointerEvent) => void} */
  #drag(from, start) {
    this.#dragged = false;
    const { piece, button } = from;
    if (!piece || start.button !== 0 || !start.isPrimary || !button.classList.contains("movable")) return;
    const ghost = pieceImage(piece);
    ghost.className = "ghost";
    ghost.style.width = `${byId("board").clientWidth / 4}px`;
    const listening = new AbortController();
    const { signal } = listening;
    /** @param {Spot} [target] */
    const highlight = (target) => spots.forEach((spot) =>
      spot.button.classList.toggle("target", spot === target && !spot.piece));
    const finish = () => {
      listening.abort();
      ghost.remove();
      button.classList.remove("lifted");
      highlight();
    };

    addEventListener("pointermove", (event) => {
      this.#dragged ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PIXELS;
      if (!this.#dragged) return;
      if (!ghost.isConnected) document.body.append(ghost);
      ghost.style.left = `${event.clientX}px`;
      ghost.style.top = `${event.clientY}px`;
      button.classList.add("lifted");
      highlight(spotUnder(event));
    }, { signal });
    addEventListener("pointerup", (event) => {
      finish();
      if (this.#dragged) this.#drop(from, piece, spotUnder(event));
    }, { signal });
    addEventListener("pointercancel", finish, { signal });
  }
}
