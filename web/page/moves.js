// The move list with its variations, the perfect line and the strip of values.
// Each button holds, as `data-path`, the moves from the start to the position that it leads to.
import { byId, element, fill, pieceImage, setEnabled, setShown, setText } from "./dom.js";
import { currentLine, played, startsWith } from "./state.js";
import { capital, counted, isGift, moveText, playerName, valueText, winner, wins } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./api.js").View} View */

/** @type {Record<string, string | undefined>} */
const MARKS = { blunder: "??", inaccuracy: "?!" };

/** @type {(session: Session, path: string[]) => Record<string, string>} */
const leadingTo = ({ state }, path) =>
  ({ "data-path": path.join(), "aria-current": String(path.join() === played(state).join()) });

/** @type {(session: Session, view: View, path: string[]) => HTMLElement} */
function token(session, view, path) {
  const move = path[path.length - 1];
  const verdict = session.state.values ? session.judgement(path)?.verdict ?? "" : "";
  const mark = MARKS[verdict];
  return element("button", {
    ...leadingTo(session, path),
    class: mark ? `token ${verdict}` : "token",
    "aria-label": moveText(move, view) + (mark ? `, ${verdict}` : ""),
  }, ...Object.hasOwn(view.words, move) ? [pieceImage(move)] : [], move + (mark ?? ""));
}

/**
 * Lays moves out in numbered turns of a placement and a gift, with variations where they branch.
 * @param {Session} session
 * @param {View} view
 * @param {string[][]} lines the first is followed; the others agree with it before `from`
 * @param {number} from
 * @returns {HTMLElement[]}
 */
function turns(session, view, [line, ...others], from) {
  const givenAtStart = view.start.position.replace(/[./:]/g, "").length;
  const laid = [];
  let turn = null;
  for (let i = from; i < line.length; i += 1) {
    const path = line.slice(0, i + 1);
    if (turn === null || isGift(line[i - 1])) {
      const number = 1 + givenAtStart + line.slice(0, i).filter(isGift).length;
      turn = element("span", { class: `turn ${number % 2 ? "odd" : "even"}` }, element("i", {}, `${number}.`));
      laid.push(turn);
    }
    turn.append(token(session, view, path));

    const branches = others.filter((other) =>
      startsWith(other, line.slice(0, i)) && i < other.length && other[i] !== line[i]);
    for (const move of new Set(branches.map((branch) => branch[i]))) {
      laid.push(element("div", { class: "variation", role: "group", "aria-label": "Variation" },
        ...turns(session, view, branches.filter((branch) => branch[i] === move), i)));
      turn = null;
    }
  }
  return laid;
}

/** @type {(session: Session, view: View) => void} */
function showStrip(session, view) {
  const line = currentLine(session.state);
  fill(byId("strip"), session.judgements(line).map((judged, i) => {
    const leader = judged ? winner(judged, judged.player) : "unknown";
    const outcome = leader === "first" || leader === "second" ? wins(session.state, leader) : capital(leader);
    const label = `${capital(moveText(line[i], view))}: ${outcome}`;
    const bar = element("button", { ...leadingTo(session, line.slice(0, i + 1)), class: leader,
      tabindex: "-1", title: label, "aria-label": label });
    bar.style.setProperty("--size", `${48 - 2.5 * (judged?.distance ?? 0)}%`); // taller nearer the end
    return bar;
  }));
}

/** What was wrong with the last move on the board. @param {Session} session */
function comment(session) {
  const judged = session.judgement(played(session.state));
  if (!judged || !MARKS[judged.verdict]) return "";
  return `${capital(judged.verdict)}: ${judged.move} is ${valueText(judged)}. `
    + `Best is ${valueText(judged.best_value)}, with ${judged.best.join(", ")}.`;
}

/** @param {Session} session */
function summary(session) {
  const judged = session.judgements(currentLine(session.state));
  if (judged.includes(undefined)) return "Reviewing…";
  const open = judged.filter((each) => each?.verdict === "unknown").length;
  const rows = ["first", "second"].map((player) => {
    const count = (/** @type {string} */ verdict) =>
      judged.filter((each) => each?.player === player && each.verdict === verdict).length;
    return `${playerName(session.state, player)}: ${counted(count("blunder"), "blunder")}, `
      + counted(count("inaccuracy"), "inaccuracy", "inaccuracies");
  });
  if (open > 0) rows.push(`${counted(open, "move")} not judged within the time limit`);
  return rows.join("\n");
}

/** @type {(session: Session, view: View) => void} */
export function showMoves(session, view) {
  const { state, analysis } = session;
  const list = byId("moves");
  for (const player of ["first", "second"]) setText(`${player}-name`, playerName(state, player));
  if (fill(list, turns(session, view, state.lines, 0))) {
    const current = list.querySelector("[aria-current=true]");
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  }
  const perfect = analysis?.pv ?? [];
  fill(byId("line"), turns(session, view, [[...played(state), ...perfect]], state.at));
  setShown("perfect", state.values && !state.setup && view.result === "unfinished");
  setEnabled(byId("step"), perfect.length > 0);

  const { length } = currentLine(state);
  const reviewed = state.values && length > 0;
  showStrip(session, view);
  setShown("chart", reviewed);
  setText("comment", reviewed ? comment(session) : "");
  setText("summary", reviewed ? summary(session) : "");
  setShown("promote", state.line > 0);
  setShown("prune", state.at > 0);
  for (const id of ["first", "undo"]) setEnabled(byId(id), state.at > 0);
  for (const id of ["redo", "last"]) setEnabled(byId(id), state.at < length);
}
