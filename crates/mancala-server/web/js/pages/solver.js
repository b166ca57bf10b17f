/** Type in a board, see what every move is worth, and play on for both sides. */

/** @import { SoFar } from "../api.js" */
/** @import { Counts } from "../notation.js" */
/** @import { Visit } from "../main.js" */
/** @import { Advice, Move, MoveAdvice, Place, PositionView, Question, Refutation, Rulebook, Side } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { post, retry } from "../api.js";
import { animate } from "../board/animation.js";
import { Board, pitsOf } from "../board/board.js";
import { CountFields } from "../board/fields.js";
import { moveMark } from "../board/marks.js";
import {
  countsOf,
  includes,
  notationOf,
  positionOf,
  previewOf,
  rewritten,
  solverAddress,
  studyAddress,
  TUZDIK,
  turnText,
  valueTexts,
} from "../notation.js";
import { Problem } from "../problem.js";
import { askForRecord } from "../records.js";
import { moveTable } from "../study/move-table.js";
import { showRefutation } from "../study/refutation.js";
import { newestOnly, pause } from "../time.js";
import { button, chooser } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { draw, html, view } from "../ui/dom.js";
import { openMoves } from "../ui/moves.js";
import { attempt, showReconnecting } from "../ui/notices.js";
import { houseRuleFields, rulebook, ruleField, rulesAskedFor } from "../ui/rule-fields.js";
import { share } from "../ui/share.js";
import { line, Stage } from "../ui/stage.js";
import { say } from "../words.js";

const TYPING_PAUSE = 350;

/** @param {boolean} hasTuzdik */
const toolsFor = (hasTuzdik) => [
  { value: "play", label: say("solver-tool-play") },
  { value: "add", label: say("solver-tool-add") },
  { value: "take", label: say("solver-tool-take") },
  ...(hasTuzdik ? [{ value: "tuzdik", label: say("solver-tool-tuzdik") }] : []),
];

/** @param {Side} side */
const whoPlays = (side) => (side === "S" ? "you" : "opponent");

/** @param {Place} place */
function fieldLabel({ side, pit }) {
  const who = whoPlays(side);
  return pit === null ? say("solver-field-store", { who }) : say("solver-field-pit", { who, pit });
}

/**
 * Goes on asking while the network is cut, and says so.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 */
const keepAsking = (request, signal) =>
  retry(request, signal, ({ code }) => showReconnecting(code === "unreachable")).finally(() => showReconnecting(false));

class Solver {
  /** @type {PositionView | null} */
  #previews = null;
  /** @type {Counts} */
  #counts = { S: [], N: [], tuzdiks: [] };
  /** What is left of the turn that was announced. @type {Move[]} */
  #plan = [];
  /** @type {Side} */
  #mover = "S";
  #tool = "play";
  /** What each change to the board replaced. @type {{book: Rulebook, start: string, moves: Move[], counts: Counts, mover: Side}[]} */
  #earlier = [];

  /**
   * @param {Rulebook} book
   * @param {Visit} visit
   */
  constructor(book, { query, signal }) {
    this.book = book;
    this.signal = signal;
    this.nextLook = newestOnly(signal);
    this.start = query.get("position") ?? book.start;
    this.moves = /** @type {Move[]} */ (query.get("moves")?.match(/[^\s,]+/g) ?? []);
    this.fields = new CountFields(fieldLabel, (place, word) => attempt(() => this.#set(place, word)));
    const sides = html(
      "div",
      { class: "sides" },
      html("b", {}, say("solver-your-side")),
      html("b", {}, say("solver-their-side")),
    );
    /** @type {Board} */
    this.board = new Board(signal, {
      isTyped: true,
      labels: book.pit_labels,
      who: whoPlays,
      pick: (place) => this.#pick(place),
      laidOut: (geometry) => this.fields.layOut(geometry),
    });
    this.board.surface.append(this.fields.element, sides);
    this.stage = new Stage(this.board, "study solver");
    this.#draw(countsOf(book.start), "S");
    attempt(() => this.#look());
  }

  /**
   * @param {Counts} counts
   * @param {Side} mover
   */
  #draw(counts, mover) {
    [this.#counts, this.#mover] = [counts, mover];
    this.board.relabel(this.book.pit_labels);
    this.board.show(counts);
    this.board.mark([]);
    this.fields.takesTuzdiks = this.book.has_tuzdik;
    this.fields.show(counts);
    const tools = toolsFor(this.book.has_tuzdik);
    const movers = [
      { value: "S", label: say("solver-mover-me") },
      { value: "N", label: say("solver-mover-them") },
    ];
    if (!tools.some(({ value }) => value === this.#tool)) this.#tool = "play";
    const look = { isBare: true, isMenu: true };
    draw(
      this.stage.strip,
      ruleField(this.book.options[0], (rules) => this.#changeRules(rules), look),
      chooser(say("solver-mover"), movers, mover, (side) => this.#edit(this.#counts, side === "N" ? "N" : "S"), look),
      chooser(say("solver-tool"), tools, this.#tool, (tool) => this.#useTool(tool), look),
    );
  }

  /** @param {string} tool */
  #useTool(tool) {
    this.#tool = tool;
    const legal = pitsOf(this.#mover, this.#previews?.previews.map(({ pit }) => pit) ?? []);
    const places = this.board.geometry.places().filter(({ pit }) => pit !== null || tool !== "tuzdik");
    this.board.surface.classList.toggle("repeats", tool === "add" || tool === "take");
    this.board.open(tool === "play" ? legal : places, tool === "play");
  }

  /** @param {Place} place */
  #pick(place) {
    if (this.#tool === "play") return this.#play(place.pit ?? 0);
    if (this.#tool === "tuzdik") return this.#set(place, includes(this.#counts.tuzdiks, place) ? "0" : TUZDIK);
    return this.#set(place, `${Math.max(0, this.board.stones.count(place) + (this.#tool === "add" ? 1 : -1))}`);
  }

  /**
   * @param {Place} place
   * @param {string} word
   */
  #set(place, word) {
    return this.#edit(rewritten(this.#counts, place, word), this.#mover);
  }

  /**
   * A board that is being typed stays as typed, even while its rules would call it finished.
   * @param {Counts} counts
   * @param {Side} mover
   */
  #edit(counts, mover, book = this.book) {
    const start = positionOf(counts, mover);
    const isSame = book === this.book && start === positionOf(this.#counts, this.#mover);
    if (!isSame) {
      this.#earlier.push({
        book: this.book,
        start: this.start,
        moves: this.moves,
        counts: this.#counts,
        mover: this.#mover,
      });
      [this.book, this.start, this.moves, this.#plan] = [book, start, [], []];
    }
    this.#draw(counts, mover);
    return this.#look({ isTyped: true });
  }

  /** Takes back a move or, with none left, a change to the board. */
  #back() {
    const old = this.moves.length === 0 && this.#earlier.pop();
    if (old) {
      [this.book, this.start] = [old.book, old.start];
      this.#draw(old.counts, old.mover);
    }
    [this.moves, this.#plan] = [old ? old.moves : this.moves.slice(0, -1), []];
    attempt(() => this.#look({ isTyped: old && old.moves.length === 0 }));
  }

  /** @param {string} rules */
  async #changeRules(rules) {
    const isUntouched = positionOf(this.#counts, "S") === this.book.start;
    const book = await keepAsking(() => rulebook(rules, this.signal), this.signal);
    const start = countsOf(book.start);
    const kept = { ...this.#counts, tuzdiks: book.has_tuzdik ? this.#counts.tuzdiks : [] };
    attempt(() => this.#edit(isUntouched || start.S.length !== kept.S.length ? start : kept, this.#mover, book));
  }

  #openBoardMenu() {
    const { element: fields } = view("div", { class: "stack" }, (redraw) =>
      houseRuleFields(this.book, (rules) => this.#changeRules(rules).then(redraw)),
    );
    const shown = this.#previews;
    const reset = (/** @type {string} */ position) => () => {
      fields.closest("dialog")?.close();
      return this.#edit(countsOf(position), "S");
    };
    const resets = [
      button(null, say("solver-start-position"), reset(this.book.start)),
      button(null, say("solver-empty-board"), reset(this.book.start.replace(/\d+/g, "0"))),
      button("folder", say("opener-paste"), askForRecord),
      button(
        "pen",
        say("analysis-open"),
        studyAddress({ rules: this.book.rules, start: this.start, moves: this.moves }),
      ),
      shown?.played[0] &&
        button("chart", say("board-moves"), () =>
          openMoves(shown, { south: say("board-you"), north: say("board-opponent") }),
        ),
    ];
    openDialog(say("solver-board-menu"), html("div", { class: "row" }, ...resets), fields);
  }

  /** @param {Move} move */
  async #play(move) {
    const preview = previewOf(this.#previews, move);
    if (!preview) return;
    const signal = this.nextLook();
    this.#previews = null;
    this.moves = [...this.moves, move];
    this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
    this.stage.tell(line(preview.text.join(" ")));
    this.fields.element.hidden = true;
    await animate(this.board, preview.events, preview.after);
    this.fields.element.hidden = false;
    if (signal.aborted) return;
    this.#draw(countsOf(preview.after), preview.after.endsWith("N") ? "N" : "S");
    attempt(() => this.#look());
  }

  /**
   * @param {Question} question
   * @param {MoveAdvice} move
   * @param {Refutation} refutation
   */
  #refute(question, { pit, verdict }, refutation) {
    const { stage, nextLook: nextView } = this;
    this.fields.element.hidden = true;
    draw(stage.aside);
    stage.element.scrollIntoView();
    return showRefutation({ stage, question, nextView, retry: () => this.#look() }, pit, refutation, verdict);
  }

  /** @param {Move | null} [best] */
  #offer(best, isEstimate = false) {
    this.stage.offer(
      button(
        "play",
        best ? say("solver-play-move", { move: notationOf(this.#previews, best) }) : say("board-button-play-best"),
        best ? () => this.#play(best) : null,
        "primary",
      ),
      button(
        "undo",
        say("board-button-back"),
        this.moves.length + this.#earlier.length > 0 ? () => this.#back() : null,
        "repeats",
      ),
      best !== "swap" &&
        previewOf(this.#previews, "swap") &&
        button("swap", say("board-button-swap"), () => this.#play("swap")),
      isEstimate && button("search", say("solver-think-more"), () => this.#look({ time: 10 })),
      button("settings", say("solver-board"), () => this.#openBoardMenu()),
      button("copy", say("solver-link"), () => share(say("solver-share"), say("solver-share-detail"), location.hash)),
    );
  }

  /**
   * @param {Side} mover
   * @param {Advice} advice
   * @param {Child} before
   * @param {Child} after
   */
  #advise(mover, { best, exact, moves, line: turn, hint_parts }, before, after) {
    if (!hint_parts) return;
    const { play, reasons, verdict } = hint_parts;
    this.#plan = turn;
    this.board.mark(
      moves.flatMap((move) => {
        const { brief, full } = valueTexts(move);
        return moveMark(mover, move.pit, move.pit === best ? "best" : "plain", brief, full);
      }),
    );
    const theirs = turnText(turn, notationOf(this.#previews, turn[0]));
    const lead = mover === "S" ? play : say("solver-their-best", { exact, moves: theirs });
    this.stage.tell(before, line(lead, "good"), line([...reasons, verdict].join(" ")), after);
    this.#offer(best);
  }

  #tip() {
    if (this.moves.length > 0) return "";
    if (this.#earlier.at(-1)?.moves.length) return say("solver-tip-back");
    return this.start === this.book.start ? say("solver-tip-copy") : "";
  }

  /** @param {{isTyped?: boolean, time?: number}} [how] */
  async #look({ isTyped = false, time } = {}) {
    const [signal, plan, { stage, moves }] = [this.nextLook(), this.#plan, this];
    const { rules } = this.book;
    /** @type {Question} */
    const question = { rules, position: this.start, moves, you: "S", north: say("board-opponent") };
    history.replaceState(null, "", solverAddress({ rules, start: this.start, moves }));
    this.#previews = null;
    this.fields.element.hidden = false;
    this.#useTool(this.#tool);
    this.#offer();
    stage.tell(line(say("board-thinking"), "soft"));
    draw(stage.aside);
    if (isTyped) await pause(TYPING_PAUSE, signal);
    try {
      /** @type {PositionView} */
      const previews = await keepAsking(() => post("position", question, { signal }), signal);
      const { position, mover, result_text } = previews;
      const miscount = line(previews.warnings.join(" "), "bad");
      this.#previews = previews;
      if (!isTyped) this.#draw(countsOf(position), mover ?? this.#mover);
      this.#useTool(this.#tool);
      stage.tell(miscount, line(result_text ?? say("board-thinking"), "soft"));
      if (!mover) return;
      const progress = (/** @type {SoFar} */ soFar) =>
        soFar.type === "analysis" &&
        this.#advise(mover, soFar.advice, miscount, line(say("board-still-thinking"), "soft"));
      /** @type {Advice} */
      const advice = await keepAsking(
        () => post("analysis", { ...question, time, plan, refute: true }, { signal, progress }),
        signal,
      );
      const hasChanged = plan.length > 0 && `${plan}` !== `${advice.line}`;
      const remark = hasChanged ? say("solver-better-line") : this.#tip();
      this.#advise(mover, advice, miscount, line(remark, "soft"));
      draw(
        stage.aside,
        moveTable(advice, previews, (move, refutation) => this.#refute(question, move, refutation)),
      );
      this.#offer(
        advice.best,
        advice.moves.some(({ exact }) => !exact),
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      stage.tell(line(error.message, "bad"));
    }
  }
}

/** @param {Visit} visit */
export async function solverPage(visit) {
  const book = await rulebook(rulesAskedFor(visit.query), visit.signal);
  visit.setTitle(say("solver-title"));
  return new Solver(book, visit).stage.element;
}
