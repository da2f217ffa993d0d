// No move that a person entered is dropped unasked, and the address is all that the page remembers.
import assert from "node:assert/strict";
import { GAME, PUZZLE, START } from "../user.js";

const PASTED = "7 a2 5 d4 b a3 d d3 1 a4 0 b3 6 b4 a d1 e c4";

/** Runs in the page. Each thing that a person could press: a selector, and how much to favour it. */
function pressable() {
  const weights = { undo: 6, missed: 30, review: 3, "try-again": 8, hint: 4, "cancel-setup": 6, "finish-setup": 3 };
  const dialog = document.querySelector("dialog[open]");
  const never = "#open-help, #open-paste, #save-record, #save-svg, #clear-series, #hand, #findings *, #strip *";
  const shown = [...(dialog ?? document).querySelectorAll("button, [role=switch], #here")]
    .filter((each) => each.offsetParent && !each.matches(`${never}, [aria-disabled=true], :disabled`));
  return shown.flatMap(({ id, dataset: { move, path }, className }) => {
    if (move) return Array(2).fill(`[data-move="${move}"]`);
    if (path) return [`#moves [data-path="${path}"]`];
    if (id) return Array(weights[id] ?? 1).fill(`#${id}`);
    return [`dialog[open] footer ${className ? ".primary" : "[type=button]"}`];
  });
}

/** Runs in the page. Whether it has told the person that this control takes moves away. */
function saysSo(selector) {
  if (["#prune", "#play-again", "#play-suggested", "#next-puzzle"].includes(selector)) return true;
  const words = selector === "#finish-setup" ? "#remark" : selector.endsWith(".primary") && "dialog[open] form";
  return Boolean(words) && /replaces the game/.test(document.querySelector(words).innerText);
}

/** Every move of every variation, with all that leads to it. */
function entered(address) {
  const fields = new URLSearchParams(address);
  return fields.getAll("moves").filter(Boolean).flatMap((line) =>
    line.split(",").map((_, i, moves) => `${fields.get("position")} ${moves.slice(0, i + 1)}`));
}

/** Two people press the same things at random, and one of them keeps reloading. */
const randomRun = (query, seed) => async (open) => {
  const below = (count) => (seed = seed * 48271 % 2147483647) % count;
  const people = [await open(query), await open(query)];
  const [steady, reloading] = people;
  const seen = async ({ address, position, status, text }) =>
    [await address(), await position(), await status(), await text("#moves"), await text("#scores")];
  const done = [];
  for (let step = 0; step < 50; step += 1) {
    const inDialog = await steady.count("dialog[open]") > 0;
    const holdsPiece = await steady.count("[aria-pressed=true]") > 0; // half a gesture of set-up
    if (!inDialog && !holdsPiece && below(4) === 0) await reloading.reload();
    const before = await steady.address();
    const goesBack = !inDialog && below(12) === 0 && await steady.page.evaluate(() => navigation.canGoBack);
    const choices = await steady.page.evaluate(pressable);
    const selector = choices[below(choices.length)];
    const warned = goesBack || await steady.page.evaluate(saysSo, selector);
    done.push(goesBack ? "Back" : selector);
    await Promise.all(people.map(({ page, back, settle }) =>
      goesBack ? back() : page.$eval(selector, (target) => target.click()).then(settle)));
    const story = `from ${before} after ${done.join(" ")}`;
    assert.deepEqual(await seen(reloading), await seen(steady), story);
    const now = entered(await steady.address());
    if (!warned) assert.deepEqual(entered(before).filter((move) => !now.includes(move)), [], story);
  }
};

export default {
  ...Object.fromEntries(Object.entries({
    "an analysis": `position=${START}&moves=${GAME.split(" ")}`,
    "a game that is being entered": "moves=0,a1,1,b1,2,c1,3,d1",
    "a game against the solver": `opponent=novice&values=0&moves=${PASTED.split(" ").slice(0, 13)}`,
    "a puzzle": PUZZLE,
  }).map(([name, query], i) => [`random commands from ${name} lose no move, and reloads change nothing`,
    randomRun(query, Number(process.env.SEED ?? 1000) + i)])),

  async "another move after Step and Undo leaves the pasted game whole"(open) {
    const { paste, press, play, address } = await open("");
    await paste(PASTED);
    for (const name of ["Step", "Undo", "Undo"]) await press(name);
    await play("a1");
    assert.ok(entered(await address()).includes(`null ${PASTED.split(" ")}`));
  },

  async "other rules in set-up judge the game by its own moves"(open) {
    const { press, play, choose, address } = await open("moves=b,b1,8,c4");
    for (const name of ["Set up", "Clear"]) await press(name);
    await play("0 a1 1 b1 2 a2 3 b2");
    await press("Change rules");
    await choose({ "[name=rules]": "squares" });
    for (const name of ["Apply", "Cancel"]) await press(name);
    assert.equal(await address(), "rules=squares&moves=b,b1,8,c4");
  },

  async "a trap and a paste from the keyboard ask before they replace a game"(open) {
    const { page, press, text, settle, address } = await open("moves=b,b1,8,c4");
    await press("Opening traps");
    await page.getByText("Trap 1:").click();
    assert.match(await text("#openings-dialog footer"), /replaces the game/);
    await press("Cancel");
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "0 a1");
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }).then(settle);
    assert.match(await text("#paste-dialog footer"), /replaces the game/);
    assert.equal(await address(), "moves=b,b1,8,c4");
  },
};
