// The opening traps of the rules in force, and how to avoid them, as small boards to choose from.
import { element, pieceImage } from "./dom.js";
import { OPENING_ADVICE, OPENING_TRAPS } from "./opening-list.js";
import { afresh } from "./state.js";

/** @param {{board: string, gift: string}} opening */
const picture = ({ board, gift }) => element("span", { class: "miniature", "aria-hidden": "true" },
  ...[...board.replaceAll("/", "")].map((cell) => element("i", {}, ...cell === "." ? [] : [pieceImage(cell)])),
  element("b", {}, pieceImage(gift)));

/** @type {(opening: {board: string, gift: string}, text: string) => HTMLElement} */
const choice = (opening, text) => element("label", { class: "opening" },
  element("input", { type: "radio", name: "opening", value: `${opening.board}:${opening.gift}` }),
  picture(opening), text);

/** @type {(legend: string, text: string, choices: HTMLElement[]) => HTMLElement} */
const group = (legend, text, choices) =>
  element("fieldset", {}, element("legend", {}, legend), element("p", {}, text), ...choices);

/** @param {import("./api.js").View} view */
export function openingFields({ rules, traits }) {
  const inForce = (/** @type {{rules: string}} */ each) => each.rules === rules && traits.length === 4;
  if (!OPENING_TRAPS.some(inForce)) {
    return [element("p", {}, "Opening traps are listed for the standard and the squares rules, with all four traits. "
      + "Explore turns Traps on, so that you can look for your own under the rules in force.")];
  }
  const traps = OPENING_TRAPS.filter(inForce).map((trap, rank) =>
    choice(trap, `Trap ${rank + 1}: ${trap.losing} of ${trap.replies} replies lose`));
  traps[0].querySelector("input")?.setAttribute("checked", "");
  return [
    group("If you place first: set a trap", "Three pieces stand, and you hand over the one beside the board. Each game "
      + "is still a draw, but only if the reply is right. These are the easiest to get wrong.", traps),
    group("If you give first: avoid them", "Place the second piece as shown, and hand over the one beside the board. "
      + "A turned or mirrored board, or other pieces that share as many traits, do as well.",
    OPENING_ADVICE.filter(inForce).map((advice) => choice(advice, `${advice.when}: place on ${advice.square}. `
      + `The best trap then catches ${advice.best}% of replies, where other moves allow ${advice.worst}%.`))),
  ];
}

/**
 * The gift is a move, so that Undo shows the other gifts.
 * @type {(state: import("./state.js").State, chosen: string) => import("./state.js").State}
 */
export function openingState(state, chosen) {
  const [position, gift] = chosen.split(":");
  return { ...afresh(state), ...gift ? { position, tree: [[gift]], at: 1 } : {}, traps: true };
}
