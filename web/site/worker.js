// The solver in a thread of its own. The first message is the compiled module. Each later one is a
// request, or "test", which is answered with whether the solver is right about known positions.
import { solvesKnownPositions } from "./self-test.js";
import { startSolver } from "./start.js";

self.onmessage = ({ data: module }) => {
  const starting = startSolver(module);
  self.onmessage = ({ data }) => starting
    .then(({ ask, search }) => postMessage(data === "test" ? solvesKnownPositions(search) : ask(data)))
    .catch(reportError);
};
