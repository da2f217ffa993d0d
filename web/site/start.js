// Starts the solver of bindings/wasm, in a worker or in Node.
import { decompress } from "./fzstd.js";
import createSolver from "./solver.js";

/** @param {WebAssembly.Module} module */
export async function startSolver(module) {
  const solver = await createSolver({
    decompress,
    instantiateWasm(imports, receive) {
      const instance = new WebAssembly.Instance(module, imports);
      receive(instance);
      return instance.exports;
    },
  });
  return {
    /** @param {import("../page/transport.js").Request} request */
    ask: ({ path, parameters, body }) =>
      solver.respond(body === undefined ? "GET" : "POST", `/${path}`,
        JSON.stringify([...new URLSearchParams(parameters)]), body ?? ""),
    search: solver.search,
  };
}
