// The words around the board: whose turn it is and what to do, the value, and what went wrong.
import { lastChoice } from "./commands.js";
import { byId, element, fill, setShown, setText, typed } from "./dom.js";
import { puzzleStatus } from "./puzzle.js";
import { rulesText } from "./rules.js";
import { againstSolver } from "./state.js";
import { currentLine, pathsAlong } from "./tree.js";
import * as words from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./api.js").Value} Value */
/** @typedef {{title: string, detail: string, mood?: "good" | "bad", action?: string}} Status with a button's id */

const AIM = " Whoever completes a line of four pieces that share a trait wins.";

/** @type {(scene: Scene, kind: string) => string} */
const told = ({ marks }, kind) => marks.filter((mark) => mark.kind === kind).map(words.markText).join(" ");

/** @type {(scene: Scene) => Status} */
function ending(scene) {
  const { state, view } = scene;
  const action = scene.values ? undefined : "review";
  if (view.result === "draw") {
    const reason = told(scene, "void") ? "no line was called in time" : "no line has four pieces that share a trait";
    return { title: "Draw", detail: `The board is full, and ${reason}.`, action };
  }
  const missed = view.hand ? ` ${words.capital(words.mention(state, words.other(view.result)))} missed the call.` : "";
  const detail = comment(scene) || told(scene, "complete") + missed;
  return { title: `Quarto! ${words.wins(state, view.result)}`, detail, action };
}

/** @param {Scene} scene */
function prompt(scene) {
  const { state, view, player } = scene;
  const rival = words.mention(state, words.other(player));
  if (told(scene, "complete")) return `${told(scene, "complete")} Call Quarto to win.`;
  if (view.legal.length === 1 && view.legal[0] === "quarto") return "The board is full. Is there a line to call?";
  if (view.hand) return `Place the ${view.words[view.hand]} piece that ${rival} gave you.`;
  return `Choose a piece for ${rival} to place.${view.pool.length >= 15 ? AIM : ""}`;
}

/** What was wrong with the moves that one Undo would take back. @param {Scene} scene */
function comment(scene) {
  const { state, view, values, judgement } = scene;
  const latest = values ? pathsAlong(view.moves).slice(Math.max(0, lastChoice(scene))).map(judgement) : [];
  const judged = latest.find((each) => each && ["blunder", "inaccuracy"].includes(each.verdict));
  if (!judged) return "";
  const whose = !againstSolver(state) ? "" : judged.player === state.side ? "your " : "the solver’s ";
  const { verdict, move, best, best_value: before } = judged;
  const said = (/** @type {Value} */ { outcome, distance }) => `a ${outcome}${distance ? ` in ${distance}` : ""}`;
  const better = words.listed(best.length > 5 ? [...best.slice(0, 4), `${best.length - 4} more`] : best, "or");
  return `${words.capital(whose + verdict)}: ${words.doing(move).toLowerCase()} turns ${said(before)} `
    + `into ${said(judged)}. Best was ${best[0] === "quarto" ? "to call Quarto" : better}.`;
}

/** @type {(scene: Scene) => Status} */
function gameStatus(scene) {
  const { state, view, player } = scene;
  if (!scene.open) return ending(scene);
  if (scene.thinking) {
    const task = view.hand ? "It places the piece that you gave it." : "It chooses a piece for you to place.";
    return { title: "The solver is thinking…", detail: task };
  }
  if (scene.solversTurn) {
    const next = words.doing(currentLine(state)[state.at]).toLowerCase();
    const detail = comment(scene) || `The solver went on by ${next}.`;
    return { title: "Earlier in the game", detail, action: "resume" };
  }
  const name = words.playerName(state, player);
  return {
    title: name === "You" ? "Your turn" : `${name}’s turn`,
    detail: comment(scene) || prompt(scene),
    action: view.calls === "manual" || view.legal.includes("quarto") ? "call" : undefined,
  };
}

/** @type {(scene: Scene) => Status} */
function status(scene) {
  if (scene.failure) return { title: "No answer", detail: scene.failure.message, mood: "bad", action: "retry" };
  if (scene.state.setup) {
    const detail = "Choose a piece, then where it goes: a square, the hand or the tray. Or drag it there.";
    return { title: "Set up a position", detail, action: "finish-setup" };
  }
  return scene.puzzle ? puzzleStatus(scene, scene.puzzle, gameStatus(scene)) : gameStatus(scene);
}

/** @param {Scene} scene */
function valueTitle({ state, open, values, analysis, thinking, player, failure }) {
  if (state.setup) return "Values come after set-up";
  if (!open) return "The game is over";
  if (!values) return "Values are hidden";
  if (!analysis) return failure ? "No value" : thinking ? "The solver is to move" : "Solving…";
  if (analysis.outcome === "unknown") return "Not solved within the time limit";
  if (analysis.outcome === "draw") return "Draw with perfect play";
  const when = analysis.distance ? `in ${words.placements(analysis.distance)}` : "by calling";
  return `${words.wins(state, words.winner(analysis, player))} ${when}`;
}

/** The latest turn, for those who cannot see it happen. @param {Scene} scene */
const lastTurn = ({ state, view }) => view.moves
  .map((move, i) => `${words.playerName(state, view.players[i])}: ${words.moveText(move, view)}`)
  .slice(againstSolver(state) ? -2 : -1);

/** @type {(scene: Scene, refusal: string) => void} */
export function showStatus(scene, refusal) {
  const { state, values, analysis, marks } = scene;
  const { title, detail, mood, action } = status(scene);
  setText("status", title);
  setText("detail", refusal || detail);
  byId("turn").dataset.mood = mood ?? "";
  byId("turn").classList.toggle("refused", refusal !== "");
  for (const button of byId("action").children) setShown(button.id, button.id === action);
  setShown("stepper", !state.setup);
  setShown("setup-tools", state.setup);

  setText("value", valueTitle(scene));
  setText("legend", !values || !scene.open ? "" : "Each label tells how that move ends for "
    + `${words.mention(state, scene.player)} with perfect play. A number counts the placements to the end.`);
  fill(byId("marks"), marks.filter(({ kind }) => kind !== "complete")
    .map((mark) => element("li", { class: mark.kind }, words.markText(mark))));
  if (refusal || !scene.thinking) {
    const news = [...lastTurn(scene), title, detail.replace(/\.$/, ""), values && analysis && valueTitle(scene)];
    setText("announcer", refusal || news.filter(Boolean).join(". "));
  }
}

/** @param {Scene} scene */
export function showSettings({ state, view }) {
  typed("values", HTMLInputElement).checked = state.values;
  typed("why", HTMLInputElement).checked = state.why;
  typed("lapsed", HTMLInputElement).checked = state.draft?.lapsed ?? Boolean(view.lapsed);
  const position = typed("position", HTMLInputElement);
  if (position.value !== view.text) position.value = view.text;
  setText("rules", rulesText(view));
}

/** @param {string[]} notes */
export function showNotes(notes) {
  setShown("notes", notes.length > 0);
  setText("notes-text", notes.map(words.capital).join("\n"));
}
