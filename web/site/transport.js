// How a request reaches the solver when there is no server: each goes to an idle worker, or a new
// one. A search cannot be interrupted, so the worker of a request that is dropped is ended.

/** @typedef {import("../page/transport.js").Request} Request */
/** @typedef {import("../page/transport.js").Response} Response */

const GRACE_MS = 100; // most searches end sooner, and then the worker keeps what it has learnt
const IDLE_WORKERS = 2;

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let trusted;

async function compile() {
  const response = await fetch("solver.wasm").catch(() => null);
  if (!response?.ok) throw new Error("The solver could not be downloaded. Check the connection, and reload the page.");
  const bytes = await response.arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Error("This browser cannot run the solver, which needs WebAssembly with SIMD and exceptions: "
      + "Chrome 108, Firefox 121, Safari 16.4 or later, with WebAssembly turned on.");
  }
}

/** @param {WebAssembly.Module} module */
function hire(module) {
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage(module);
  return worker;
}

/** @type {(module: WebAssembly.Module, message: Request | "test", signal?: AbortSignal) => Promise<any>} */
function askWorker(module, message, signal) {
  const worker = idle.pop() ?? hire(module);
  return new Promise((resolve, reject) => {
    let working = true;
    worker.onmessage = ({ data }) => {
      working = false;
      if (idle.length < IDLE_WORKERS) idle.push(worker);
      else worker.terminate();
      resolve(data);
    };
    worker.onerror = (error) => {
      worker.terminate();
      reject(new Error(`The solver stopped: ${error.message ?? "this browser could not start its worker"}.`));
    };
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      setTimeout(() => working && worker.terminate(), GRACE_MS);
    });
    worker.postMessage(message);
  });
}

async function compileAndTest() {
  const module = await compile();
  if (await askWorker(module, "test")) return module;
  throw new Error("In this browser the solver gets known positions wrong, so no values are shown. "
    + "Update the browser, or try another.");
}

/** @type {(request: Request, signal?: AbortSignal) => Promise<Response>} */
export async function send(request, signal) {
  const module = await (trusted ??= compileAndTest());
  signal?.throwIfAborted();
  return askWorker(module, request, signal);
}

// Offline use needs a secure context, outside which there is no service worker. A new version takes
// over at once, and the page must follow it; its address keeps the game.
let hasVersion = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (hasVersion) location.reload();
  hasVersion = true;
});
void navigator.serviceWorker?.register("offline.js");
