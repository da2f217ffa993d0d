// A person at the page in Chromium: real clicks, touches and keys, and patience for every answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const START = ".b5./1.../..e./.f8.";
export const LATE = ".b5./1.../..e./.f82:7";
export const GAME = "7 d4 9 c2 4 a4 3 d1 6 b3 0 a3 2 a1"; // from START: d1 is a blunder, and 6 an inaccuracy
export const PUZZLE = "position=e..6/95.7/1.4./82fa&opponent=perfect&side=second&puzzle=2&values=0";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

/** Lets a test hold back or fail a request, in either form of the page. */
const INTERCEPTING = `import { send as real } from "./transport.js?real";
  export const send = (request, signal) => (window.intercept ?? real)(request, signal, real);`;

export function user(page, touch = false) {
  const settle = () => page.waitForFunction(() => document.querySelector("main[aria-busy=false]")
    && !document.querySelector("form[aria-busy=true]"));
  const spot = (move) => page.locator(`[data-move="${move}"]`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const centre = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const pressAt = (x, y) => touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);

  let last = { x: 0, y: 0, time: 0 };
  /** A deliberate tap, so not half of a double one. */
  async function tap(target) {
    const [x, y] = await centre(target);
    if (Math.hypot(x - last.x, y - last.y) < 30) await sleep(Math.max(0, last.time + 520 - Date.now()));
    await pressAt(x, y);
    last = { x, y, time: Date.now() };
  }
  const click = (target) => tap(target).then(settle);
  const press = (name) => click(button(name));

  return {
    page, spot, button, centre, pressAt, settle, tap, click, press,
    async play(moves) {
      for (const move of moves.split(" ")) await click(spot(move));
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(settle);
    },
    /** The second tap comes once the first has done its work, but bears a time just after it. */
    async doubleTap(target) {
      const [x, y] = await centre(target);
      await sleep(Math.max(0, last.time + 520 - Date.now()));
      const input = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const timestamp of [start, start + 0.2]) {
        await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        await sleep(50).then(settle);
      }
      last = { x, y, time: Date.now() };
    },
    async drag([fromX, fromY], [x, y]) {
      if (touch) {
        const input = await page.context().newCDPSession(page);
        const send = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
        await send("touchStart", { x: fromX, y: fromY });
        for (const part of [0.3, 0.6, 1]) {
          await send("touchMove", { x: fromX + part * (x - fromX), y: fromY + part * (y - fromY) });
        }
        await send("touchEnd");
      } else {
        await page.mouse.move(fromX, fromY);
        await page.mouse.down();
        await page.mouse.move(x, y, { steps: 3 });
        await page.mouse.up();
      }
      await settle();
    },
    /** Sets fields of the open dialog, by selector: a value to select, or whether to tick. */
    async choose(fields) {
      for (const [selector, value] of Object.entries(fields)) {
        const field = page.locator(`dialog[open] ${selector}`);
        await (typeof value === "string" ? field.selectOption(value) : field.setChecked(value));
      }
    },
    async paste(text) {
      await press("Paste");
      await page.keyboard.insertText(text);
      await press("Load");
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
      return readFileSync(await download.path(), "utf8");
    },
    reload: () => page.reload().then(settle),
    back: () => page.goBack().then(settle),
    text: (selector) => page.innerText(selector),
    status: () => page.innerText("#status"),
    detail: () => page.innerText("#detail"),
    remark: () => page.innerText("#remark"),
    /** Whether the whole of it is in the window, and none of it is scrolled out of a box. */
    inSight: (selector) => page.$eval(selector, (target) => new Promise((resolve) =>
      new IntersectionObserver(([{ intersectionRatio }]) =>
        resolve(intersectionRatio > 0.99 && target.scrollHeight <= target.clientHeight + 1)).observe(target))),
    count: (selector) => page.locator(selector).count(),
    position: async () => (await page.inputValue("#position")).split(" ")[0],
    address: () => page.evaluate(() => location.hash.slice(1)),
    values: () => page.$$eval(".spot .value", (labels) =>
      Object.fromEntries(labels.map((label) => [label.parentElement.dataset.move, label.textContent]))),
  };
}

/** Runs each scenario as a subtest. A scenario is given a function that opens the page at a query. */
export async function runScenarios(t, browser, url, scenarios) {
  for (const [name, scenario] of Object.entries(scenarios)) {
    if (!name.match(process.env.SCENARIO ?? "")) continue;
    await t.test(name, { timeout: 120_000 }, async () => {
      const faults = [];
      await scenario(async (query, { at = url, intercepting, fontSize, ...options } = {}) => {
        const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
        await page.addInitScript(() => Math.random = () => 0.25); // the same games and puzzles each time
        if (fontSize) { // as in the browser's settings
          const settings = await page.context().newCDPSession(page);
          await settings.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
        }
        if (intercepting) {
          await page.route(/transport\.js$/, (route) =>
            route.fulfill({ contentType: "text/javascript", body: INTERCEPTING }));
        }
        page.on("pageerror", (error) => faults.push(error));
        page.on("console", (note) => /Content.Security.Policy/.test(note.text()) && faults.push(note.text()));
        await page.goto(`${at}#${query}`);
        const person = user(page, options.hasTouch);
        await person.settle();
        return person;
      }).finally(() => Promise.all(browser.contexts().map((context) => context.close())));
      assert.deepEqual(faults, []);
    });
  }
}
