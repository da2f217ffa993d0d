// The first screen, and games that come from a real board.
import assert from "node:assert/strict";
import { analysis } from "../support.js";
import { LATE, PHONE } from "../user.js";

export default {
  async "a newcomer chooses what to do, and a link opens straight to its state"(open) {
    for (const [choice, next, expected] of [["Play the solver", "Start", /^Your turn/],
      ["Solve puzzles", "Start", /^Win in 3/], ["Analyse a game", "", /^First player’s turn/]]) {
      const { press, status, inSight } = await open("", PHONE);
      assert.ok(await inSight("#welcome"));
      for (const name of [choice, next].filter(Boolean)) await press(name);
      assert.match(await status(), expected);
    }
    const { page } = await open(`position=${LATE}`);
    assert.equal(await page.isVisible("#welcome"), false);
  },

  async "a game is entered by taps alone, with a slip and a missed line"(open) {
    const { play, press, status, address, inSight, count } = await open("", PHONE);
    await play("0 a1 1 b2");
    await press("Undo");
    await play("b1 2 c1 3 d1");
    assert.equal(await address(), "moves=0,a1,1,b2&moves=0,a1,1,b1,2,c1,3,d1&line=1");
    for (const part of ["#missed", "#turn"]) assert.ok(await inSight(part), part);
    assert.equal(await count("#tray #missed"), 0);
    await press("Nobody saw it: play on");
    await play("4 a2 5 a3 6 a4");
    assert.equal(await status(), "Quarto! Second player wins");
    await press("Review");
    assert.equal(await status(), "Lesson");
  },

  async "a new game from a line that nobody saw goes on"(open) {
    const { press, choose, status } = await open("moves=0,a1,1,b1,2,c1,3,d1,8,a2&at=8");
    await press("New game");
    await choose({ "[name=opponent]": "person", "#here": true });
    await press("Start");
    assert.equal(await status(), "First player’s turn");
  },

  async "a line that nobody saw excuses no other"(open) {
    const { page, press, click, status, text } =
      await open("moves=0,a1,1,b1,2,c1,3,d1&moves=0,a1,1,a2,2,a3,3,a4");
    await press("Nobody saw it: play on");
    assert.deepEqual([await status(), await text("#rules")], ["First player’s turn", "Standard rules"]);
    await click(page.locator('#moves [data-path="0,a1,1,a2,2,a3,3,a4"]'));
    assert.equal(await status(), "Quarto! First player wins");
  },

  async "the first screen keeps its buttons in sight after a tap, and Start keeps the focus"(open) {
    const { play, inSight } = await open("", PHONE);
    await play("b2");
    for (const part of ["#welcome", "#turn"]) assert.ok(await inSight(part), part);
    const desk = await open("");
    await desk.button("Play the solver").focus();
    await desk.keys("Enter");
    await desk.button("Start").focus();
    await desk.keys("Enter");
    assert.equal(await desk.page.evaluate(() => document.activeElement.id), "status");
  },

  async "on a phone, long rules leave Undo in sight"(open) {
    for (const rules of ["traits=color,top", "traits=color,top&calls=manual",
      "lines=squares,large-blocks&traits=color,height,top&calls=manual"]) {
      const { inSight } = await open(`position=${LATE}&opponent=11&values=0&${rules}`, PHONE);
      for (const part of ["#undo", "#frame", "#pool"]) assert.ok(await inSight(part), `${part} under ${rules}`);
    }
  },

  async "a variation's moves stand under their players"(open) {
    const { page } = await open("moves=0,a1,1,b2,2,c3&moves=0,a1,1,b2,3,d4,4&moves=0,a1,5,c1,6");
    const middle = (await page.locator("#second-name").boundingBox()).x;
    for (const [path, second] of [["0,a1,5", true], ["0,a1,5,c1", false],
      ["0,a1,1,b2,3", false], ["0,a1,1,b2,3,d4", true]]) {
      assert.equal((await page.locator(`#moves [data-path="${path}"]`).boundingBox()).x > middle, second, path);
    }
  },

  async "other rules end a game where a line now does, and Done keeps the switches"(open) {
    const { press, choose, play, status, text, address } = await open("why=1&moves=0,a1,1,b1,2,a2,3,b2,f,d4");
    await press("Change rules");
    await choose({ "[name=rules]": "squares" });
    await press("Apply");
    assert.deepEqual([await status(), await address()],
      ["Quarto! First player wins", "rules=squares&why=1&moves=0,a1,1,b1,2,a2,3,b2"]);
    assert.match(await text("#notes"), /ends the game sooner/);
    await press("Set up");
    await play("a1 d4");
    await press("Done");
    assert.match(await address(), /why=1/);
  },

  async "a link may have words round it, but one in a comment is not followed"(open) {
    const { paste, position } = await open("");
    const link = "https://example.org/quarto/#position=.b5./1.../..e./.f8.";
    for (const text of [`Look at this: ${link}`, `Seen ${link}. Nice!`, `Hi,\n(${link})`]) {
      await paste("start");
      await paste(text);
      assert.equal(await position(), ".b5./1.../..e./.f8.", text);
    }
    await paste(`# from ${link}\nb b1`);
    assert.equal(await position(), ".b../..../..../....");
  },

  async "on a small phone Call Quarto is in sight"(open) {
    for (const viewport of [{ width: 320, height: 568 }, { width: 360, height: 560 }, PHONE.viewport]) {
      const { inSight } = await open("calls=manual&opponent=strong&values=0", { ...PHONE, viewport });
      for (const part of ["#call", "#frame", "#pool"]) assert.ok(await inSight(part), `${part} at ${viewport.height}`);
    }
  },

  async "Opening traps follow the rules in force, with advice for the board in play"(open) {
    const { press, text, position, address } = await open("rules=squares&calls=manual");
    await press("Opening traps");
    assert.match(await text("#openings"), /126 of 130/);
    assert.match(await text("#advice"), /when you hold the second piece/);
    await press("Explore");
    assert.match(await position(), /^\.01\.\/.*:6$/);
    assert.match(await address(), /rules=squares&calls=manual/);

    const second = await open("moves=0,c3,7");
    await second.press("Opening traps");
    const [, square, percent] = /Place on (..), .* catches (\d+)%/.exec(await second.text("#advice"));
    await second.press("Explore");
    assert.match(await second.address(), new RegExp(`moves=0,c3,7,${square},.$`));
    const [best] = analysis(await second.position(), "--traps").traps;
    assert.deepEqual([percent, Math.round(100 * best.share)], ["4", 4]);

    const torus = await open("rules=torus&moves=0");
    await torus.press("Opening traps");
    await torus.press("Explore");
    assert.equal(await torus.address(), "rules=torus&traps=1&moves=0");
  },

  async "Traps lists the replies that hold, and says so where none loses"(open) {
    const { page, text, count, settle } = await open("rules=squares&position=.01./e.../..../....:6&traps=1");
    assert.deepEqual([await count("#holding button"), await count("#losing button")], [4, 126]);
    await page.goto(new URL("#traps=1", page.url()).href).then(settle);
    await page.getByText("None: after each of the best moves, no reply loses.").waitFor();
    assert.deepEqual([await text("#ranking"), await count(".spot .share")], ["", 0]);
  },
};
