// The move list with its variations, the perfect line and the strip of values.
// Each button holds, as `data-path`, the moves from the start to the position that it leads to.
import { byId, element, fill, pieceImage, setShown, setText } from "./dom.js";
import { nextToJudge } from "./searches.js";
import { currentLine, pathsAlong, played, startsWith } from "./tree.js";
import { capital, counted, isGift, moveNumber, moveText, playerName, winner, wins } from "./words.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {Record<string, string | undefined>} */
const MARKS = { blunder: "??", inaccuracy: "?!" };

/** @type {(scene: Scene, path: string[]) => Record<string, string>} */
const leadingTo = ({ state }, path) =>
  ({ "data-path": path.join(), "aria-current": String(path.join() === played(state).join()) });

/** @type {(scene: Scene, path: string[]) => HTMLElement} */
function token(scene, path) {
  const move = path[path.length - 1];
  const verdict = scene.values || scene.review ? scene.judgement(path)?.verdict ?? "" : "";
  const mark = MARKS[verdict];
  return element("button", {
    ...leadingTo(scene, path),
    class: mark ? `token ${verdict}` : "token",
    "aria-label": moveText(move, scene.view) + (mark ? `, ${verdict}` : ""),
  }, ...isGift(move) ? [pieceImage(move)] : [], (scene.review && isGift(move) ? "" : move) + (mark ?? ""));
}

/**
 * Lays moves out in numbered turns of a placement and a gift, with variations where they branch.
 * @param {Scene} scene
 * @param {string[][]} lines the first is followed; the others agree with it before `from`
 * @param {number} from
 * @returns {HTMLElement[]}
 */
function turns(scene, [line, ...others], from) {
  const laid = [];
  let turn = null;
  for (let i = from; i <= line.length; i += 1) {
    if (i < line.length) {
      if (turn === null || isGift(line[i - 1])) {
        const number = moveNumber(scene.view, line.slice(0, i));
        turn = element("span", { class: `turn ${number % 2 ? "odd" : "even"}` }, element("i", {}, `${number}.`));
        laid.push(turn);
      }
      turn.append(token(scene, line.slice(0, i + 1)));
    }
    const branches = others.filter((other) =>
      startsWith(other, line.slice(0, i)) && i < other.length && other[i] !== line[i]);
    for (const move of new Set(branches.map((branch) => branch[i]))) {
      laid.push(element("div", { class: "variation", role: "group", "aria-label": "Variation" },
        ...turns(scene, branches.filter((branch) => branch[i] === move), i)));
      turn = null;
    }
  }
  return laid;
}

/** @type {(scene: Scene) => void} */
function showStrip(scene) {
  const line = currentLine(scene.state);
  fill(byId("strip"), pathsAlong(line).map(scene.judgement).map((judged, i) => {
    const leader = judged ? winner(judged, judged.player) : "unknown";
    const outcome = leader === "first" || leader === "second" ? wins(scene.state, leader) : capital(leader);
    const label = `${capital(moveText(line[i], scene.view))}: ${outcome}`;
    const bar = element("button", { ...leadingTo(scene, line.slice(0, i + 1)), class: leader,
      tabindex: "-1", title: label, "aria-label": label });
    bar.style.setProperty("--size", `${48 - 2.5 * (judged?.distance ?? 0)}%`); // taller nearer the end
    return bar;
  }));
}

/** @param {Scene} scene */
function summary(scene) {
  const { state, judgement, failure } = scene;
  const judged = pathsAlong(currentLine(state)).map(judgement);
  if (nextToJudge(scene) && judged.includes(undefined)) return failure ? "Not reviewed" : "Reviewing…";
  const open = judged.filter((each) => !each || each.verdict === "unknown").length;
  const rows = ["first", "second"].map((player) => {
    const count = (/** @type {string} */ verdict) =>
      judged.filter((each) => each?.player === player && each.verdict === verdict).length;
    return `${playerName(state, player)}: ${counted(count("blunder"), "blunder")}, `
      + counted(count("inaccuracy"), "inaccuracy", "inaccuracies");
  });
  if (open > 0) rows.push(`${counted(open, "move")} not judged within the time limit`);
  return rows.join("\n");
}

/** @param {Scene} scene */
export function showMoves(scene) {
  const { state, analysis, values } = scene;
  const list = byId("moves");
  for (const player of ["first", "second"]) {
    setText(`${player}-name`, playerName(state, player));
    setText(`${player}-wins`, wins(state, player));
  }
  if (fill(list, scene.setup ? [] : turns(scene, state.tree, 0))) {
    // Only as far as needed, so that a move stays under the finger that chose it.
    const current = list.querySelector("[aria-current=true]");
    const [top, height] = current instanceof HTMLElement ? [current.offsetTop, current.offsetHeight] : [0, 0];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
  }
  const lineShown = scene.open && (values || Boolean(scene.puzzle?.slip));
  fill(byId("line"), turns(scene, [[...played(state), ...lineShown ? analysis?.pv ?? [] : []]], state.at));
  // Beside traps, a line matters only as the punishment.
  setShown("perfect", lineShown && !state.why && !(scene.traps && analysis?.outcome === "draw"));

  const reviewed = (values || scene.review !== null) && currentLine(state).length > 0;
  setShown("review-moves", !scene.puzzle && !scene.review && currentLine(state).length > 0);
  if (reviewed) showStrip(scene);
  setShown("chart", reviewed);
  setText("summary", reviewed ? summary(scene) : "");
}
