/** The engine's value and best line for the board that is shown. */

/** @import { SoFar } from "../api.js" */
/** @import { Advice, Move, PositionView, Question } from "../types.js" */
import { post, retry } from "../api.js";
import { moveMark } from "../board/marks.js";
import { moveText, valueTexts } from "../notation.js";
import { Problem } from "../problem.js";
import { pause } from "../time.js";
import { iconButton } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";
import { after } from "./refutation.js";

/** Somebody who steps through a game starts no search. */
const LINGERING = 300;
/** The line goes on by whole turns until it has this many moves. */
const LINE_LENGTH = 5;
const [SECONDS_FOR_A_REPLY, SECONDS_FOR_MORE] = [0.3, 10];

/** @typedef {{moves: Move[], text: string, isProven: boolean}} BestLine */

export class Engine {
  /** @type {Advice | null} */
  advice = null;
  /** @type {BestLine | null} */
  #line = null;
  /** Stands in place of a value. */
  #remark = "";
  #isThinking = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {string} remark */
  rest(remark) {
    [this.advice, this.#line, this.#remark, this.#isThinking] = [null, null, remark, false];
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @param {boolean} [isLonger]
   */
  async think(question, signal, isLonger) {
    const hear = (/** @type {Advice} */ advice) => {
      [this.advice, this.#line] = [advice, null];
      this.changed();
    };
    const progress = (/** @type {SoFar} */ soFar) => soFar.type === "analysis" && hear(soFar.advice);
    const time = isLonger ? SECONDS_FOR_MORE : undefined;
    this.#isThinking = true;
    this.changed();
    await pause(LINGERING, signal);
    signal.throwIfAborted();
    try {
      const advice = await retry(() => post("analysis", { ...question, time }, { signal, progress }), signal);
      hear(advice);
      await retry(() => this.#extend(question, advice, signal), signal);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.rest(error.message);
    }
    this.#isThinking = false;
    this.changed();
  }

  /** Advice is one turn, so each further turn takes a short search. @type {(question: Question, advice: Advice, signal: AbortSignal) => Promise<void>} */
  async #extend(question, advice, signal) {
    let [moves, isProven] = [advice.line, advice.exact];
    while (moves.length > 0) {
      const further = after(question, moves);
      const { played, mover } = await post("position", further, { signal });
      const written = played.slice(-moves.length).map(({ notation }) => moveText(notation));
      this.#line = { moves, text: written.join(" "), isProven };
      this.changed();
      if (!mover || moves.length >= LINE_LENGTH) return;
      const reply = await post("analysis", { ...further, time: SECONDS_FOR_A_REPLY }, { signal });
      // A proven line stops where its proof does.
      if (reply.line.length === 0 || (isProven && !reply.exact)) return;
      moves = [...moves, ...reply.line];
    }
  }

  /** Each move's value, on its pit. @param {PositionView | null} view */
  marks(view) {
    const { advice } = this;
    return (advice?.moves ?? []).flatMap((move) => {
      const { brief, full } = valueTexts(move);
      return moveMark(view?.mover ?? "S", move.pit, move.pit === advice?.best ? "best" : "plain", brief, full);
    });
  }

  /**
   * @param {(moves: Move[]) => unknown} add
   * @param {() => unknown} thinkLonger
   */
  view(add, thinkLonger) {
    const [{ advice }, best] = [this, this.#line];
    const words = html(
      "div",
      { class: "words", tabindex: 0, role: "group", "aria-label": say("analysis-engine") },
      advice ? line(advice.hint_parts?.verdict, "good") : line(this.#remark || say("board-thinking"), "soft"),
      best && line(say("analysis-best-line", { exact: best.isProven, moves: best.text })),
      advice && !best && line(say("board-still-thinking"), "soft"),
    );
    const isOpen = advice && !advice.exact && !this.#isThinking;
    return html(
      "div",
      { class: "engine" },
      words,
      isOpen && iconButton("search", say("solver-think-more"), () => void thinkLonger()),
      advice && iconButton("plus", say("analysis-add-line"), best && (() => add(best.moves))),
    );
  }
}
