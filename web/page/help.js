// How to play, under the rules in force.
import { byId, element, fill, setText, typed } from "./dom.js";
import { rulesText, sharing } from "./rules.js";
import { listed } from "./words.js";

/** @type {Record<string, string | undefined>} */
const FAMILIES = {
  "rows": "a row",
  "columns": "a column",
  "diagonals": "a diagonal",
  "blocks": "a 2×2 block",
  "large-blocks": "the corners of a 3×3 block",
  "corners": "the corners of the board",
  "diamonds": "a diamond such as b1 a2 c2 b3",
  "tilted": "a tilted square such as b1 d2 a3 c4",
};

/** For each trait, four pieces that share it and no other. @type {Record<string, [string, string]>} */
const EXAMPLES = {
  color: ["dark", "17bd"], height: ["tall", "27be"], shape: ["square", "47de"], top: ["hollow", "8bde"],
};

/** @param {import("./api.js").View} view */
function shapes({ rules, list }) {
  if (rules === "torus") return "a row, a column, a diagonal or a 2×2 block, which may wrap around the edges";
  return listed(list.split(",").map((item) => FAMILIES[item] ?? item.replace(/(\d)(?=.)/g, "$1 ")), "or");
}

/** @param {import("./api.js").View} view */
export function openHelp(view) {
  const [adjective, pieces] = EXAMPLES[view.traits.includes("height") ? "height" : view.traits[0]];
  setText("help-rules", `${rulesText(view)}.`);
  setText("help-aim", `is to place the last of four pieces that ${sharing(view)}, on ${shapes(view)}. `
    + `These are all ${adjective}:`);
  fill(byId("help-example"), [...pieces].map((piece) =>
    element("img", { src: `pieces/${piece}.svg`, alt: view.words[piece] })));
  setText("help-calls", view.calls === "manual" ? "is on" : "is off, but New game can turn it on");
  typed("help-dialog", HTMLDialogElement).showModal();
}
