// The page without a server, in headless Chromium.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { SITE } from "../../tools/load.js";
import { seal } from "../../tools/seal.js";
import scenarios from "../scenarios/index.js";
import { launchChromium, valuesOf } from "../support.js";
import { LATE, runScenarios } from "../user.js";
import { host } from "./host.js";

const withoutServer = {
  async "a new version replaces the one that is kept, and works offline"(open) {
    const site = await host();
    const next = mkdtempSync(`${tmpdir()}/quarto-`);
    try {
      const { page, reload, settle, play, values } = await open(`position=${LATE}`,
        { at: site.url, serviceWorkers: "allow" });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      cpSync(SITE, next, { recursive: true });
      appendFileSync(`${next}/main.js`, "window.isNew = true;\n");
      seal(next);
      site.folder = next;
      await page.reload();
      await page.waitForFunction(() => window.isNew);
      await settle();
      assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);

      site.stop();
      await reload();
      await play("a1");
      assert.deepEqual(await values(), valuesOf("7b5./1.../..e./.f82"));
      assert.ok(await page.$$eval("img", (images) => Promise.all(images.map((image) => image.decode()))));
    } finally {
      site.stop();
      rmSync(next, { recursive: true });
    }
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
