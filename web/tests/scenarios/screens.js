// What fits on a screen, and stays still there.
import assert from "node:assert/strict";
import { GAME, PHONE, SIDEWAYS, START } from "../user.js";

const DESK = { viewport: { width: 1280, height: 800 } };

const SCREENS = {
  "an upright phone": { ...PHONE, colorScheme: "dark" },
  "a phone held sideways": SIDEWAYS,
  "a desk": { viewport: { width: 1280, height: 720 } },
};

/** Runs in the page. */
function measure() {
  const box = (id) => document.getElementById(id).getBoundingClientRect().toJSON();
  const clipped = (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1;
  const labels = [...document.querySelectorAll(".spot :is(.value, .name), #turn, :is(nav, #bar) button")];
  return {
    boxes: Object.fromEntries(["turn", "board", "pool", "undo", "step", "action", "prune"].map((id) => [id, box(id)])),
    wide: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    unreadable: labels.filter((each) => clipped(each) || parseFloat(getComputedStyle(each).fontSize) < 12)
      .map((each) => each.textContent),
  };
}

const fitsOn = (screen) => async (open) => {
  const { page, keys, detail, remark } = await open(`position=${START}&moves=${GAME.split(" ")}&at=0`, screen);
  const { boxes } = await page.evaluate(measure);
  for (const id of ["turn", "board", "pool", "step", "action"]) {
    assert.ok(boxes[id].bottom <= screen.viewport.height && boxes[id].right <= screen.viewport.width, id);
  }
  assert.ok(boxes.board.width >= 250);
  const said = [];
  for (const move of GAME.split(" ")) {
    await keys("ArrowRight");
    assert.deepEqual(await page.evaluate(measure), { boxes, wide: false, unreadable: [] }, `after ${move}`);
    said.push(`${await remark()} ${await detail()}`);
  }
  assert.match(said[7], /^Blunder.* Choose a piece/);

  await page.goto(new URL("#rules=torus", page.url()).href); // the longest labels and prompt
  await page.getByText("loss 13").first().waitFor();
  assert.deepEqual(await page.evaluate(measure), { boxes, wide: false, unreadable: [] });
};

export default {
  ...Object.fromEntries(Object.entries(SCREENS).map(([name, screen]) =>
    [`on ${name} the board, the tray and the comment fit, and no control moves`, fitsOn(screen)])),

  async "on a phone, a tapped blunder shows the board"(open) {
    const { page, click, inSight } = await open(`position=${START}&moves=${GAME.split(" ")}`, PHONE);
    await click(page.locator("#moves .blunder"));
    assert.deepEqual([await inSight("#frame"), await inSight("#remark")], [true, true]);
  },

  async "on a phone, a dialog that is opened far down the page leads back to the board"(open) {
    const { press, inSight } = await open(`position=${START}`, PHONE);
    for (const [opener, submit] of [["Change rules", "Apply"], ["Opening traps", "Explore"]]) {
      await press(opener);
      assert.equal(await inSight("#frame"), false, opener);
      await press(submit);
      for (const part of ["#rules", "#turn", "#frame"]) assert.ok(await inSight(part), `${part} after ${submit}`);
    }
  },

  async "moves that were not judged are owned up to in plain sight"(open) {
    const { page, click, text, inSight } = await open("values=0&moves=0,a1,1,b2,2", { ...DESK, intercepting: true });
    await page.evaluate(() => window.intercept = async (request, signal, real) => request.path !== "page/judge"
      ? real(request, signal) : { status: 200, text: '{"verdict": "unknown", "outcome": "unknown", "stopped": true}' });
    await click(page.locator("#values"));
    assert.match(await text("#summary"), /5 moves not judged/);
    assert.ok(await inSight("#summary"));
  },

  async "at a desk the whole strategy is in sight, and a note covers no control"(open) {
    const { page, press, count, inSight } = await open("position=.dcb/6e79/.03./.2f.:4&why=1", DESK);
    assert.ok(await inSight("#reasons"));
    await press("Make main variation");
    assert.ok(await inSight("#notes"));
    await press("New game");
    assert.equal(await count("#new-dialog[open]"), 1);
    await press("Cancel");
    await page.setViewportSize(PHONE.viewport);
    await press("New game");
    assert.equal(await count("#new-dialog[open]"), 1);
  },

  async "nothing scrolls sideways at 320 px, or with large text"(open) {
    const game = `position=${START}&why=1&traps=1&moves=${GAME.split(" ")}&at=9`;
    for (const [width, fontSize] of [[320, 16], [390, 32], [1280, 32]]) {
      const { page, press } = await open(game, { viewport: { width, height: 800 }, fontSize });
      const tooWide = () => page.$$eval("html, dialog[open], .card", (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id || box.tagName));
      assert.equal(await page.$eval("html", (root) => getComputedStyle(root).fontSize), `${fontSize}px`);
      for (const name of ["Undo", "Set up", "New game"]) {
        await press(name);
        assert.deepEqual(await tooWide(), [], `${width} px, after ${name}`);
      }
    }
  },
};
