// The buttons under a pasted text that was refused. Each adds an answer to the form, and submits it again.
import { byId, typed } from "./dom.js";

/** @type {Map<string, string[]>} the parameters chosen so far, by what they answer */
const answers = new Map();

/** @returns {string[][]} */
export const chosenRemedies = () => [...answers.values()];

/** @param {import("./api.js").Remedy[]} remedies */
export function offerRemedies(remedies) {
  byId("remedies").replaceChildren(...remedies.map(({ parameter, value, label }) => {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", () => {
      if (parameter === "numbering") typed("numbering", HTMLSelectElement).value = value;
      else answers.set(parameter === "field" ? value.slice(0, value.lastIndexOf("=")) : "", [parameter, value]);
    });
    return button;
  }));
}

/** Answers hold for one text alone. */
export function forgetRemedies() {
  answers.clear();
  offerRemedies([]);
}
