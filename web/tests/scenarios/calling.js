// The calling rule.
import assert from "node:assert/strict";
import { analysis } from "../support.js";
import { LATE } from "../user.js";

const COMPLETED = "calls=manual&opponent=person&values=0&moves=0,a1,1,b1,2,c1,3,d1";

export default {
  async "a line is not shown before it is called, and a wrong call costs nothing"(open) {
    const { page, press, choose, play, status, detail, count } = await open("");
    await press("New game");
    await choose({ "[name=opponent]": "person", "[name=calls]": true });
    await press("Start");
    await play("0 a1 1 b1 2 c1 3");
    await press("Call Quarto");
    assert.match(await detail(), /^Not yet.*play on/);
    await play("d1");
    assert.equal(await count("#overlay path"), 0);
    assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /winning|holds four/i);
    await press("Call Quarto");
    assert.equal(await status(), "Quarto! First player wins");
    assert.equal(await count("#overlay .complete"), 1);
  },

  async "a missed line can be claimed, by a person or the solver"(open) {
    const { press, play, status, detail } = await open(COMPLETED);
    await play("4");
    await press("Call Quarto");
    assert.equal(await status(), "Quarto! Second player wins");
    assert.match(await detail(), /The first player missed the call/);

    const against = await open(COMPLETED.replace("person", "novice"));
    await against.play("4");
    assert.equal(await against.status(), "Quarto! The solver wins");
  },

  async "a line that both miss is void, and stays so when the position is copied"(open) {
    const { page, press, play, paste, status, detail, remark, text, count } = await open(COMPLETED);
    await play("4 a2");
    assert.match(await remark(), /^Row 1 holds four.*void/);
    assert.match(await text("#announcer"), /Row 1 holds four.*void/);
    await press("Call Quarto");
    assert.match(await detail(), /^Too late/);
    assert.match(await text("#marks"), /^Row 1 holds four.*void/);
    await play("5 c3");
    assert.equal(await remark(), "");
    await press("Call Quarto");
    assert.match(await detail(), /^Not yet: what is dashed is void, and otherwise no line/);
    await press("Undo");
    await press("Undo");
    await paste(await page.inputValue("#position"));
    assert.equal(await status(), "Second player’s turn");
    assert.deepEqual([await count("#overlay .void"), await count("#overlay .complete")], [1, 0]);

    await play("5 b2 6 c2 7 d2"); // a second line, beside the void one
    await paste(await page.inputValue("#position"));
    assert.deepEqual([await count("#overlay .void"), await count("#overlay .complete")], [1, 1]);
  },

  async "a call that a link's record missed can be claimed without the rule"(open) {
    const { press, status } = await open("values=0&moves=0,a1,1,b1,2,c1,3,d1,4");
    await press("Call Quarto");
    assert.equal(await status(), "Quarto! Second player wins");
  },

  async "other rules for a called game leave nothing to wait for"(open) {
    const called = "rules=squares&moves=0,a1,1,b1,2,a2,3,b2,quarto&at=3";
    const { press, choose, back, text, address } = await open(called);
    await press("Change rules");
    await choose({ "[name=rules]": "standard" });
    await press("Apply");
    assert.equal(await address(), "moves=0,a1,1,b1,2,a2,3,b2&at=3");
    assert.match(await text("#summary"), /^First player: \d blunder/);
    await back();
    assert.equal(await address(), called);
  },

  async "a line made by the last piece can be missed, and nothing gives it away"(open) {
    const pass = "Pass: I see no line";
    const full = "position=.dcb/6e79/.03./.2f.:4&calls=manual&values=0&moves=d4,5,a1,1,a4,8,a3,a,d3";
    const { press, reload, status, detail, count } = await open(`${full}&opponent=person`);
    const asked = [await status(), await detail()];
    await press(pass);
    await press("Call Quarto");
    assert.equal(await status(), "Quarto! Second player wins");
    assert.match(await detail(), /The first player missed the call/);
    await press("Undo");
    await press(pass);
    await reload();
    assert.deepEqual([await status(), await count("#overlay .void")], ["Draw", 1]);

    const against = await open(`${full}&opponent=novice`);
    await against.press(pass);
    assert.equal(await against.status(), "Quarto! The solver wins");

    const drawn = await open(`position=${LATE}&calls=manual&values=0&opponent=novice&moves=${analysis(LATE).pv}`);
    assert.equal(await drawn.detail(), asked[1]);
    await drawn.press(pass);
    assert.equal(await drawn.status(), "Draw");
  },

  async "a pass is in the record and in the review"(open) {
    const moves = "1,d4,8,d2,d,a3,4,d1,c,b1,2,b4,b,a4,a,c1,e,d3,6,b2,7,a2,0,c3,5,c2,f,c4,9,b3,3,a1";
    const { page, press, paste, download, status } = await open(`calls=manual&opponent=person&moves=${moves}`);
    await press("Pass: I see no line");
    await press("Call Quarto");
    assert.equal(await status(), "Quarto! Second player wins");
    assert.equal(await page.locator("#moves .token").nth(32).innerText(), "pass??");
    assert.equal(await page.locator("#strip button").last().getAttribute("class"), "second");
    const record = await download("Download record");
    assert.match(record, / a1 pass quarto\n$/);
    await paste(record);
    assert.equal(await status(), "Quarto! Second player wins");
  },

  async "Why tells of a win by calling"(open) {
    const { text } = await open("calls=manual&why=1&moves=0,a1,1,b1,2,c1,3,d1,4");
    assert.match(await text("#reasons"), /The second player wins by calling Quarto: row 1 holds four/);
  },
};
