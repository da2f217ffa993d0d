// The buttons under a pasted text that was refused. Each adds an answer to the form, and submits it again.
import { byId } from "./dom.js";

/** @type {Map<string, string[]>} the parameters chosen so far, by what they answer */
const answers = new Map();

/** The answers so far. One for the numbering overrules the form's. @type {(numbering: string) => string[][]} */
export const chosenReading = (numbering) =>
  [...numbering && !answers.has("numbering") ? [["numbering", numbering]] : [], ...answers.values()];

/** @param {import("./api.js").Remedy[]} remedies */
export function offerRemedies(remedies) {
  byId("remedies").replaceChildren(...remedies.map(({ parameter, value, label }) => {
    const button = document.createElement("button");
    button.textContent = label;
    const question = parameter === "field" ? `field ${value.slice(0, value.lastIndexOf("="))}` : parameter;
    button.addEventListener("click", () => answers.set(question, [parameter, value]));
    return button;
  }));
}

/** Answers hold for one text alone. */
export function forgetRemedies() {
  answers.clear();
  offerRemedies([]);
}
