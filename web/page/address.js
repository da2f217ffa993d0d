// Writes the state into the browser's address and history.
import { toQuery } from "./state.js";

/** @typedef {"push" | "replace"} Entry what happens to the history */

const RETRY_MS = 500;

/**
 * Browsers refuse changes that come too fast: Safari throws after 100 in 10 seconds, and Chrome
 * ignores them. The page goes on, and the latest address is written once that is allowed again.
 */
export class Address {
  /** @type {{href: string, entry: Entry} | null} */
  #unwritten = null;
  #timer = 0;

  /** @type {(state: import("./state.js").State, entry: Entry) => void} */
  write(state, entry) {
    const query = toQuery(state);
    const { href } = new URL(`${location.origin}${location.pathname}${query && "#"}${query}`);
    this.#unwritten = { href, entry: this.#unwritten?.entry === "push" ? "push" : entry };
    this.#attempt();
  }

  /** For when the person has gone to another address. */
  forget() {
    this.#unwritten = null;
  }

  #attempt() {
    clearTimeout(this.#timer);
    if (!this.#unwritten) return;
    const { href, entry } = this.#unwritten;
    try {
      if (href !== location.href) history[`${entry}State`](null, "", href);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
    if (href === location.href) this.#unwritten = null;
    else this.#timer = setTimeout(() => this.#attempt(), RETRY_MS);
  }
}
