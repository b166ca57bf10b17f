/** @import { Visit } from "../main.js" */
/** @import { Puzzle } from "../types.js" */
import { get } from "../api.js";
import { currentPlayer } from "../memory/players.js";
import { hasSolvedDaily, notePuzzle, statsOf } from "../memory/progress.js";
import { dayOf } from "../memory/storage.js";
import { puzzleStage } from "../study/puzzle-stage.js";
import { button, chooser } from "../ui/controls.js";
import { draw } from "../ui/dom.js";
import { rulebook, ruleField, rulesAskedFor } from "../ui/rule-fields.js";
import { share } from "../ui/share.js";
import { say } from "../words.js";
import { worksheetAddress } from "./worksheet.js";

const KINDS = ["daily", "easy", "medium", "hard"];

/**
 * @param {string} kind
 * @param {string} rules
 */
function addressOf(kind, rules) {
  const query = new URLSearchParams({ rules });
  return `#/puzzle?${query}${kind === "daily" ? "" : `&difficulty=${kind}&seed=${Math.floor(Math.random() * 1e9)}`}`;
}

/**
 * Empty until this daily puzzle is solved.
 * @param {Puzzle} puzzle
 * @param {string} day On which it was opened.
 * @param {AbortSignal} signal
 */
async function streakText(puzzle, day, signal) {
  if (!hasSolvedDaily(puzzle, day)) return "";
  if (day !== dayOf()) return say("puzzle-page-yesterday");
  const { streak } = (await statsOf(currentPlayer(), signal)).puzzles;
  return streak > 1 ? say("puzzle-page-streak", { count: streak }) : say("puzzle-page-come-back");
}

/** @param {Visit} visit */
export async function puzzlePage({ query, signal, setTitle }) {
  const kind = [...query.keys()].every((key) => key === "rules") ? "daily" : (query.get("difficulty") ?? "medium");
  const book = await rulebook(rulesAskedFor(query), signal);
  const asked = new URLSearchParams(query);
  asked.set("rules", book.rules);
  if (kind === "daily") asked.set("daily", "true");
  const day = dayOf();
  /** @type {Puzzle} */
  const puzzle = await get(`puzzle?${asked}`, signal);
  const question = { rules: puzzle.rules, position: puzzle.position };
  const another = (look = "") =>
    button(
      "next",
      say("puzzle-page-another"),
      () => location.assign(addressOf(kind === "daily" ? "medium" : kind, puzzle.rules)),
      look,
    );

  const address = `#/puzzle?${new URLSearchParams(question)}`;
  const shareButton = () =>
    button("send", say("puzzle-page-share"), () =>
      share(say("puzzle-page-share-title"), say("puzzle-page-share-detail"), address),
    );

  const printButton = () =>
    button(
      "print",
      say("board-button-print"),
      worksheetAddress({ rules: puzzle.rules, difficulty: kind === "daily" ? "easy" : kind }),
    );

  const isDaily = kind === "daily";
  const news = async () => (isDaily ? streakText(puzzle, day, signal) : "");
  const stage = await puzzleStage(
    puzzle,
    {
      remark: await news().catch(() => ""),
      tried: (isSolved) => notePuzzle(puzzle, isDaily, isSolved, day),
      news,
      buttons: (state) => [
        another(state === "right" ? "primary" : ""),
        shareButton(),
        state === "asking" && printButton(),
      ],
    },
    signal,
  );

  setTitle(kind === "daily" ? say("puzzle-page-daily") : say("puzzle-page-title"));
  const kinds = KINDS.map((value) => ({ value, label: say("puzzle-page-kind", { kind: value }) }));
  draw(
    stage.strip,
    ruleField(book.options[0], (rules) => location.assign(addressOf(kind, rules)), {
      isBare: true,
      isMenu: true,
    }),
    chooser(say("puzzle-page-kinds"), kinds, kind, (value) => location.assign(addressOf(value, puzzle.rules)), {
      isBare: true,
    }),
  );
  return stage.element;
}
