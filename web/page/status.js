// The words around the board: whose turn it is and what to do, the value, and what went wrong.
import { lastChoice } from "./commands.js";
import { byId, element, fill, setShown, setText, typed } from "./dom.js";
import { placeText } from "./learn.js";
import { timeAllowed } from "./progress.js";
import { puzzleStatus } from "./puzzle.js";
import { reviewStatus } from "./review.js";
import { aim, noLine, rulesText } from "./rules.js";
import { draftOf, hasMoves, opponentOf, playOf } from "./state.js";
import { strengthText } from "./strengths.js";
import { currentLine, pathsAlong } from "./tree.js";
import * as words from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").Value} Value */

/**
 * @typedef {object} Status
 * @property {string} title
 * @property {string} detail what to do, or why the game ended
 * @property {string} [remark] on what has just happened
 * @property {"good" | "bad"} [mood]
 * @property {string} [action] a button's id
 * @property {"show-tactic"} [offer] that of another, among the words
 */

/** @type {(marks: import("./api.js").Mark[], kind: string) => string} */
const told = (marks, kind) => marks.filter((mark) => mark.kind === kind).map(words.markText).join(" ");

/** @type {(scene: Scene) => Status} */
function ending({ state, view, marks }) {
  const action = view.moves.length > 0 ? "review" : undefined;
  if (view.result === "draw") {
    const reason = told(marks, "void") ? "no line was called in time" : noLine(view);
    return { title: "Draw", detail: `The board is full, and ${reason}.`, action };
  }
  const loser = words.subject(state, words.other(view.result));
  const missed = view.hand || view.moves.includes("pass") ? ` ${loser} missed the call.` : "";
  return { title: `Quarto! ${words.wins(state, view.result)}`, detail: told(marks, "complete") + missed, action };
}

/** @param {Scene} scene */
function prompt({ state, view, player, marks, closing }) {
  const rival = words.mention(state, words.other(player));
  const line = told(marks, "complete");
  if (line && view.calls === "auto" && !view.hand) return `Nobody saw the line. Choose a piece for ${rival} to place.`;
  if (line) return `${line} Call Quarto to win${view.calls === "auto" ? ", or place the piece if nobody saw it" : ""}.`;
  if (closing) return "The board is full. Call Quarto if you see a line. If you both pass, it is a draw.";
  if (view.hand) return `Place the ${view.words[view.hand]} piece that ${rival} gave you.`;
  return `Choose a piece for ${rival} to place.${view.pool.length >= 15 ? ` ${aim(view)}` : ""}`;
}

/** What was wrong with the moves that one Undo would take back. @param {Scene} scene */
function comment(scene) {
  const { state, view, values, judgement } = scene;
  const latest = values ? pathsAlong(view.moves).slice(Math.max(0, lastChoice(scene))).map(judgement) : [];
  const judged = latest.find((each) => each && ["blunder", "inaccuracy"].includes(each.verdict));
  if (!judged) return "";
  const side = opponentOf(state)?.side;
  const whose = !side ? "" : judged.player === side ? "your " : "the solver’s ";
  const { verdict, move, best_value: before } = judged;
  const said = (/** @type {Value} */ { outcome, distance }) => `a ${outcome}${distance ? ` in ${distance}` : ""}`;
  const deed = words.isGift(move) ? "that gift" : words.doing(move).toLowerCase();
  return `${words.capital(whose + verdict)}: ${deed} turns ${said(before)} into ${said(judged)}.`
    + (verdict === "blunder" ? " Review says why." : "");
}

/** The most pressing news of the last moves. @param {Scene} scene */
function remark(scene) {
  const lapse = scene.open ? told(scene.marks.filter(({ fresh }) => fresh), "void") : "";
  const haste = scene.unproven ? "The solver’s time was up, so its move may not be the best." : "";
  return lapse || comment(scene) || haste;
}

/** @type {(scene: Scene) => Status} */
function gameStatus(scene) {
  const { state, view, player } = scene;
  if (!scene.open) return ending(scene);
  if (scene.thinking) {
    const task = view.hand ? "It places the piece that you gave it."
      : scene.closing ? "It looks for a line to call." : "It chooses a piece for you to place.";
    const seconds = timeAllowed(scene);
    if (seconds === 0) return { title: "The solver is thinking…", detail: task };
    return { title: "The solver is thinking…", detail: `${task} It has up to ${seconds} s.`, action: "hurry" };
  }
  if (scene.solversTurn) {
    const next = words.doing(currentLine(state)[state.at]).toLowerCase();
    return { title: "Earlier in the game", detail: `The solver went on by ${next}.`, action: "resume" };
  }
  const name = words.playerName(state, player);
  return {
    title: name === "You" ? "Your turn" : `${name}’s turn`,
    detail: prompt(scene),
    action: view.calls === "manual" || view.legal.includes("quarto") ? "call"
      : state.mode.kind === "analysis" && currentLine(state).length > 1 ? "review" : undefined,
  };
}

/** @type {(scene: Scene) => Status} */
function status(scene) {
  if (scene.failure) return { title: "No answer", detail: scene.failure.message, mood: "bad", action: "retry" };
  if (scene.setup) {
    const detail = "Choose a piece, then where it goes: a square, the hand or the tray. Or drag it there.";
    const remark = draftOf(scene.state) && hasMoves(scene.state) ? "Done replaces the game; Cancel keeps it." : "";
    return { title: "Set up a position", detail, remark, action: "finish-setup" };
  }
  if (scene.welcome) return { title: "What would you like to do?", detail: "" };
  if (scene.review) return reviewStatus(scene, scene.review);
  const game = { ...gameStatus(scene), remark: remark(scene) };
  return scene.puzzle ? puzzleStatus(scene, scene.puzzle, game) : game;
}

/** @param {Scene} scene */
function valueTitle({ state, setup, open, closing, values, analysis, thinking, player, failure }) {
  if (setup) return "Values come after set-up";
  if (!open) return "The game is over";
  if (!values) return "Values are hidden";
  if (closing) return "The board is full";
  if (!analysis) return failure ? "No value" : thinking ? "The solver is to move" : "Solving…";
  if (analysis.outcome === "unknown") return "Not solved within the time limit";
  if (analysis.outcome === "draw") return "Draw with perfect play";
  const when = analysis.distance ? `in ${words.placements(analysis.distance)}` : "by calling";
  return `${words.wins(state, words.winner(analysis, player))} ${when}`;
}

/** @param {Scene} scene */
function legend({ state, values, open, analysis, player }) {
  if (!values || !open) return "";
  if (state.traps) return "A percentage is the share of replies that lose. Gifts that lose at once are not counted.";
  const draws = analysis?.outcome === "draw" ? analysis.moves.filter(({ outcome }) => outcome === "draw").length : 0;
  return `Each label tells how that move ends for ${words.mention(state, player)} with perfect play. `
    + (draws > 1 ? "Traps shows which draws are the hardest to answer." : "A number counts the placements to the end.");
}

/** The latest turn, for those who cannot see it happen. @param {Scene} scene */
const lastTurn = ({ state, view }) => view.moves
  .map((move, i) => `${words.playerName(state, view.players[i])}: ${words.moveText(move, view)}`)
  .slice(opponentOf(state) ? -2 : -1);

/** @type {(scene: Scene, refusal: string) => void} */
export function showStatus(scene, refusal) {
  const { setup, values, analysis, marks } = scene;
  const { title, detail, remark = "", mood, action, offer } = status(scene);
  // The first screen has no room for more than its title.
  setText("status", scene.welcome && refusal ? "First choose one of these" : title);
  setText("detail", scene.welcome ? "" : refusal || detail);
  setText("remark", refusal ? "" : remark);
  byId("turn").dataset.mood = mood ?? "";
  byId("turn").classList.toggle("refused", refusal !== "");
  for (const button of byId("action").children) setShown(button.id, button.id === action);
  setShown("show-tactic", offer !== undefined);
  setShown("pass", scene.choices.includes("pass"));
  const { mode } = scene.state;
  setShown("missed", mode.kind === "analysis" && scene.view.calls === "auto" && !scene.open && !scene.view.hand
    && scene.view.pool.length > 0 && scene.view.moves.at(-1) !== "quarto");
  setShown("welcome", scene.welcome);
  setShown("hand", !scene.welcome);
  byId("page").classList.toggle("reviewing", Boolean(scene.review));
  setShown("stepper", !setup && !scene.review);
  setShown("analysis", !scene.review);
  setShown("review-tools", Boolean(scene.review));
  setShown("setup-tools", setup);

  setText("value", valueTitle(scene));
  setText("legend", legend(scene));
  fill(byId("marks"), marks.filter(({ kind }) => kind !== "complete")
    .map((mark) => element("li", { class: mark.kind }, words.markText(mark))));
  if (refusal || !scene.thinking) {
    const news = [...lastTurn(scene), remark, title, detail, values && analysis ? valueTitle(scene) : ""];
    setText("announcer", refusal || news.filter(Boolean).map((each) => each.replace(/\.$/, "")).join(". "));
  }
}

/** Tells the layout how many rows the rules and the opponent take, so that the board can make room. */
export function fitContext() {
  byId("page").style.setProperty("--context", `${byId("context").offsetHeight}px`);
}

/** @param {Scene} scene */
export function showSettings({ state, view }) {
  typed("values", HTMLInputElement).checked = state.values;
  typed("why", HTMLInputElement).checked = state.why;
  typed("traps", HTMLInputElement).checked = state.traps;
  typed("lapsed", HTMLInputElement).checked = draftOf(state)?.lapsed ?? Boolean(view.lapsed);
  const position = typed("position", HTMLInputElement);
  const text = view.text ?? location.href;
  if (position.value !== text) position.value = text;
  setText("rules", rulesText(view));
  const play = playOf(state);
  setText("opponent", play.kind === "solver" ? words.capital(strengthText(play.opponent.strength))
    : play.kind === "analysis" ? "You move for both players" : placeText(state));
  fitContext();
}

/** @param {string[]} notes */
export function showNotes(notes) {
  setShown("notes", notes.length > 0);
  setText("notes-text", notes.map(words.capital).join("\n"));
}
