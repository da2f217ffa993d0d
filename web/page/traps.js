// Traps: the moves after which most replies lose, and which replies those are.
// As in the move list, each button holds as `data-path` the moves that lead to its position.
import { byId, element, fill, pieceImage, setShown } from "./dom.js";
import { played } from "./tree.js";
import { capital, counted, isGift, mention, moveText, other } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").Replies} Replies */

/** Rounded, but 0% only for none and 100% only for all. @param {Replies} replies */
export const percent = ({ losing, replies, share }) =>
  `${losing === 0 ? 0 : losing === replies ? 100 : Math.min(99, Math.max(1, Math.round(100 * share)))}%`;

/** @type {(scene: Scene, moves: string[], shown: (Node | string)[], remark?: string) => HTMLElement} */
const button = ({ state, view }, moves, shown, remark = "") => element("button", {
  class: "token",
  "data-path": [...played(state), ...moves].join(),
  "aria-label": moves.map((move) => moveText(move, view)).join(", then ") + remark,
}, ...shown);

/** @param {string} move */
const named = (move) => isGift(move) ? [pieceImage(move), move] : [move];

/** @type {(scene: Scene, id: string, replies: string[]) => HTMLElement} */
function bySquare(scene, id, replies) {
  const turns = replies.map((turn) => turn.split(":"));
  return element("ul", { id }, ...[...new Set(turns.map(([square]) => square))].map((square) => element("li", {},
    element("b", {}, square),
    element("span", {}, ...turns.filter(([each]) => each === square)
      .map((turn) => button(scene, turn, named(turn[1])))))));
}

/** The turns that hold and that lose for the player who has a piece. @type {(scene: Scene) => HTMLElement[]} */
function sortedReplies(scene) {
  const { state, view, replies, player } = scene;
  if (!view.hand) return [];
  const heading = element("h3", {}, `Replies that lose for ${mention(state, player)}`);
  if (!replies || "stopped" in replies) {
    return [heading, element("p", {}, replies ? "Not found within the time limit." : "Counting…")];
  }
  if (replies.losing === 0) return [heading, element("p", {}, "None, but for gifts that lose at once.")];
  return [
    element("h3", {}, `Replies that hold for ${mention(state, player)}`),
    replies.holding_replies.length > 0 ? bySquare(scene, "holding", replies.holding_replies)
      : element("p", {}, replies.losing < replies.replies ? "Only a placement that ends the game." : "None."),
    heading,
    element("p", {}, `${replies.losing} of ${replies.replies}: each square, with the gifts that lose after it. `
      + "Choose one, and Step plays the punishment."),
    bySquare(scene, "losing", replies.losing_replies),
  ];
}

/** @type {(scene: Scene, traps: NonNullable<Scene["traps"]>) => HTMLElement[]} */
function ranking(scene, { found, missing, stopped }) {
  const { state, player } = scene;
  const anyTrap = found.some(({ losing }) => losing > 0);
  const buttons = found.filter(({ replies }) => anyTrap && replies > 0).map((trap) => {
    const moves = trap.gift ? [trap.move, trap.gift] : [trap.move];
    const count = `${trap.losing} of ${trap.replies}`;
    return button(scene, moves, [...moves.flatMap(named), element("i", {}, count)], `: ${count} replies lose`);
  });
  const rest = counted(missing.length, "move");
  const standing = stopped ? `${capital(rest)} not counted within the time limit.` : `Counting: ${rest} to go…`;
  return [
    element("h3", {}, `Traps that ${mention(state, player)} can set`),
    element("p", {}, !anyTrap && missing.length === 0 ? "None: after each of the best moves, no reply loses."
      : `The best moves, by how many replies then lose for ${mention(state, other(player))}. Choose one to see which.`),
    element("div", { id: "ranking" }, ...buttons),
    ...missing.length > 0 ? [element("p", {}, standing)] : [],
  ];
}

/** @param {Scene} scene */
export function showTraps(scene) {
  const { traps } = scene;
  setShown("trap-list", traps !== undefined);
  // Apart, so that the ranking as it grows does not replace a reply under the finger.
  fill(byId("replies"), traps ? sortedReplies(scene) : []);
  fill(byId("trap-ranking"), traps ? ranking(scene, traps) : []);
}
