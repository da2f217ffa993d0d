// The moves of an analysis, under other rules.
import * as api from "./api.js";
import { shorten, startsWith } from "./tree.js";

/** @typedef {import("./state.js").State} State */

/**
 * Calls are taken back, since they may no longer stand. Where a line now ends the game sooner, the moves after it
 * go too: to keep them would be to say that both players had missed it.
 * @type {(before: State, wanted: State) => Promise<{state: State, notes: string[]}>}
 */
export async function underOtherRules(before, wanted) {
  const uncalled = shorten(wanted, (line) => line.filter((move) => move !== "quarto" && move !== "pass"));
  /** @type {string[][]} */
  const ends = [];
  for (const line of wanted.calls === "auto" ? uncalled.tree : []) {
    const [then, now] = await Promise.all([before, uncalled].map((state) => api.viewAfter(state, line)));
    const end = now.first_line ?? line.length;
    if (end < line.length && end !== then.first_line) ends.push(line.slice(0, end));
  }
  const state = shorten(uncalled, (line) => ends.find((end) => startsWith(line, end)) ?? line);
  const what = ends.length > 0 ? "Under the new rules a line ends the game sooner, so the later moves are gone."
    : wanted.tree.flat().length > uncalled.tree.flat().length ? "The calls and passes are gone: they may not stand now."
      : "The same moves now stand under the new rules.";
  return { state, notes: [`${what} Back undoes this.`] };
}
