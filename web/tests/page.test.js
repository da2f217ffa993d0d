// The page in headless Chromium, as a person would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { launchBrowser, run, serve } from "./support.js";

const START = ".b5./1.../..e./.f8.";
const LATE = ".b5./1.../..e./.f82:7";
const GAME = "7 d4 9 c2 4 a4 3 d1 6 b3 0 a3 2 a1"; // from START: d1 is a blunder, and 6 an inaccuracy

/** A page, with ways to work it that wait for every answer. */
function user(page) {
  const settle = () => page.waitForFunction(() => document.querySelector("main[aria-busy=false]")
    && !document.querySelector("form[aria-busy=true]"));
  const settling = (act) => async (...words) => {
    await act(...words);
    await settle();
  };
  const spot = (move) => page.locator(`[data-move="${move}"]`);
  const press = settling((name) => page.getByRole("button", { name, exact: true }).click());
  return {
    page, spot, settle, press,
    play: settling(async (moves) => {
      for (const move of moves.split(" ")) await spot(move).click();
    }),
    keys: async (...keys) => {
      for (const key of keys) await settling(() => page.keyboard.press(key))();
    },
    async paste(text) {
      await press("Paste");
      await page.fill("#pasted", text);
      await press("Load");
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
      return readFileSync(await download.path(), "utf8");
    },
    text: (selector) => page.innerText(selector),
    count: (selector) => page.locator(selector).count(),
    position: () => page.inputValue("#position"),
    address: () => new URL(page.url()).hash.slice(1),
    values: () => page.$$eval(".value", (labels) =>
      Object.fromEntries(labels.map((label) => [label.parentElement.dataset.move, label.textContent]))),
  };
}

const analysis = (...words) => JSON.parse(run("analyze", "--json", ...words).stdout);
const valuesOf = (...words) => Object.fromEntries(analysis(...words).moves.map(({ move, outcome, distance }) =>
  [move, distance === null ? outcome : `${outcome} ${distance}`]));

const scenarios = {
  async "two people play a whole game from the empty board"(open) {
    const { page, press, play, text, count } = await open(`position=${LATE}`);
    await press("New game");
    await page.selectOption("[name=opponent]", "person");
    await press("Start");
    await play("0 a1 1 b1 2 c1 3");
    assert.equal(await text("#status"), "First player");
    assert.equal(await count(".value, #overlay path"), 0);
    await play("d1");
    assert.equal(await text("#status"), "Quarto! First player wins");
    assert.match(await text("#detail"), /^Row 1 holds four/);
    assert.deepEqual([await count(".winning"), await count("#overlay .complete")], [4, 1]);
    assert.equal(await count(".spot[aria-disabled=false]"), 0);
  },

  async "the perfect solver beats careless play, and undo returns to the person's turn"(open) {
    const { page, press, settle, text, address } = await open(`position=${START}`);
    await press("New game");
    await page.selectOption("[name=opponent]", "perfect");
    await page.selectOption("[name=side]", "second");
    await page.check("[name=here]");
    await press("Start");
    // The worst move each time.
    while (await text("#status") === "Your turn") {
      await page.click(`[data-move="${analysis(await page.inputValue("#position")).moves.at(-1).move}"]`);
      await settle();
    }
    assert.equal(await text("#status"), "Quarto! The solver wins");
    await press("Review the game");
    assert.match(await text("#summary"), /The solver: 0 blunders, 0 inaccuracies\nYou: 1 blunder/);
    const ended = address();
    await press("‹ Undo");
    assert.equal(await text("#status"), "Your turn");
    await press("Redo ›");
    assert.equal(address(), ended);
  },

  async "a shared link shows the command's values, through reload and Back"(open) {
    const link = `position=${START}&rules=squares&traits=color,height,top&moves=2,d4,7&at=2`;
    const { page, play, settle, values, position, address, count, text } = await open(link);
    const expected = valuesOf(".b5./1.../..e./.f82", "--rules=squares", "--traits=color,height,top");
    assert.deepEqual(await values(), expected);
    assert.equal(await page.isChecked("[value=shape]"), false);
    await play("3");
    await page.reload();
    await settle();
    assert.equal(await position(), ".b5./1.../..e./.f82:3");
    assert.equal(await count("#moves .variation"), 1);
    await page.goBack();
    await settle();
    assert.equal(address(), link);
    assert.deepEqual(await values(), expected);

    await page.selectOption("#rules", "torus");
    await page.check("[value=shape]");
    await settle();
    assert.deepEqual(await values(), valuesOf(".b5./1.../..e./.f82", "--rules=torus"));
    await page.uncheck("#values");
    await settle();
    assert.equal(await count(".value, #overlay path, #threats li, #line button"), 0);
    assert.equal(await text("#value"), "Values are hidden");
  },

  async "a pasted record is reviewed, and can be downloaded with the board"(open, server) {
    const { page, paste, settle, text, count, download, position } = await open(`position=${LATE}`);
    await paste(`# start: ${START}\r\n${GAME}`);
    assert.equal(await text("#status"), "Quarto! Second player wins");
    assert.deepEqual(await page.locator("#moves :is(.blunder, .inaccuracy)").allInnerTexts(), ["d1??", "6?!"]);
    assert.deepEqual([await count("#strip .draw"), await count("#strip .second")], [7, 7]);
    await page.click("#moves .blunder");
    await settle();
    assert.match(await text("#comment"), /^Blunder: d1 is loss \d\. Best is draw/);
    assert.equal(await count("#overlay .threat"), await count("#threats li"));
    assert.ok(await count("#threats li") > 0);

    const drawing = await server.get("/api/board.svg", { position: await position() });
    assert.equal(await download("Download SVG"), drawing.text);
    const reread = await server.ask("/page/read", { method: "POST", body: await download("Download record") });
    assert.deepEqual([reread.json().start.position, reread.json().moves.join(" ")], [START, GAME]);
  },

  async "a missed call can be claimed"(open) {
    const { press, text } = await open("values=0&moves=0,a1,1,b1,2,c1,3,d1,4");
    await press("Call Quarto");
    assert.equal(await text("#status"), "Quarto! Second player wins");
  },

  async "the perfect line can be stepped through"(open) {
    const { page, press, settle, address, text } = await open(`position=${LATE}`);
    const { pv } = analysis(LATE);
    await press("Step");
    await press("Step");
    assert.equal(address(), `position=${LATE}&moves=${pv.slice(0, 2)}`);
    await page.locator("#line button").last().click();
    await settle();
    assert.equal(address(), `position=${LATE}&moves=${pv}`);
    assert.equal(await text("#status"), "Draw");
  },

  async "errors are said as text, and lose nothing"(open) {
    const { page, paste, press, text, count, position } = await open(`position=${LATE}`);
    await paste(".b5./..../..e./.fb.");
    assert.match(await text("#paste-dialog .fault"), /piece b .*b1/);
    await press("Cancel");
    await paste("b <i>x</i>");
    assert.match(await text("#paste-dialog .fault"), /<i>x<\/i>/);
    assert.equal(await count(".fault *"), 0);
    assert.equal(await position(), LATE);

    await page.goto(new URL("#rules=<i>x</i>", page.url()).href);
    await page.getByText("This link cannot be shown").waitFor();
    assert.match(await text("#problem-text"), /<i>x<\/i>/);
    assert.equal(await count("#problem-text *"), 0);
  },

  async "a stopped server is said plainly, and the game goes on when it is back"(open) {
    const first = await serve();
    const { play, press, text, position, page } = await open(`position=${LATE}`, { url: first.url });
    await first.stop();
    await play("a1");
    assert.match(await text("#problem-text"), /^The server has stopped/);
    assert.equal(await position(), LATE);
    const second = await serve("--port", first.port);
    try {
      await press("Try again");
      assert.equal(await page.isVisible("#problem"), false);
      await play("a1");
      assert.equal(await position(), "7b5./1.../..e./.f82");
    } finally {
      await second.stop();
    }
  },

  async "a slow answer never lands on a later position"(open) {
    const { page, spot, values, settle } = await open(`position=${START}`);
    // Holds back the next analysis after it has arrived, where aborting the request cannot help.
    await page.evaluate(() => {
      const real = window.fetch;
      window.fetch = async (address, options) => {
        if (!address.startsWith("/api/analyze")) return real(address, options);
        window.fetch = real;
        const text = await (await real(address)).text();
        await new Promise((release) => window.release = release);
        return new Response(text);
      };
    });
    await spot("2").click();
    await page.waitForFunction(() => window.release);
    assert.deepEqual(await values(), {});
    await spot("d4").click();
    await page.waitForSelector("#pool .value");
    await page.evaluate(() => window.release());
    await settle();
    assert.deepEqual(await values(), valuesOf(".b5./1.../..e./.f82"));
  },

  async "pieces can be dragged, and a position set up"(open) {
    const { page, spot, press, play, settle, position, values } = await open(`position=${START}`);
    const drag = async (from, to) => {
      await from.dragTo(to);
      await settle();
    };
    await drag(spot("2"), page.locator("#hand"));
    await drag(page.locator("#hand"), spot("d4"));
    await drag(spot("7"), spot("b1"));
    await drag(spot("7"), spot("a1"));
    assert.equal(await position(), "7b5./1.../..e./.f82");

    await press("Set up");
    await drag(spot("a1"), page.locator("#hand"));
    await play("a2 d2 0 c1 d4 2");
    assert.equal(await position(), ".b0./...1/..e./.f8.:7");
    await press("Done");
    assert.deepEqual(await values(), valuesOf(".b0./...1/..e./.f8.:7"));
  },

  async "the keyboard is enough, and everything has a name"(open) {
    const { page, spot, keys, position, text } = await open(`position=${LATE}`);
    await page.getByRole("button", { name: "In hand: 7, dark tall square solid" }).focus();
    await keys("Tab", "ArrowDown", "ArrowRight");
    assert.equal(await page.getAttribute(":focus", "aria-label"), "b2: empty, draw");
    await keys("Enter", "ArrowDown", "Space");
    assert.equal(await position(), ".b5./17../..e./.f82:4");
    assert.match(await text("#announcer"), /^First player: give 4, light short square solid\. Second player\. Place/);
    await spot("a1").blur();
    await keys("ArrowLeft", "ArrowLeft", "ArrowRight");
    assert.equal(await position(), ".b5./17../..e./.f82");
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /- (button|checkbox|switch|combobox|textbox)(?! ")/);
  },

  async "a puzzle tells a wrong move from the solution"(open) {
    const { press, play, text, position, count } = await open(`position=${LATE}`);
    await press("Puzzle");
    await press("Start");
    assert.equal(await text("#status"), "Win in 3 placements");
    assert.equal(await count(".value"), 0);
    const start = await position();
    await play(analysis(start).moves.at(-1).move);
    assert.equal(await text("#status"), "Not the solution", start);
    await press("Take back");
    assert.equal(await position(), start);
    for (let turn = 0; turn < 3; turn += 1) await play(analysis(await position()).best);
    assert.equal(await text("#status"), "Solved!", start);
  },

  async "a phone shows the board and the tray at once, in the dark"(open) {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" };
    const { page, spot, settle, position } = await open(`position=${START}`, phone);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const tray = await page.locator("#tray").boundingBox();
    assert.ok(tray.y + tray.height <= 740);
    assert.match(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), /\(\d\d, \d\d, \d\d\)/);
    await spot("2").tap();
    await spot("d4").tap();
    await settle();
    assert.equal(await position(), ".b5./1.../..e./.f82");
  },
};

test("the page", async (t) => {
  const server = await serve();
  const browser = await launchBrowser();
  try {
    for (const [name, scenario] of Object.entries(scenarios)) {
      await t.test(name, { timeout: 90_000 }, async () => {
        const faults = [];
        await scenario(async (query, { url = server.url, ...options } = {}) => {
          const page = await browser.newPage({ reducedMotion: "reduce", ...options });
          await page.addInitScript(() => Math.random = () => 0.25); // the same games and puzzles each time
          page.on("pageerror", (error) => faults.push(error));
          page.on("console", (note) => /Content.Security.Policy/.test(note.text()) && faults.push(note.text()));
          await page.goto(`${url}#${query}`);
          await user(page).settle();
          return user(page);
        }, server).finally(() => Promise.all(browser.contexts().map((context) => context.close())));
        assert.deepEqual(faults, []);
      });
    }
  } finally {
    await browser.close();
    await server.stop();
  }
});
