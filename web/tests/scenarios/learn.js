// Learn, and puzzles by tactic.
import assert from "node:assert/strict";
import { COURSE } from "../../page/course-list.js";
import { analysis } from "../support.js";
import { PHONE } from "../user.js";

async function solve({ status, play, position }) {
  while (await status() !== "Solved!") await play(analysis(await position()).best);
}

const chosen = (page) => page.$eval("#course :checked", ({ value }) => value);

/** From its example to the start of the next tactic, with all in sight on a phone. */
const takes = ({ pattern, name, stages }, index) => async (open) => {
  const person = await open("", PHONE);
  const { page, press, choose, status, detail, text, inSight } = person;
  const fits = async () => {
    for (const part of ["#turn", "#frame", "#pool", "#bar"]) {
      assert.ok(await inSight(part), `${part}: ${await status()}`);
    }
  };
  await press("Learn");
  await choose({ [`[value=${pattern}]`]: true });
  await press("Start");
  assert.equal((await status()).toLowerCase(), `${name}: an example`);
  while (!await page.isVisible("#learn-on")) {
    await fits();
    await press("Next");
  }
  await fits();
  assert.match((await status()).toLowerCase(), new RegExp(`^${name}: step ([234]) of \\1$`));
  assert.equal(stages.length, 4);
  for (const stage of [1, 2, 3]) {
    await press("Continue");
    assert.equal(await text("#opponent"), `Learn: ${name}, puzzle ${stage} of 3`);
    await fits();
    await solve(person);
    assert.match(await detail(), new RegExp(`was an? ${name}\\.$`));
    await fits();
  }
  await press("Continue");
  if (index + 1 < COURSE.length) assert.equal((await status()).toLowerCase(), `${COURSE[index + 1].name}: an example`);
  else assert.match(await text("#course"), /Forced block\s*✓ done/);
};

export default {
  ...Object.fromEntries(COURSE.map((tactic, index) => [`Learn takes the ${tactic.name}`, takes(tactic, index)])),

  async "Learn remembers how far one has come, and only what was done"(open) {
    const person = await open("");
    const { page, press, settle, text } = person;
    const comeBack = async () => {
      await page.goto(page.url().split("#")[0]).then(settle);
      await press("Learn");
    };
    for (const name of ["Learn", "Start", "Next", "Next", "Continue"]) await press(name);
    await solve(person);
    await press("Continue");
    await comeBack();
    assert.match(await text("#course"), /^Own goal\s*1 of 3 puzzles solved\s*Poisoned block\s*Squeeze/);
    await press("Start");
    assert.equal(await text("#opponent"), "Learn: own goal, puzzle 2 of 3");
    await solve(person);
    await press("Continue");
    await solve(person);
    await comeBack();
    assert.equal(await chosen(page), "poisoned-block");
  },

  async "a wrong answer's tactic can be played out, and that solves nothing"(open) {
    const puzzle = "position=ba58/06../..21/.79.:d&opponent=perfect&side=second&puzzle=0&pattern=fork&values=0";
    const { press, play, status, detail, position, inSight } = await open(puzzle, PHONE);
    await play("c2");
    assert.equal(await detail(), "Placing on c2 allows a fork, and loses in 4 placements.");
    assert.ok(await inSight("#turn"));
    await press("Show me how");
    assert.equal(await status(), "Fork: step 1 of 4");
    await press("Close");
    await press("Take back");
    assert.deepEqual([await status(), await position()], ["Avoid the fork", "ba58/06../..21/.79.:d"]);
  },

  async "puzzles on a tactic ask to play it and to avoid it, in turn"(open) {
    const person = await open("");
    const { press, choose, status, detail } = person;
    await press("Puzzle");
    await choose({ "#pattern": "forced-block" });
    await press("Start");
    assert.equal(await status(), "Win in 5 placements");
    await solve(person);
    assert.equal(await detail(), "That was a forced block.");
    await press("Next puzzle");
    assert.equal(await status(), "Avoid the forced block");
  },
};
