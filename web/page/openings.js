// The opening traps of the rules in force, as small boards to choose from, and how to avoid them in the game at hand.
import * as api from "./api.js";
import { advance } from "./commands.js";
import { byId, element, pieceImage } from "./dom.js";
import { OPENING_TRAPS } from "./opening-list.js";
import { afresh, playOf } from "./state.js";

/** @typedef {import("./scene.js").Scene} Scene */

const ADVICE = "advice:";

/** @type {(cells: (string | null)[], gift: string) => HTMLElement} */
const picture = (cells, gift) => element("span", { class: "miniature", "aria-hidden": "true" },
  ...cells.map((cell) => element("i", {}, ...cell && cell !== "." ? [pieceImage(cell)] : [])),
  element("b", {}, pieceImage(gift)));

/** @type {(value: string, board: HTMLElement, text: string) => HTMLElement} */
const choice = (value, board, text) =>
  element("label", { class: "opening" }, element("input", { type: "radio", name: "opening", value }), board, text);

/** @param {import("./api.js").View} view */
export const listedTraps = ({ rules, traits }) =>
  OPENING_TRAPS.filter((trap) => trap.rules === rules && traits.length === 4);

/** @param {Scene} scene */
function trapFields({ view }) {
  const traps = listedTraps(view).map(({ board, gift, losing, replies }, rank) => choice(`${board}:${gift}`,
    picture([...board.replaceAll("/", "")], gift), `Trap ${rank + 1}: ${losing} of ${replies} replies lose`));
  if (traps.length === 0) {
    return element("p", {}, "Opening traps are listed for the standard and the squares rules, with all four traits. "
      + "Explore turns Traps on, so that you can look for your own under the rules in force.");
  }
  traps[0].querySelector("input")?.setAttribute("checked", "");
  return element("fieldset", {}, element("legend", {}, "If you place first: set a trap"),
    element("p", {}, "Three pieces stand, and you hand over the one beside the board. Each game is still a draw, but "
      + "only if the reply is right. These are the easiest to get wrong."), ...traps);
}

/** The turn of the second placement decides how good a trap can follow. @param {Scene} scene */
const isTheTurnForAdvice = ({ view, choices }) => view.pool.length === 14 && choices.length > 0;

/** @type {(scene: Scene, signal: AbortSignal) => Promise<HTMLElement>} */
async function advice({ state, view }, signal) {
  const { moves, share = 0 } = await api.precaution(state).ask(signal);
  if (!moves) return element("p", {}, "No advice was found within the time limit.");
  const [gift, square] = [...moves].reverse();
  if (!gift) return element("p", {}, "This position is no draw, so there is no trap to avoid.");
  const cells = Object.entries(view.board).map(([name, piece]) => name === square ? view.hand : piece);
  const made = choice(ADVICE + moves.join(), picture(cells, gift),
    `${square ? `Place on ${square}, and give` : "Give"} the ${view.words[gift]} piece. `
    + `The best trap then catches ${Math.round(100 * share)}% of replies; no other turn allows less.`);
  made.querySelector("input")?.setAttribute("checked", "");
  return made;
}

/** @type {(scene: Scene, signal: AbortSignal) => Promise<void>} */
export async function showOpenings(scene, signal) {
  byId("openings").replaceChildren(trapFields(scene));
  const showAdvice = (/** @type {HTMLElement} */ part) =>
    byId("advice").replaceChildren(element("legend", {}, "If you give first: avoid them"), part);
  if (!isTheTurnForAdvice(scene)) {
    return showAdvice(element("p", {}, "Open this when you hold the second piece of a game, and the solver works out "
      + "the safest turn for that board."));
  }
  showAdvice(element("p", {}, "Working out the safest turn for this board…"));
  const found = await advice(scene, signal);
  if (!signal.aborted) showAdvice(found);
}

/**
 * Advice is played in the game. A trap takes the game's place, with its gift as a move, so that Undo shows the others.
 * @type {(scene: Scene, chosen: string) => import("./state.js").State}
 */
export function openingState(scene, chosen) {
  const state = { ...scene.state, mode: playOf(scene.state) };
  const shown = { values: true, traps: true };
  if (chosen.startsWith(ADVICE)) {
    const next = advance({ ...scene, state }, ...chosen.slice(ADVICE.length).split(","));
    return state.mode.kind === "analysis" ? { ...next, ...shown } : next;
  }
  const [position, gift] = chosen.split(":");
  return gift ? { ...afresh(state), position, tree: [[gift]], at: 1, ...shown } : { ...state, ...shown };
}
