// Puts the page together.
import { showBoard } from "./board.js";
import { connectControls } from "./controls.js";
import { connectDialogs } from "./dialogs.js";
import { Handling } from "./handling.js";
import { showMoves } from "./moves.js";
import { Session } from "./session.js";
import { showProblem, showSettings, showStatus } from "./status.js";

const session = new Session(show);
const handling = new Handling(session, show);

function show() {
  const { view } = session;
  document.querySelector("main")?.setAttribute("aria-busy", String(session.busy));
  showProblem(session.problem);
  if (!view) return;
  if (!session.state.setup) handling.selected = null;
  showBoard(session, view, handling.selected);
  showStatus(session, view);
  showMoves(session, view);
  // Not sooner, which would undo the click that asked for the change.
  if (!session.changing) showSettings(session, view);
}

connectControls(session);
connectDialogs(session);
addEventListener("popstate", () => session.load());
void session.load();
