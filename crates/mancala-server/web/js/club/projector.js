/** What the whole room sees: who sits where, or the standings, and the round clock. */

/** @import { TournamentView } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Desk } from "./desk.js" */
import { every } from "../time.js";
import { button, chooser } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { say } from "../words.js";
import { roundClock } from "./clock.js";
import { figure } from "./parts.js";
import { labelOf } from "./tables.js";

/** A list that is too long for the screen moves on by a screenful this often. */
const READING_TIME = 10_000;

/** @type {(number: string, name: string, detail: string) => Node} */
const place = (number, name, detail) =>
  html("li", {}, html("b", {}, number), html("span", {}, name, html("small", {}, detail)));

/** By name, since that is what a child looks for. @param {TournamentView} view */
function seats(view) {
  const { boards = [], byes = [] } = view.rounds.at(-1) ?? {};
  const places = new Map(byes.map((id) => [id, place("–", labelOf(view, id), say("desk-bye"))]));
  for (const { board, south, north } of boards) {
    const [first, second] = [south, north].map((id) => labelOf(view, id));
    places.set(south, place(`${board}`, first, say("projector-starts-against", { name: second })));
    places.set(north, place(`${board}`, second, say("projector-against", { name: first })));
  }
  return view.by_name.flatMap((id) => places.get(id) ?? []);
}

/** @param {TournamentView} view */
const ranks = ({ standings }) =>
  standings.map(({ rank, name, points }) =>
    place(`${rank}`, name, say("projector-points", { points: figure(points), count: points })),
  );

function turnPage() {
  const wall = document.querySelector(".wall");
  if (!wall || wall.matches(":focus")) return;
  const { top, bottom } = wall.getBoundingClientRect();
  const next = [...wall.children].map((item) => item.getBoundingClientRect()).find((box) => box.bottom > bottom + 1);
  wall.scrollTo({ top: next ? wall.scrollTop + next.top - top : 0 });
}

/** A screen that goes dark takes the clock with it. @param {AbortSignal} signal */
function keepAwake(signal) {
  const ask = async () => {
    const lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 * @param {() => Child} poster
 * @param {AbortSignal} signal
 * @returns {Promise<() => Child[]>}
 */
export async function projector(desk, redraw, poster, signal) {
  const clock = await roundClock(desk, signal);
  /** A choice holds until the round moves on. */
  let chosen = { stage: "", shown: "" };
  every(READING_TIME, turnPage, signal);
  keepAwake(signal);
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return () => {
    const view = desk.view();
    const [round, isPlaying] = [view.rounds.length, view.rounds.at(-1)?.complete === false];
    const stage = `${round} ${isPlaying}`;
    const shown = chosen.stage === stage ? chosen.shown : isPlaying ? "seats" : "ranks";
    const choices = [
      { value: "seats", label: say("desk-boards") },
      { value: "ranks", label: say("desk-standings") },
    ];
    const choose = (/** @type {string} */ shown) => {
      chosen = { stage, shown };
      redraw();
    };
    const ranked = round > 0 ? say("desk-standings") : say("desk-players");
    const title = shown === "seats" ? say("projector-find-board", { round }) : ranked;
    const items = shown === "seats" ? seats(view) : ranks(view);
    clock.redraw();
    return [
      html(
        "div",
        { class: "stack" },
        round > 0 && !view.finished && clock.element,
        round <= 1 && poster(),
        round > 0 && chooser(say("projector-show"), choices, shown, choose, { isBare: true }),
        html(
          "div",
          { class: "row spread" },
          button("back", say("board-button-back"), `#/tournament/${desk.id}`),
          document.fullscreenEnabled && button(null, say("projector-full-screen"), fillScreen),
        ),
      ),
      html(
        "section",
        {},
        html("h2", {}, title),
        html("ol", { class: "wall", tabindex: 0, "aria-label": title, "data-key": shown }, ...items),
      ),
    ];
  };
}
