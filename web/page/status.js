// The words around the board: whose turn it is, the value, the rules and what went wrong.
import { Unreachable } from "./api.js";
import { byId, element, fill, setShown, setText, typed } from "./dom.js";
import { played } from "./state.js";
import { capital, counted, moveText, playerName, valueText, winner, wins } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./api.js").View} View */
/** @typedef {{title: string, detail: string, mood?: "good" | "bad"}} Status */

/** @type {(session: Session, view: View) => Status} */
function gameStatus({ state, player, solversTurn, thinking }, view) {
  const lines = view.lines.map(({ text }) => `${capital(text)}.`).join(" ");
  if (view.result === "draw") return { title: "Draw", detail: "The board is full." };
  if (view.result !== "unfinished") return { title: `Quarto! ${wins(state, view.result)}`, detail: lines };
  const name = playerName(state, player);
  if (solversTurn) {
    return { title: thinking ? "The solver is thinking…" : "The solver’s turn", detail: `Strength: ${state.opponent}` };
  }
  if (view.legal.includes("quarto")) return { title: `${name} may call`, detail: lines };
  return {
    title: name === "You" ? "Your turn" : name,
    detail: view.hand ? `Place the ${view.words[view.hand]} piece.` : "Choose a piece to give.",
  };
}

/** @type {(session: Session, view: View) => Status} */
function puzzleStatus(session, view) {
  const { state, slip } = session;
  const judged = session.judgements(played(state));
  const wrong = judged[slip];
  if (wrong) {
    return { title: "Not the solution", mood: "bad",
      detail: `${wrong.move} is ${valueText(wrong)}, and there is ${valueText(wrong.best_value)}.` };
  }
  const { detail } = gameStatus(session, view);
  const toDraw = state.puzzle === "0";
  if (toDraw ? judged[0]?.verdict === "best" : view.result === state.side && !judged.includes(undefined)) {
    return { title: "Solved!", mood: "good", detail: toDraw ? `Only ${view.moves[0]} holds the draw.` : detail };
  }
  return {
    title: toDraw ? "Find the only draw" : `Win in ${counted(Number(state.puzzle), "placement")}`,
    detail: session.solversTurn ? "The solver replies." : detail,
  };
}

/** @type {(session: Session, view: View) => Status} */
function status(session, view) {
  if (session.state.setup) {
    return { title: "Set up a position", detail: "Move pieces freely among the tray, the board and the hand." };
  }
  return session.state.puzzle ? puzzleStatus(session, view) : gameStatus(session, view);
}

/** @type {(session: Session, view: View) => string} */
function valueTitle({ state, analysis, player, problem }, view) {
  if (state.setup) return "Values come after set-up";
  if (view.result !== "unfinished") return "The game is over";
  if (!state.values) return "Values are hidden";
  if (!analysis) return problem ? "No value" : "Solving…";
  if (analysis.outcome === "unknown") return "Not solved within the time limit";
  if (analysis.outcome === "draw") return "Draw with perfect play";
  const when = analysis.distance ? `in ${counted(analysis.distance, "placement")}` : "by calling";
  return `${wins(state, winner(analysis, player))} ${when}`;
}

/** The latest turn, for those who cannot see it happen. @type {(session: Session, view: View) => string[]} */
const lastTurn = ({ state }, view) => view.moves
  .map((move, i) => `${playerName(state, view.players[i])}: ${moveText(move, view)}`)
  .slice(state.opponent ? -2 : -1);

/** @type {(session: Session, view: View) => void} */
export function showStatus(session, view) {
  const { state, analysis } = session;
  const { title, detail, mood } = status(session, view);
  const value = valueTitle(session, view);
  setText("status", title);
  setText("detail", detail);
  byId("turn").dataset.mood = mood ?? "";
  byId("turn").classList.toggle("over", view.result !== "unfinished" && !state.setup);
  setText("value", value);
  if (!session.thinking) {
    const news = [...lastTurn(session, view), title, detail.replace(/\.$/, ""), ...analysis ? [value] : []];
    setText("announcer", news.join(". "));
  }
  const threats = view.lines.filter(({ complete }) => state.values && !state.setup && !complete);
  fill(byId("threats"), threats.map(({ text }) => element("li", {}, capital(text))));

  setShown("call", session.choices.includes("quarto"));
  setShown("try-again", mood === "bad");
  setShown("next-puzzle", mood === "good");
  setShown("review", view.result !== "unfinished" && !state.values && !state.setup);
  for (const id of ["finish-setup", "clear", "lapsed-choice"]) setShown(id, state.setup);
}

/** @type {(session: Session, view: View) => void} */
export function showSettings({ state }, view) {
  typed("values", HTMLInputElement).checked = state.values;
  typed("lapsed", HTMLInputElement).checked = state.lapsed;
  typed("rules", HTMLSelectElement).value = view.rules;
  typed("position", HTMLInputElement).value = view.position;
  for (const box of byId("traits").querySelectorAll("input")) {
    box.checked = view.traits.includes(box.value);
    box.disabled = box.checked && view.traits.length === 1;
  }
}

/** @param {Error | null} problem */
export function showProblem(problem) {
  setShown("problem", problem !== null);
  setShown("retry", problem instanceof Unreachable);
  setText("problem-text", problem?.message ?? "");
}
