// The real program, as a server and as a command, and a browser to look at it with.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import http from "node:http";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.QUARTO_SOLVER ?? resolve(root, "build/release/quarto-solver");

export const run = (...words) => spawnSync(program, words, { encoding: "utf8", timeout: 60_000 });

/** Starts `serve` on a free port, unless the options name one. */
export async function serve(...options) {
  const port = options.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(program, ["serve", ...port, ...options], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const kill = () => child.kill();
  process.on("exit", kill);
  child.on("exit", () => process.off("exit", kill));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof url !== "string") throw new Error("the server did not start");

  /** The path goes out as it is written. */
  const ask = (path, { body, ...request } = {}) => new Promise((done, fail) => {
    http.request(url, { path, agent: false, ...request }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (part) => text += part).on("end", () =>
        done({ status: response.statusCode, headers: response.headers, text, json: () => JSON.parse(text) }));
    }).on("error", fail).end(body);
  });
  return {
    url,
    port: new URL(url).port,
    pid: child.pid,
    ask,
    get: (path, parameters) => ask(`${path}?${new URLSearchParams(parameters)}`),
    /** As by Ctrl-C. Resolves to the exit status. */
    async stop() {
      if (!child.killed) child.kill("SIGINT");
      return (await exited)[0];
    },
  };
}

/** The rows of a file in data/cases, by column name. */
export function readCases(name) {
  const [header, ...rows] = readFileSync(resolve(root, "data/cases", name), "utf8")
    .split("\n").filter(Boolean).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])));
}

export const analysis = (...words) => JSON.parse(run("analyze", "--json", ...words).stdout);

/** The labels that the page should show, by move. */
export const valuesOf = (...words) => Object.fromEntries(analysis(...words).moves.map(({ move, outcome, distance }) =>
  [move, distance === null ? outcome : `${outcome} ${distance}`]));

/** The program that a variable names, or else the usual one. */
export function findBrowser(variable, usual) {
  const name = process.env[variable] ?? usual;
  const path = process.env.PATH.split(delimiter).map((folder) => resolve(folder, name)).find(existsSync);
  if (!path) throw new Error(`${name} is not on PATH; set ${variable}`);
  return path;
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  const executablePath = findBrowser("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
