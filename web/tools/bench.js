// The speed of the site's solver under Node, whose engine is Chromium's, on data/cases/standard.tsv.
// Times are CPU times. The status is 1 if a target is missed.
import { execFileSync } from "node:child_process";
import { program, readCases } from "../tests/support.js";
import { loadSolver } from "./load.js";

const RUNS = 3;
const positions = readCases("standard.tsv").map(({ position }) => position);
const { ask, search } = await loadSolver();

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

// First, while the module is as cold as on a first visit.
const waits = positions.map((position) => milliseconds(() => ask({ path: "api/analyze", parameters: { position } })));
const within = (share) => [...waits].sort((a, b) => a - b)[Math.ceil(share * waits.length) - 1];
console.log(`analyses: half within ${within(0.5).toFixed(1)} ms, 99% within ${within(0.99).toFixed(0)} ms, `
  + `all within ${within(1).toFixed(0)} ms`);

const input = positions.join("\n");
const timeNative = () => 1000 * execFileSync("bash", ["-c",
  'TIMEFORMAT="%U %S"; { time "$0" batch --no-table --threads 1 >/dev/null; } 2>&1', program], { input })
  .toString().trim().split("\n").at(-1).split(" ").reduce((sum, part) => sum + Number(part), 0);
const best = (measure) => Math.min(...Array.from({ length: RUNS }, measure));
const [native, wasm] = [best(timeNative), best(() => milliseconds(() => search("standard", input)))];
const ratio = (wasm / native).toFixed(1);
console.log(`search alone: ${wasm.toFixed(0)} ms, natively ${native.toFixed(0)} ms: ${ratio} times`);
process.exitCode = Number(within(0.99) > 100 || wasm > 4 * native);
