// Text that comes in, and files that go out.
import assert from "node:assert/strict";
import { run, valuesOf } from "../support.js";
import { GAME, LATE, START } from "../user.js";

export default {
  async "a pasted record is reviewed, and can be downloaded with the board"(open) {
    const { page, paste, click, status, remark, count, download, address } = await open(`position=${LATE}`);
    await paste(`# start: ${START}\r\n${GAME}`);
    assert.equal(await status(), "Quarto! Second player wins");
    assert.deepEqual(await page.locator("#moves :is(.blunder, .inaccuracy)").allInnerTexts(), ["d1??", "6?!"]);
    assert.deepEqual([await count("#strip .draw"), await count("#strip .second")], [7, 7]);
    await click(page.locator("#moves .blunder"));
    assert.match(await remark(), /^Blunder: placing on d1 turns a draw into a loss in \d\. Review says why/);
    assert.equal(await count("#overlay .threat"), await count("#marks li"));
    assert.ok(await count("#marks li") > 0);

    assert.match(await download("Download SVG"), /^<svg.*<title>\.b53\/1\.9\.\/\.\.e\.\/4f87 /);
    await paste(await download("Download record"));
    assert.equal(await address(), `position=${START}&moves=${GAME.split(" ")}`);
  },

  async "each paste starts empty, keeps the rules of its text, and may be a link"(open) {
    const link = `rules=squares&moves=b,b1,8&moves=b,b1,3&line=1`;
    const { page, paste, values, address, text } = await open(link);
    const own = page.url();
    await paste(START);
    await paste(JSON.stringify({ position: LATE, rules: "torus", traits: ["color", "top"] }));
    assert.equal(await text("#rules"), "Torus rules; beginner game: only color and top count");
    assert.deepEqual(await values(), valuesOf(LATE, "--rules=torus", "--traits=color,top"));
    await paste(own);
    assert.equal(await address(), link);
  },

  async "buttons settle what could be read in two ways, and other names and numbers are understood"(open) {
    const { page, press, choose, paste, position, text } = await open("");
    await paste(JSON.stringify({ Board: ".b5./1.../..e./.f82", selectedPiece: 7 }));
    assert.deepEqual([await position(), await page.isVisible("#notes")], [LATE, false]);
    await paste(JSON.stringify({ board: [0, 12, 6, 0, ...Array(12).fill(0)], nextUp: 8, spare: 9 }));
    assert.match(await text("#paste-dialog .fault"), /1 to 16/);
    for (const remedy of ["Numbers start at 1", "Ignore nextUp", "Read spare as piece"]) await press(remedy);
    assert.deepEqual([await position(), await page.isVisible("#notes")], [".b5./..../..../....:8", false]);

    await press("Paste");
    await page.keyboard.insertText("[1,2,3,4, 0,0,0,0, 0,0,0,0, 0,0,0,16]");
    await choose({ "[name=numbering]": "bga" });
    await press("Load");
    assert.equal(await position(), "680a/..../..../...f");
  },

  async "a reading holds for its own text alone, and says what it renumbers"(open) {
    const { page, press, paste, position, text } = await open("");
    await paste("[1,1,3,0, 0,0,0,0, 0,0,0,0, 0,0,0,16]");
    await press("Board Game Arena’s numbers");
    assert.match(await text("#paste-dialog .fault"), /stands on a1 and on b1/);
    await page.fill("#pasted", "[1,2,3,-1, -1,-1,-1,-1, -1,-1,-1,-1, -1,-1,-1,-1]");
    await press("Load");
    assert.equal(await position(), "123./..../..../....");
    await paste("piece,square\n3,5\n4,6");
    assert.match(await text("#paste-dialog .fault"), /the pieces are then counted from there too/);
  },

  async "what the program and the page print can be pasted, rules and all"(open) {
    const { page, paste, press, position, address } = await open("rules=torus&traits=top");
    const drawn = ".b5./3..1/2.e./.f8.";
    for (const text of [`# rules: squares\n# traits: color,height,shape,top\n${drawn}`,
      run("solve", drawn, "--rules=squares").stdout.split("\n")[0],
      `${new URL(page.url()).host}/#position=${drawn}&rules=squares`]) {
      await paste(text);
      assert.equal(await address(), `position=${drawn}&rules=squares`);
      await page.goBack();
    }
    await paste(run("review", "--calls=manual", "--moves=0 a1 1 b1 2 c1 3 d1", "--json").stdout);
    assert.equal(await address(), "calls=manual&moves=0,a1,1,b1,2,c1,3,d1");
    assert.equal(await page.inputValue("#position"), "0123/..../..../.... rules=standard");

    await paste("[1,2,3,0, 0,0,0,0, 0,0,0,0, 0,0,0,16]");
    await press("Board Game Arena’s numbers");
    assert.equal(await position(), "680./..../..../...f");
  },

  async "errors are said as text, and lose nothing"(open) {
    const { page, paste, press, text, count, position } = await open(`position=${LATE}`);
    for (const [pasted, fault] of [[".b5./..../..e./.fb.", /piece b .*b1/i], ["b <i>x</i>", /<i>x<\/i>/],
      [new URL("#moves=b,b1&moves=b,b", page.url()).href, /piece b/i], [new URL("x", page.url()).href, /no game/]]) {
      await paste(pasted);
      assert.match(await text("#paste-dialog .fault"), fault);
      assert.equal(await count(".fault *"), 0);
      await press("Cancel");
    }
    assert.equal(await position(), LATE);

    await page.goto(new URL("#rules=<i>x</i>", page.url()).href);
    await page.getByText("This link cannot be shown").waitFor();
    assert.match(await text("#notes-text"), /<i>x<\/i>/);
    assert.equal(await count("#notes-text *"), 0);
  },

  async "a paste leaves hidden values hidden"(open) {
    const { page, paste, position, count } = await open("values=0");
    for (const text of [LATE, new URL(`#position=${LATE}`, page.url()).href]) {
      await paste(text);
      assert.deepEqual([await position(), await count(".spot .value")], [LATE, 0]);
    }
  },
};
