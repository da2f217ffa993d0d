// The rules in force, in words. Every sentence that says what wins is made from these.
import { capital, listed } from "./words.js";

/** @typedef {import("./api.js").View} View */

/**
 * The extended games, which have tables, by their lists of lines.
 * @type {Record<string, {name: string, summary: string} | undefined>}
 */
export const EXTENDED = {
  "rows,columns,diagonals,blocks,large-blocks":
    { name: "Large blocks", summary: "lines, 2×2 blocks and corners of 3×3 blocks win" },
  "rows,columns,diagonals,blocks,large-blocks,diamonds":
    { name: "Diamonds", summary: "lines, 2×2 blocks, 3×3 corners and diamonds win" },
  "rows,columns,diagonals,blocks,large-blocks,corners,diamonds,tilted":
    { name: "Every square", summary: "lines and corners of any square win, tilted too" },
};

/** What one of its lines is called, by the name of the rules. @type {Record<string, string | undefined>} */
const SHAPES = { standard: "line", squares: "line or block", torus: "line or block" };

/** "line", "line or block" or "chosen line". @param {View} view */
export const shape = ({ rules }) => SHAPES[rules] ?? "chosen line";

/** "share a trait", or "have the same color or top". @param {View} view */
export const sharing = ({ traits }) => traits.length === 4 ? "share a trait" : `have the same ${listed(traits, "or")}`;

/** @param {View} view */
export const noLine = (view) => `no ${shape(view)} has four pieces that ${sharing(view)}`;

/** @param {View} view */
export const aim = (view) => `Whoever completes a ${shape(view)} of four pieces that ${sharing(view)} `
  + (view.calls === "manual" ? "may call Quarto and win." : "wins.");

/** @param {View} view */
function linesText({ rules, list }) {
  if (rules !== "custom") return `${capital(rules)} rules`;
  const game = EXTENDED[list];
  return game ? `${game.name}: ${game.summary}` : `Lines: ${list.split(",").join(", ")}`;
}

/** @param {View} view */
export const rulesText = (view) => [
  linesText(view),
  view.traits.length < 4
    && `beginner game: only ${listed(view.traits, "and")} ${view.traits.length > 1 ? "count" : "counts"}`,
  view.calls === "manual" && "a win must be called",
].filter(Boolean).join("; ");
