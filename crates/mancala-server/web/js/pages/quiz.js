/** "Which rules do you play?": pictured questions that end in a rule set, which may be remembered. */

/** @import { Visit } from "../main.js" */
/** @import { Quiz, QuizAnswer, QuizQuestion } from "../types.js" */
import { get } from "../api.js";
import { animate } from "../board/animation.js";
import { Board } from "../board/board.js";
import { moveMark, pathMarks } from "../board/marks.js";
import { headingOf, headingToStore } from "../memory/headings.js";
import { adoptRules, changeSettings, settings } from "../memory.js";
import { countsOf } from "../notation.js";
import { pause } from "../time.js";
import { button, form, toggle } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { say } from "../words.js";

/** The milliseconds for which the board is seen before the move. */
const FIRST_LOOK = 350;

/** @param {string[]} answers */
const addressOf = (answers) => `#/quiz?answers=${answers.join(",")}`;

/**
 * @param {string} position
 * @param {AbortSignal} signal
 */
function picture(position, signal) {
  const board = new Board(signal, { isPicture: true, isAlwaysAcross: true });
  board.show(countsOf(position));
  return board;
}

/**
 * The board as the move leaves it. Choosing it plays the move.
 * @param {QuizQuestion} question
 * @param {QuizAnswer} answer
 * @param {number} index
 * @param {AbortSignal} signal
 */
function answerCard(question, { text, position, events }, index, signal) {
  const board = picture(position, signal);
  const markPath = () => board.mark(pathMarks({ events }).filter(({ look }) => look !== "plain"));
  const onclick = async () => {
    board.setBeat(0);
    board.show(countsOf(question.position));
    await pause(FIRST_LOOK, signal);
    await animate(board, events, position);
    if (!board.motion) markPath();
  };
  markPath();
  const radio = html("input", { type: "radio", name: "answer", value: index, onclick });
  return html("label", { class: "button" }, radio, text, board.element);
}

/**
 * @param {QuizQuestion} question
 * @param {string[]} answers Those given so far.
 * @param {AbortSignal} signal
 */
function ask(question, answers, signal) {
  const before = picture(question.position, signal);
  before.mark(moveMark("S", question.pit, "chosen", say("board-tag-play")));
  const cards = question.answers.map((answer, index) => answerCard(question, answer, index, signal));
  const next = () => {
    const chosen = cards.findIndex((card) => card.querySelector("input")?.checked);
    if (chosen >= 0) location.assign(addressOf([...answers, `${chosen}`]));
  };
  const choices = html("div", { class: "choices" }, ...cards);
  const asked = html(
    "div",
    { class: "field", role: "radiogroup", "aria-label": question.text },
    html(
      "div",
      { class: "stack asking" },
      html("p", {}, question.text),
      before.element,
      html("small", {}, say("own-rules-tap")),
    ),
    choices,
  );
  const element = form("stack", say("own-rules-confirm"), next, asked);
  // The button comes with the first answer.
  const go = element.removeChild(/** @type {Element} */ (element.lastElementChild));
  go.classList.add("pinned");
  element.addEventListener("change", () => element.append(go), { once: true });
  return element;
}

/** @param {{rules: string, heading: string}} usual */
const untilThen = (usual) =>
  view("p", { class: "soft" }, (redraw) => [say("own-rules-until-then", { rules: headingOf(usual, redraw) })]).element;

/** @param {Quiz} quiz */
function conclude({ rules, heading, summary }) {
  const { mirrored, usual } = settings();
  const adopt = () => {
    adoptRules(rules, headingToStore({ rules, heading }));
    location.assign("#/");
  };
  const card = html(
    "section",
    { class: "card stack" },
    html("h2", {}, say("own-rules-found", { rules: heading })),
    ...summary.map((sentence) => html("p", {}, sentence)),
    html("p", { class: "soft" }, say("own-rules-effect")),
    usual && usual.rules !== rules && untilThen(usual),
    toggle(say("own-rules-clockwise"), say("own-rules-clockwise-detail"), mirrored, (mirrored) =>
      changeSettings({ mirrored }),
    ),
    button("book", say("own-rules-read"), `#/rules?${new URLSearchParams({ rules })}`),
  );
  return [card, button("check", say("own-rules-use"), adopt, "primary pinned")];
}

/** @param {Visit} visit */
export async function quizPage({ query, signal, setTitle }) {
  const answers = query.get("answers")?.match(/[^,]+/g) ?? [];
  const quiz = await get(`quiz?${new URLSearchParams({ answers: answers.join(",") })}`, signal);
  setTitle(say("own-rules-title"));
  return html(
    "div",
    { class: "page quiz" },
    html(
      "div",
      { class: "row" },
      answers.length > 0 && button("back", say("own-rules-back"), addressOf(answers.slice(0, -1))),
      quiz.question &&
        html("p", { class: "soft" }, say("own-rules-progress", { number: quiz.number, most: quiz.most })),
    ),
    ...(quiz.question ? [ask(quiz.question, answers, signal)] : conclude(quiz)),
  );
}
