import assert from "node:assert/strict";
import { analysis, run } from "../support.js";
import { PUZZLE } from "../user.js";

export default {
  async "a puzzle refutes a wrong move, hints, counts down and stays solved"(open) {
    const { press, play, keys, reload, status, detail, remark, position, count } = await open("");
    await press("Puzzle");
    await press("Start");
    assert.equal(await status(), "Win in 3 placements");
    assert.equal(await count(".spot .value"), 0);
    const start = await position();
    const { best, moves } = analysis(start);
    assert.equal(moves.at(-1).outcome, "loss", "this seed's puzzle should have a losing move");

    await play(moves.at(-1).move);
    assert.equal(await status(), "Not the solution");
    assert.match(await remark(), /^Placing on \w\d is an own goal, and loses in 2 placements\. .*places on \w\d\.$/);
    while (await count("#step[aria-disabled=false]")) await press("Step");
    assert.equal(await count("#overlay .complete") > 0, true);
    await press("Take back");
    assert.equal(await position(), start);

    await press("Hint");
    assert.ok(await count(".hinted") > 1);
    assert.equal(await count(`.hinted[data-move=${best}]`), 1);
    await press("Hint");
    assert.equal(await detail(), `Placing on ${best} is the move.`);
    for (const title of ["Win in 2 more placements", "Win in 1 more placement", "Solved!"]) {
      await play(analysis(await position()).best);
      assert.deepEqual([await status(), await count(".hinted")], [title, 0]);
    }
    await keys("Home");
    await play(moves.at(-1).move);
    await reload();
    assert.equal(await status(), "Solved!");
  },

  async "a drawing puzzle is solved by its one move, and a loss after that is called a loss"(open) {
    const { page, press, choose, play, status, detail, remark, position, count } = await open("");
    await press("Puzzle");
    await choose({ "#goal": "0" });
    await press("Start");
    assert.equal(await status(), "Find the only draw");
    if ((await position()).includes(":")) await play(analysis(await position()).best);
    await play(analysis(await position()).best);
    assert.equal(await status(), "Solved!");
    while (await status() === "Solved!") await play(analysis(await position()).moves.at(-1).move);
    assert.deepEqual([await status(), await count("[data-mood=good]")], ["Quarto! The solver wins", 0]);
    assert.match(await detail(), /holds four/);
    assert.match(await remark(), /^You solved the puzzle/);
    await page.evaluate(() => Math.random = () => 0.5);
    await press("Next puzzle");
    assert.equal(await status(), "Find the only draw");
  },

  async "a draw's square is not solved by a gift that loses"(open) {
    const puzzles = run("puzzle", "--draw", "--count=8", "--seed=1", "--print").stdout.split("\n");
    const start = puzzles.find((each) => each.includes(":"));
    const side = start.match(/[\da-f]/g).length % 2 ? "second" : "first";
    const { play, status, position } = await open(`position=${start}&opponent=perfect&side=${side}&puzzle=0&values=0`);
    await play(analysis(start).best);
    assert.equal(await status(), "Right. Now keep the draw");
    const worst = analysis(await position()).moves.at(-1);
    assert.equal(worst.outcome, "loss");
    await play(worst.move);
    assert.equal(await status(), "Not the solution");
  },

  async "a hint marks no move that has been tried, and no gift that loses at once"(open) {
    const { page, press, play, position } = await open(PUZZLE);
    const { moves, best } = analysis(await position());
    await play(moves[1].move);
    await press("Take back");
    await press("Hint");
    const marked = await page.$$eval(".hinted", (spots) => spots.map((spot) => spot.dataset.move));
    assert.ok(marked.includes(best));
    for (const { move, distance } of moves.slice(1)) {
      if (move === moves[1].move || distance === 1) assert.ok(!marked.includes(move), move);
    }
  },

  async "the solver answers a wrong move where the text says"(open) {
    const { press, play, remark, address, position } = await open(PUZZLE);
    const { moves, best } = analysis(await position());
    for (const { move } of moves.filter(({ move }) => move !== best)) {
      await play(move);
      const [, square] = /moves=.,(..)[^&]*(&line=\d)?$/.exec(await address());
      assert.match(await remark(), new RegExp(`^Giving ${move} .* the solver places on ${square}\\.$`));
      await press("Take back");
    }

    // What it is said to be about to do, it does.
    const placing = await open("position=.dcb/6e79/.03./.2f.:4&opponent=perfect&puzzle=5&values=0&moves=a1");
    const [, gift, square] = /At best: you give (.) and the solver places on (..)/.exec(await placing.remark());
    await placing.play(gift);
    assert.match(await placing.address(), new RegExp(`moves=a1,${gift},${square}`));
  },
};
