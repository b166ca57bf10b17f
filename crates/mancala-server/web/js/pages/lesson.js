/** One lesson, step by step, or counting practice without end. */

/** @import { Mark } from "../board/marks.js" */
/** @import { Visit } from "../main.js" */
/** @import { Course, Feedback, Lesson, Place, Step } from "../types.js" */
import { get, post } from "../api.js";
import { beat, playLine } from "../board/animation.js";
import { Board } from "../board/board.js";
import { moveMark } from "../board/marks.js";
import { emblem } from "../game/celebration.js";
import { startGame } from "../game/start.js";
import { finishLesson } from "../memory/players.js";
import { changeSettings, settings } from "../memory.js";
import { countsOf } from "../notation.js";
import { Problem } from "../problem.js";
import { sound } from "../sound.js";
import { canSpeak, speak, watchVoice } from "../speech.js";
import { newestOnly, pause } from "../time.js";
import { button, control } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { rulesAskedFor } from "../ui/rule-fields.js";
import { line, Stage } from "../ui/stage.js";
import { say } from "../words.js";
import { hasBadge, lessonAddress } from "./lessons.js";

const ANSWERS_OFFERED = 5;
/** How long a wrong move stays on the board before it is taken back. */
const BEATS_TO_LOOK = 4;

/**
 * @param {Step} step
 * @param {Feedback} [feedback]
 * @returns {Mark[]}
 */
function marksFor({ task, lit }, feedback) {
  const word = { read: say("board-tag-yours"), play: say("board-tag-try"), landing: undefined, count: undefined }[
    task.type
  ];
  /** @type {Mark[]} */
  const counted = (feedback?.path ?? []).map((place, at) => ({ place, look: "plain", word: `${at + 1}` }));
  /** @type {Mark[]} */
  const shown = (feedback?.lit ?? lit).map((place) => ({ place, look: "best", word, spoken: say("board-spoken-lit") }));
  const from =
    task.type === "landing" || task.type === "count" ? moveMark("S", task.pit, "chosen", say("board-tag-from")) : [];
  return [...from, ...counted, ...shown];
}

class LessonPage {
  /** @type {Step | undefined} */
  #step;
  #number = 0;
  #misses = 0;
  #said = "";
  #isSolved = false;

  /**
   * @param {Course} course
   * @param {Lesson | undefined} lesson Nothing for practice.
   * @param {AbortSignal} signal
   */
  constructor(course, lesson, signal) {
    this.course = course;
    this.lesson = lesson;
    this.nextAction = newestOnly(signal);
    const pick = (/** @type {Place} */ place) => this.#pick(place);
    this.board = new Board(signal, { labels: course.pit_labels, pick, pickClosed: pick });
    this.stage = new Stage(this.board, "wordy lesson");
    watchVoice(signal, () => {
      if (settings().readAloud) speak(this.#said);
      this.#offer();
    });
  }

  /** @param {number} number For practice, the question's seed. */
  async begin(number) {
    const { lesson, course } = this;
    const signal = this.nextAction();
    const question = new URLSearchParams({ seed: `${number}`, rules: course.rules });
    /** @type {Step} */
    const step = lesson?.steps[number] ?? (await get(`practice?${question}`, signal));
    [this.#step, this.#number, this.#misses, this.#isSolved] = [step, number, 0, false];
    if (step.task.type === "read") this.#solve();
    this.#setUp(step);
    const dots = lesson?.steps.map((_, at) => html("i", { class: at <= number && "done" })) ?? [];
    draw(
      this.stage.strip,
      lesson &&
        html(
          "div",
          {
            class: "dots",
            role: "img",
            "aria-label": say("lesson-page-step", { step: number + 1, steps: dots.length }),
          },
          ...dots,
        ),
    );
    this.#tell(step.text, line(step.text));
  }

  /**
   * @param {Step} step
   * @param {Feedback} [feedback]
   */
  #setUp(step, feedback) {
    const { board } = this;
    board.show(countsOf(step.position));
    const places = board.geometry.places();
    const own = places.filter((place) => place.side === "S" && place.pit && board.stones.count(place) > 0);
    board.open({ play: own, landing: places, count: [], read: [] }[step.task.type], step.task.type === "play");
    board.mark(marksFor(step, feedback));
  }

  /** A lesson is kept with its last answer, so that leaving loses nothing. */
  #solve() {
    this.#isSolved = true;
    if (this.lesson?.steps.length === this.#number + 1) finishLesson(this.lesson.id);
  }

  /**
   * @param {string} spoken
   * @param {(Node | null)[]} lines
   */
  #tell(spoken, ...lines) {
    this.#said = spoken;
    this.stage.tell(...lines);
    if (settings().readAloud) speak(spoken);
    this.#offer();
  }

  #offer() {
    const task = this.#step?.task;
    const { readAloud } = settings();
    const toggleVoice = () => {
      changeSettings({ readAloud: !readAloud });
      speak(readAloud ? "" : this.#said);
      this.#offer();
    };
    const voice =
      canSpeak() &&
      control(
        { class: "button", "aria-pressed": `${readAloud}` },
        toggleVoice,
        icon("speaker"),
        say("lesson-page-read-aloud"),
      );
    if (task?.type !== "count" || this.#isSolved) {
      return this.stage.offer(
        button("next", say("lesson-page-next"), this.#isSolved ? () => this.#goOn() : null, "primary"),
        voice,
      );
    }
    const least = Math.max(1, task.stones - ((this.#number + task.pit) % ANSWERS_OFFERED));
    const numbers = Array.from({ length: ANSWERS_OFFERED }, (_, at) => least + at);
    this.stage.offer(
      ...numbers.map((number) => button(null, `${number}`, () => this.#answer({ number }), "answer")),
      voice,
    );
  }

  /** @param {Place} place */
  async #pick(place) {
    const step = this.#step;
    if (!step || this.#isSolved) return;
    if (step.task.type !== "count") return this.#answer({ place });
    const remark = say("lesson-page-count-first");
    this.#tell(remark, line(remark, "miss"), line(step.question));
  }

  /** @param {object} answer */
  async #answer(answer) {
    const step = this.#step;
    if (!step || step.task.type === "read") return;
    const signal = this.nextAction();
    const query = new URLSearchParams({ misses: `${this.#misses}`, rules: this.course.rules });
    /** @type {Feedback} */
    const feedback = await post(`lessons/${this.lesson?.id ?? "practice"}/steps/${this.#number}?${query}`, answer, {
      signal,
    });
    const question = { rules: step.rules, position: step.position };
    if (feedback.correct) {
      this.#solve();
      this.#tell(feedback.text, line(feedback.text, "good"));
      this.board.show(countsOf(step.position));
      this.board.open([]);
      return playLine(this.board, question, [step.task.pit], signal);
    }
    this.#misses += 1;
    this.#tell(`${feedback.text} ${step.question}`, line(step.question, "asked"), line(feedback.text, "miss"));
    if (feedback.tried && beat() > 0) await this.#showAndTakeBack(question, feedback.tried, signal);
    if (!signal.aborted) this.#setUp(step, feedback);
  }

  /**
   * @param {{rules: string, position: string}} question
   * @param {number} pit
   * @param {AbortSignal} signal
   */
  async #showAndTakeBack(question, pit, signal) {
    this.board.show(countsOf(question.position));
    await playLine(this.board, question, [pit], signal);
    // As part of the motion, so that a tap skips it and answers nothing.
    const look = new AbortController();
    this.board.motion = look;
    await pause(BEATS_TO_LOOK * beat(), look.signal);
  }

  #goOn() {
    const { lesson, course } = this;
    if (!lesson || this.#number + 1 < lesson.steps.length) return this.begin(this.#number + 1);
    const following = course.lessons[course.lessons.indexOf(lesson) + 1];
    if (following?.chapter.id === lesson.chapter.id) return location.assign(lessonAddress(course, following));
    sound.cheer();
    const title = following
      ? lesson.strategy
        ? say("lesson-page-well-done")
        : say("lesson-page-knows-rules")
      : say("lesson-page-last");
    const prize = hasBadge(course, lesson.chapter) ? say("lesson-page-badge", { badge: lesson.chapter.badge }) : "";
    if (settings().readAloud) speak(`${title} ${prize}`);
    const { rules } = course;
    const contents = () => [
      html("div", { class: "headline" }, emblem(prize ? "first-win" : "game"), html("h2", {}, title)),
      line(prize),
      button("play", say("lesson-page-play"), () => startGame({ opponent: "computer", rules }), "primary"),
      following
        ? button(
            "book",
            say("lesson-page-next-chapter", { chapter: following.chapter.id }),
            lessonAddress(course, following),
          )
        : button("puzzle", say("lesson-page-puzzle"), `#/puzzle?${new URLSearchParams({ rules })}`),
    ];
    this.stage.cover({ name: "done", contents });
  }
}

/** With no lesson named, it is the first. @param {Visit} visit */
export async function lessonPage({ path: [id = ""], query, signal, setTitle }) {
  const rules = rulesAskedFor(query);
  /** @type {Course} */
  const course = await get(`lessons?${new URLSearchParams({ lesson: id, ...(rules && { rules }) })}`, signal);
  const lesson = id === "" ? course.lessons[0] : course.lessons.find((lesson) => lesson.id === id);
  if (!lesson && id !== "practice") throw new Problem("not-found", say("lesson-page-unknown"), false);
  const page = new LessonPage(course, lesson, signal);
  await page.begin(lesson ? 0 : Math.floor(Math.random() * 1e9));
  setTitle(lesson?.title ?? say("course-page-practice"));
  return page.stage.element;
}
