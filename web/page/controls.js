// What the buttons and keys around the board do.
import * as api from "./api.js";
import { newPuzzle } from "./dialogs.js";
import { byId, element, typed } from "./dom.js";
import { afresh, currentLine, goTo, play, promote, prune } from "./state.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

/** @type {(name: string, type: string, text: string) => void} */
function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One move back or, against the solver, back to the person's last choice. @param {Session} session */
function undone({ state, view }) {
  if (!state.opponent) return state.at - 1;
  return view?.players.slice(0, -1).lastIndexOf(state.side) ?? -1;
}

/** @type {(session: Session) => Record<string, () => unknown>} by the button's id */
function actions(session) {
  /** Looking around a game leaves no trail for Back. @type {(where: () => number, invite?: boolean) => unknown} */
  const seek = (where, invite = false) => session.change((state) => {
    const at = Math.max(0, Math.min(where(), currentLine(state).length));
    return at === state.at ? null : { ...state, at };
  }, { entry: "replace", invite });

  return {
    "first": () => seek(() => 0),
    "undo": () => seek(() => undone(session)),
    "redo": () => seek(() => session.state.at + 1, true),
    "last": () => seek(() => Infinity),
    "step": () => session.change((state) => session.analysis?.pv[0] ? play(state, session.analysis.pv[0]) : null),
    "prune": () => session.change(prune),
    "promote": () => session.change(promote),
    "call": () => session.play("quarto"),
    "review": () => session.change((state) => ({ ...state, values: true })),
    "try-again": () => session.change((state) => session.slip < 0 ? null : prune({ ...state, at: session.slip + 1 })),
    "next-puzzle": async () => {
      const asked = session.state;
      const next = await newPuzzle(asked, asked.puzzle);
      await session.change((state) => state.position === asked.position ? next : null);
    },
    "set-up": () => session.change((state) => session.view && {
      ...afresh(state), setup: true, position: session.view.position, lapsed: Boolean(session.view.lapsed),
    }),
    "clear": () => session.change((state) => ({ ...afresh(state), setup: true })),
    "finish-setup": () => session.change((state) => ({ ...state, setup: false })),
    "save-record": async () => download("quarto-game.txt", "text/plain", await api.record(session.state)),
    "save-svg": async () => download("quarto-board.svg", "image/svg+xml", await api.drawing(session.state)),
    "retry": () => session.load(),
    "dismiss": () => session.report(null),
  };
}

/** @param {Session} session */
function connectSettings(session) {
  /** @type {(id: string, read: () => Partial<import("./state.js").State>) => void} */
  const setting = (id, read) => byId(id).addEventListener("change", () => {
    const chosen = read();
    // A puzzle is one only under the rules that it was made for.
    const ended = session.state.puzzle && !("values" in chosen) ? { puzzle: "", opponent: "" } : {};
    void session.change((state) => ({ ...state, ...chosen, ...ended }));
  });
  setting("values", () => ({ values: typed("values", HTMLInputElement).checked }));
  setting("lapsed", () => ({ lapsed: typed("lapsed", HTMLInputElement).checked }));
  setting("rules", () => ({ rules: typed("rules", HTMLSelectElement).value }));
  setting("traits", () => ({
    traits: [...byId("traits").querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value).join(),
  }));
}

/** @param {Session} session */
export function connectControls(session) {
  const byButton = actions(session);
  for (const [id, action] of Object.entries(byButton)) {
    byId(id).addEventListener("click", () => Promise.resolve(action()).catch((error) => session.report(error)));
  }
  connectSettings(session);

  byId("panel").addEventListener("click", ({ target }) => {
    const path = target instanceof Element && target.closest("[data-path]")?.getAttribute("data-path");
    if (!path) return;
    const entry = target.closest("#line") ? "push" : "replace";
    void session.change((state) => goTo(state, path.split(",")), { entry });
  });

  document.addEventListener("keydown", (event) => {
    const id = KEYS[event.key];
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey
      || (event.target instanceof Element && event.target.closest("dialog, select, [type=text]"));
    if (!id || taken) return;
    event.preventDefault();
    byButton[id]();
  });
}
