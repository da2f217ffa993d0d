// Keeps the state, the address and the server's answers in step.
//
// Changes happen one at a time, each once the server has accepted it. Searches run beside them,
// and belong to the state that started them: the next change aborts them and drops their answers.
import * as api from "./api.js";
import { BLANK, currentLine, fromQuery, play, played, toQuery } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {(state: State) => State | null} Change null for none */
/**
 * @typedef {object} Manner
 * @property {"push" | "replace" | "keep"} [entry] what happens to the browser's history
 * @property {boolean} [invite] the solver replies even where the line goes on
 */

const PAUSE_MS = 350; // so that the solver's placement and gift can be told apart

export class Session {
  state = BLANK;
  /** Null only until the first answer. @type {api.View | null} */
  view = null;
  /** @type {api.Analysis | null} */
  analysis = null;
  /** @type {Error | null} */
  problem = null;
  /** Whether the solver is choosing its move. */
  thinking = false;

  /** By the moves that lead to them. @type {Map<string, api.Judgement>} */
  #judgements = new Map();
  #changes = Promise.resolve();
  #searches = new AbortController();
  #pending = 0;
  #waiting = 0;
  #show;

  /** @param {() => void} show called whenever there is something new */
  constructor(show) {
    this.#show = show;
  }

  /** Whether any answer is awaited. */
  get busy() {
    return this.#pending > 0;
  }

  /** Whether a change is waiting to be accepted. */
  get changing() {
    return this.#waiting > 0;
  }

  get player() {
    return this.view?.players.at(-1) ?? "first";
  }

  get solversTurn() {
    return this.state.opponent !== "" && this.player !== this.state.side;
  }

  /** The moves that a person may make now. */
  get choices() {
    return this.solversTurn || this.state.setup ? [] : this.view?.legal ?? [];
  }

  /** In a puzzle, the index of the first move on the board that spoils it; else -1. */
  get slip() {
    if (!this.state.puzzle) return -1;
    return this.judgements(played(this.state)).findIndex((judged) =>
      judged?.player === this.state.side && !["best", "unknown"].includes(judged.verdict));
  }

  /** Of the last move of a path. @param {string[]} path */
  judgement(path) {
    return this.#judgements.get(path.join());
  }

  /** Of every move of a path. @param {string[]} path */
  judgements(path) {
    return path.map((_, i) => this.judgement(path.slice(0, i + 1)));
  }

  /** Shows what the address says or, with the reason, an empty board. */
  async load() {
    const wanted = fromQuery((location.hash || location.search).slice(1));
    await this.change(() => wanted, { entry: "replace" });
    const { problem } = this;
    if (this.state === wanted || problem === null || problem instanceof api.Unreachable) return;
    await this.change(() => BLANK, { entry: "keep" });
    this.report(new Error(`This link cannot be shown: ${problem.message}`));
  }

  /**
   * @param {Change} change
   * @param {Manner} [manner]
   */
  change(change, manner = {}) {
    const before = this.#changes;
    this.#changes = this.#attempt(async () => {
      this.#waiting += 1;
      try {
        await before;
        const next = change(this.state);
        if (next) this.#adopt(next, await api.view(next), manner);
      } finally {
        this.#waiting -= 1;
      }
    });
    return this.#changes;
  }

  /** A person's move; ignored if it is not theirs to make. @param {string} move */
  play(move) {
    return this.change((state) => this.choices.includes(move) ? play(state, move) : null, { invite: true });
  }

  /** @param {unknown} problem null to dismiss the last one */
  report(problem) {
    this.problem = problem instanceof Error ? problem : null;
    this.#show();
  }

  /**
   * @param {() => Promise<void>} work
   * @param {AbortSignal} [signal] after which its failure is of no interest
   */
  async #attempt(work, signal) {
    this.#pending += 1;
    try {
      const working = work();
      this.#show();
      await working;
    } catch (error) {
      if (!signal?.aborted) this.report(error);
    } finally {
      this.#pending -= 1;
      this.#show();
    }
  }

  /**
   * @param {State} state
   * @param {api.View} view
   * @param {Manner} manner
   */
  #adopt(state, view, { entry = "push", invite = false }) {
    this.#searches.abort();
    this.#searches = new AbortController();
    if (api.gameKey(state) !== api.gameKey(this.state)) this.#judgements.clear();
    this.state = state;
    this.view = view;
    this.analysis = this.problem = null;
    this.thinking = false;

    const query = toQuery(state);
    const address = `${location.origin}/${query && "#"}${query}`;
    if (entry !== "keep" && address !== location.href) history[`${entry}State`](null, "", address);

    const { signal } = this.#searches;
    if (!state.setup) void this.#attempt(() => this.#search(invite, signal), signal);
  }

  /**
   * @param {boolean} invite
   * @param {AbortSignal} signal
   */
  async #search(invite, signal) {
    const { state } = this;
    const open = this.view?.result === "unfinished";
    if (state.puzzle) await this.#review(signal);
    signal.throwIfAborted();
    const atEnd = state.at === currentLine(state).length;
    if (open && this.solversTurn && (invite || atEnd) && this.slip < 0) return this.#reply(signal);
    if (!state.values) return;
    if (open) {
      const analysis = await api.analyze(state, signal);
      signal.throwIfAborted();
      this.analysis = analysis;
      this.#show();
    }
    await this.#review(signal);
  }

  /** @param {AbortSignal} signal */
  async #review(signal) {
    const line = currentLine(this.state);
    if (this.judgements(line).every((judged) => judged && judged.verdict !== "unknown")) return;
    const { moves } = await api.review(this.state, signal);
    signal.throwIfAborted();
    moves.forEach((judged, i) => this.#judgements.set(line.slice(0, i + 1).join(), judged));
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    this.thinking = true;
    this.#show();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pause = new Promise((resolve) => setTimeout(resolve, still ? 0 : PAUSE_MS));
    try {
      const [{ move, stopped }] = await Promise.all([api.move(this.state, signal), pause]);
      await this.change((state) => signal.aborted ? null : play(state, move), { entry: "replace", invite: true });
      if (stopped) this.report(new Error(`The solver ran out of time, so ${move} may not be its best move.`));
    } finally {
      if (!signal.aborted) this.thinking = false;
    }
  }
}
