// How a request reaches the solver: over HTTP. The page without a server has web/site/transport.js
// in this file's place.

/** @typedef {Record<string, string> | string[][]} Query as pairs, where a name may be repeated */
/** @typedef {{path: string, parameters: Query, body?: string}} Request a POST if it has a body */
/** @typedef {{status: number, text: string}} Response */

/** @type {(request: Request, signal?: AbortSignal) => Promise<Response>} */
export async function send({ path, parameters, body }, signal) {
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${path}?${new URLSearchParams(parameters)}`, { method, body, signal });
    return { status: response.status, text: await response.text() };
  } catch {
    throw new Error("The server has stopped or cannot be reached. Run “quarto-solver serve” again; "
      + "this page’s address keeps your game.");
  }
}
