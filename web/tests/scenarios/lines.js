// Games with other lines.
import assert from "node:assert/strict";

/** A game with no table and little symmetry, which is slow to solve. */
const withLine = (line) => `lines=rows,columns,diagonals,${line}&opponent=perfect&values=0`;

/** Notes the time allowed for each turn that the solver is asked for. */
const watchTurns = (page) => page.evaluate(() => {
  window.turns = [];
  window.intercept = (request, signal, real) => {
    if (request.path === "page/move") window.turns.push(Number(request.parameters.milliseconds));
    return real(request, signal);
  };
});

export default {
  async "the extended games are offered by name, and solved from the start"(open) {
    const { page, press, text } = await open("");
    for (const [name, value] of [["Large blocks", /^Draw/], ["Diamonds", /^Draw/],
      ["Every square", /^Second player wins in 15/]]) {
      await press("Change rules");
      const option = page.locator("#rules-dialog optgroup option", { hasText: name });
      await page.selectOption("#rules-dialog [name=rules]", await option.getAttribute("value"));
      await press("Apply");
      assert.match(await text("#rules"), new RegExp(`^${name}: lines.* win`));
      assert.match(await text("#value"), value);
    }
  },

  async "with other lines a whole turn is given 3 s, less the pauses, and shows its progress"(open) {
    const { page, spot, tap, settle, status, address } = await open(withLine("a1b1c2d2"), { intercepting: true });
    await watchTurns(page);
    await tap(spot("0"));
    await page.waitForFunction(() => document.querySelector("#progress:not([hidden])")?.value > 0);
    await settle();
    assert.deepEqual(await page.evaluate(() => window.turns), [2300]);
    assert.deepEqual([await status(), await page.isVisible("#progress")], ["Your turn", false]);
    assert.match(await address(), /moves=0,[a-d][1-4],.$/);
  },

  async "the solver can be given more time, and told to move now"(open) {
    const { page, spot, tap, press, choose, status, detail, remark } =
      await open(withLine("a1b1c2d3"), { intercepting: true });
    await press("New game");
    await choose({ "[name=opponent]": "perfect", "[name=side]": "first", "[name=seconds]": "10" });
    await press("Start");
    await watchTurns(page);
    await tap(spot("0"));
    await page.locator("#progress").waitFor();
    assert.match(await detail(), /up to 10 s/);
    await press("Move now");
    assert.deepEqual(await page.evaluate(() => window.turns), [9300, 100]);
    assert.equal(await status(), "Your turn");
    assert.match(await remark(), /may not be the best/);
  },

  async "Choose the lines starts from the rules before it, and reads a line as its examples are spelt"(open) {
    const { page, press, choose, text } = await open("rules=squares&values=0");
    const ticked = () => page.$$eval("dialog[open] [name=family]:checked", (boxes) => boxes.map(({ value }) => value));
    await press("Change rules");
    await choose({ "[name=rules]": "custom" });
    assert.deepEqual(await ticked(), ["rows", "columns", "diagonals", "blocks"]);
    await choose({ "[name=rules]": "standard" });
    await choose({ "[name=rules]": "custom" });
    await page.locator("dialog[open] [value=blocks]:not(:checked)").waitFor();
    await page.fill("#rules-dialog [name=more]", "a1 b1 c2 d2, a3 b3 c4 d4");
    await press("Apply");
    assert.equal(await text("#rules"), "Lines: rows, columns, diagonals, a1b1c2d2, a3b3c4d4");
  },

  async "the corners are called the corners"(open) {
    const { detail } = await open("lines=rows,corners&values=0&moves=0,a1,1,d1,2,a4,3,d4");
    assert.match(await detail(), /^The set of corners holds four/);
  },
};
