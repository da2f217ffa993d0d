import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The files of a folder and of those within it, by their paths from it. */
export const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? filesIn(join(folder, entry.name)).map((name) => `${entry.name}/${name}`) : [entry.name]).sort();

/** Writes a site's service worker, with the list of its files and a digest of them for a version. */
export function seal(site) {
  const worker = readFileSync(new URL("../site/offline.js", import.meta.url));
  const files = filesIn(site).filter((name) => !["offline.js", "package.json"].includes(name));
  const digest = createHash("sha256").update(worker);
  for (const name of files) digest.update(readFileSync(join(site, name)));
  writeFileSync(join(site, "offline.js"),
    `const VERSION = "${digest.digest("hex").slice(0, 16)}";\nconst FILES = ${JSON.stringify(files)};\n\n${worker}`);
}
