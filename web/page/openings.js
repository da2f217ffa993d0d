// The opening traps, as small boards to choose from.
import { element, pieceImage } from "./dom.js";
import { OPENING_TRAPS } from "./opening-list.js";
import { BLANK } from "./state.js";
import { capital } from "./words.js";

/** @typedef {typeof OPENING_TRAPS[number]} Opening */

/** @param {Opening} opening */
const picture = ({ board, gift }) => element("span", { class: "miniature", "aria-hidden": "true" },
  ...[...board.replaceAll("/", "")].map((cell) => element("i", {}, ...cell === "." ? [] : [pieceImage(cell)])),
  element("b", {}, pieceImage(gift)));

/** @type {(opening: Opening, rank: number) => HTMLElement} */
function choice(opening, rank) {
  const index = OPENING_TRAPS.indexOf(opening);
  return element("label", { class: "opening" },
    element("input", { type: "radio", name: "opening", value: String(index), ...index === 0 && { checked: "" } }),
    picture(opening),
    `Trap ${rank + 1}: ${opening.losing} of ${opening.replies} replies lose`);
}

/** A group of choices for each rule set. */
export const openingFields = () => [...new Set(OPENING_TRAPS.map(({ rules }) => rules))].map((rules) =>
  element("fieldset", {},
    element("legend", {}, `${capital(rules)} rules`),
    ...OPENING_TRAPS.filter((opening) => opening.rules === rules).map(choice)));

/** The gift is a move, so that Undo shows the other gifts. @type {(index: number) => import("./state.js").State} */
export function openingState(index) {
  const { rules, board, gift } = OPENING_TRAPS[index];
  return { ...BLANK, rules, position: board, tree: [[gift]], at: 1, traps: true };
}
