// What the buttons and keys around the board do.
import * as api from "./api.js";
import { CHANGES, EDITS, LOOKS, SETUP, hint, outsideSetup, redraft, stepObstacle } from "./commands.js";
import { rulesObstacle } from "./dialogs.js";
import { byId, element, reveal, setEnabled, typed } from "./dom.js";
import { REVIEW } from "./review.js";
import { goTo } from "./tree.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

/** @type {Record<string, string | undefined>} */
const KEYS_IN_REVIEW = { ArrowLeft: "earlier-mistake", ArrowRight: "later-mistake", Escape: "close-review" };

const DOWNLOADS = [
  { id: "save-record", name: "quarto-game.txt", type: "text/plain", make: api.record },
  { id: "save-svg", name: "quarto-board.svg", type: "image/svg+xml", make: api.drawing },
];

/** @type {(id: string, action: () => unknown) => void} */
const onClick = (id, action) => byId(id).addEventListener("click", action);

/** @param {Session} session */
function connectDownloads(session) {
  for (const { id, name, type, make } of DOWNLOADS) {
    onClick(id, () => session.scene && make(session.scene.state).then((text) => {
      const href = URL.createObjectURL(new Blob([text], { type }));
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }, (error) => session.tell(error.message)));
  }
}

/** @param {Session} session */
function connectSwitches(session) {
  /** @type {(id: string, command: (on: boolean) => import("./session.js").Command) => void} */
  const onSwitch = (id, command) => byId(id).addEventListener("change", () =>
    session.change(command(typed(id, HTMLInputElement).checked), session.scene?.setup ? "replace" : "push"));
  onSwitch("values", (values) => ({ state }) =>
    ({ ...state, values, why: values && state.why, traps: values && state.traps }));
  onSwitch("why", (why) => ({ state }) => ({ ...state, why, values: why || state.values }));
  onSwitch("traps", (traps) => ({ state }) => ({ ...state, traps, values: traps || state.values }));
  onSwitch("lapsed", (lapsed) => redraft({ lapsed }));
}

/** @param {Session} session */
export function connectControls(session) {
  const look = (/** @type {string} */ id) => session.look(outsideSetup(LOOKS[id]));
  for (const id of Object.keys(LOOKS)) onClick(id, () => look(id));
  for (const [id, command] of Object.entries(CHANGES)) onClick(id, () => session.change(command));
  for (const [id, command] of Object.entries(SETUP)) onClick(id, () => session.change(command, "replace"));
  for (const [id, command] of Object.entries(EDITS)) {
    // These may be far below the place where other refusals are said.
    onClick(id, () => {
      const next = session.scene && command(session.scene);
      return typeof next === "string" ? session.tell(next) : session.change(command);
    });
  }
  for (const [id, command] of Object.entries(REVIEW)) onClick(id, () => session.change(command, "replace"));
  onClick("review-moves", () => session.change(outsideSetup(CHANGES.review)));
  for (const id of ["review", "review-moves"]) onClick(id, () => reveal(byId("turn")));
  onClick("hurry", () => session.hurry());
  onClick("hint", () => session.change(hint, "replace"));
  onClick("dismiss", () => session.tell());
  onClick("step", () => {
    const obstacle = session.scene && stepObstacle(session.scene);
    return obstacle ? session.refuse(obstacle) : session.step();
  });
  connectDownloads(session);
  connectSwitches(session);

  byId("panel").addEventListener("click", ({ target }) => {
    const path = target instanceof Element && target.closest("[data-path]")?.getAttribute("data-path");
    if (!path) return;
    const entry = target.closest("#game") ? "replace" : "push";
    // A trap is chosen to see its replies, and any other move to see the board.
    reveal(...(target.closest("#ranking") ? ["analysis"] : ["turn", "frame"]).map(byId));
    void session.change(outsideSetup(({ state }) => goTo(state, path.split(","))), entry);
  });

  document.addEventListener("keydown", (event) => {
    const id = (session.scene?.review ? KEYS_IN_REVIEW : KEYS)[event.key];
    const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey
      || document.querySelector("dialog[open], [type=text]:focus");
    if (!id || taken) return;
    event.preventDefault();
    if (id in REVIEW) void session.change(REVIEW[id], "replace");
    else look(id);
  });
}

/** @param {import("./scene.js").Scene} scene */
export function showControls(scene) {
  for (const [id, command] of Object.entries({ ...LOOKS, ...EDITS, ...REVIEW })) {
    setEnabled(byId(id), typeof command(scene) !== "string");
  }
  setEnabled(byId("step"), !stepObstacle(scene));
  setEnabled(byId("open-rules"), !rulesObstacle(scene));
}
