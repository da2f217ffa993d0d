// Values, the move tree and links.
import assert from "node:assert/strict";
import { analysis, valuesOf } from "../support.js";
import { GAME, LATE, START } from "../user.js";

export default {
  async "a shared link shows the command's values, through reload and Back"(open) {
    const link = `position=${START}&rules=squares&traits=color,height,top&moves=2,d4,7&at=2`;
    const { page, play, press, click, choose, reload, back, values, position, address, count, text } = await open(link);
    const expected = valuesOf(".b5./1.../..e./.f82", "--rules=squares", "--traits=color,height,top");
    assert.deepEqual(await values(), expected);
    await play("3");
    await reload();
    assert.equal(await position(), ".b5./1.../..e./.f82:3");
    assert.equal(await count("#moves .variation"), 1);
    await back();
    assert.equal(await address(), link);
    assert.deepEqual(await values(), expected);

    await press("Change rules");
    await choose({ "[name=rules]": "torus", "[value=shape]": true });
    await press("Apply");
    assert.deepEqual(await values(), valuesOf(".b5./1.../..e./.f82", "--rules=torus"));
    await click(page.locator("#values"));
    assert.equal(await count(".spot .value, #overlay path, #marks li, #line button"), 0);
    assert.equal(await text("#value"), "Values are hidden");
  },

  async "four quick clicks on Step are four moves, and the line ends in a draw that is explained"(open) {
    const { page, button, centre, pressAt, click, settle, address, status, detail } = await open(`position=${LATE}`);
    const { pv } = analysis(LATE);
    const step = await centre(button("Step"));
    for (let clicks = 0; clicks < 4; clicks += 1) await pressAt(...step);
    await settle();
    assert.equal(await address(), `position=${LATE}&moves=${pv.slice(0, 4)}`);
    await click(page.locator("#line button").last());
    assert.equal(await address(), `position=${LATE}&moves=${pv}`);
    assert.equal(await status(), "Draw");
    assert.match(await detail(), /board is full, and no line has four pieces that share a trait/);
  },

  async "Why shows the safe gifts along the line, and a short win in full"(open) {
    const position = ".dcb/6e79/.03./.2f.:4";
    const { page, click, text, count } = await open(`position=${position}&opponent=perfect`);
    await click(page.locator("#why"));
    const { why } = analysis(position, "--why");
    const shown = await text("#reasons");
    for (const part of [why.summary, why.strategy.text, ...why.strategy.branches.map((branch) => branch.text)]) {
      assert.ok(shown.includes(part.replace("your opponent", "the solver")), part);
    }
    assert.equal(await count("#reasons tr"), 2 + why.turns.length);
    assert.deepEqual(await page.locator("#reasons tr:nth-child(3) td:last-child .token").allInnerTexts(),
      why.turns[0].safe);
  },

  async "families of lines can be chosen, and are carried by a link and a record"(open) {
    const { page, press, choose, paste, download, reload, values, text } = await open(`position=${LATE}`);
    await press("Change rules");
    await choose({ "[name=rules]": "custom", "[value=diagonals]": false, "[value=diamonds]": true });
    await page.fill("#rules-dialog [name=more]", "a1a1b1c1");
    await press("Apply");
    assert.match(await text("#rules-dialog .fault"), /a1/i);
    await page.fill("#rules-dialog [name=more]", "a1b1d3d4");
    await press("Apply");
    const expected = valuesOf(LATE, "--lines=rows,columns,diamonds,a1b1d3d4");
    assert.notDeepEqual(expected, valuesOf(LATE));
    await reload();
    assert.deepEqual(await values(), expected);
    const record = await download("Download record");
    await paste(`# rules: torus\nb b1 8 c4`);
    await paste(record);
    assert.deepEqual(await values(), expected);
    assert.equal(await text("#rules"), "Lines: rows, columns, diamonds, a1b1d3d4");
  },

  async "deleting from the main variation leaves it the main one"(open) {
    const { page, press, click, address, text } = await open("moves=b,b1,8,c4,f,b4&moves=b,b1,3");
    await press("Delete from here");
    assert.equal(await address(), "moves=b,b1,8,c4,f&moves=b,b1,3");
    await click(page.locator("#moves [data-path='b,b1,8']"));
    await press("Delete from here");
    assert.equal(await address(), "moves=b,b1&moves=b,b1,3");
    assert.match(await text("#moves .variation"), /3$/);
    await click(page.locator("#moves .variation button"));
    await press("Make main variation");
    assert.equal(await address(), "moves=b,b1,3");
    await press("Make main variation");
    assert.match(await text("#notes"), /main variation already/);
  },

  async "every line has its marks, whichever a link leads to"(open) {
    const { page } = await open(`position=${START}&moves=${GAME.split(" ")}&moves=7,d4,3&line=1`);
    assert.deepEqual(await page.locator("#moves > .turn :is(.blunder, .inaccuracy)").allInnerTexts(), ["d1??", "6?!"]);
  },

  async "a slow answer never lands on a later position"(open) {
    const { page, spot, tap, play, values, settle } = await open(`position=${START}`, { intercepting: true });
    // Holds back the next analysis after it has arrived, where aborting the request cannot help.
    await page.evaluate(() => window.intercept = async (request, signal, real) => {
      if (request.path !== "api/analyze") return real(request, signal);
      window.intercept = null;
      const answer = await real(request);
      await new Promise((release) => window.release = release);
      return answer;
    });
    await tap(spot("2"));
    await page.waitForFunction(() => window.release);
    assert.deepEqual(await values(), {});
    await play("d4");
    await page.evaluate(() => window.release());
    await settle();
    assert.deepEqual(await values(), valuesOf(".b5./1.../..e./.f82"));
  },

  async "the keyboard is enough, and everything has a name"(open) {
    const { page, spot, button, keys, position, text } = await open(`position=${LATE}`);
    await button("In hand: 7, dark tall square solid").focus();
    await keys("Tab", "ArrowDown", "ArrowRight");
    assert.equal(await page.getAttribute(":focus", "aria-label"), "b2: empty, draw");
    await keys("Enter", "ArrowDown", "Space");
    assert.equal(await position(), ".b5./17../..e./.f82:4");
    assert.match(await text("#announcer"), /^First player: give 4, light short square solid\. Second player’s turn\./);
    await spot("a1").blur();
    await keys("ArrowLeft", "ArrowLeft", "ArrowRight");
    assert.equal(await position(), ".b5./17../..e./.f82");
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), /- (button|checkbox|switch|combobox|textbox)(?! ")/);
  },
};
