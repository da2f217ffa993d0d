// Both forms of the page in Firefox, which Playwright drives only in a build of its own.
import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { analysis, findBrowser, serve } from "../support.js";
import { GAME, START } from "../user.js";
import { host } from "./host.js";

/** Firefox has no business on the network here. */
const QUIET = { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 };

async function playAndPaste(page, url) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  const settle = () => page.waitForFunction(() => document.querySelector("main[aria-busy=false]")
    && !document.querySelector("form[aria-busy=true]"), { polling: 20 });
  const click = (selector) => page.click(selector).then(settle);
  const text = (selector) => page.$eval(selector, (found) => found.value || found.textContent);

  await page.goto(url).then(settle);
  await click("#open-new");
  await page.select("[name=opponent]", "perfect");
  await click("#new-dialog .primary");
  for (let moves = 0; await text("#status") === "Your turn"; moves += 1) {
    assert.ok(moves < 40, await text("#detail"));
    await click(`[data-move="${analysis(await text("#position")).moves.at(-1).move}"]`);
  }
  assert.equal(await text("#status"), "Quarto! The solver wins");

  await click("#open-paste");
  await page.keyboard.type(`# start: ${START}\n${GAME}`);
  await page.keyboard.down("Control");
  for (const key of "acv") await page.keyboard.press(key);
  await page.keyboard.up("Control");
  await click("#paste-dialog .primary");
  assert.equal(await text("#status"), "Quarto! Second player wins");
  await click("#review"); // the game had its values hidden
  assert.equal(await text("#moves .blunder"), "d1??");
  assert.deepEqual(faults, []);
}

test("a whole game and a paste in Firefox", { timeout: 240_000 }, async (t) => {
  const executablePath = findBrowser("FIREFOX", "firefox-esr");
  const [server, site, browser] = await Promise.all(
    [serve(), host(), puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox: QUIET })]);
  t.after(() => Promise.all([browser.close(), server.stop(), site.stop()]));
  for (const [name, { url }] of Object.entries({ "with the server": server, "without": site })) {
    await t.test(name, async () => playAndPaste(await browser.newPage(), url));
  }
});
