// A game's mistakes, in words and as puzzles.
import assert from "node:assert/strict";
import { run } from "../support.js";
import { PHONE, SIDEWAYS } from "../user.js";

const FOUR_BLUNDERS = "8 a2 9 b2 c c2 3 a1 0 d2 1 b1 5 c3 7 d4";
const DEEP = "rules=torus&moves=0,a1,1,b1,2,c1,3,d1"; // c1 throws a deep win away
const FORK = "position=b.f./205c/.a8./1d7.:e&moves=d1,4";
const FORCED_BLOCK = "position=c.../..../1..0/836e:b&moves=b2,2"; // among the longest sentences

const marked = (page, verdict) =>
  page.$$eval(`[data-verdict=${verdict}]`, (spots) => spots.map((spot) => spot.dataset.move).join());

const inViewOn = (screen) => async (open) => {
  for (const game of [DEEP, FORCED_BLOCK, `moves=${FOUR_BLUNDERS.split(" ")}`]) {
    const { page, press, status, inSight } = await open(game, screen);
    await press("Review");
    for (let more = true; more; await press("Next")) {
      for (const part of ["#turn", "#remark", "#frame", "#pool", "#bar"]) {
        assert.ok(await inSight(part), `${part} at ${await status()}`);
      }
      more = await page.getAttribute("#later-mistake", "aria-disabled") === "false";
    }
  }
};

export default {
  async "a pasted game leads to Review, which shows the board before each mistake"(open) {
    const { page, paste, press, keys, reload, status, detail, remark, position, count } = await open("");
    await paste(FOUR_BLUNDERS);
    await press("Review");
    assert.equal(await status(), "Lesson");
    assert.equal(await detail(), "The first player won. It turned at move 8.");
    await press("Next");
    assert.equal(await status(), "Mistake 2 of 4");
    assert.equal(await position(), "3.../89c./..../....");
    assert.match(await remark(), /^The first player gave a short piece\. Row 2 already had three/);
    assert.deepEqual([await marked(page, "wrong"), await marked(page, "held")], ["0", "2,6,7"]);
    assert.deepEqual([await count("#overlay .stake"), await count(".name:visible")], [1, 0]);

    await keys("ArrowRight", "ArrowRight");
    await reload();
    assert.equal(await status(), "Mistake 4 of 4");
    await press("Close");
    assert.equal(await status(), "Quarto! First player wins");
  },

  async "a tactic plays out in steps, with the program's sentences and their marks"(open) {
    const { page, press, reload, status, remark, count } = await open(`${FORK}&first=Ann&second=Bo`, PHONE);
    const dangerous = (part) => page.$$eval(`${part} .dangerous`, (spots) => spots.map((spot) => spot.dataset.move));
    await press("Review");
    assert.equal(await status(), "Lesson: the fork");
    assert.deepEqual([await marked(page, "wrong"), await marked(page, "held")], ["d1", "d4"]);
    const said = [];
    for (const step of [1, 2, 3, 4]) {
      await press("Next");
      await reload();
      assert.equal(await status(), `Fork: step ${step} of 4`);
      said.push(await remark());
      assert.deepEqual(await dangerous("#board"), step < 4 ? ["a3", "d4"] : ["a3"]);
      assert.deepEqual(await dangerous("#pool"), ["3", "9"]);
      assert.equal(await count("#board .spot:not(.vacant)"), step < 4 ? 13 : 14);
    }
    const record = "# first: Ann\n# second: Bo\n# start: b.f./205c/.a8./1d7.:e\nd1 4";
    assert.ok(JSON.parse(run("review", "--json", `--moves=${record}`).stdout).lesson.text.includes(said.join(" ")));
  },

  async "Why names the tactic, and says that a drawn opening has none"(open) {
    assert.match(await (await open(`${FORK}&why=1`)).text("#reasons"), /^The second player wins by a fork\./);
    assert.equal(await (await open("why=1")).text("#reasons"), "No tactic wins here: with best play it is a draw.");
  },

  async "Try again sets my own mistakes, refutes a wrong answer and leaves the game alone"(open) {
    const game = "opponent=perfect&side=second&values=0&moves=8,a2,9,b2,c,c2,0,d2";
    const { page, press, play, status, remark, address } = await open(game, PHONE);
    await press("Review");
    assert.match(await remark(), /^You gave a short piece/);
    await press("Try again");
    assert.deepEqual([await status(), await marked(page, "held"), await remark()], ["Try again: 1 of 1", "", ""]);
    await play("1");
    assert.equal(await status(), "Not that one");
    assert.match(await remark(), /^You gave a short piece\. .* win at once on d2\.$/);
    await play("3");
    assert.deepEqual([await status(), await marked(page, "held")], ["Right!", "3"]);
    await press("Show answer");
    assert.equal(await marked(page, "held"), "2,3,6,7");
    await press("Close");
    assert.equal(await address(), game);
  },

  async "the puzzles of a review start at the first, and an answer shown spoils no other"(open) {
    const { page, press, status, remark } = await open(`moves=${FOUR_BLUNDERS.split(" ")}`);
    for (const name of ["Review", "Next", "Next", "Try again"]) await press(name);
    assert.equal(await status(), "Try again: 1 of 4");
    assert.equal(await page.isVisible("#analysis"), false);
    await press("Show answer");
    assert.equal(await marked(page, "held"), "2,6,7");
    await press("Next");
    assert.deepEqual([await status(), await marked(page, "held"), await remark()], ["Try again: 2 of 4", "", ""]);
  },

  async "the puzzle for a missed call asks for no gift, and the call solves it"(open) {
    for (const calls of ["auto", "manual"]) {
      const { press, status, detail } = await open(`calls=${calls}&moves=0,a1,1,b1,2,c1,3,d1,4&review=2&at=8`);
      assert.match(await detail(), /^Look along every line/);
      await press("Call Quarto");
      assert.equal(await status(), "Right!");
    }
  },

  async "the page and the program count a game alike, and use the names of its record"(open) {
    const record = `# first: ann <b>\n# second: Bo\n${FOUR_BLUNDERS}`;
    const { paste, press, reload, detail, remark, text, download } = await open("");
    await paste(record);
    await press("Review");
    await reload();
    const said = /^.*?at move \d+/.exec(run("review", `--moves=${record}`).stdout)[0];
    assert.match(said, /^ann <b> won/);
    assert.ok((await detail()).startsWith(`${said}.`));
    await press("Next");
    assert.match(await remark(), /^ann <b> gave/);
    assert.equal(await text("#second-name"), "Bo");
    assert.match(await download("Download record"), /# first: ann <b>\n# second: Bo\n/);
  },

  async "a game with no mistake says so, finished or not"(open) {
    const { press, status, detail } = await open("moves=0,a1,1,b2");
    await press("Review");
    assert.deepEqual([await status(), await detail()],
      ["No mistakes", "The game is unfinished. No move changed the outcome."]);
  },

  "on a phone the sentence, the board and the tray of a review are in view together": inViewOn(PHONE),
  "held sideways too, a review is in view": inViewOn(SIDEWAYS),
  "at a desk too, a review is in view": inViewOn({ viewport: { width: 1280, height: 720 } }),

  async "Why calls each player the same, whoever is to act"(open) {
    const { play, text } = await open("position=.dcb/6e79/.03./.2f.:4&why=1");
    for (const move of ["d4", "5", "a1"]) {
      assert.match(await text("#reasons"), /the second player runs out of safe gifts/);
      assert.doesNotMatch(await text("#reasons"), /\byou\b/i);
      await play(move);
    }
  },
};
