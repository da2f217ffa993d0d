// What must hold in both forms of the page, with the server and without.
import accidents from "./accidents.js";
import analysis from "./analysis.js";
import calling from "./calling.js";
import pasting from "./pasting.js";
import playing from "./playing.js";
import puzzles from "./puzzles.js";
import screens from "./screens.js";

export default { ...playing, ...calling, ...accidents, ...analysis, ...pasting, ...puzzles, ...screens };
