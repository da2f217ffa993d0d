// The fields for choosing rules, which three dialogs share, and the rules in words.
import { typed } from "./dom.js";
import { capital, listed } from "./words.js";

/** @typedef {import("./api.js").View} View */

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement[]} */
const fields = (form, name) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(`[name=${name}]`))];

/** Fills the form's fieldset of class "rules". @param {HTMLFormElement} form */
export function addRulesFields(form) {
  form.querySelector(".rules")?.append(typed("rules-fields", HTMLTemplateElement).content.cloneNode(true));
}

/** @type {(form: HTMLFormElement, view: View) => void} */
export function setRulesFields(form, { rules, list, traits, calls }) {
  const items = list.split(/[\s,]+/);
  const families = fields(form, "family");
  fields(form, "rules")[0].value = rules;
  for (const box of families) box.checked = items.includes(box.value);
  fields(form, "more")[0].value = items.filter((item) => !families.some(({ value }) => value === item)).join(", ");
  for (const box of fields(form, "trait")) box.checked = traits.includes(box.value);
  fields(form, "calls")[0].checked = calls === "manual";
}

/** Throws if they make no game. @param {FormData} data */
export function chosenRules(data) {
  const custom = data.get("rules") === "custom";
  const lines = [...data.getAll("family"), ...String(data.get("more")).split(/[\s,]+/)].filter(Boolean).join();
  if (custom && !lines) throw new Error("Choose at least one kind of line.");
  if (!data.has("trait")) throw new Error("At least one trait must count.");
  return {
    rules: custom ? "standard" : String(data.get("rules")),
    lines: custom ? lines : "",
    traits: data.getAll("trait").join(),
    calls: data.has("calls") ? "manual" : "auto",
  };
}

/** @param {View} view */
export const rulesText = ({ rules, list, traits, calls }) => [
  rules === "custom" ? `Lines: ${list.split(/[\s,]+/).join(", ")}` : `${capital(rules)} rules`,
  traits.length < 4 && `only ${listed(traits, "and")} ${traits.length > 1 ? "count" : "counts"}`,
  calls === "manual" && "a win must be called",
].filter(Boolean).join("; ");
