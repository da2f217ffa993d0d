// The reasons for a value: the safe gifts along the best variation, and a short win in full.
import { byId, element, fill, pieceImage, setShown } from "./dom.js";
import { other, playerName } from "./words.js";

/** @typedef {import("./api.js").Why} Why */
/** @typedef {import("./scene.js").Scene} Scene */

/** @param {string} piece */
const chip = (piece) => element("span", { class: "token" }, pieceImage(piece), piece);

/** @type {(safe: string[], left: number) => (Node | string)[]} */
const gifts = (safe, left) => left === 0 ? ["the board is full"] : safe.length === 0 ? [`none of ${left}`]
  : safe.length === left && left > 1 ? [`all ${left}`] : [`${safe.length} of ${left}: `, ...safe.map(chip)];

/** @type {(tag: string, ...cells: (Node | string)[][]) => HTMLElement} */
const row = (tag, ...cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...cell)));

/** @type {(why: Why, scene: Scene) => HTMLElement} */
const table = ({ safe, turns }, { state, player, view: { hand, pool, calls } }) => element("table", {},
  row("th", ["Player"], ["Places"], ["Gives"], ["Safe gifts"]),
  ...hand && pool.length > 0 ? [row("td", ["Now"], [], [], gifts(safe, pool.length))] : [],
  ...turns.map((turn, i) => row("td", [playerName(state, i % 2 ? other(player) : player).replace(" player", "")],
    [turn.square ?? ""], turn.gift ? [chip(turn.gift)] : [],
    turn.win ? [`Wins${calls === "manual" ? " by calling" : ""}: ${turn.win}`] : gifts(turn.safe, turn.left))));

/** @type {(steps: import("./api.js").Strategy[]) => HTMLElement} */
const tree = (steps) => element("ul", {}, ...steps.map(({ text, branches }) =>
  element("li", {}, text, ...branches.length > 0 ? [tree(branches)] : [])));

/** @type {(why: Why, scene: Scene) => HTMLElement[]} */
function reasons(why, scene) {
  const { strategy } = why;
  if (why.drawn_opening) return [element("p", {}, why.tactic)];
  if (why.turns.length === 0) return [element("p", {}, why.summary)];
  return [
    ...why.tactic ? [element("p", {}, why.tactic)] : [],
    element("p", {}, "A gift is safe if it cannot win at once. ", why.summary),
    table(why, scene),
    ...strategy && (strategy.gift || strategy.branches.length > 0) ? [
      element("h3", {}, "The whole strategy"),
      tree([strategy]),
      element("p", {}, "Any reply that is not listed hands over a piece that wins at once."),
    ] : [],
  ];
}

/** @param {Scene} scene */
export function showWhy(scene) {
  const { why } = scene;
  setShown("reasons", why !== undefined);
  byId("panel").classList.toggle("explaining", scene.state.why || scene.state.traps);
  if (!why) return;
  fill(byId("reasons"), why.stopped ? [element("p", {}, "The reasons were not found within the time limit.")]
    : reasons(why, scene));
}
