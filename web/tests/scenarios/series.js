// Games in a row against the solver.
import assert from "node:assert/strict";
import { PHONE } from "../user.js";

const LOSING = "side=second&values=0&moves=8,a2,9,b2,c,c2"; // a short or a hollow piece would win

export default {
  async "the score counts each game once, lasts across reloads and can be cleared"(open) {
    const { page, play, press, reload, text, address } =
      await open("opponent=casual&side=second&values=0&moves=8,a2,9,b2,c,c2", PHONE);
    assert.equal(await text("#opponent"), "Casual: looks 3 placements ahead");
    await play("0");
    assert.match(await text("#score"), /^Against casual: won 0, drew 0, lost 1/);
    await press("Undo");
    await play("1");
    await reload();
    assert.match(await text("#score"), /^Against casual: won 0, drew 0, lost 1/);

    await press("Play again");
    assert.equal(await address(), "opponent=casual&seed=1&values=0");
    await press("New game");
    assert.equal(await text("#scores"), "Casual: won 0, drew 0, lost 1");
    page.once("dialog", (question) => question.dismiss());
    await press("Clear the score");
    assert.equal(await text("#scores"), "Casual: won 0, drew 0, lost 1");
    page.once("dialog", (question) => question.accept());
    await press("Clear the score");
    assert.deepEqual([await page.isVisible("#new-dialog"), await page.isVisible("#series")], [true, false]);
  },

  async "a clear lead suggests the next level"(open) {
    const { page, play, press, text, address } = await open("", PHONE);
    for (const seed of [1, 2]) {
      await page.goto(new URL(`#opponent=11&side=second&seed=${seed}&values=0&moves=8,a2,9,b2,c,c2`, page.url()).href);
      await page.getByText("Your turn").first().waitFor();
      assert.equal(await text("#opponent"), "Level 11: between casual and strong");
      await play("0");
      assert.equal(await page.isVisible("#play-suggested"), seed === 2);
    }
    await press("Down to casual");
    assert.equal(await address(), "opponent=casual&seed=3&values=0");
    await press("New game");
    assert.equal(await page.inputValue("#opponents"), "casual");
    assert.equal(await page.locator("#new-dialog [name=trait]:checked").count(), 4);
  },

  async "the step that is offered grows with the score, which an earlier release may have kept"(open) {
    const { page, reload, text } = await open(`opponent=perfect&${LOSING},0,d2`);
    await page.evaluate(() => localStorage.setItem("quarto-scores", '{"20": {"won": 0, "drawn": 0, "lost": 12}}'));
    await reload();
    assert.equal(await text("#play-suggested"), "Down to level 14");
  },

  async "a game counts in whichever variation it ends, and so does one begun again after Back"(open) {
    const { page, press, play, reload, back, text, status, count } = await open(`opponent=casual&${LOSING},3,a1`);
    await reload();
    for (const name of ["Undo", "Review the moves", "Close", "Undo"]) await press(name);
    while (await count("#board .vacant") < 13) await press("Undo");
    await play("0");
    assert.match(await text("#score"), /lost 1$/);
    for (const games of [2, 3]) {
      await press("Play again");
      const depth = () => page.evaluate(() => navigation.currentEntry.index);
      const start = await depth();
      while (await status() === "Your turn") {
        await play(await page.getAttribute("[data-move][aria-disabled=false]", "data-move"));
      }
      assert.equal((await text("#score")).match(/\d+/g).map(Number).reduce((a, b) => a + b), games);
      while (await depth() >= start) await back();
    }
  },

  async "a bookmark starts another game each time"(open) {
    const { page, play, settle, address } = await open(`opponent=casual&${LOSING}`);
    await play("0");
    await page.goto(new URL("#opponent=casual&values=0", page.url()).href).then(settle);
    assert.equal(await address(), "opponent=casual&seed=1&values=0");
  },

  async "a game that was handed to the solver does not count, and other rules have their own score"(open) {
    const { page, press, choose, play, text } = await open("moves=0,a1,1,b1,2,c1,3");
    await press("New game");
    await choose({ "[name=opponent]": "perfect", "#here": true });
    await press("Start");
    await play("d1");
    assert.equal(await text("#score"), "Against perfect: won 0, drew 0, lost 0");
    for (const rules of ["rules=squares", "traits=top,color", "rules=standard"]) {
      await page.goto(new URL(`#${rules}&opponent=casual&${LOSING}`, page.url()).href);
      await page.getByText("Your turn").first().waitFor();
      await play("e");
      assert.equal(await text("#score"), "Against casual: won 0, drew 0, lost 1");
    }
    await press("New game");
    assert.match(await text("#scores"), /^Casual: won 0.*\nCasual \(Squares rules\): won 0/);
  },

  async "New game remembers its choices"(open) {
    const { page, press, choose, settle } = await open("");
    await press("New game");
    await choose({ "[name=opponent]": "strong", "[name=side]": "first" });
    await choose({ "[name=rules]": "squares", "[value=top]": false });
    await press("Start");
    await page.goto(page.url().split("#")[0]).then(settle);
    await press("Play the solver");
    const chosen = await page.$eval("#new-dialog form", (form) =>
      ["opponent", "side", "rules", "trait"].map((name) => new FormData(form).getAll(name).join()));
    assert.deepEqual(chosen, ["strong", "first", "squares", "color,height,shape"]);
  },
};
