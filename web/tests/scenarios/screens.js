// What fits on a screen, and stays still there.
import assert from "node:assert/strict";
import { GAME, PHONE, SIDEWAYS, START } from "../user.js";

const SCREENS = {
  "an upright phone": { ...PHONE, colorScheme: "dark" },
  "a phone held sideways": SIDEWAYS,
  "a desk": { viewport: { width: 1280, height: 720 } },
};

/** Runs in the page. */
function measure() {
  const box = (id) => document.getElementById(id).getBoundingClientRect().toJSON();
  const clipped = (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1;
  const labels = [...document.querySelectorAll(".spot :is(.value, .name), #turn > div, :is(nav, #bar) button")];
  return {
    boxes: Object.fromEntries(["turn", "board", "pool", "undo", "step", "action", "prune"].map((id) => [id, box(id)])),
    wide: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    unreadable: labels.filter((each) => clipped(each) || parseFloat(getComputedStyle(each).fontSize) < 12)
      .map((each) => each.textContent),
  };
}

const fitsOn = (screen) => async (open) => {
  const { page, keys, detail } = await open(`position=${START}&moves=${GAME.split(" ")}&at=0`, screen);
  const { boxes } = await page.evaluate(measure);
  for (const id of ["turn", "board", "pool", "step", "action"]) {
    assert.ok(boxes[id].bottom <= screen.viewport.height && boxes[id].right <= screen.viewport.width, id);
  }
  assert.ok(boxes.board.width >= 250);
  const details = [];
  for (const move of GAME.split(" ")) {
    await keys("ArrowRight");
    assert.deepEqual(await page.evaluate(measure), { boxes, wide: false, unreadable: [] }, `after ${move}`);
    details.push(await detail());
  }
  assert.match(details[7], /^Blunder/);

  await page.goto(new URL("#rules=torus", page.url()).href); // the longest labels and prompt
  await page.getByText("loss 13").first().waitFor();
  assert.deepEqual(await page.evaluate(measure), { boxes, wide: false, unreadable: [] });
};

export default Object.fromEntries(Object.entries(SCREENS).map(([name, screen]) =>
  [`on ${name} the board, the tray and the comment fit, and no control moves`, fitsOn(screen)]));
