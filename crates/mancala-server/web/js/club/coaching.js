/** What one child most often misses, from their reviewed games, and a worksheet of it. */

/** @import { Player } from "../memory/players.js" */
/** @import { MissedIdeas, ReadGame } from "../types.js" */
import { post } from "../api.js";
import { gamesOf } from "../memory/games.js";
import { addPlayer, freePicture, isSameName, playerNamed, players } from "../memory/players.js";
import { keepMistakes, questionOf, review } from "../memory/progress.js";
import { dayOf } from "../memory/storage.js";
import { of, SIDES, shownName } from "../notation.js";
import { newestOnly } from "../time.js";
import { button, entry, list } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, view } from "../ui/dom.js";
import { attempt, inform, sentenceFor } from "../ui/notices.js";
import { say } from "../words.js";
import { pickFile } from "./files.js";
import { printPaper } from "./paper.js";

const LONGEST_NAME = 40;
/** The service looks at no more. */
const MOST_STUDIED = 30;

/** A child's games are those of this device's player of that name. Its end tells two namesakes apart. @param {string} label */
export function playerNameOf(label) {
  const letters = [...label];
  return letters.length > LONGEST_NAME ? [...letters.slice(0, 25), "…", ...letters.slice(-14)].join("") : label;
}

/** @param {Player | null} player */
const unreviewed = (player) =>
  (player ? gamesOf(player) : []).filter((game) => game.result && game.moves.length > 0 && !game.accuracy);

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
 * @param {AbortSignal} signal
 */
export function coaching(label, signal) {
  const name = playerNameOf(label);
  const nextStudy = newestOnly(signal);
  /** @type {MissedIdeas | null} */
  let missed = null;
  let status = "";
  let isReviewing = false;
  const tell = (/** @type {string} */ text) => {
    status = text;
    redraw();
  };
  const study = async () => {
    const [mistakes = [], asking] = [playerNamed(name)?.mistakes.slice(-MOST_STUDIED), nextStudy()];
    if (mistakes.length === 0) return tell(say("club-no-mistakes"));
    tell(say("club-studying"));
    try {
      missed = await post("mistakes", { mistakes }, { signal: asking });
      tell("");
    } catch (error) {
      if (!asking.aborted) tell(sentenceFor(error));
    }
  };
  /** @type {<Game>(games: Game[], work: (game: Game) => Promise<unknown>) => Promise<void>} */
  const reviewEach = async (games, work) => {
    isReviewing = true;
    nextStudy();
    try {
      for (const [at, game] of games.entries()) {
        tell(say("club-reviewing", { number: at + 1, count: games.length }));
        await work(game);
      }
    } finally {
      isReviewing = false;
      if (!signal.aborted) study();
    }
  };
  const reviewOwn = () =>
    reviewEach(unreviewed(playerNamed(name)), async (game) =>
      review(game.id, await questionOf(game, signal), { signal }),
    );
  /** @type {(games: ReadGame[], known: string) => Promise<void>} */
  const reviewAs = (games, known) => {
    const theirs = games.flatMap((game) =>
      SIDES.filter((side) => isSameName(of(game.names, side), known)).map((side) => ({ ...game, side })),
    );
    return reviewEach(theirs, async ({ rules, start, moves, result, side }) => {
      const found = await review(undefined, { rules, position: start, moves, result }, { signal });
      const player = playerNamed(name) ?? addPlayer(name, freePicture(players()));
      keepMistakes(player, of(found.mistakes, side), dayOf());
    });
  };
  const addGames = async (/** @type {File} */ file) => {
    const read = await post("records?", file, { signal });
    if (read.warnings.length > 0) inform(read.warnings[0]);
    const names = [...new Set(read.games.flatMap(({ names }) => [names.south, names.north]))];
    if (names.some((known) => isSameName(known, label))) return reviewAs(read.games, label);
    const choice = (/** @type {string} */ known) =>
      entry("person", shownName(known), "", () => {
        document.querySelector("dialog")?.close();
        return reviewAs(read.games, known);
      });
    openDialog(say("club-which-is", { name: label }), list(names.map(choice)));
  };
  const { element, redraw } = view("section", { class: "card stack" }, () => {
    const [count, sheet] = [unreviewed(playerNamed(name)).length, missed?.worksheet];
    return [
      html("h2", {}, say("club-ideas")),
      html("p", { role: "status", class: status ? "soft" : "unseen" }, status),
      ...(missed ? ideaList(missed) : []),
      sheet && button("print", say("club-worksheet"), () => printPaper(sheet, label)),
      count > 0 && button("search", say("club-review", { count }), isReviewing ? null : reviewOwn),
      button("folder", say("club-add-games"), isReviewing ? null : () => pickFile(addGames)),
    ];
  });
  attempt(study);
  return element;
}
