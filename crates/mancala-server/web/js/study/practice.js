/** Practising a study: the program plays one side's moves, and the player has to find the other's. */

/** @import { Move, PositionView, Side, StudyView } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { post, retry } from "../api.js";
import { animate, beat } from "../board/animation.js";
import { Board, pitsOf } from "../board/board.js";
import { moveMark } from "../board/marks.js";
import { countsOf, notationOf, previewOf } from "../notation.js";
import { sound } from "../sound.js";
import { newestOnly, pause } from "../time.js";
import { button } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { line, Stage } from "../ui/stage.js";
import { say } from "../words.js";
import { childBy, questionAt } from "./tree.js";

const BAD_MARKS = ["?", "??", "?!"];

/** The ways on from a node: all of the other side's, and those of the player's that are not marked as bad. @type {(tree: StudyView, at: number, side: Side) => number[]} */
export const waysOn = ({ nodes }, at, side) =>
  nodes[at].children.filter(
    (child) => nodes[child].side !== side || !nodes[child].marks?.some(({ mark }) => BAD_MARKS.includes(mark)),
  );

/**
 * For each node, the lines that are still to be played from it: every reply counts, but one move of the player's will do.
 * @type {(tree: StudyView, side: Side, finished: Set<number>) => number[]}
 */
export function linesLeft(tree, side, finished) {
  const left = tree.nodes.map((_, at) => (finished.has(at) ? 0 : 1));
  // A node's children come after it.
  for (let at = left.length - 1; at >= 0; at--) {
    const ways = waysOn(tree, at, side);
    const counts = ways.map((child) => /** @type {number} */ (left[child]));
    if (ways.length === 0) continue;
    const isOwn = tree.nodes[ways[0]].side === side;
    Reflect.set(left, at, isOwn ? (counts.includes(0) ? 0 : counts[0]) : counts.reduce((sum, count) => sum + count));
  }
  return left;
}

/**
 * @typedef {object} Drill
 * @property {(at: number) => number | undefined} reply The other side's next node, or nothing to stop there.
 * @property {(at: number, view: PositionView, miss: Move | null) => void} answered Hears of the first answer at each
 *   node. A move that was shown counts as missed.
 * @property {(at: number) => void} ended
 * @property {() => Child[]} buttons
 * @property {boolean} [isOneMove]
 */

export class Practice {
  /** Takes the player's move, while one is asked for. @type {((move: Move) => unknown) | null} */
  #answer = null;

  /**
   * @param {StudyView} tree
   * @param {Side} side The player's.
   * @param {Drill} drill
   * @param {AbortSignal} signal
   */
  constructor(tree, side, drill, signal) {
    this.tree = tree;
    this.side = side;
    this.drill = drill;
    this.nextStep = newestOnly(signal);
    this.board = new Board(signal, {
      near: side,
      who: (each) => (each === side ? "you" : "opponent"),
      pick: ({ pit }) => this.#answer?.(pit ?? 0),
    });
    this.board.show(countsOf(tree.start));
    this.stage = new Stage(this.board, "study practice");
  }

  /** @param {string} text */
  headline(text) {
    draw(this.stage.strip, html("b", {}, text));
  }

  /**
   * @param {number} at
   * @param {Child[]} [news] About the moves that led here.
   * @param {boolean} [isLast]
   */
  async goOn(at, news = [], isLast = false) {
    const { tree, side, board, stage, drill } = this;
    const signal = this.nextStep();
    const question = { ...questionAt(tree, at), south: null, north: null, you: side };
    const view = await retry(() => post("position", question, { signal }), signal);
    board.show(countsOf(view.position));
    board.relabel(view.pit_labels);
    const ways = isLast ? [] : waysOn(tree, at, side);
    if (ways.length > 0 && view.mover === side) return this.#ask(at, view, ways, news);
    const next = ways.length > 0 ? drill.reply(at) : undefined;
    if (next === undefined) {
      board.open([]);
      stage.tell(...news, !isLast && line(say("practice-line-ends"), "good"));
      return drill.ended(at);
    }
    await pause(beat() * 2, signal);
    signal.throwIfAborted();
    const move = notationOf(view, tree.nodes[next].move ?? 0);
    await this.#play(view, next, [...news, line(say("practice-reply", { move }))]);
  }

  /** @type {(view: PositionView, next: number, news: Child[], isLast?: boolean) => Promise<void>} */
  async #play(view, next, news, isLast) {
    const [signal, { move, note }] = [this.nextStep(), this.tree.nodes[next]];
    const [preview, told] = [previewOf(view, move), [...news, line(note, "soft")]];
    this.#answer = null;
    this.stage.tell(...told);
    this.stage.offer(button("hint", say("practice-show"), null), ...this.drill.buttons());
    if (preview) await animate(this.board, preview.events, preview.after);
    signal.throwIfAborted();
    await this.goOn(next, told, isLast);
  }

  /** @type {(at: number, view: PositionView, ways: number[], news: Child[]) => void} */
  #ask(at, view, ways, news) {
    const { tree, side, board, stage, drill } = this;
    const legal = view.previews.map(({ pit }) => pit);
    let isFirst = true;
    const note = (/** @type {Move | null} */ miss) => {
      if (isFirst) drill.answered(at, view, miss);
      isFirst = false;
    };
    const reveal = () => {
      const move = tree.nodes[ways[0]].move ?? 0;
      note(move);
      board.mark(moveMark(side, move, "best", say("board-tag-try")));
      stage.tell(line(say("practice-shown", { move: notationOf(view, move) }), "good"));
    };
    const answer = (/** @type {Move} */ move) => {
      const [child, written] = [childBy(tree, at, move), notationOf(view, move)];
      if (child !== undefined && ways.includes(child)) {
        note(null);
        sound.again();
        return this.#play(view, child, [line(say("practice-right", { move: written }), "good")], drill.isOneMove);
      }
      note(move);
      const why =
        child === undefined ? say("practice-wrong", { move: written }) : say("practice-bad", { move: written });
      stage.tell(line(why, "bad"), child !== undefined && line(tree.nodes[child].note, "soft"));
    };
    this.#answer = answer;
    board.mark([]);
    board.open(pitsOf(side, legal));
    stage.tell(...news, line(say("practice-question")));
    stage.offer(
      button("hint", say("practice-show"), reveal),
      legal.includes("swap") && button("swap", say("board-button-swap"), () => answer("swap")),
      ...drill.buttons(),
    );
  }
}
