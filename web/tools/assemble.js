// assemble.js BUILD SITE: makes the folder SITE from the page and from the module that emscripten left in BUILD.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { loadSolver } from "./load.js";
import { seal } from "./seal.js";

const [build, site] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL("..", import.meta.url));
const read = (...path) => readFileSync(resolve(web, ...path));
const add = (name, content) => writeFileSync(resolve(site, name), content);

rmSync(site, { recursive: true, force: true });
mkdirSync(resolve(site, "pieces"), { recursive: true });
for (const folder of ["page", "site"]) { // the second's transport.js replaces the first's
  for (const name of readdirSync(resolve(web, folder))) if (!name.endsWith(".ts")) add(name, read(folder, name));
}
for (const name of ["solver.js", "solver.wasm"]) add(name, read(build, name));
add("fzstd.js", `/*\n${read("node_modules/fzstd/LICENSE")}*/\n${read("node_modules/fzstd/esm/index.mjs")}`);
add("LICENSE.txt", read("../LICENSE"));
cpSync(resolve(build, "licenses"), resolve(site, "licenses"), { recursive: true });
add("package.json", '{"type": "module"}\n'); // so that Node can load the same files

const { ask } = await loadSolver(site);
for (const piece of "0123456789abcdef") {
  const path = `pieces/${piece}.svg`;
  add(path, ask({ path, parameters: {} }).text);
}
seal(site);
