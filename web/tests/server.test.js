// The server, as a program on this machine would use it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { analysis, program, readCases, run, serve } from "./support.js";

const LATE = ".b5./1.../..e./.f82:7";

function withServer(name, options, body) {
  test(name, { timeout: 120_000 }, async (t) => {
    const server = await serve(...options);
    try {
      await body(server, t);
    } finally {
      assert.equal(await server.stop(), 130);
    }
  });
}

function scratch(t) {
  const folder = mkdtempSync(`${tmpdir()}/quarto-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const timeless = (text) => ({ ...JSON.parse(text), nodes: 0, seconds: 0 });
const asOptions = ({ position, lapsed, ...rest }) => [...position === undefined ? [] : [position],
  ...lapsed ? ["--lapsed"] : [], ...Object.entries(rest).map(([name, value]) => `--${name}=${value}`)];

/** Eight clients work through the items. */
async function inParallel(items, work) {
  const next = items.values();
  await Promise.all(Array.from({ length: 8 }, async () => {
    for (const item of next) await work(item);
  }));
}

/** Sends the parts, with a pause after each, and resolves to all that comes back. */
async function exchange(port, ...parts) {
  const socket = net.connect(port, "127.0.0.1");
  let reply = "";
  const closed = once(socket.setEncoding("utf8").on("data", (text) => reply += text), "close");
  for (const part of parts) {
    socket.write(part);
    await sleep(50);
  }
  await closed;
  return reply;
}

test("the program is one file, with no library for HTTP", async (t) => {
  assert.doesNotMatch(spawnSync("ldd", [program], { encoding: "utf8" }).stdout, /httplib|libssl|libcrypto/);
  const alone = `${scratch(t)}/alone`;
  copyFileSync(program, alone);
  const child = spawn(alone, ["serve", "--port", "0"]);
  t.after(() => child.kill());
  const [greeting] = await once(child.stdout, "data");
  assert.match(await (await fetch(String(greeting).split("\n")[0])).text(), /<title>Quarto/);
});

withServer("it speaks HTTP as clients expect", [], async ({ ask, port }) => {
  const head = await exchange(port, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  assert.match(head, /^HTTP\/1.1 200 .*Content-Length: [1-9]\d+\r\n\r\n$/s);
  const post = "POST /page/read HTTP/1.1\r\nHost: localhost\r\n";
  assert.match(await exchange(port, `${post}Expect: 100-continue\r\nContent-Length: 4\r\n\r\n`, "b b1"),
    /^HTTP\/1.1 100 Continue\r\n\r\nHTTP\/1.1 200 .*"moves":\["b","b1"\]/s);
  assert.match(await exchange(port, `${post}Transfer-Encoding: chunked\r\n\r\n2\r\nb \r\n`, "2\r\nb1\r\n0\r\n\r\n"),
    /"moves":\["b","b1"\]/);
  const chunks = `1000\r\n${" ".repeat(4096)}\r\n`.repeat(17);
  assert.match(await exchange(port, `${post}Transfer-Encoding: chunked\r\n\r\n${chunks}`), /^HTTP\/1.1 413/);
  const view = await ask("/page/%76iew?moves=b+b1%20%38&&rules=torus&rules=torus");
  assert.deepEqual(view.json().moves, ["b", "b1", "8"]);
  assert.match((await ask("/page/view?moves=%-1%")).json().error, /%-1%/);
});

withServer("clients that never finish a request are dropped, and keep nobody waiting", [], async ({ ask, port }) => {
  let dropped = 0;
  const idle = Array.from({ length: 40 }, () => exchange(port, "GET / HTTP/1.1\r\n").then(() => dropped += 1));
  assert.equal((await ask("/")).status, 200);
  assert.equal(dropped, 0);
  await Promise.all(idle);
});

withServer("analyze returns the command's object", [], async ({ get }) => {
  for (const question of [
    { position: LATE },
    { position: ".b5./...1/..e./.f8.", rules: "squares" },
    { position: LATE, rules: "torus", traits: "top,color" },
    { position: "0123/..../.8../..fc" },
    { position: "0123/..../.8../..fc", lapsed: "1" },
    { moves: "b b1 8 c4 f b4 5 c1 e c3 1 a2" },
  ]) {
    const answer = await get("/api/analyze", question);
    assert.equal(answer.headers["content-type"], "application/json");
    assert.deepEqual(timeless(answer.text), timeless(run("analyze", "--json", ...asOptions(question)).stdout));
  }
});

withServer("a field that could be the piece is refused until a parameter says what it is", [], async ({ get }) => {
  const position = JSON.stringify({ position: ".b5./1.../..e./.f82", rules: "torus", nextUp: 7 });
  for (const route of ["/api/analyze", "/api/review"]) {
    const refusal = await get(route, { position });
    assert.equal(refusal.status, 400);
    assert.match(refusal.json().error, /field=nextUp=piece or field=nextUp=ignore/);
    const answer = (await get(route, { position, field: "nextUp=piece" })).json();
    assert.deepEqual([answer.position, answer.rules, answer.notes], [LATE, "torus", undefined]);
  }
});

withServer("review judges each move, as the command does", [], async ({ get }) => {
  const review = (await get("/api/review", { position: ".b5./1.../..e./.f8.", moves: "a b2 4 a1 6 b3" })).json();
  assert.equal(review.result, "second");
  assert.deepEqual(review.moves.map(({ verdict }) => verdict), ["best", "blunder", "best", "blunder", "best", "best"]);
  const game = { moves: "0 a1 1 b1 2 c1 3 d1 4 quarto", rules: "torus" };
  assert.deepEqual((await get("/api/review", game)).json(),
    JSON.parse(run("review", "--json", ...asOptions(game)).stdout));
});

withServer("the board's picture is that of --svg", [], async ({ get }, t) => {
  const file = `${scratch(t)}/board.svg`;
  run("solve", LATE, "--rules=squares", "--svg", file);
  assert.equal((await get("/api/board.svg", { position: LATE, rules: "squares" })).text, readFileSync(file, "utf8"));
});

withServer("bad input gets status 400 and the command's message", [], async ({ get, ask }) => {
  for (const question of [
    { position: ".b5./..../..e./.fb." },
    { position: ".b5./..g./..e./.f8." },
    { position: LATE, rules: "hex" },
    { position: LATE, traits: "smell" },
    { position: LATE, moves: "b1" },
    { position: "\u001b[2J<b>" },
  ]) {
    const answer = await get("/api/analyze", question);
    assert.equal(answer.status, 400);
    const { stderr } = run("analyze", ...asOptions(question));
    assert.equal(`quarto-solver: ${answer.json().error}`, stderr.split("\nExample:")[0]);
  }
  for (const [query, cause] of [["", /no position/], ["position=start&rule=torus", /unknown parameter .rule./],
    ["position=start&rules=torus&rules=squares", /twice/], ["position=start&lapsed=maybe", /lapsed/],
    ["position=%ff%00", /./]]) {
    const answer = await ask(`/api/analyze?${query}`);
    assert.equal(answer.status, 400, query);
    assert.match(answer.json().error, cause);
  }
});

withServer("every spelling of a position can be asked about and pasted", [], async ({ get, ask }) => {
  for (const { input, expected } of readCases("inputs.tsv")) {
    const text = input.replaceAll("\\r", "\r").replaceAll("\\n", "\n");
    for (const answer of [await get("/page/view", { position: text }),
      await ask("/page/read", { method: "POST", body: text })]) {
      assert.equal(answer.status === 400 ? "error" : answer.json().position, expected, input);
    }
  }
});

withServer("a pasted record is never taken for a position", [], async ({ get, ask }) => {
  for (let seed = 0; seed < 8; seed += 1) {
    const moves = [];
    for (let view = { result: "unfinished" }; view.result === "unfinished";) {
      moves.push((await get("/page/move", { moves: moves.join(), strength: "novice", seed })).json().move);
      view = (await ask("/page/read", { method: "POST", body: moves.join(" ,\n:"[seed % 4]) })).json();
      assert.deepEqual(view.moves, moves);
    }
  }
});

withServer("a pass needs a full board, and a call after it a line", [], async ({ get }) => {
  const drawn = analysis(LATE).pv.join(" ");
  const view = (moves) => get("/page/view", { position: LATE, calls: "manual", moves, playing: "1" });
  assert.deepEqual((await view(`${drawn} pass`)).json().legal, ["pass"]);
  assert.equal((await view(`${drawn} pass pass`)).json().result, "draw");
  for (const moves of ["a1 pass", `${drawn} pass quarto`, `${drawn} pass pass pass`]) {
    assert.equal((await view(moves)).status, 400, moves);
  }
});

withServer("it listens on 127.0.0.1 alone, and shares its port with nobody", [], ({ url, port }) => {
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const hex = Number(port).toString(16).toUpperCase().padStart(4, "0");
  assert.match(readFileSync("/proc/net/tcp", "utf8"), new RegExp(` 0100007F:${hex} 00000000:0000 0A `));
  const second = run("serve", "--port", port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /already in use; --port 0/);
});

withServer("it answers only to its own names", [], async ({ ask, port }) => {
  const status = async (headers, path = "/") => (await ask(path, { headers })).status;
  for (const host of [`localhost:${port}`, `127.0.0.1:${port}`, "LOCALHOST", "[::1]:80"]) {
    assert.equal(await status({ host }), 200, host);
  }
  for (const host of ["other.test", `other.test:${port}`, "localhost.other.test", "localhost:80@other.test"]) {
    assert.equal(await status({ host }), 403, host);
  }
  assert.equal((await ask("/", { setHost: false })).status, 403);
  assert.equal(await status({ "sec-fetch-site": "cross-site" }), 200);
  assert.equal(await status({ "sec-fetch-site": "cross-site" }, `/api/analyze?position=${LATE}`), 403);
});

withServer("it serves its own files and no others, under a policy", [], async ({ ask }) => {
  const folder = new URL("../page/", import.meta.url);
  for (const name of readdirSync(folder)) {
    assert.equal((await ask(`/${name}`)).text, readFileSync(new URL(name, folder), "utf8"));
  }
  for (const path of ["/package.json", "/../serve.cmake", "/%2e%2e/serve.cmake", "/pieces/g.svg", "/api"]) {
    assert.equal((await ask(path)).status, 404, path);
  }
  for (const path of ["/", "/pieces/0.svg", "/missing", "/api/analyze"]) {
    const { headers } = await ask(path);
    assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
    assert.equal(headers["x-content-type-options"], "nosniff");
  }
});

withServer("it dates its answers, and says which methods a path allows", [], async ({ ask }) => {
  const { date } = (await ask("/")).headers;
  assert.equal(new Date(date).toUTCString(), date);
  for (const [path, method, allow] of [["/", "DELETE", "GET, HEAD"], ["/", "POST", "GET, HEAD"],
    ["/pieces/0.svg", "PUT", "GET, HEAD"], ["/api/review", "POST", "GET, HEAD"], ["/page/read", "GET", "POST"]]) {
    const { status, headers } = await ask(path, { method });
    assert.deepEqual([status, headers.allow], [405, allow], path);
  }
});

withServer("no trailer ends it", [], async ({ ask, port }) => {
  const head = "POST /page/read HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nb\r\n0\r\n";
  for (const field of [`Long: ${"x".repeat(66_000)}`, `${"x".repeat(66_000)}: long`]) {
    assert.match(await exchange(port, `${head}${field}\r\n\r\n`), /^HTTP\/1.1 413/);
    assert.equal((await ask("/")).status, 200);
  }
});

withServer("a client that has only finished sending gets the whole answer", ["--no-table"], async ({ port }) => {
  for (const position of [".b5./..../..e./.f8.", ".b5./..../..e./.f..:1", LATE]) {
    const socket = net.connect({ port, host: "127.0.0.1", allowHalfOpen: true });
    socket.end(`GET /api/analyze?position=${position} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    let reply = "";
    for await (const chunk of socket) reply += chunk;
    assert.match(reply, /^HTTP\/1.1 200 OK\r\n/);
    assert.deepEqual(JSON.parse(reply.split("\r\n\r\n")[1]).moves, analysis(position).moves);
  }
});

test("it says so if its threads cannot start, or its host is no address", () => {
  const limited = spawnSync("sh", ["-c", "ulimit -s 8192; ulimit -v 200000; exec \"$0\" serve --port 0", program],
    { encoding: "utf8", timeout: 60_000 });
  assert.equal(limited.status, 1);
  assert.match(limited.stderr, /cannot start the server's threads/);
  // A link-local address needs a scope, so this fails before any socket is bound.
  assert.match(run("serve", "--host", "fe80::1").stderr, /: (Invalid argument|Address family not supported.*)$/m);
});

withServer("it refuses requests that are too large", [], async ({ ask, get, port }) => {
  const post = (body, headers) => ask("/page/read", { method: "POST", body, headers });
  assert.equal((await get("/api/analyze", { position: ".".repeat(9000) })).status, 414);
  assert.equal((await post(`# ${"x".repeat(60_000)}\nb b1`)).status, 200);
  for (const size of [70_000, 1_000_000]) {
    const answer = await post(" ".repeat(size));
    assert.deepEqual([answer.status, answer.json().error], [413, "the text is too long"]);
  }
  assert.equal((await post("b b1", { "content-encoding": "gzip" })).status, 415);

  // A header that never ends is cut off by its size, well before its time is up.
  const socket = net.connect(port, "127.0.0.1");
  socket.write(`GET / HTTP/1.1\r\nHost: localhost\r\nLong: ${"x".repeat(200_000)}`);
  const [reply] = await Promise.race([once(socket, "data"), sleep(4000, ["no reply"], { ref: false })]);
  socket.destroy();
  assert.match(String(reply), /^HTTP\/1.1 4/);
});

withServer("a search ends at the time limit, without a guess", ["--no-table", "--time-limit", "0.1"],
  async ({ get }) => {
    const answer = (await get("/api/analyze", { position: "start" })).json();
    assert.deepEqual([answer.outcome, answer.stopped, answer.best], ["unknown", true, null]);
    const review = (await get("/api/review", { moves: "b b1 8" })).json();
    assert.deepEqual(review.moves.map(({ verdict }) => verdict), ["unknown", "unknown", "unknown"]);
    const reply = (await get("/page/move", { moves: "b" })).json();
    assert.match(reply.move, /^[a-d][1-4]$/);
    assert.equal(reply.stopped, true);
  });

withServer("a search ends when its client leaves", ["--no-table", "--time-limit", "600", "--threads", "1"],
  async ({ ask, pid }) => {
    const ticks = () => Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[13]);
    const leaving = new AbortController();
    const asked = ask("/api/analyze?position=start", { signal: leaving.signal });
    while (ticks() < 10) await sleep(20);
    leaving.abort();
    await assert.rejects(asked);
    await sleep(500);
    const before = ticks();
    await sleep(500);
    assert.ok(ticks() - before <= 1);
  });

withServer("eight clients at once get right answers", [], async ({ get }) => {
  const late = ({ position }) => position.split(".").length <= 11;
  const cases = ["standard", "squares", "torus"].flatMap((rules) =>
    readCases(`${rules}.tsv`).filter(late).slice(0, 100).map((row, i) => ({ ...row, rules, i })));
  assert.equal(cases.length, 300);
  await inParallel(cases.sort((a, b) => a.i - b.i), async ({ position, rules, outcome, distance }) => {
    const answer = (await get("/api/analyze", { position, rules })).json();
    assert.deepEqual([answer.position, answer.outcome, String(answer.distance ?? "-")], [position, outcome, distance]);
  });
});

withServer("memory stays flat over 10,000 requests under all 45 rule sets", [], async (server) => {
  const megabytes = () => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1] / 1024;
  const positions = readCases("standard.tsv").map((row) => row.position).filter((text) => text.split(".").length <= 7);
  const ask = (count) => inParallel([...Array(count).keys()], async (i) => {
    const set = Math.floor(i / 20) % 45;
    const answer = await server.get("/api/analyze", {
      position: i % 10 === 0 ? `bad ${i}` : positions[i % positions.length],
      rules: ["standard", "squares", "torus"][set % 3],
      traits: ["color", "height", "shape", "top"].filter((_, bit) => (Math.floor(set / 3) + 1) >> bit & 1).join(),
    });
    assert.equal(answer.status, i % 10 === 0 ? 400 : 200);
  });
  await ask(1000);
  const warm = megabytes();
  await ask(9000);
  console.log(`${warm.toFixed(1)} MB after 1,000 requests, ${megabytes().toFixed(1)} MB after 10,000`);
  assert.ok(megabytes() < warm + 8);
});
