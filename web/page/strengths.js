// The solver's strengths, and what each means.

/** @type {Record<string, string | undefined>} */
const MEANINGS = {
  random: "makes any move",
  novice: "sees only wins at once",
  casual: "looks 3 placements ahead",
  strong: "looks 5 placements ahead",
  perfect: "never errs",
};

/** From the weakest. */
export const STRENGTHS = Object.keys(MEANINGS);

/** "casual: looks 3 placements ahead". @param {string} strength */
export const strengthText = (strength) => [strength, MEANINGS[strength]].filter(Boolean).join(": ");
