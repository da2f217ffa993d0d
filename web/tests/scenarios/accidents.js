// No accident may make a move or spoil a game.
import assert from "node:assert/strict";
import { analysis, valuesOf } from "../support.js";
import { GAME, LATE, PHONE, START } from "../user.js";

export default {
  async "a scroll that starts on a piece is a scroll"(open) {
    const { page, spot, centre, drag, position } = await open(`position=${START}`, PHONE);
    await drag(await centre(spot("2")), await centre(spot("c2")));
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await position(), START);

    const holding = await open(`position=${LATE}`, PHONE);
    await holding.drag(await holding.centre(holding.page.locator("#hand")), await holding.centre(holding.spot("a1")));
    assert.equal(await holding.position(), LATE);
    await holding.play("a1");
    assert.equal(await holding.position(), "7b5./1.../..e./.f82");
  },

  async "a double tap does one thing"(open) {
    const { page, button, press, play, doubleTap, position, status, address } = await open("", PHONE);
    await press("Puzzle");
    await doubleTap(button("Start"));
    assert.doesNotMatch(await address(), /moves/);
    assert.equal(await page.locator("#turn.refused").count(), 0, "the second tap reached the board");
    const start = await position();
    await play(analysis(start).moves.at(-1).move);
    await doubleTap(button("Take back"));
    assert.deepEqual([await position(), await status()], [start, "Win in 3 placements"]);
    assert.equal(await page.locator(".hinted").count(), 0, "the second tap reached Hint");
  },

  async "a held Enter plays one move"(open) {
    const { page, spot, settle, address } = await open("");
    await spot("0").focus();
    for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down("Enter").then(settle);
    await page.keyboard.up("Enter");
    assert.equal(await address(), "moves=0");
  },

  async "set-up can be cancelled, and keeps the game unless a piece is moved"(open) {
    const game = "opponent=novice&values=0&moves=0,a1,1";
    const { press, play, reload, back, position, address } = await open(game);
    await press("Set up");
    await press("Done");
    assert.equal(await address(), game);
    await press("Set up");
    await play("a1 d4");
    await reload();
    assert.equal(await position(), "..../..../..../...0:1");
    await press("Cancel");
    assert.equal(await address(), game);
    await back();
    await press("Done");
    assert.equal(await address(), "position=..../..../..../...0:1&values=0");
  },

  async "pieces can be dragged, and none is lost by a stray drop"(open) {
    const { page, spot, centre, drag, press, play, position, values } = await open(`position=${START}`);
    const hand = await centre(page.locator("#hand"));
    const at = (move) => centre(spot(move));
    await drag(await at("2"), hand);
    await drag(hand, await at("d4"));
    await drag(await at("7"), await at("b1"));
    await drag(await at("7"), await at("a1"));
    assert.equal(await position(), "7b5./1.../..e./.f82");

    await press("Set up");
    await drag(await at("a1"), await centre(page.locator("h1")));
    assert.equal(await position(), "7b5./1.../..e./.f82");
    const { x, y, width } = await spot("b2").boundingBox();
    await drag(await at("a1"), [x + width + 1, y + 30]); // between b2 and c2
    assert.equal(await position(), ".b5./17../..e./.f82");
    await drag(await at("b2"), hand);
    await play("a2 d2 0 c1 d4 2");
    assert.equal(await position(), ".b0./...1/..e./.f8.:7");
    await press("Done");
    assert.deepEqual(await values(), valuesOf(".b0./...1/..e./.f8.:7"));
  },

  async "in a game, nobody places the piece that they chose"(open) {
    const { spot, centre, drag, detail, position } = await open(`position=${START}&opponent=person`);
    await drag(await centre(spot("2")), await centre(spot("d4")));
    assert.equal(await position(), START);
    assert.match(await detail(), /^Your opponent places/);
  },

  async "a click that slips is still a click"(open) {
    const { spot, centre, drag, position } = await open(`position=${START}`);
    const [x, y] = await centre(spot("2"));
    await drag([x, y], [x + 9, y + 2]);
    assert.equal(await position(), `${START}:2`);
  },

  async "one Back undoes a whole set-up"(open) {
    const { press, play, back, address } = await open("moves=0,a1");
    await press("Set up");
    await play("1 b2 2 c3 a1 d4");
    await press("Done");
    assert.equal(await address(), "position=..../.1../..2./...0");
    await back();
    assert.equal(await address(), "moves=0,a1");
  },

  async "a held arrow key leaves no queue, and a history that refuses changes is written later"(open) {
    const game = `position=${START}&values=0&moves=${GAME.split(" ")}`;
    const { page, settle, status, position } = await open(game, { intercepting: true });
    await page.evaluate(() => {
      const held = new Promise((release) => window.release = release);
      window.views = 0;
      window.intercept = (request, signal, real) => held.then(() => {
        window.views += 1;
        return real(request, signal);
      });
      history.replaceState = () => {
        throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
      };
    });
    for (let repeat = 0; repeat < 13; repeat += 1) await page.keyboard.down("ArrowLeft");
    await page.evaluate(() => window.release()).then(settle);
    assert.equal(await page.evaluate(() => window.views), 2);
    assert.deepEqual([await position(), await status()], [`${START}:7`, "Second player’s turn"]);
    await page.evaluate(() => delete history.replaceState);
    await page.waitForFunction((hash) => location.hash === hash, `#${game}&at=1`);
  },
};
