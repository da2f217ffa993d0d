// Keeps the state, the address and the solver's answers in step.
//
// Changes happen one at a time, each once the solver has accepted it. After every change and every
// answer the scene is worked out again, and a move that is then due is played.
import { Answers } from "./answers.js";
import * as api from "./api.js";
import { advance } from "./commands.js";
import { sceneOf } from "./scene.js";
import { BLANK, fromAddress, toQuery } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {(scene: Scene) => State | string} Command gives the next state, or the reason why there is none */
/** @typedef {"push" | "replace" | "keep"} Entry what happens to the browser's history */

export class Session {
  /** Null only until the first answer. @type {Scene | null} */
  scene = null;
  /** Why the last tap did nothing. */
  refusal = "";
  /** What else the person should know, until their next change. @type {string[]} */
  notes = [];

  #answers = new Answers(() => this.#refresh());
  /** @type {{state: State, view: api.View} | null} */
  #accepted = null;
  #changes = Promise.resolve();
  #pending = 0;
  #hints = 0;
  #steps = 0;
  #show;

  /** @param {() => void} show called whenever there is something new */
  constructor(show) {
    this.#show = show;
  }

  /** Whether any answer is awaited. */
  get busy() {
    return this.changing || this.#answers.busy;
  }

  /** Whether a change is waiting to be accepted. */
  get changing() {
    return this.#pending > 0;
  }

  get failure() {
    return this.#answers.failure;
  }

  /** Shows what the address says or, with the reason, an empty board. */
  load() {
    const wanted = fromAddress(location);
    return this.#request(async () => {
      try {
        await this.#adopt(await api.checked(wanted), "replace");
        this.notes = this.#accepted?.view.notes ?? [];
      } catch (error) {
        if (!(error instanceof api.BadInput)) throw error;
        await this.#adopt(BLANK, "keep");
        this.notes = [`This link cannot be shown: ${error.message}`];
      }
    });
  }

  /** A person's command. @type {(command: Command, entry?: Entry, notes?: string[]) => Promise<void>} */
  change(command, entry = "push", notes = []) {
    return this.#request(async () => {
      const next = this.scene ? command(this.scene) : "";
      if (typeof next === "string") this.refusal = next;
      else await this.#adopt(next, entry);
      this.notes = notes;
    });
  }

  /** @param {string} reason */
  refuse(reason) {
    return this.change(() => reason);
  }

  /** Plays the best move as soon as it is known: one for each call, however quick the calls. */
  step() {
    this.#steps += 1;
    this.#refresh();
  }

  hint() {
    this.#hints += 1;
    this.refusal = "";
    this.#refresh();
  }

  /** @param {string[]} notes */
  tell(...notes) {
    this.notes = notes;
    this.#show();
  }

  /** A person’s act cancels steps still to come, and retries what had failed. @param {() => Promise<void>} work */
  #request(work) {
    return this.#enqueue(() => {
      this.#steps = 0;
      this.#answers.failure = null;
      this.notes = [];
      return work();
    });
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#pending += 1;
    this.#changes = this.#changes.then(work).catch((error) => {
      this.#answers.failure = error;
    }).then(() => {
      this.#pending -= 1;
      this.#refresh();
    });
    this.#show();
    return this.#changes;
  }

  /** @type {(state: State, entry: Entry) => Promise<void>} */
  async #adopt(state, entry) {
    this.#accepted = { state, view: await api.view(state) };
    this.#hints = 0;
    this.refusal = "";
    const query = toQuery(state);
    const address = `${location.origin}${location.pathname}${query && "#"}${query}`;
    if (entry !== "keep" && address !== location.href) history[`${entry}State`](null, "", address);
  }

  #refresh() {
    if (this.#accepted) {
      this.scene = sceneOf(this.#accepted.state, this.#accepted.view, this.#answers, this.#hints);
      this.#answers.sweep();
      if (!this.changing && !this.failure) this.#playWhatIsDue(this.scene);
    }
    this.#show();
  }

  /** @param {Scene} scene */
  #playWhatIsDue(scene) {
    const { reply, analysis } = scene;
    if (reply) {
      if (reply.stopped) this.notes = [`The solver ran out of time, so ${reply.move} may not be its best move.`];
      void this.#enqueue(() => this.#adopt(advance(scene, reply.move), "replace"));
    } else if (this.#steps > 0 && analysis?.pv.length) {
      this.#steps -= 1;
      void this.#enqueue(() => this.#adopt(advance(scene, analysis.pv[0]), "push"));
    }
  }
}
