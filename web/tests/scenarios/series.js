// Games in a row against the solver.
import assert from "node:assert/strict";
import { PHONE } from "../user.js";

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
