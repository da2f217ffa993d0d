// The solver of a built site, in Node.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const SITE = process.env.QUARTO_SITE ?? fileURLToPath(new URL("../../build/site", import.meta.url));

export async function loadSolver(site = SITE) {
  globalThis.self ??= { location: { href: "" } }; // the module expects to be in a worker
  const { startSolver } = await import(pathToFileURL(resolve(site, "start.js")));
  return startSolver(await WebAssembly.compile(readFileSync(resolve(site, "solver.wasm"))));
}
