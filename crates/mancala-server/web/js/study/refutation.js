/** A mistake played out on the board step by step, and another try at its position. */

/** @import { Stage } from "../ui/stage.js" */
/** @import { Advice, Move, PositionView, Question, Refutation } from "../types.js" */
import { post } from "../api.js";
import { animate } from "../board/animation.js";
import { pitsOf } from "../board/board.js";
import { startGame } from "../game/start.js";
import { countsOf, previewOf } from "../notation.js";
import { sound } from "../sound.js";
import { button } from "../ui/controls.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";

/**
 * A position to study, on a page's own stage.
 * @typedef {object} Spot
 * @property {Stage} stage
 * @property {Question} question The moves up to the position.
 * @property {() => AbortSignal} nextView Ends whatever the stage was showing.
 * @property {() => unknown} retry What “Try again” does.
 * @property {() => unknown} [leave] Goes back to the page, unless “Try again” does.
 */

/**
 * @param {Question} question
 * @param {Move[]} moves
 */
export const after = (question, moves) => ({
  ...question,
  moves: [.../** @type {Move[]} */ (question.moves ?? []), ...moves],
});

/**
 * Plays one move of a refutation, and offers the next. The mistake itself is step 0.
 * @param {Spot} spot
 * @param {Move} mistake
 * @param {Refutation} refutation
 * @param {string | null} [verdict] Stands above every step.
 */
export async function showRefutation(spot, mistake, refutation, verdict, step = 0) {
  const { stage, question, retry, leave } = spot;
  const [signal, moves] = [spot.nextView(), [mistake, ...refutation.moves]];
  const goTo = (/** @type {number} */ to) =>
    moves[to] ? () => showRefutation(spot, mistake, refutation, verdict, to) : null;
  const isLast = step === moves.length - 1;
  stage.board.open([]);
  stage.board.mark([]);
  /** @type {PositionView} */
  const view = await post("position", after(question, moves.slice(0, step)), { signal });
  const preview = previewOf(view, moves[step]);
  if (!preview) return;
  stage.tell(
    line(verdict, "bad"),
    line(say("replay-step", { step: step + 1, steps: moves.length, story: preview.text.join(" ") })),
    line(refutation.punishment, verdict ? "" : "bad"),
  );
  stage.offer(
    button("back", say("replay-step-back"), goTo(step - 1)),
    button("next", say("replay-next-step"), goTo(step + 1), isLast ? "" : "primary"),
    button("redo", say("board-button-try-again"), retry, isLast ? "primary" : ""),
    leave && button("close", say("replay-done"), leave),
  );
  stage.board.show(countsOf(view.position));
  await animate(stage.board, preview.events, preview.after);
}

/**
 * Opens the mover's pits for another try.
 * @param {Spot} spot
 * @returns {Promise<(move: Move) => Promise<void>>} Judges the move that is tried.
 */
export async function tryAgain(spot) {
  const { stage, question, retry, leave } = spot;
  const signal = spot.nextView();
  /** @type {PositionView} */
  const { mover, position, previews, rules } = await post("position", question, { signal });
  const done = () => leave && button("close", say("replay-done"), leave);

  const judge = async (/** @type {Move} */ move) => {
    const preview = previewOf({ previews }, move);
    if (!preview) return;
    const judging = spot.nextView();
    stage.board.open([]);
    stage.tell(line(say("board-thinking"), "soft"));
    stage.offer(button("redo", say("board-button-try-again"), retry), done());
    /** @type {Advice} */
    const { moves } = await post("analysis", { ...question, refute: true }, { signal: judging });
    const tried = moves.find(({ pit }) => pit === move);
    if (tried?.refutation) return showRefutation(spot, move, tried.refutation, tried.verdict);
    // A new game seats its creator on South's side.
    const playOn = () => startGame({ opponent: "computer", rules, position: preview.onward });
    sound.cheer();
    stage.tell(line(tried?.verdict, "good"), line(tried?.reasons[0]?.text));
    stage.offer(
      preview.onward && button("play", say("replay-play-on"), playOn, "primary"),
      button("redo", say("board-button-try-again"), retry),
      done(),
    );
    await animate(stage.board, preview.events, preview.after);
  };

  const legal = previews.map(({ pit }) => pit);
  stage.board.show(countsOf(position));
  stage.board.mark([]);
  stage.board.open(pitsOf(mover, legal));
  stage.tell(line(say("replay-find-best"), "good"));
  stage.offer(legal.includes("swap") && button("swap", say("board-button-swap"), () => judge("swap")), done());
  return judge;
}
