// Games against a person or the solver.
import assert from "node:assert/strict";
import { analysis } from "../support.js";
import { LATE, PHONE, PUZZLE, START } from "../user.js";

export default {
  async "a newcomer is told the aim, who gets the piece, and why a tap does nothing"(open) {
    const { press, play, detail, text, address } = await open("");
    await press("Analyse a game");
    assert.match(await detail(), /^Choose a piece for the second player to place\. .*share a trait wins/);
    await press("How to play");
    assert.match(await text("#help-dialog"), /The aim.*You choose your opponent’s piece.*win 3.*loss 2.*draw/s);
    await press("Close");
    for (const [moves, answer] of [["a1", /nothing to place yet/], ["0", /piece that the first player gave you/],
      ["5", /First place the piece in hand/], ["a1 0", /already in play/], ["a1", /a1 is taken/]]) {
      await play(moves);
      assert.match(await detail(), answer);
    }
    await press("Redo");
    assert.match(await detail(), /none to redo/);
    assert.equal(await address(), "moves=0,a1");
    assert.match(await text("#legend"), /for the second player with perfect play/);
  },

  async "two people play a whole game from the empty board"(open) {
    const { press, choose, play, status, detail, count } = await open(`position=${LATE}`);
    await press("New game");
    await choose({ "[name=opponent]": "person" });
    await press("Start");
    await play("0 a1 1 b1 2 c1 3");
    assert.equal(await status(), "First player’s turn");
    assert.equal(await count(".spot .value, #overlay path"), 0);
    await play("d1");
    assert.equal(await status(), "Quarto! First player wins");
    assert.match(await detail(), /^Row 1 holds four/);
    assert.deepEqual([await count("[data-mark=complete]"), await count("#overlay .complete")], [4, 1]);
    await play("4");
    assert.match(await detail(), /^The game is over/);
  },

  async "the perfect solver beats careless play, and undo returns to the person's turn"(open) {
    const { press, choose, play, status, text, address, position } = await open(`position=${START}`);
    await press("New game");
    await choose({ "[name=opponent]": "perfect", "[name=side]": "second", "#here": true });
    await press("Start");
    while (await status() === "Your turn") await play(analysis(await position()).moves.at(-1).move);
    assert.equal(await status(), "Quarto! The solver wins");
    assert.match(await text("#detail"), /holds four/);
    await press("Review");
    assert.match(await text("#summary"), /The solver: 0 blunders, 0 inaccuracies\nYou: 1 blunder/);
    assert.match(await text("#remark"), /^You placed on .* allows a poisoned block\. .* kept the draw\./);
    assert.match(await text(".axis"), /^The solver wins\s+Draw\s+You win$/);
    await press("Close");
    const ended = await address();
    await press("Undo");
    assert.equal(await status(), "Your turn");
    await press("Redo");
    assert.equal(await address(), ended);
  },

  async "going back never leaves the solver to move for ever"(open) {
    const { press, reload, status, detail, address } = await open("opponent=novice&side=second&values=0");
    const given = await address();
    await press("Undo");
    assert.deepEqual([await status(), await address()], ["Your turn", given]);
    assert.match(await detail(), /no move to undo yet/);
    await press("Go to the start");
    await reload();
    assert.equal(await status(), "Earlier in the game");
    await press("Go on");
    assert.deepEqual([await status(), await address()], ["Your turn", given]);
  },

  async "the solver never replaces a move that is on record"(open) {
    const game = "opponent=random&values=0&moves=0,a1,1,b2,2,c4,3";
    const { press, play, address } = await open(`${game}&at=0`);
    await press("Redo");
    assert.equal(await address(), `${game}&at=3`);
    await play("b2 2");
    assert.equal(await address(), game);
  },

  async "a failed request can always be tried again"(open) {
    const { page, press, play, status, detail, address } = await open("opponent=novice", { intercepting: true });
    await page.evaluate(() => window.intercept = (request, signal, real) =>
      request.path === "page/move" ? Promise.reject(new Error("Out of order.")) : real(request, signal));
    await play("0");
    assert.deepEqual([await status(), await detail()], ["No answer", "Out of order."]);
    await press("Try again");
    assert.equal(await status(), "No answer");
    await page.evaluate(() => window.intercept = null);
    await press("Try again");
    assert.equal(await status(), "Your turn");
    assert.match(await address(), /moves=0,[a-d][1-4],.$/);
  },

  async "a game's rules are chosen in New game, and stay"(open) {
    const { page, press, choose, play, status, text, count } = await open("");
    await press("New game");
    await choose({ "[name=opponent]": "person", "[name=rules]": "squares", "[value=top]": false });
    await press("Start");
    assert.equal(await text("#rules"), "Squares rules; beginner game: only color, height and shape count");
    await play("0 a1 1 b1 2 a2");
    await press("Change rules");
    assert.equal(await count("dialog[open]"), 0);
    assert.match(await text("#notes"), /A game keeps its rules/);
    await press("Dismiss");

    await press("New game");
    await choose({ "[name=rules]": "torus", "#here": true });
    assert.equal(await page.isDisabled("#new-dialog [name=rules]"), true);
    await press("Start");
    assert.match(await text("#rules"), /^Squares/);
    await play("3 b2");
    assert.equal(await status(), "Quarto! First player wins");

    await press("New game");
    assert.deepEqual([await page.isChecked("#here"), await page.isDisabled("#here")], [false, true]);
    await press("Start");
    assert.equal(await count("#board img"), 0);
  },

  async "every sentence speaks of the rules in force"(open) {
    const tall = "traits=color&calls=manual&opponent=person&values=0&moves=2,a1,3,b1,6,c1,7,d1";
    const { press, detail, text, inSight } = await open(tall, PHONE);
    assert.equal(await text("#rules"), "Standard rules; beginner game: only color counts; a win must be called");
    assert.ok(await inSight("#rules"));
    await press("Call Quarto");
    assert.match(await detail(), /^Not yet: no line has four pieces that have the same color\./);
    await press("How to play");
    assert.match(await text("#help-aim"), /have the same color, on a row, a column or a diagonal.*all dark/);
    await press("Close");
    await press("New game");
    assert.match(await text("#new-dialog legend"), /^Traits that count.*beginner game/);

    const squares = await open("rules=squares&traits=height,top");
    assert.match(await squares.detail(), /a line or block of four pieces that have the same height or top wins/);
    const { pv } = analysis(LATE, "--traits=shape");
    const drawn = await open(`position=${LATE}&traits=shape&values=0&moves=${pv}`);
    assert.match(await drawn.detail(), /^The board is full, and no line has four pieces that have the same shape/);
  },

  async "playing on keeps the person's side, or says that it does not"(open) {
    const game = "opponent=novice&side=second&values=0&moves=0";
    const { page, press, choose, text, address } = await open(game);
    await press("New game");
    await choose({ "#here": true });
    await press("Start");
    assert.match(await address(), /side=second.*moves=0$/);
    assert.equal(await page.isVisible("#notes"), false);
    await press("New game");
    await choose({ "#here": true, "[name=side]": "first" });
    await press("Start");
    assert.match(await text("#notes"), /You have changed sides: you are the first player/);
  },

  async "a button that goes away hands the focus on"(open) {
    const called = "calls=manual&opponent=person&values=0&moves=0,a1,1,b1,2,c1,3,d1";
    const { page, button, keys } = await open(called);
    const focusAfter = async (name) => {
      await button(name).focus();
      await keys("Enter");
      return page.evaluate(() => document.activeElement.id);
    };
    assert.equal(await focusAfter("Call Quarto"), "status");
    assert.equal(await focusAfter("Review"), "status");
    await page.goto(new URL(`#${PUZZLE}&moves=3`, page.url()).href);
    await button("Take back").waitFor();
    assert.equal(await focusAfter("Take back"), "status");
  },
};
