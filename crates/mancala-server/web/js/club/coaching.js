/** What one child most often misses, from their reviewed games, and a worksheet of it. */

/** @import { MissedIdeas } from "../types.js" */
/** @import { Member } from "./members.js" */
/** @import { Reviewing } from "./reviews.js" */
import { post } from "../api.js";
import { isSameName } from "../memory/players.js";
import { shownName } from "../notation.js";
import { newestOnly } from "../time.js";
import { button, entry, list } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, view } from "../ui/dom.js";
import { attempt, inform, sentenceFor } from "../ui/notices.js";
import { say } from "../words.js";
import { pickFile } from "./files.js";
import { printPaper } from "./paper.js";
import { playerOf, reviewsDue, reviewsOfFile } from "./reviews.js";

/** The service looks at no more. */
const MOST_STUDIED = 30;

/** @param {MissedIdeas} missed */
function ideaList({ ideas, proven }) {
  const items = ideas.map(({ text, count }) =>
    html("li", {}, html("b", {}, text), " ", html("small", {}, say("club-missed", { count }))),
  );
  return [
    items.length > 0 && html("ol", { class: "ideas" }, ...items),
    html("small", {}, say("club-from-mistakes", { count: proven })),
  ];
}

/**
 * @param {string} label
 * @param {Member["events"]} events
 * @param {AbortSignal} signal
 */
export function coaching(label, events, signal) {
  const nextStudy = newestOnly(signal);
  /** @type {MissedIdeas | null} */
  let missed = null;
  /** @type {Reviewing[]} */
  let due = [];
  let status = "";
  let isReviewing = false;
  const tell = (/** @type {string} */ text) => {
    status = text;
    redraw();
  };
  const study = async () => {
    const [mistakes = [], asking] = [playerOf(label)?.mistakes.slice(-MOST_STUDIED), nextStudy()];
    if (mistakes.length === 0) return tell(say("club-no-mistakes"));
    tell(say("club-studying"));
    try {
      missed = await post("mistakes", { mistakes }, { signal: asking });
      tell("");
    } catch (error) {
      if (!asking.aborted) tell(sentenceFor(error));
    }
  };
  const countDue = async () => {
    due = await reviewsDue(label, events);
    redraw();
  };
  const refresh = () => attempt(() => Promise.all([study(), countDue()]));
  const reviewEach = async (/** @type {Reviewing[]} */ reviews) => {
    isReviewing = true;
    nextStudy();
    try {
      for (const [at, work] of reviews.entries()) {
        tell(say("club-reviewing", { number: at + 1, count: reviews.length }));
        await work(signal);
      }
    } finally {
      isReviewing = false;
      if (!signal.aborted) refresh();
    }
  };
  const addGames = async (/** @type {File} */ file) => {
    const read = await post("records?", file, { signal });
    if (read.warnings.length > 0) inform(read.warnings[0]);
    const names = [...new Set(read.games.flatMap(({ names }) => [names.south, names.north]))];
    if (names.some((known) => isSameName(known, label))) return reviewEach(reviewsOfFile(label, read.games, label));
    const choice = (/** @type {string} */ known) =>
      entry("person", shownName(known), "", () => {
        document.querySelector("dialog")?.close();
        return reviewEach(reviewsOfFile(label, read.games, known));
      });
    openDialog(say("club-which-is", { name: label }), list(names.map(choice)));
  };
  const { element, redraw } = view("section", { class: "card stack" }, () => {
    const [count, sheet] = [due.length, missed?.worksheet];
    return [
      html("h2", {}, say("club-ideas")),
      html("p", { role: "status", class: status ? "soft" : "unseen" }, status),
      ...(missed ? ideaList(missed) : []),
      sheet && button("print", say("club-worksheet"), () => printPaper(sheet, label)),
      count > 0 && button("search", say("club-review", { count }), isReviewing ? null : () => reviewEach(due)),
      button("folder", say("club-add-games"), isReviewing ? null : () => pickFile(addGames)),
    ];
  });
  refresh();
  return element;
}
