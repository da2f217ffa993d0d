// Puts the page together.
import { preventAccidents } from "./accidents.js";
import { showBoard } from "./board.js";
import { connectControls, showControls } from "./controls.js";
import { connectDialogs } from "./dialogs.js";
import { byId, keepingFocus, setShown, setText } from "./dom.js";
import { Handling } from "./handling.js";
import { noteProgress } from "./learn.js";
import { showMoves } from "./moves.js";
import { showProgress } from "./progress.js";
import { showSeries } from "./series.js";
import { Session } from "./session.js";
import { fitContext, showNotes, showSettings, showStatus } from "./status.js";
import { showTraps } from "./traps.js";
import { showWhy } from "./why.js";

const session = new Session(() => keepingFocus(byId("status"), show));
const handling = new Handling(session);

function show() {
  const { scene, failure } = session;
  byId("page").setAttribute("aria-busy", String(session.busy));
  if (!scene) return setText("loading", failure?.message ?? "Loading the solver…");
  setShown("loading", false);
  setShown("page", true);
  showNotes(session.notes);
  showBoard(scene, handling.selected);
  showStatus(scene, session.refusal);
  showProgress(scene);
  showControls(scene);
  showMoves(scene);
  showSeries(scene);
  noteProgress(scene);
  showWhy(scene);
  showTraps(scene);
  // Not sooner, which would undo the click that asked for the change.
  if (!session.changing) showSettings(scene);
}

preventAccidents();
connectControls(session);
connectDialogs(session);
addEventListener("resize", fitContext);
addEventListener("popstate", () => session.load());
void session.load();
