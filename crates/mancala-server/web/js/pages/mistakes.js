/** The player's own mistakes as puzzles, and the moves of studies that they missed, each when it is due. */

/** @import { Visit } from "../main.js" */
/** @import { KeptMistake } from "../memory/players.js" */
/** @import { Stats } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { get } from "../api.js";
import { portrait } from "../characters/pictures.js";
import { changePlayer, currentPlayer } from "../memory/players.js";
import { noteTry, statsOf } from "../memory/progress.js";
import { Problem } from "../problem.js";
import { puzzleStage } from "../study/puzzle-stage.js";
import { button } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { line } from "../ui/stage.js";
import { dateText, say } from "../words.js";

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };

/** The address stays the same, and shows whatever is due then. */
const showNext = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {Stats["mistakes"]} mistakes */
function nothingDue({ next_due, mastered }) {
  const next = next_due && say("mistakes-page-next-due", { date: dateText(new Date(next_due), DAY) });
  return html(
    "div",
    { class: "page" },
    html(
      "div",
      { class: "slab greeting" },
      html("span", { class: "pit" }, portrait(currentPlayer().picture, "happy")),
      html("h2", { class: "bubble" }, say("mistakes-page-none")),
    ),
    button("puzzle", say("puzzle-page-daily"), "#/puzzle", "primary"),
    line(next || say("mistakes-page-explanation")),
    mastered > 0 && line(say("mistakes-page-mastered", { count: mastered }), "good"),
  );
}

/** @typedef {(state: "asking" | "right" | "wrong", mayDrop: boolean) => Child[]} Buttons */

/**
 * @param {KeptMistake} mistake
 * @param {Buttons} buttons
 * @param {AbortSignal} signal
 */
async function stageFor(mistake, buttons, signal) {
  const { rules, position, played, line } = mistake;
  if (line) {
    const { missedMoveStage } = await import("../later.js");
    return missedMoveStage(mistake, line, (isAnswered) => buttons(isAnswered ? "right" : "asking", true), signal);
  }
  const puzzle = await get(`puzzle?${new URLSearchParams({ rules, position, instead_of: `${played}` })}`, signal);
  let isFirstTry = true;
  const tried = (/** @type {boolean} */ isSolved) => {
    if (isFirstTry) noteTry(mistake, isSolved);
    isFirstTry = false;
  };
  return puzzleStage(puzzle, { insteadOf: played, tried, buttons: (state) => buttons(state, !puzzle.exact) }, signal);
}

/** @param {Visit} visit */
export async function mistakesPage({ signal, setTitle }) {
  const player = currentPlayer();
  const { mistakes } = await statsOf(player, signal);
  setTitle(say("mistakes-page-title"));
  if (mistakes.due.length === 0) return nothingDue(mistakes);
  const mistake = player.mistakes[mistakes.due[0]];
  const { rules, position } = mistake;
  const drop = () => {
    changePlayer({
      mistakes: currentPlayer().mistakes.filter((each) => each.position !== position || each.rules !== rules),
    });
    showNext();
  };
  /** @type {Buttons} */
  const buttons = (state, mayDrop) => [
    state !== "asking" && button("next", say("mistakes-page-next"), showNext, state === "right" ? "primary" : ""),
    mayDrop && button("bin", say("mistakes-page-drop"), drop),
  ];
  const stage = await stageFor(mistake, buttons, signal).catch((error) =>
    error instanceof Problem && !error.mayPass ? error : Promise.reject(error),
  );
  // It would stand in front of all the others for ever.
  if (stage instanceof Problem)
    return html(
      "div",
      { class: "page" },
      line(stage.message),
      button("next", say("mistakes-page-drop-broken"), drop, "primary"),
    );
  draw(stage.strip, html("b", {}, say("mistakes-page-left", { count: mistakes.due.length })));
  return stage.element;
}
