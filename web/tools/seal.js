import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The files of a folder and of those within it, by their paths from it. */
export const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? filesIn(join(folder, entry.name)).map((name) => `${entry.name}/${name}`) : [entry.name]).sort();

const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/** Writes a site's service worker, with the hash of each file and a digest of them all for a version. */
export function seal(site) {
  const worker = readFileSync(new URL("../site/offline.js", import.meta.url));
  const names = filesIn(site).filter((name) => !["offline.js", "package.json"].includes(name));
  const files = JSON.stringify(Object.fromEntries(names.map((name) => [name, sha256(readFileSync(join(site, name)))])));
  writeFileSync(join(site, "offline.js"),
    `const VERSION = "${sha256(files + worker).slice(0, 16)}";\nconst FILES = ${files};\n\n${worker}`);
}
