// batch.js RULES: the site's solver as a `batch` by search alone, for `quarto-solver bench --against`.
// Its count of nodes goes to standard error.
import { text } from "node:stream/consumers";
import { loadSolver } from "./load.js";

const positions = (await text(process.stdin)).trim();
const { values, nodes } = JSON.parse((await loadSolver()).search(process.argv[2] ?? "standard", positions));
console.error(`${nodes} nodes for ${values.length} positions`);
console.log(positions.split("\n").map((position, i) =>
  [position, values[i].outcome, values[i].distance ?? "-"].join("\t")).join("\n"));
