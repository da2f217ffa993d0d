// The fields for choosing rules, which three dialogs share.
import * as api from "./api.js";
import { typed } from "./dom.js";
import { EXTENDED } from "./rules.js";
import { BLANK } from "./state.js";

const SQUARE = "([a-d][1-4])";
/** A line spelt with spaces or hyphens. The solver reads it with neither. */
const SPACED_LINE = new RegExp(`\\b${Array(4).fill(SQUARE).join("[\\s-]+")}\\b`, "gi");

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement[]} */
const fields = (form, name) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(`[name=${name}]`))];

/** What a choice from the menu, other than "custom", means. @param {string} choice */
const named = (choice) => EXTENDED[choice] ? { rules: "standard", lines: choice } : { rules: choice, lines: "" };

/** @type {(form: HTMLFormElement, list: string) => void} */
function setLines(form, list) {
  const items = list.split(",");
  const families = fields(form, "family");
  for (const box of families) box.checked = items.includes(box.value);
  fields(form, "more")[0].value = items.filter((item) => !families.some(({ value }) => value === item))
    .map((line) => line.replace(/(\d)(?=.)/g, "$1 ")).join(", ");
}

/** Fills the form's fieldset of class "rules". @param {HTMLFormElement} form */
export function addRulesFields(form) {
  form.querySelector(".rules")?.append(typed("rules-fields", HTMLTemplateElement).content.cloneNode(true));
  const [menu] = fields(form, "rules");
  menu?.querySelector("optgroup")?.append(...Object.entries(EXTENDED).map(([list, game]) =>
    new Option(`${game?.name}: ${game?.summary}`, list)));

  // "Choose the lines" starts from the game that the menu showed before it.
  let latest = "";
  menu?.addEventListener("change", async () => {
    if (menu.value === "custom") return;
    const choice = latest = menu.value;
    const view = await api.view({ ...BLANK, ...named(choice) }).catch(() => null); // Start will say what failed
    if (view && choice === latest) setLines(form, view.list);
  });
}

/** @type {(form: HTMLFormElement, view: api.View) => void} */
export function setRulesFields(form, { rules, list, traits, calls }) {
  fields(form, "rules")[0].value = EXTENDED[list] ? list : rules;
  setLines(form, list);
  for (const box of fields(form, "trait")) box.checked = traits.includes(box.value);
  fields(form, "calls")[0].checked = calls === "manual";
}

/** Throws if they make no game. @param {FormData} data */
export function chosenRules(data) {
  const choice = String(data.get("rules"));
  const more = String(data.get("more")).replace(SPACED_LINE, "$1$2$3$4").split(/[\s,;]+/);
  const lines = [...data.getAll("family"), ...more].filter(Boolean).join();
  if (choice === "custom" && !lines) throw new Error("Choose at least one kind of line.");
  if (!data.has("trait")) throw new Error("At least one trait must count.");
  return {
    ...choice === "custom" ? { rules: "standard", lines } : named(choice),
    traits: data.getAll("trait").join(),
    calls: data.has("calls") ? "manual" : "auto",
  };
}
