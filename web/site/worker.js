// The solver in a thread of its own. The first message is the compiled module, and each later one a request.
import { startSolver } from "./start.js";

self.onmessage = ({ data: module }) => {
  const starting = startSolver(module);
  self.onmessage = ({ data: request }) => starting.then(({ ask }) => postMessage(ask(request))).catch(reportError);
};
