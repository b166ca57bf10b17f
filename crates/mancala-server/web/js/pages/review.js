/** The addresses of the analysis board: a game to review, a kept study, a study in a link, or a board. */

/** @import { Visit } from "../main.js" */
/** @import { Origin } from "../study/screen.js" */
/** @import { Question, StudyView } from "../types.js" */
import { get, post } from "../api.js";
import { Board } from "../board/board.js";
import { Table } from "../game/table.js";
import { keptGame, sideOf } from "../memory/games.js";
import { currentPlayer } from "../memory/players.js";
import { questionOf } from "../memory/progress.js";
import { seatIn } from "../memory.js";
import { countsOf, questionIn, solverAddress, studyAddress } from "../notation.js";
import { askForRecord } from "../records.js";
import { Screen } from "../study/screen.js";
import { keptStudy, Study } from "../study/study.js";
import { endOfLine, isAnnotated, questionAt } from "../study/tree.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { inform } from "../ui/notices.js";
import { say } from "../words.js";

/**
 * @param {Visit} visit
 * @returns {Promise<Question>}
 */
async function gameToReview({ path: [id], query, signal }) {
  const kept = id ? keptGame(id) : null;
  if (kept && !kept.isRemoved && (kept.result || kept.isGone)) return questionOf(kept, signal);
  if (!id) return questionIn(query);
  return new Table(await get(`games/${id}`, signal), seatIn(id), signal).question();
}

/** A record that was opened is too long for the address, and lies beside it in the history. @type {(board: Question, visit: Visit) => Promise<StudyView>} */
function treeOf(board, { query, signal }) {
  const [text, link] = [history.state?.record, query.get("link")];
  return post("study", text ? { text, rules: board.rules } : link ? { link } : { board }, { signal });
}

/** @type {(study: Study, origin: Origin, visit: Visit) => Promise<Node>} */
async function open(study, origin, visit) {
  const view = await post("position", questionAt(study.tree, study.at), { signal: visit.signal });
  const screen = new Screen(study, view, origin, visit);
  visit.show(screen.stage.element);
  screen.show();
  if (view.warning) inform(view.warning);
  return screen.stage.element;
}

/** @type {(tree: StudyView, visit: Visit) => Node} */
function nothingToReview({ rules, start, heading }, { signal, setTitle }) {
  const board = new Board(signal, { isPicture: true, isAlwaysAcross: true });
  board.show(countsOf(start));
  setTitle(say("review-page-title", { game: heading }));
  return html(
    "div",
    { class: "page" },
    board.element,
    html("p", {}, say("review-page-empty")),
    button("folder", say("review-page-open-game"), askForRecord, "primary"),
    button("search", say("review-page-solver"), solverAddress({ rules, start, moves: [] })),
    button("book", say("analysis-open"), studyAddress({ rules, start, moves: [] })),
  );
}

/** @param {Visit} visit */
export async function reviewPage(visit) {
  const { path, query } = visit;
  const question = await gameToReview(visit);
  const tree = await treeOf(question, visit);
  if (tree.nodes.length === 1 && !isAnnotated(tree)) return nothingToReview(tree, visit);
  const game = path[0] ? keptGame(path[0]) : null;
  const own = (!question.you && game && sideOf(game, currentPlayer())) || undefined;
  const ply = Number.parseInt(query.get("ply") ?? "", 10);
  const study = new Study(tree, question.you ?? own ?? "S");
  return open(study, { tab: isAnnotated(tree) ? "moves" : "review", question, game, own, ply }, visit);
}

/** @param {Visit} visit */
export async function studyPage(visit) {
  const { path, query, signal } = visit;
  if (path[0]) return open(await keptStudy(path[0], signal), { tab: "moves" }, visit);
  const tree = await treeOf(questionIn(query), visit);
  const study = new Study(tree, "S");
  study.at = query.has("link") ? 0 : (tree.main[Number(query.get("ply") ?? -1)] ?? endOfLine(tree, 0));
  return open(study, { tab: "moves" }, visit);
}
