// The page without a server, in headless Chromium.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { SITE } from "../../tools/load.js";
import { seal } from "../../tools/seal.js";
import scenarios from "../scenarios/index.js";
import { launchChromium, valuesOf } from "../support.js";
import { LATE, runScenarios } from "../user.js";
import { host } from "./host.js";

/** A scenario with a host of its own, and a copy of the site to change. */
const onOwnHost = (scenario) => async (open) => {
  const site = await host();
  const copy = mkdtempSync(`${tmpdir()}/quarto-`);
  cpSync(SITE, copy, { recursive: true });
  const visit = async () => {
    const person = await open(`position=${LATE}`, { at: site.url, serviceWorkers: "allow" });
    await person.page.waitForFunction(() => navigator.serviceWorker.controller);
    return person;
  };
  try {
    await scenario({ site, copy, visit });
  } finally {
    site.stop();
    rmSync(copy, { recursive: true });
  }
};

const versionsKept = (page) => page.evaluate(async () => (await caches.keys()).length);

const withoutServer = {
  "a new version replaces the one that is kept once it is whole, and works offline": onOwnHost(
    async ({ site, copy, visit }) => {
      const { page, reload, settle, play, values } = await visit();
      appendFileSync(`${copy}/main.js`, "window.isNew = true;\n");
      seal(copy);
      const uploaded = readFileSync(`${copy}/main.js`);
      cpSync(`${SITE}/main.js`, `${copy}/main.js`); // the upload has not reached this file
      site.folder = copy;
      const fate = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => installing.onstatechange = () => resolve(installing.state));
      });
      assert.equal(fate, "redundant");
      assert.equal(await versionsKept(page), 1);

      writeFileSync(`${copy}/main.js`, uploaded);
      await page.reload();
      await page.waitForFunction(() => window.isNew);
      await settle();
      assert.equal(await versionsKept(page), 1);

      site.stop();
      await reload();
      await play("a1");
      assert.deepEqual(await values(), valuesOf("7b5./1.../..e./.f82"));
      assert.ok(await page.$$eval("img", (images) => Promise.all(images.map((image) => image.decode()))));
    }),

  "when the host serves something else, that is shown": onOwnHost(async ({ site, copy, visit }) => {
    const { page, text } = await visit();
    rmSync(`${copy}/offline.js`);
    writeFileSync(`${copy}/index.html`, "<h1>Another project</h1>");
    site.folder = copy;
    await page.reload();
    assert.equal(await text("h1"), "Another project");
    assert.equal(await versionsKept(page), 0);
    assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  }),

  async "a solver that gets a known position wrong shows no values"(open) {
    const { page, count } = await open("");
    const start = readFileSync(`${SITE}/start.js`, "utf8");
    const body = start.replace("search: solver.search", 'search: (...all) => solver.search(...all).replace("9", "7")');
    await page.context().route(/start\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body }));
    await page.reload();
    await page.getByText("the solver gets known positions wrong").waitFor();
    assert.deepEqual([await page.isVisible("#board"), await count(".spot .value")], [false, 0]);
  },

  async "a search that is no longer wanted is ended, and nothing waits for it"(open) {
    const { page, tap, click, text, play, address } = await open("lines=rows,columns,diagonals,corners&values=0");
    const ended = new Promise((resolve) => page.workers()[0].on("close", resolve));
    await tap(page.locator("#values"));
    await page.getByText("Solving…").waitFor();
    await click(page.locator("#values"));
    await ended; // a worker that finished its search would be kept
    await play("0");
    assert.equal(await text("#value"), "Values are hidden");
    assert.match(await address(), /moves=0$/);
  },

  async "a browser that cannot run it is told so"(open) {
    const { page, text } = await open("");
    await page.addInitScript(() => delete window.WebAssembly);
    await page.reload();
    await page.getByText("This browser cannot run the solver").waitFor();
    assert.equal(await page.isVisible("#board"), false);
    await page.goto(pathToFileURL(`${SITE}/index.html`).href);
    assert.match(await text("#loading"), /cannot run the page.*not from a file/s);
  },
};

test("the page without a server", async (t) => {
  const [site, browser] = await Promise.all([host(), launchChromium()]);
  t.after(() => browser.close().then(site.stop));
  await runScenarios(t, browser, site.url, { ...scenarios, ...withoutServer });
});
