// The ways to start: a new game, a puzzle, or pasted text.
import * as api from "./api.js";
import { byId, typed } from "./dom.js";
import { afresh, fromView, played } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./session.js").Session} Session */

const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {(state: State, opponent: string, side: string, here: boolean) => State} */
function newGame(state, opponent, side, here) {
  const { position, lapsed, calls, at } = state;
  const start = { ...afresh(state), ...here ? { position, lapsed, calls, at, lines: [played(state)] } : {} };
  if (opponent === "" || opponent === "person") return { ...start, values: opponent === "" };
  const lot = Math.random() < 0.5 ? "first" : "second";
  return { ...start, values: false, opponent, side: side || lot, seed: newSeed() };
}

/** @type {(state: State, goal: string, signal?: AbortSignal) => Promise<State>} */
export async function newPuzzle(state, goal, signal) {
  const view = await api.puzzle(state, goal, newSeed(), signal);
  return { ...fromView(view), puzzle: goal, opponent: "perfect", side: view.players[0], values: false };
}

/**
 * Makes a dialog's form lead to a new state. If it cannot, the dialog stays open and says why.
 * @param {Session} session
 * @param {string} name
 * @param {(field: (name: string) => string, signal: AbortSignal) => Promise<State> | State} submit
 */
function connect(session, name, submit) {
  const dialog = typed(`${name}-dialog`, HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  const fault = /** @type {Element} */ (dialog.querySelector(".fault"));
  let asking = new AbortController();

  byId(`open-${name}`).addEventListener("click", () => dialog.showModal());
  form.querySelector("[type=button]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    asking.abort();
    fault.textContent = "";
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    asking.abort();
    const { signal } = asking = new AbortController();
    const fields = new FormData(form);
    form.ariaBusy = "true";
    try {
      const next = await submit((field) => String(fields.get(field) ?? ""), signal);
      signal.throwIfAborted();
      void session.change(() => next);
      dialog.close();
    } catch (error) {
      if (!signal.aborted && error instanceof Error) fault.textContent = error.message;
    } finally {
      form.ariaBusy = "false";
    }
  });
  return form;
}

/** @param {Session} session */
export function connectDialogs(session) {
  connect(session, "new", (field) => newGame(session.state, field("opponent"), field("side"), field("here") !== ""));
  connect(session, "puzzle", (field, signal) => newPuzzle(session.state, field("goal"), signal));
  const pasteForm = connect(session, "paste", async (field, signal) =>
    fromView(await api.read(session.state, field("text"), signal)));

  // Pasting anywhere on the page is a short cut through the dialog.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text?.trim() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    typed("paste-dialog", HTMLDialogElement).showModal();
    typed("pasted", HTMLTextAreaElement).value = text;
    pasteForm.requestSubmit();
  });
}
