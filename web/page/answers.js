// The solver's answers, by question. Since an answer is found only under its own question, a late
// one cannot land on another position.

/** @template T @typedef {import("./api.js").Question<T>} Question */

const KEPT = 2000;

export class Answers {
  /** While there is one, nothing more is asked. @type {Error | null} */
  failure = null;
  /** @type {Map<string, any>} */
  #known = new Map();
  /** @type {Map<string, AbortController>} */
  #awaited = new Map();
  /** @type {Set<string>} */
  #used = new Set();
  #arrived;

  /** @param {() => void} arrived called after each answer or failure */
  constructor(arrived) {
    this.#arrived = arrived;
  }

  get busy() {
    return this.#awaited.size > 0;
  }

  /** @type {<T>(question: Question<T>) => T | undefined} */
  known({ key }) {
    if (this.#known.has(key)) this.#used.add(key);
    return this.#known.get(key);
  }

  /** Asks the question, unless its answer is known or awaited. @param {Question<unknown>} question */
  need(question) {
    const { key } = question;
    this.#used.add(key);
    if (!this.#known.has(key) && !this.#awaited.has(key) && !this.failure) void this.#ask(question);
  }

  /** Stops the searches that nobody has needed since the last sweep. An answer cut short gets another try later. */
  sweep() {
    for (const [key, search] of this.#awaited) {
      if (this.#used.has(key)) continue;
      search.abort();
      this.#awaited.delete(key);
    }
    for (const [key, answer] of this.#known) {
      if (!this.#used.has(key) && (answer.stopped || this.#known.size > KEPT)) this.#known.delete(key);
    }
    this.#used.clear();
  }

  /** @param {Question<unknown>} question */
  async #ask({ key, ask }) {
    const search = new AbortController();
    this.#awaited.set(key, search);
    const [outcome] = await Promise.allSettled([ask(search.signal)]);
    if (search.signal.aborted) return;
    this.#awaited.delete(key);
    if (outcome.status === "fulfilled") this.#known.set(key, outcome.value);
    else this.failure = outcome.reason;
    this.#arrived();
  }
}
