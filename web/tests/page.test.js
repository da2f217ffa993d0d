// The page of `serve`, in headless Chromium.
import assert from "node:assert/strict";
import test from "node:test";
import scenarios from "./scenarios/index.js";
import { launchChromium, serve } from "./support.js";
import { LATE, runScenarios } from "./user.js";

const withServer = {
  async "a stopped server is said plainly, and the game goes on when it is back"(open) {
    const first = await serve();
    const { play, press, status, detail, position } = await open(`position=${LATE}`, { at: first.url });
    await first.stop();
    await play("a1");
    assert.match(await detail(), /^The server has stopped/);
    assert.equal(await position(), LATE);
    const second = await serve("--port", first.port);
    try {
      await press("Try again");
      assert.equal(await status(), "First player’s turn");
      await play("a1");
      assert.equal(await position(), "7b5./1.../..e./.f82");
    } finally {
      await second.stop();
    }
  },
};

test("the page with its server", async (t) => {
  const [server, browser] = await Promise.all([serve(), launchChromium()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  await runScenarios(t, browser, server.url, { ...scenarios, ...withServer });
});
