// The solver's strengths from 0 to 20, and what each means.

const NAMED = [
  ["random", "makes any move"],
  ["novice", "sees only wins at once"],
  ["casual", "looks 3 placements ahead"],
  ["strong", "looks 5 placements ahead"],
  ["perfect", "never errs"],
];
const STEP = 5;

/** By level: a name, or else the number. */
export const STRENGTHS = Array.from({ length: 21 }, (_, level) => NAMED[level / STEP]?.[0] ?? String(level));

/** From a name or a number; -1 for neither. @param {string} strength */
export const levelOf = (strength) =>
  STRENGTHS.findIndex((each, level) => [each, String(level)].includes(strength.toLowerCase()));

/** "casual" or "level 7". @param {string} strength */
export const strengthName = (strength) => NAMED[levelOf(strength) / STEP]?.[0] ?? `level ${strength}`;

/** "casual: looks 3 placements ahead", or "level 7: between novice and casual". @param {string} strength */
export function strengthText(strength) {
  const level = levelOf(strength);
  if (level < 0) return strength;
  const [below, above] = [Math.floor, Math.ceil].map((round) => NAMED[round(level / STEP)]);
  return `${strengthName(strength)}: ${below === above ? below[1] : `between ${below[0]} and ${above[0]}`}`;
}
