// Redraws docs/board.png from the page of build/release.
import { fileURLToPath } from "node:url";
import { launchChromium, serve } from "../tests/support.js";
import { user } from "../tests/user.js";

const GAME = "moves=9,c4,1,d2,7,b3,b,a4,d,b4,4,c1,0,b1,6,c3,2,d4,8&at=15";

const [server, browser] = await Promise.all([serve(), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1320, height: 740 }, reducedMotion: "reduce" });
await page.goto(`${server.url}#${GAME}`);
await user(page).settle();
await page.screenshot({ path: fileURLToPath(new URL("../../docs/board.png", import.meta.url)) });
await Promise.all([browser.close(), server.stop()]);
