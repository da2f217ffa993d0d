// Where the game is won.
import assert from "node:assert/strict";
import { OPENING_TRAPS } from "../../page/opening-list.js";
import { analysis } from "../support.js";
import { LATE } from "../user.js";

const EARLY = ".01./e.../..../....";

const shares = (page) => page.$$eval(".spot:has(.share)", (spots) => Object.fromEntries(spots.map((spot) =>
  [spot.dataset.move, /(\d+ of \d+) replies lose/.exec(spot.ariaLabel)[1]])));

const expected = ({ traps }) =>
  Object.fromEntries(traps.map(({ move, losing, replies }) => [move, `${losing} of ${replies}`]));

export default {
  async "drawing gifts show their share of losing replies, and a trap can be followed to the win"(open) {
    const { page, spot, click, press, values, status, text, count, address } =
      await open(`rules=squares&position=${EARLY}`);
    assert.deepEqual(Object.values(await values()), Array(13).fill("draw"));
    assert.match(await text("#legend"), /Traps shows/);
    await click(page.locator("#traps"));
    assert.match(await address(), /traps=1/);
    const known = analysis(EARLY, "--rules=squares", "--traps");
    assert.deepEqual(await shares(page), expected(known));
    assert.equal(await spot("6").locator(".share").innerText(), "97%");

    await click(page.locator("#ranking [data-path='6']"));
    assert.match(await text("#replies"), /for the first player\s+126 of 130/);
    const { losing_replies: losing } = known.traps.find(({ move }) => move === "6");
    assert.deepEqual(await page.$$eval("#losing button", (all) => all.map((each) => each.dataset.path)),
      losing.map((turn) => `6,${turn.replace(":", ",")}`));

    await click(page.locator("#losing button").first());
    assert.match(await text("#value"), /^Second player wins in/);
    await click(page.locator("#traps"));
    while (await count("#step[aria-disabled=false]")) await press("Step");
    assert.equal(await status(), "Quarto! Second player wins");
  },

  async "an opening trap of either rules can be opened, and shows as many losing replies as it promised"(open) {
    const { page, press, click, text, count, address } = await open("rules=torus&values=0");
    assert.equal(OPENING_TRAPS.length, 10);
    for (const index of [0, 5]) {
      const { rules, board, gift, losing, replies } = OPENING_TRAPS[index];
      await page.goto(new URL(`#rules=${rules}`, page.url()).href);
      await page.locator("#rules", { hasText: rules }).waitFor();
      await press("Opening traps");
      assert.equal(await count(".opening:has-text('replies lose')"), 5);
      const choice = page.locator(".opening").first();
      assert.match(await choice.innerText(), new RegExp(`${losing} of ${replies}`));
      await click(choice);
      await press("Explore");
      assert.ok((await address()).includes(`position=${board}`));
      assert.ok((await address()).endsWith(`moves=${gift}`));
      assert.match(await text("#rules"), new RegExp(rules, "i"));
      assert.equal(await count("#losing button"), losing);
    }
  },

  async "traps never hold up the values, and a placement's trap has its gift"(open) {
    const { page, tap, click, settle, values, address } = await open(`position=${LATE}&values=0`,
      { intercepting: true });
    await page.evaluate(() => {
      const held = new Promise((release) => window.release = release);
      window.intercept = async (request, signal, real) => {
        if (/traps|replies/.test(request.path)) await held;
        return real(request, signal);
      };
    });
    await tap(page.locator("#traps"));
    await page.getByText("Counting…").waitFor();
    const known = analysis(LATE, "--traps");
    assert.equal(Object.keys(await values()).length, known.moves.length);
    await page.evaluate(() => window.release()).then(settle);
    assert.deepEqual(await shares(page), expected(known));
    await click(page.locator("#ranking button").first());
    assert.match(await address(), new RegExp(`moves=${known.traps[0].move},${known.traps[0].gift}$`));
  },
};
