// What must hold in both forms of the page, with the server and without.
import accidents from "./accidents.js";
import analysis from "./analysis.js";
import calling from "./calling.js";
import keeping from "./keeping.js";
import learn from "./learn.js";
import lines from "./lines.js";
import pasting from "./pasting.js";
import playing from "./playing.js";
import puzzles from "./puzzles.js";
import review from "./review.js";
import screens from "./screens.js";
import series from "./series.js";
import starting from "./starting.js";
import traps from "./traps.js";

export default {
  ...playing, ...calling, ...lines, ...accidents, ...analysis, ...traps, ...pasting, ...puzzles, ...screens,
  ...review, ...series, ...starting, ...keeping, ...learn,
};
