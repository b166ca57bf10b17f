/** The analysis board: a study's board, with its review, its moves or the explorer beside it. */

import { post, retry } from "../api.js";
import { animate } from "../board/animation.js";
import { Board, pitsOf } from "../board/board.js";
import { settings } from "../memory.js";
import { countsOf, defaultName, moveText, of, previewOf, shownName } from "../notation.js";
import { openGame } from "../records.js";
import { newestOnly } from "../time.js";
import { button, control } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { attempt, showReconnecting } from "../ui/notices.js";
import { Stage } from "../ui/stage.js";
import { say } from "../words.js";
import { Coach } from "./coach.js";
import { Engine } from "./engine.js";
/** @import { Visit } from "../main.js" */
/** @import { KeptGame } from "../memory/games.js" */
/** @import { Move, PositionView, Question, Side } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Edit, Study } from "./study.js" */
import { createExplorer } from "./explorer.js";
import { listenForKeys } from "./keys.js";
import { openMenu } from "./menu.js";
import { moveList, revealCurrent, spokenMove } from "./move-list.js";
import { openNote } from "./note.js";
import { childBy, mainMoves, questionAt, writtenMove } from "./tree.js";

/**
 * @typedef {"review" | "moves" | "openings"} Tab
 * @typedef {object} Origin Where a study was opened from.
 * @property {Tab} tab
 * @property {Question} [question] Its game, as the coach was to be asked about it.
 * @property {KeptGame | null} [game] If that is one of this device's.
 * @property {Side} [own] Of two at one device neither is spoken to, but the review is the chosen player's.
 * @property {number} [ply] The move that the review is to open on.
 */

export class Screen {
  /** Of the board that is shown, once the service has answered. @type {PositionView | null} */
  view = null;
  /** Takes the next move in place of the study, during another try. @type {((move: Move) => Promise<void>) | null} */
  judge = null;
  /** @type {Coach | null} */
  coach = null;
  /** @type {ReturnType<typeof import("./explorer.js").createExplorer> | null} */
  #explorer = null;
  #engine = new Engine(() => this.#drawAnalysis());
  #tabs = html("div", { class: "tabs repeats", role: "group", "aria-label": say("analysis-tabs") });
  #panel = html("div", { class: "panel" });
  #scroller = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say("board-story") });
  #spoken = html("p", { class: "unseen", role: "status" });
  /** Until then, the review goes to its first lesson when it comes. */
  #hasMoved = false;
  /** The move that the board is playing out. @type {Promise<void> | null} */
  #sowing = null;

  /**
   * @param {Study} study
   * @param {PositionView} view Of the study's present place.
   * @param {Origin} origin
   * @param {Visit} visit
   */
  constructor(study, view, origin, { signal, setTitle }) {
    this.study = study;
    this.origin = origin;
    this.signal = signal;
    this.setTitle = setTitle;
    this.tab = origin.tab;
    this.nextView = newestOnly(signal);
    this.nextReview = newestOnly(signal);
    this.firstLine = `${mainMoves(study.tree)}`;
    /** @type {Board} */
    const board = new Board(signal, {
      near: study.near,
      labels: view.pit_labels,
      who: (side) => this.who(side),
      pick: ({ pit }) => (this.judge ? this.judge(pit ?? 0) : this.play(pit ?? 0)),
    });
    this.stage = new Stage(board, "study analysis");
    board.element.after(this.#tabs, this.#panel, this.#spoken);
    // A pit that kept the focus after a click would take the arrows for itself.
    board.element.onclick = ({ detail, target }) => detail > 0 && target instanceof HTMLElement && target.blur();
    board.show(countsOf(view.position));
    study.changed = () => this.#changed();
    study.saved = () => this.#saved();
    study.watch(signal);
    listenForKeys(this);
  }

  /** A side's player, as messages take one. @param {Side} side */
  who(side) {
    return side === this.origin.question?.you ? "you" : shownName(of(this.study.tree.names, side)) || defaultName(side);
  }

  #question() {
    return { ...questionAt(this.study.tree, this.study.at), you: this.origin.question?.you };
  }

  /**
   * @param {number} at
   * @param {Tab} [tab]
   */
  go(at, tab = this.tab) {
    document.querySelector("dialog")?.close();
    [this.study.at, this.tab, this.#hasMoved, this.#sowing] = [at, tab, true, null];
    this.show();
  }

  /** Follows a move that the study has, and adds one that it has not. @param {Move} move */
  async play(move) {
    const { study, stage } = this;
    const [preview, known] = [previewOf(this.view, move), childBy(study.tree, study.at, move)];
    if (!preview) return;
    this.nextView();
    [this.view, this.#hasMoved] = [null, true];
    if (this.tab === "review" && known !== study.tree.main[study.node.ply + 1]) this.tab = "moves";
    if (this.tab === "review" && known !== undefined) return this.go(known);
    this.#sowing = animate(stage.board, preview.events, preview.after);
    if (known === undefined) return this.#add([move]);
    study.at = known;
    this.show();
  }

  /** @param {Move[]} moves */
  async #add(moves) {
    if (this.tab === "review") this.tab = "moves";
    // One by one, they lengthen a line that ends here.
    const edits = moves.map((move) => /** @type {Edit} */ ({ type: "play", moves: [move] }));
    await this.study.edit(...edits).catch((error) => {
      this.go(this.study.at);
      throw error;
    });
  }

  #changed() {
    if (this.signal.aborted) return;
    if (this.coach && this.reviewedLine !== `${mainMoves(this.study.tree)}`) {
      this.nextReview();
      this.coach = null;
    }
    this.#hasMoved = true;
    this.show();
  }

  #saved() {
    if (this.signal.aborted) return;
    const address = this.study.kept && `#/study/${this.study.kept.id}`;
    if (address && address !== location.hash) history.replaceState(null, "", address);
    this.#drawTitle();
    this.#drawChoices();
  }

  /** For the coach, when it has finished. */
  reviewed() {
    const verdicts = this.coach?.verdicts;
    if (this.tab !== "review") return this.#drawPanel();
    if (verdicts && !this.#hasMoved) this.study.at = this.study.tree.main[verdicts.opensAt];
    this.show();
  }

  /** The main line, with its result. @returns {Question} */
  game() {
    const { tree } = this.study;
    const { question } = this.origin;
    const moves = mainMoves(tree);
    if (question && `${moves}` === this.firstLine) return question;
    return { ...this.#question(), moves, result: tree.result };
  }

  show() {
    const { study, stage, tab } = this;
    const signal = this.nextView();
    [this.view, this.judge] = [null, null];
    stage.element.dataset.tab = tab;
    stage.board.open([]);
    stage.board.mark([]);
    this.#engine.rest(settings().engine ? "" : say("analysis-engine-off"));
    this.#drawTitle();
    this.#drawTabs();
    this.#drawPanel();
    const { parent, children, note } = study.node;
    stage.offer(
      button("back", say("board-button-back"), study.at > 0 ? () => this.go(parent ?? 0) : null, "repeats"),
      button("next", say("review-page-forward"), children.length > 0 ? () => this.go(children[0]) : null, "repeats"),
      ...(tab === "review" ? this.#review() : this.#editButtons()),
      button("more", say("board-button-more"), () => openMenu(this)),
    );
    const place = study.at > 0 ? spokenMove(study.node) : say("analysis-start");
    draw(this.#spoken, tab !== "review" && html("span", {}, place, " ", note));
    if (tab !== "review") this.#drawAnalysis();
    revealCurrent(this.#scroller);
    attempt(() => this.#look(signal));
  }

  #review() {
    if (!this.coach) {
      this.reviewedLine = `${mainMoves(this.study.tree)}`;
      this.coach = new Coach(this.game(), this, this.nextReview());
    }
    return this.coach.show();
  }

  #editButtons() {
    const { study } = this;
    return [
      button("undo", say("analysis-undo"), study.earlier.length > 0 ? () => study.undo() : null, "repeats"),
      button("pen", say("analysis-edit"), () => openNote(study), "primary"),
    ];
  }

  /** Shows the board and opens its pits. @param {AbortSignal} signal */
  async #look(signal) {
    const [{ board }, question] = [this.stage, this.#question()];
    const view = await retry(
      () => post("position", question, { signal }),
      signal,
      ({ code }) => showReconnecting(code === "unreachable"),
    ).finally(() => showReconnecting(false));
    await this.#sowing;
    signal.throwIfAborted();
    this.view = view;
    board.show(countsOf(view.position));
    const legal = view.previews.map(({ pit }) => pit);
    board.open(pitsOf(view.mover, legal), this.tab !== "review");
    if (this.tab === "review") return;
    if (this.tab === "openings") this.#explorer ??= this.#createExplorer();
    this.#drawChoices();
    if (view.result_text) this.#engine.rest(view.result_text);
    if (view.mover && settings().engine) await this.#engine.think(question, signal);
    else this.#drawAnalysis();
  }

  #createExplorer() {
    return createExplorer({
      signal: this.signal,
      changed: () => this.tab === "openings" && this.#drawPanel(),
      play: (move) => attempt(() => this.play(move)),
      open: (game) => openGame(game, game.text, game.ply),
    });
  }

  #drawTitle() {
    const { kept, name, tree } = this.study;
    const isReview = !kept && this.origin.tab === "review";
    this.setTitle(isReview ? say("review-page-title", { game: tree.heading }) : name);
  }

  #drawTabs() {
    /** @type {(tab: Tab, label: string) => Node} */
    const choice = (tab, label) =>
      control({ class: "button", "aria-pressed": `${tab === this.tab}` }, () => this.go(this.study.at, tab), label);
    draw(
      this.#tabs,
      choice("review", say("analysis-tab-review")),
      choice("moves", say("board-moves")),
      choice("openings", say("analysis-tab-openings")),
    );
  }

  #drawAnalysis() {
    const thinkLonger = () => attempt(() => this.#engine.think(this.#question(), this.nextView(), true));
    draw(
      this.stage.strip,
      this.#engine.view((moves) => this.#add(moves), thinkLonger),
    );
    this.stage.board.mark(this.#engine.marks(this.view));
    if (this.tab === "openings") this.#drawPanel();
  }

  #drawPanel() {
    const { study, view, tab } = this;
    if (tab === "review") return draw(this.#panel);
    if (tab === "moves") {
      const mistakes = this.coach?.mistakes() ?? new Set();
      draw(this.#scroller, ...moveList(study.tree, study.at, mistakes, (at) => this.go(at)));
    } else if (view && this.#explorer) {
      const moves = view.previews.map(({ pit, notation }) => ({ pit, label: moveText(notation) }));
      const { rules, position } = view;
      draw(this.#scroller, this.#explorer.view({ rules, position, moves, values: this.#engine.advice?.moves }));
    } else if (this.#scroller.querySelector(".move")) draw(this.#scroller);
    this.#drawChoices();
  }

  #drawChoices() {
    if (this.tab === "review") return;
    draw(this.#panel, this.#scroller, html("div", { class: "row choices-here" }, ...this.#choices()));
  }

  /** What the pits and Forward do not offer. @returns {Child[]} */
  #choices() {
    const { study, view, tab } = this;
    const { children } = study.node;
    const branch = (/** @type {number} */ at) => {
      const move = writtenMove(study.tree.nodes[at]);
      return control({ class: "button", "aria-label": say("analysis-go-on-with", { move }) }, () => this.go(at), move);
    };
    const isAtRisk = !study.isSaved && study.earlier.length > 0;
    return [
      ...(tab === "moves" && children.length > 1 ? children.map(branch) : []),
      previewOf(view, "swap") && button("swap", say("board-button-swap"), () => this.play("swap")),
      isAtRisk && button(null, say("analysis-keep-again"), () => study.keep(), "bad"),
    ];
  }
}
