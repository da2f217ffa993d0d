// The site's solver is the program's.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { SITE, loadSolver } from "../../tools/load.js";
import { filesIn } from "../../tools/seal.js";
import { readCases, run } from "../support.js";

test("the site is at most 3.5 MB", () => {
  const bytes = filesIn(SITE).reduce((sum, name) => sum + statSync(`${SITE}/${name}`).size, 0);
  assert.ok(bytes <= 3_500_000, `${bytes} bytes`);
});

test("it carries the licence of all that is in it", () => {
  const holders = { emscripten: "Emscripten authors", musl: "Rich Felker", "llvm-runtime": "LLVM",
    fzstd: "Arjun Barrett", fmt: "Victor Zverovich[^]*Permission", nlohmann_json: "Niels Lohmann[^]*Permission",
    xxhash: "Yann Collet[^]*Redistribution" };
  for (const [name, holder] of Object.entries(holders)) {
    assert.match(readFileSync(`${SITE}/licenses/${name}.txt`, "utf8"), new RegExp(holder));
  }
});

test("it runs the vector kernel", async () => {
  assert.equal(JSON.parse((await loadSolver()).search("standard", "")).kernel, "wasm128");
});

test("it has the native answers and signature on the suite of bench", () => {
  const batch = fileURLToPath(new URL("../../tools/batch.js", import.meta.url));
  for (const rules of ["standard", "squares", "torus"]) {
    const { status, stdout, stderr } = run("bench", "--json", "--scale", "2", "--rules", rules,
      "--against", `"${process.execPath}" "${batch}" ${rules}`);
    assert.equal(status, 0, stderr);
    // A phase may run several times, and one lone position measures the start-up.
    const runs = new Set(stderr.match(/^\d+ nodes for (?!1 )\d+ positions$/gm));
    const phases = JSON.parse(stdout).phases.map(({ nodes, positions }) => `${nodes} nodes for ${positions} positions`);
    assert.deepEqual(phases.filter((phase) => !runs.has(phase)), [], rules);
    assert.ok(runs.size <= 2 * phases.length, `${rules}: a phase has only one other run, of related positions`);
  }
});

test("with its tables it gives the known values", async () => {
  const { ask } = await loadSolver();
  for (const rules of ["standard", "squares", "torus"]) {
    for (const { position, outcome, distance } of readCases(`${rules}.tsv`).filter((_, i) => i % 4 === 0)) {
      const answer = JSON.parse(ask({ path: "api/analyze", parameters: { position, rules } }).text);
      assert.deepEqual([answer.outcome, String(answer.distance ?? "-")], [outcome, distance], position);
    }
  }
});
