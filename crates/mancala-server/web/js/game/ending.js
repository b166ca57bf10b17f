/** The card beside a finished game's board: who won, one thing to learn, and what to play next. */

/** @import { Character, Outcome, Side } from "../types.js" */
/** @import { Stage } from "../ui/stage.js" */
/** @import { Achievement } from "./celebration.js" */
/** @import { Table } from "./table.js" */
import { characterName } from "../characters/cast.js";
import { face } from "../characters/faces.js";
import { milestone, reviewOf } from "../memory/progress.js";
import { seatIn } from "../memory.js";
import { of, other, SIDES } from "../notation.js";
import { button, control } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";
import { celebrate, emblem } from "./celebration.js";
import { reactionTo } from "./character.js";
import { sendButton } from "./invitation.js";
import { avatar, nameTag } from "./players.js";
import { startGame } from "./start.js";

export class Ending {
  #emblem = html("span", {});
  #news = html("div", { class: "news", "aria-live": "polite" });
  #lesson = html("div", { class: "takeaway" });
  #buttons = html("div", { class: "row" });
  /** @type {Awaited<ReturnType<typeof milestone>>} */
  #milestone = null;

  /**
   * @param {Table} table
   * @param {Outcome} result
   * @param {Character | undefined} character
   * @param {Stage} stage
   * @param {AbortSignal} signal Aborts when the game is no longer over, or no longer shown.
   */
  constructor(table, result, character, stage, signal) {
    this.table = table;
    this.result = result;
    this.character = character;
    this.stage = stage;
    this.signal = signal;
  }

  /** @param {boolean} hasJustEnded A game that is opened again is not cheered again. */
  async begin(hasJustEnded) {
    const { table, stage, signal } = this;
    const cheer = () => {
      const achievement = this.#achievement();
      if (hasJustEnded && achievement) celebrate(achievement, stage.element);
    };
    cheer();
    this.#findLesson();
    if (!this.character) return;
    // The result stands without it.
    this.#milestone = await milestone(table.game, table.seat, signal).catch(() => null);
    if (signal.aborted) return;
    if (this.#milestone?.first_win) cheer();
    this.draw();
  }

  /** The winner of a series of several games, once it is over. */
  #champion() {
    const { stage, series } = this.table.game;
    if (stage !== "over" || series.best_of === 1) return undefined;
    return SIDES.find((side) => of(series.score, side) > of(series.score, other(side)));
  }

  /** @returns {Achievement | null} */
  #achievement() {
    const isCheered = (/** @type {Side | null | undefined} */ side) => side && (this.table.you ?? side) === side;
    if (this.#milestone?.first_win) return "first-win";
    if (isCheered(this.#champion())) return "series";
    return isCheered(this.result.winner) ? "game" : null;
  }

  #title() {
    const { table } = this;
    const winner = this.#champion() ?? this.result.winner;
    if (!winner) return say("table-end-draw");
    const who = table.who(winner);
    return this.#champion() ? say("table-end-wins-series", { who }) : say("table-end-wins", { who });
  }

  #reaction() {
    const { character, result, table } = this;
    const occasion = result.winner === null ? "draws" : result.winner === "N" ? "wins" : "loses";
    return character && reactionTo(character, occasion, table.game);
  }

  /** Stones say nothing of a game that was given up or lost on time. @param {Side} side */
  #scoreOf(side) {
    const { table, result } = this;
    const isForfeit = result.reason === "resignation" || result.reason === "timeout";
    return html(
      "div",
      { class: side === result.winner && "winner" },
      avatar(table, side, this.#reaction()?.mood),
      nameTag(table.nameOf(side)),
      isForfeit ? icon(side === result.winner ? "star" : "flag") : html("strong", {}, `${of(result, side)}`),
    );
  }

  async #findLesson() {
    const { table, signal } = this;
    const { game, seat, you } = table;
    if (!seat || game.ply === 0) return;
    draw(this.#lesson, line(say("table-end-reviewing"), "soft"));
    const review = await reviewOf(game, seat, signal).catch(() => null);
    if (signal.aborted) return;
    // Of two at one device, the loser has more use for it.
    const loser = other(this.result.winner ?? "N");
    const [found] = (you ? [you] : [loser, other(loser)]).flatMap(
      (side) => (review && of(review.takeaways, side)) ?? [],
    );
    const link = { href: `#/review/${game.id}?ply=${found?.ply}` };
    draw(this.#lesson, found && html("a", link, icon("hint"), html("span", {}, found.text), icon("next")));
    this.stage.fitCard();
  }

  /** @param {number} level */
  #nextOpponent(level) {
    const { rules } = this.table.game;
    const play = () => startGame({ opponent: "computer", level, rules });
    return control(
      { class: "button primary" },
      play,
      face(level),
      say("table-end-play-character", { name: characterName(level) }),
    );
  }

  contents() {
    const { near } = this.table;
    const words = this.#reaction()?.words;
    return [
      html("div", { class: "headline" }, this.#emblem, html("h2", {}, this.#title())),
      html("div", { class: "score" }, this.#scoreOf(near), this.#scoreOf(other(near))),
      words && html("p", { class: "parting" }, html("q", {}, words)),
      this.#news,
      this.#lesson,
      this.#buttons,
    ];
  }

  draw() {
    const { table } = this;
    const { game, you } = table;
    const [achievement, eager] = [
      this.#achievement(),
      SIDES.find((side) => side !== you && of(game.players, side).ready),
    ];
    const next = table.may("rematch") && (this.#champion() ?? "S") === "S" && this.#milestone?.next;
    const [tournament, isUnfinished] = [seatIn(game.id)?.tournament, table.may("next-game") || table.may("withdraw")];
    const look = table.awaitsLink() || next ? "" : "primary";
    draw(this.#emblem, achievement && emblem(achievement));
    draw(
      this.#news,
      line(game.why_over, "soft"),
      game.series.best_of > 1 && line(game.series.text, "good"),
      this.#milestone?.first_win && line(this.#milestone.text, "good"),
      eager && line(say("table-end-wants-another", { name: table.nameOf(eager) }), "good"),
      table.may("withdraw") && line(say("table-end-waiting", { name: table.nameOf(other(table.near)) }), "good"),
    );
    draw(
      this.#buttons,
      sendButton(table),
      tournament && !isUnfinished && button("people", say("live-back"), tournament, "primary"),
      table.may("next-game") && button("redo", say("table-end-next-game"), () => table.act("next-game"), look),
      table.may("rematch") && button("redo", say("table-end-play-again"), () => table.act("rematch"), look),
      next ? this.#nextOpponent(next) : null,
      table.may("withdraw") && button("close", say("table-end-stop-waiting"), () => table.act("withdraw")),
    );
    this.stage.fitCard();
  }
}
