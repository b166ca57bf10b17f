/** The review of a study's main line: its chart, and the verdict on the move that was played from the board. */

/** @import { SoFar } from "../api.js" */
/** @import { PositionView, Question, Review, ReviewedMove, Side } from "../types.js" */
/** @import { Spot } from "./refutation.js" */
/** @import { Screen } from "./screen.js" */
import { post, retry } from "../api.js";
import { playLine } from "../board/animation.js";
import { bestMark, moveMark } from "../board/marks.js";
import { accuracyText, review } from "../memory/progress.js";
import { countsOf, moveText, of, other, ownNotation, turnText } from "../notation.js";
import { valueChart } from "../ui/chart.js";
import { button, entry } from "../ui/controls.js";
import { draw, html, kept } from "../ui/dom.js";
import { attempt, sentenceFor } from "../ui/notices.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";
import { showRefutation, tryAgain } from "./refutation.js";
import { onMainLine } from "./tree.js";

/** @param {ReviewedMove} move */
const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";

/** @param {ReviewedMove} move */
const marksOf = ({ side, best, pit, grade, exact }) => [
  ...bestMark(side, best, exact),
  ...(grade === "best" ? [] : moveMark(side, pit, grade === "unclear" ? "plain" : "danger", say("board-tag-played"))),
];

/** A review that has come. */
class Verdicts {
  /**
   * @param {Review} review
   * @param {PositionView} view Of the game's last position.
   * @param {Question} question
   * @param {Screen} screen
   */
  constructor(review, view, question, screen) {
    this.review = review;
    this.view = view;
    this.question = question;
    this.screen = screen;
    const { near } = screen.study;
    const { own, ply: askedPly } = screen.origin;
    const scores = { accuracy: review.accuracy, isAccuracyExact: review.exact };
    this.chart = valueChart(
      review.values.map((value) => (near === "S" ? value : -value)),
      review.moves.filter(isMistake),
      [near, other(near)].map((/** @type {Side} */ side) => ({
        who: screen.who(side),
        figure: accuracyText(scores, side) || say("review-page-no-choices"),
      })),
      (ply) => this.goTo(ply),
    );
    const asked = review.moves.find(({ ply }) => ply === askedPly);
    this.opensAt = (asked ?? (own && of(review.takeaways, own)))?.ply ?? review.opens_at;
  }

  /** @param {number} ply */
  goTo(ply) {
    this.screen.go(this.screen.study.tree.main[ply], "review");
  }

  /** A move's number in the record. @param {number} ply */
  #numberOf(ply) {
    return this.view.played[ply].number;
  }

  /** Gives its buttons. */
  show() {
    const { review, screen } = this;
    const { study, stage } = screen;
    const { ply } = study.tree.nodes[onMainLine(study.tree, study.at)];
    const move = study.node.depth === 0 ? review.moves.at(ply) : undefined;
    const mistake = review.moves.find((later) => later.ply > ply && isMistake(later)) ?? review.moves.find(isMistake);
    this.chart.showAt(ply);
    draw(stage.strip, this.chart.element);
    if (study.node.depth > 0) {
      const back = button("undo", say("analysis-back-to-game"), () => this.goTo(ply));
      stage.tell(line(say("analysis-off-the-game"), "soft"), html("div", { class: "row remedies" }, back));
    } else {
      stage.board.show(countsOf(review.positions[ply]));
      stage.board.mark(move ? marksOf(move) : []);
      stage.tell(...(move ? this.#verdict(move) : [line(review.result, "good"), line(this.#bestOfGame())]));
    }
    return [
      button("flag", say("review-page-mistakes"), mistake ? () => this.goTo(mistake.ply) : null),
      button("play", say("board-button-play-best"), move ? () => this.#demonstrate(move) : null, "primary"),
    ];
  }

  /** For the menu. */
  bestEntry() {
    const { best_move: ply } = this.review;
    return ply !== null && entry("star", say("review-page-go-to-best"), this.#bestOfGame(), () => this.goTo(ply));
  }

  #bestOfGame() {
    const { best_move: ply, moves } = this.review;
    if (ply === null) return "";
    return say("review-page-best-of-game", { exact: moves[ply].exact, number: this.#numberOf(ply) });
  }

  /** @param {ReviewedMove} move */
  #remark({ ply, exact, forced, grade }) {
    const { turning_point, best_move } = this.review;
    if (ply === turning_point) return say("review-page-turning-point", { exact });
    if (forced) return say("review-page-only-move");
    if (ply === best_move) return say("review-page-is-best-of-game", { exact });
    return grade === "best" ? say("review-page-is-best", { exact }) : "";
  }

  /** @param {number} ply */
  #before(ply) {
    return { ...this.question, moves: this.question.moves?.slice(0, ply) };
  }

  /** @param {ReviewedMove} move */
  #mistakeButtons({ ply, pit, refutation }) {
    if (!refutation) return null;
    const { screen } = this;
    /** @type {Spot} */
    const spot = {
      stage: screen.stage,
      question: this.#before(ply),
      nextView: screen.nextView,
      retry: async () => {
        screen.judge = await tryAgain(spot);
      },
      leave: () => this.goTo(ply),
    };
    return html(
      "div",
      { class: "row remedies" },
      refutation.shows && button("hint", say("review-page-why"), () => showRefutation(spot, pit, refutation)),
      button("redo", say("board-button-try-again"), spot.retry),
    );
  }

  /** @param {ReviewedMove} move */
  #whatWasPlayed({ ply, side, pit }) {
    const [who, number] = [this.screen.who(side), this.#numberOf(ply)];
    if (pit === "swap") return say("review-page-played-swap", { who, number });
    const move = ownNotation(pit, this.view.played[ply].notation);
    return move
      ? say("review-page-played-as", { who, number, pit, move })
      : say("review-page-played", { who, number, pit });
  }

  /** @param {ReviewedMove} move */
  #verdict(move) {
    const look = isMistake(move) ? "bad" : move.grade === "unclear" ? "" : "good";
    return [
      line(`${this.#whatWasPlayed(move)} ${this.#remark(move)}`, look),
      line(move.text || move.reasons[0]?.text),
      this.#mistakeButtons(move),
      move.ply === this.opensAt && line(this.review.result, "soft"),
    ];
  }

  /** @param {ReviewedMove} move */
  async #demonstrate({ ply, side, exact, line: turn }) {
    const { stage, nextView } = this.screen;
    const playing = nextView();
    const [who, number] = [this.screen.who(side), this.#numberOf(ply)];
    let moves = "";
    stage.board.open([]);
    stage.board.show(countsOf(this.review.positions[ply]));
    await playLine(stage.board, this.#before(ply), turn, playing, ({ notation, text }) => {
      moves ||= turnText(turn, moveText(notation));
      const title = exact
        ? say("review-page-best-play", { who, number, moves })
        : say("review-page-likely-best-play", { who, number, moves });
      stage.tell(line(title, "good"), line(text.join(" ")));
    });
  }
}

/** Reviews one main line. */
export class Coach {
  /** @type {Verdicts | null} */
  verdicts = null;
  #failure = "";
  #bar = kept(html("progress", { "aria-label": say("review-page-progress") }));

  /**
   * @param {Question} question
   * @param {Screen} screen
   * @param {AbortSignal} signal
   */
  constructor(question, screen, signal) {
    this.question = question;
    this.screen = screen;
    if (question.moves?.length) attempt(() => this.#ask(signal));
    else this.#failure = say("review-page-empty");
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { question, screen } = this;
    const progress = (/** @type {SoFar} */ soFar) =>
      soFar.type === "review" && Object.assign(this.#bar, { max: soFar.moves, value: soFar.done });
    try {
      const view = await retry(() => post("position", question, { signal }), signal);
      const found = await retry(() => review(screen.origin.game?.id, question, { signal, progress }), signal);
      this.verdicts = new Verdicts(found, view, question, screen);
    } catch (error) {
      signal.throwIfAborted();
      this.#failure = sentenceFor(error);
    }
    screen.reviewed();
  }

  /** The nodes whose moves it blames. */
  mistakes() {
    const { main } = this.screen.study.tree;
    return new Set(this.verdicts?.review.moves.filter(isMistake).map(({ ply }) => main[ply + 1]));
  }

  /** Gives its buttons. */
  show() {
    if (this.verdicts) return this.verdicts.show();
    const { stage } = this.screen;
    draw(stage.strip);
    stage.tell(...(this.#failure ? [line(this.#failure)] : [line(say("review-page-working"), "soft"), this.#bar]));
    return [];
  }
}
