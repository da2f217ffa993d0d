// How much of its time the solver has used, in games where it may need all of it.
import { typed } from "./dom.js";
import { opponentOf } from "./state.js";

const TICK_MS = 100;
let timer = 0;

/** The seconds that the solver has for the turn it is on; 0 if there is no such turn or limit. */
export const timeAllowed = (/** @type {import("./scene.js").Scene} */ { state, thinking, failure }) =>
  thinking && !failure && state.lines ? opponentOf(state)?.seconds ?? 0 : 0;

/** @param {import("./scene.js").Scene} scene */
export function showProgress(scene) {
  const bar = typed("progress", HTMLProgressElement);
  const seconds = timeAllowed(scene);
  if (seconds > 0 && bar.hidden) {
    const start = performance.now();
    bar.max = seconds;
    bar.value = 0;
    timer = setInterval(() => bar.value = (performance.now() - start) / 1000, TICK_MS);
  }
  if (seconds === 0) clearInterval(timer);
  bar.hidden = seconds === 0;
}
