// The plainest of static hosts: files under a path, with no header but a type, and none for WebAssembly.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http from "node:http";
import { extname, join } from "node:path";
import { SITE } from "../../tools/load.js";

const PATH = "/games/quarto/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

export async function host() {
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PATH.length) || "index.html";
    const content = pathname.startsWith(PATH) && await readFile(join(site.folder, name)).catch(() => null);
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    folder: SITE,
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
