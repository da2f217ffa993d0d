// Keeps the state, the address and the solver's answers in step.
//
// Changes happen one at a time, each once the solver has accepted it. After every change and every
// answer the scene is worked out again, its searches are started, and
// a move that is then due is played.
import { Address } from "./address.js";
import { Answers } from "./answers.js";
import * as api from "./api.js";
import { advance } from "./commands.js";
import { firstMistake } from "./review.js";
import { sceneOf } from "./scene.js";
import { searchesFor } from "./searches.js";
import { countGame, withUnusedSeed } from "./series.js";
import { BLANK, following, fromAddress } from "./state.js";
import { hasPath, played } from "./tree.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {(scene: Scene) => State | string} Command gives the next state, or the reason why there is none */
/** @typedef {import("./address.js").Entry | "keep"} Entry */

/** @type {import("./scene.js").Moment} */
const FRESH = { hurried: false, unproven: false, welcome: false };

export class Session {
  /** Null only until the first answer. @type {Scene | null} */
  scene = null;
  /** Why the last tap did nothing. */
  refusal = "";
  /** What else the person should know, until their next change. @type {string[]} */
  notes = [];

  #address = new Address();
  #answers = new Answers(() => this.#refresh());
  /** @type {{state: State, view: api.View} | null} */
  #accepted = null;
  #changes = Promise.resolve();
  #pending = 0;
  #moment = FRESH;
  /** Those that wait in the queue as one change. @type {Command[] | null} */
  #looks = null;
  /** Between the solver's placement and its gift, which is then known already. */
  #midTurn = false;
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
    const wanted = withUnusedSeed(fromAddress(location));
    const welcome = !this.#accepted && !location.hash && !location.search;
    this.#address.forget();
    return this.#request(async () => {
      try {
        await this.#accept(await api.checked(wanted), "replace");
        this.notes = this.#accepted?.view.notes ?? [];
        this.#moment = { ...FRESH, welcome };
      } catch (error) {
        if (!(error instanceof api.BadInput)) throw error;
        await this.#accept(BLANK, "keep");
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

  /**
   * A step through the game. Those that come while one waits join it, so a held key leaves no queue.
   * @param {Command} command it may use no more of the scene's view than who opened the game
   */
  look(command) {
    if (this.#looks) return void this.#looks.push(command);
    const looks = [command];
    void this.change((scene) => {
      if (this.#looks === looks) this.#looks = null;
      let { state } = scene;
      let refusal = "";
      for (const each of looks) {
        const next = each({ ...scene, state });
        if (typeof next === "string") refusal = next;
        else state = next;
      }
      return state === scene.state ? refusal : state;
    }, "replace");
    this.#looks = this.scene && looks;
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

  /** Makes the solver move now. */
  hurry() {
    this.#moment = { ...this.#moment, hurried: true };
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
    this.#looks = null;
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

  /** A change, as against a state that an address brings. @type {(next: State, entry: Entry) => Promise<void>} */
  async #adopt(next, entry) {
    const before = this.#accepted?.state ?? BLANK;
    await this.#accept(following(before, next), entry);
    const isOneTurnOn = next.at - before.at <= 2 && hasPath(next, played(before));
    if (this.#accepted && isOneTurnOn && !hasPath(before, played(next))) countGame(next, this.#accepted.view);
  }

  /** @type {(state: State, entry: Entry) => Promise<void>} */
  async #accept(state, entry) {
    this.#accepted = { state, view: await api.view(state) };
    this.#moment = FRESH;
    this.refusal = "";
    if (entry !== "keep") this.#address.write(state, entry);
  }

  #refresh() {
    if (this.#accepted) {
      this.scene = sceneOf(this.#accepted.state, this.#accepted.view, this.#answers, this.#moment);
      for (const question of this.#midTurn ? [] : searchesFor(this.scene)) this.#answers.need(question);
      this.#answers.sweep();
      if (!this.changing && !this.failure) this.#playWhatIsDue(this.scene);
    }
    this.#show();
  }

  /** @param {Scene} scene */
  #playWhatIsDue(scene) {
    const { turn, analysis } = scene;
    const choice = turn && this.#answers.known(turn);
    const mistake = firstMistake(scene);
    if (mistake) {
      void this.#enqueue(() => this.#adopt(mistake, "replace"));
    } else if (choice) {
      void this.#enqueue(() => this.#playTurn(scene, choice).finally(() => this.#midTurn = false));
    } else if (this.#steps > 0 && analysis?.pv.length) {
      this.#steps -= 1;
      void this.#enqueue(() => this.#adopt(advance(scene, analysis.pv[0]), "push"));
    }
  }

  /** @type {(scene: Scene, choice: api.Choice) => Promise<void>} */
  async #playTurn(scene, { move, gift, stopped }) {
    const placed = advance(scene, move);
    if (gift && placed.at === scene.state.at + 1) { // else a variation has its gift on record
      // The address has the whole turn at once, or a reload in the pause would bring another gift.
      const whole = following(scene.state, advance(scene, move, gift));
      this.#address.write(whole, "replace");
      await this.#adopt(placed, "keep");
      this.#midTurn = true;
      this.#refresh();
      await api.pause();
      await this.#adopt(whole, "keep");
    } else {
      await this.#adopt(placed, "replace");
    }
    this.#moment = { ...this.#moment, unproven: Boolean(stopped) };
  }
}
