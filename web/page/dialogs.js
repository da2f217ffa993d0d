// The ways to start: a new game, a puzzle, Learn, an opening trap, pasted text, or other rules for an analysis.
import * as api from "./api.js";
import { COURSE } from "./course-list.js";
import { byId, element, reveal, typed } from "./dom.js";
import { openHelp } from "./help.js";
import { nextStage, resumed, showCourse, tacticOf } from "./learn.js";
import { linkedState } from "./links.js";
import { listedTraps, openingState, showOpenings } from "./openings.js";
import { underOtherRules } from "./other-rules.js";
import { chosenReading, forgetRemedies, offerRemedies } from "./remedies.js";
import { addRulesFields, chosenRules, setRulesFields } from "./rules-fields.js";
import { clearSeries, unusedSeed } from "./series.js";
import { BLANK, PERFECT, fromView, hasMoves, opponentOf, playOf, toQuery } from "./state.js";
import { keep, recall } from "./stored.js";
import { STRENGTHS, strengthText } from "./strengths.js";
import { currentLine, played } from "./tree.js";
import { capital, isGift } from "./words.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./session.js").Session} Session */

/**
 * @typedef {object} Dialog
 * @property {(scene: Scene, signal: AbortSignal) => void | Promise<void>} [prepare] sets the fields that must not
 *   outlive an opening
 * @property {(scene: Scene) => string} [warning] what it would do to the moves that have been entered
 * @property {(scene: Scene, data: FormData, signal: AbortSignal) => Promise<{state: State, notes?: string[]}>} submit
 */

const newSeed = () => String(Math.floor(Math.random() * 1e6));

const REPLACES = "This replaces the game on the board. The browser’s Back brings it back.";
const TRAP_REPLACES = "Exploring a trap replaces the game on the board. The browser’s Back brings it back.";
const CUTS = "Moves after a win under the new rules are cut. The browser’s Back brings them back.";

/** @type {(data: FormData, from: number) => import("./state.js").Play} */
function chosenPlay(data, from) {
  const strength = String(data.get("opponent"));
  if (strength === "") return { kind: "analysis" };
  if (strength === "person") return { kind: "people" };
  const side = String(data.get("side")) || (Math.random() < 0.5 ? "first" : "second");
  const seed = unusedSeed(Number(newSeed()));
  return { kind: "solver", opponent: { strength, side, seed, seconds: Number(data.get("seconds")), from } };
}

/**
 * For a game that goes on: a word if the person does not keep their side, or that of the player to act.
 * @type {(scene: Scene, next: State) => string[]}
 */
function sidesNote({ state, player }, next) {
  const side = opponentOf(next)?.side;
  const before = opponentOf(state)?.side;
  if (!side || side === (before ?? player)) return [];
  return [`${before ? "You have changed sides: you" : "You"} are the ${side} player from here on.`];
}

/**
 * Sets New game as it was last submitted. Rules that are in force on the board stand before remembered ones.
 * @type {(form: HTMLFormElement, state: State) => void}
 */
function restoreChoices(form, state) {
  const chosen = recall("new-game");
  const rules = toQuery(state) || !chosen.rules ? [] : ["rules", "family", "more", "trait", "calls"];
  const names = ["opponent", "side", "seconds", ...rules];
  for (const field of form.querySelectorAll("[name]")) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (!names.includes(field.name)) continue;
    const values = [chosen[field.name] ?? []].flat().map(String);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = values.includes(field.value);
    else if (values.length > 0) field.value = values[0];
  }
}

/** A tactic is to be played and avoided in turn. @type {(pattern: string, state: State) => number[]} */
function goalsFor(pattern, { mode }) {
  const { win } = tacticOf(pattern);
  if (!win) return [0];
  return mode.kind === "puzzle" && mode.pattern === pattern && mode.goal > 0 ? [0, win] : [win, 0];
}

/**
 * With the first of the goals that the rules offer.
 * @type {(rules: State, pattern: string, goals: number[], signal: AbortSignal)
 *   => Promise<{view: api.View, goal: number}>}
 */
async function firstPuzzle(rules, pattern, [goal, ...others], signal) {
  const wanted = { goal: String(goal), seed: newSeed(), ...pattern ? { pattern } : {} };
  try {
    return { view: await api.puzzle(rules, wanted, signal), goal };
  } catch (error) {
    if (others.length === 0 || !(error instanceof api.BadInput)) throw error;
    return firstPuzzle(rules, pattern, others, signal);
  }
}

/** @type {Record<string, Dialog>} */
const DIALOGS = {
  new: {
    warning: () => REPLACES,
    prepare({ state, open, view }) {
      const here = typed("here", HTMLInputElement);
      if (here.form) restoreChoices(here.form, state);
      here.checked = typed("new-rules", HTMLFieldSetElement).disabled = false;
      here.disabled = !open || view.pool.length === 16;
      delete byId("side").dataset.chosen;
    },
    async submit(scene, data) {
      const { state } = scene;
      const { position, lapsed, rules, lines, traits, calls, first, second, at } = state;
      // The gift that excused a line is left behind.
      const missed = state.missed || (scene.view.first_line !== null && isGift(currentLine(state)[at] ?? ""));
      const start = !data.has("here") ? chosenRules(data)
        : { position, lapsed, rules, lines, traits, calls, first, second, missed, at, tree: [played(state)] };
      const mode = chosenPlay(data, data.has("here") ? at : 0);
      const choices = Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]));
      if (!data.has("here")) keep("new-game", choices);
      const next = { ...BLANK, ...start, mode, values: mode.kind === "analysis" };
      return { state: next, notes: data.has("here") ? sidesNote(scene, next) : [] };
    },
  },

  puzzle: {
    warning: () => REPLACES,
    prepare({ state: { mode } }) {
      if (mode.kind !== "puzzle") return;
      typed("pattern", HTMLSelectElement).value = mode.pattern ?? "";
      if (!mode.pattern) typed("goal", HTMLSelectElement).value = String(mode.goal);
    },
    async submit({ state }, data, signal) {
      const pattern = String(data.get("pattern"));
      const goals = pattern ? goalsFor(pattern, state) : [Number(data.get("goal"))];
      const { view, goal } = await firstPuzzle({ ...BLANK, ...chosenRules(data) }, pattern, goals, signal);
      const opponent = { ...PERFECT, side: view.players[0] };
      return { state: { ...fromView(view), mode: { kind: "puzzle", opponent, goal, pattern }, values: false } };
    },
  },

  learn: {
    warning: ({ state }) => playOf(state).kind === "puzzle" ? "" : REPLACES,
    prepare: showCourse,
    async submit(_, data) {
      return { state: resumed(String(data.get("pattern"))) };
    },
  },

  openings: {
    warning: ({ view }) => listedTraps(view).length > 0 ? TRAP_REPLACES : "",
    prepare: showOpenings,
    async submit(scene, data) {
      return { state: openingState(scene, String(data.get("opening") ?? "")) };
    },
  },

  paste: {
    warning: () => REPLACES,
    prepare() {
      typed("pasted", HTMLTextAreaElement).form?.reset();
      forgetRemedies();
    },
    async submit({ state }, data, signal) {
      const text = String(data.get("text"));
      const linked = linkedState(text);
      if (linked) return { state: state.values ? linked : { ...linked, values: false, why: false, traps: false } };
      const view = await api.read(state, text, chosenReading(String(data.get("numbering"))), signal).catch((error) => {
        if (!signal.aborted) offerRemedies(error instanceof api.BadInput ? error.remedies : []);
        throw error;
      });
      const { values, why, traps } = state;
      return { state: { ...fromView(view), values, why, traps }, notes: view.notes };
    },
  },

  rules: {
    warning: () => CUTS,
    async submit({ state }, data) {
      const next = { ...state, ...chosenRules(data), mode: state.mode.kind === "review" ? playOf(state) : state.mode };
      const sameLines = next.rules === state.rules && next.lines === state.lines && next.traits === state.traits;
      if (sameLines || !hasMoves(state)) return { state: next };
      return underOtherRules(state, next);
    },
  },
};

/**
 * Makes a dialog's form lead to a new state. If it cannot, the dialog stays open and says why.
 * @param {Session} session
 * @param {string} name
 * @returns {() => HTMLFormElement} opens it
 */
function connect(session, name) {
  const { prepare, warning, submit } = DIALOGS[name];
  const dialog = typed(`${name}-dialog`, HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  const fault = /** @type {Element} */ (dialog.querySelector(".fault"));
  const replaces = element("p", { class: "replaces" });
  fault.before(replaces);
  let opening = new AbortController();

  addRulesFields(form);
  form.querySelector("footer [type=button]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || opening.abort());
  /** Shows that the form is at work, and then any failure. @param {void | Promise<void>} work */
  async function whileBusy(work) {
    if (!work) return;
    const { signal } = opening;
    form.setAttribute("aria-busy", "true");
    try {
      await work;
    } catch (error) {
      if (!signal.aborted && error instanceof Error) fault.textContent = capital(error.message);
    } finally {
      if (signal === opening.signal) form.removeAttribute("aria-busy");
    }
  }

  /** @type {(scene: Scene, signal: AbortSignal) => Promise<void>} */
  async function apply(scene, signal) {
    const { state, notes } = await submit(scene, new FormData(form), signal);
    const next = await api.checked(state);
    signal.throwIfAborted();
    await session.change(() => next, "push", notes);
    dialog.close();
    // The button that opened the dialog may be gone.
    if (!document.activeElement?.closest("main") || document.activeElement.closest("[hidden]")) {
      byId("status").focus({ preventScroll: true });
    }
    reveal(...["context", "turn", "frame"].map(byId));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (session.scene && !form.hasAttribute("aria-busy")) void whileBusy(apply(session.scene, opening.signal));
  });

  return () => {
    if (!session.scene) return form;
    opening.abort();
    opening = new AbortController();
    fault.textContent = "";
    form.removeAttribute("aria-busy");
    if (form.querySelector(".rules")) setRulesFields(form, session.scene.view);
    replaces.textContent = hasMoves(session.scene.state) ? warning?.(session.scene) ?? "" : "";
    void whileBusy(prepare?.(session.scene, opening.signal));
    dialog.showModal();
    return form;
  };
}

/** Why the rules cannot be switched; empty if they can. @param {Scene} scene */
export const rulesObstacle = ({ state }) =>
  playOf(state).kind === "analysis" ? "" : "A game keeps its rules. To play or analyse under others, start a New game.";

/** @param {Session} session */
export function connectDialogs(session) {
  const open = Object.fromEntries(Object.keys(DIALOGS).map((name) => [name, connect(session, name)]));
  for (const name of ["new", "puzzle", "learn", "openings", "paste"]) {
    byId(`open-${name}`).addEventListener("click", open[name]);
  }
  const opponents = typed("opponents", HTMLSelectElement);
  opponents.append(...STRENGTHS.map((each) =>
    new Option(`Solver, ${strengthText(each)}`, each, each === "casual", each === "casual")));
  byId("start-playing").addEventListener("click", () => {
    open.new();
    if (!STRENGTHS.includes(opponents.value)) opponents.value = "casual";
  });
  byId("start-puzzles").addEventListener("click", open.puzzle);
  byId("pattern").append(...COURSE.map(({ pattern, name }) => new Option(capital(name), pattern)));
  byId("start-learning").addEventListener("click", open.learn);
  byId("learn-on").addEventListener("click", () => {
    const next = session.scene && nextStage(session.scene.state);
    if (next) void session.change(() => next);
    else open.learn();
  });
  byId("clear-series").addEventListener("click", () => {
    clearSeries();
    session.tell();
  });
  byId("open-help").addEventListener("click", () => session.scene && openHelp(session.scene.view));
  byId("next-puzzle").addEventListener("click", () => open.puzzle().requestSubmit());
  byId("open-rules").addEventListener("click", () => {
    const obstacle = session.scene && rulesObstacle(session.scene);
    if (obstacle) session.tell(obstacle);
    else open.rules();
  });

  // Playing on keeps the rules, under which alone the moves so far mean what they did. It also keeps
  // the person's side, unless they have chosen one.
  const here = typed("here", HTMLInputElement);
  const side = typed("side", HTMLSelectElement);
  side.addEventListener("change", () => side.dataset.chosen = "");
  here.addEventListener("change", () => {
    const { scene } = session;
    if (!here.form || !scene) return;
    setRulesFields(here.form, scene.view);
    typed("new-rules", HTMLFieldSetElement).disabled = here.checked;
    const keepsAll = scene.state.tree.flat().length === (here.checked ? scene.state.at : 0);
    here.form.querySelector(".replaces")?.replaceChildren(keepsAll ? "" : REPLACES);
    if (here.checked && !("chosen" in side.dataset)) side.value = opponentOf(scene.state)?.side ?? scene.player;
  });

  byId("pasted").addEventListener("input", forgetRemedies);

  // Pasting anywhere on the page is a short cut through the dialog, unless it would replace a game.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text?.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const form = open.paste();
    typed("pasted", HTMLTextAreaElement).value = text;
    if (session.scene && !hasMoves(session.scene.state)) form.requestSubmit();
  });
}
