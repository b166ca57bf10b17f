/** A small board that plays one move when it comes into view, and again on request. */

/** @import { Picture, Rulebook } from "../types.js" */
import { countsOf } from "../notation.js";
import { newestOnly, pause } from "../time.js";
import { control } from "../ui/controls.js";
import { html, kept } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { animate, beat } from "./animation.js";
import { Board } from "./board.js";
import { pathMarks } from "./marks.js";

/** How long the board stays as the move left it, in milliseconds. */
const TIME_TO_LOOK = 2500;

/**
 * @param {Picture} picture
 * @param {string} section The title of the rule that it shows.
 * @param {Rulebook["pit_labels"]} labels
 * @param {AbortSignal} signal
 */
export function movingPicture({ position, events, after, caption }, section, labels, signal) {
  const board = new Board(signal, { labels, isPicture: true, isAlwaysAcross: true });
  const nextShowing = newestOnly(signal);
  const rest = () => {
    board.show(countsOf(position));
    board.mark(pathMarks({ events }));
  };
  const play = async () => {
    const showing = nextShowing();
    rest();
    await animate(board, events, after);
    await pause(TIME_TO_LOOK, showing);
    if (!showing.aborted) rest();
  };
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      if (beat() > 0) play();
    },
    // One at a time, as each reaches the middle of the screen.
    { rootMargin: "-45% 0px" },
  );
  watcher.observe(board.element);
  signal.addEventListener("abort", () => watcher.disconnect());
  rest();
  const again = control(
    { class: "button", "aria-label": say("rules-page-watch-section", { section }) },
    () => void play(),
    icon("play"),
    say("rules-page-watch"),
  );
  const legend = html("figcaption", {}, html("small", {}, caption), again);
  return kept(html("figure", { class: "picture" }, board.element, legend));
}
