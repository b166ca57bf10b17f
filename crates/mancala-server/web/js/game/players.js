/** The two players' name plates, with their faces, points and clocks. */

/** @import { Mood } from "../characters/drawing.js" */
/** @import { Side } from "../types.js" */
/** @import { Reaction } from "./character.js" */
/** @import { Table } from "./table.js" */
import { face, setMood } from "../characters/faces.js";
import { portrait } from "../characters/pictures.js";
import { playerAt } from "../memory/players.js";
import { of, SIDES } from "../notation.js";
import { draw, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** A name of more letters than the first is written smaller, and of more than the second takes its picture's room. */
const [SHORT_NAME, LONG_NAME] = [9, 20];

/**
 * @param {Table} table
 * @param {Side} side
 * @param {Mood} [mood]
 */
export function avatar({ game, seat }, side, mood) {
  const [{ level }, player] = [of(game.players, side), playerAt(seat, side)];
  if (level) return face(level, mood);
  return player ? portrait(player.picture) : icon("person", "face stranger");
}

/** @param {Table} table */
export const hasLongestName = (table) => SIDES.some((side) => table.nameOf(side).length > LONG_NAME);

/** @param {string} name */
export const nameTag = (name) => html("b", { class: name.length > SHORT_NAME ? "name long-name" : "name" }, name);

/** @param {number} score */
const points = (score) => `${score}`.replace(/^0?\.5|\.5/, "½");

/**
 * @param {Table} table
 * @param {Side} side
 */
function clockText({ time: { clock, heardAt, isLost } }, side) {
  if (!clock) return "";
  const used = clock.running === side ? performance.now() - heardAt : 0;
  const seconds = Math.max(0, Math.ceil((of(clock.left, side) - used) / 1000));
  const doubt = isLost && clock.running === side ? "?" : "";
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}${doubt}`;
}

export class Plate {
  #words = html("div", {});
  #clock = html("span", { role: "timer" });
  /** What a character is making of the last move. @type {Reaction | null} */
  reaction = null;

  /**
   * @param {Table} table
   * @param {Side} side
   */
  constructor(table, side) {
    this.table = table;
    this.side = side;
    this.face = avatar(table, side);
    this.element = html("div", { class: "player nameplate" }, this.face, this.#words);
  }

  draw() {
    const { table, side, reaction } = this;
    const { players, series, mover, guess, waiting, clock } = table.game;
    const { level, connected } = of(players, side);
    const name = waiting && side === "N" ? "…" : table.nameOf(side);
    const isToAct = side === (guess?.side ?? mover) && !waiting;
    this.element.classList.toggle("to-move", isToAct);
    this.element.classList.toggle("character", Boolean(level));
    this.element.classList.toggle("timed", Boolean(!level && clock));
    this.element.classList.toggle("longest-name", name.length > LONG_NAME);
    const mood = reaction?.mood ?? (isToAct ? "thinking" : "calm");
    if (level && mood !== this.face.dataset.mood) setMood(this.face, mood);
    this.tick();
    draw(
      this.#words,
      nameTag(name),
      isToAct && html("i", { class: "unseen" }, say("table-plate-to-move")),
      !connected && !waiting && !table.plays(side) && html("span", {}, say("table-plate-away")),
      series.best_of > 1 &&
        html(
          "span",
          {},
          html("i", { class: "unseen" }, say("table-plate-points")),
          `★${points(of(series.score, side))}`,
        ),
      !level && clock && this.#clock,
      reaction && html("q", {}, reaction.words),
    );
  }

  tick() {
    draw(this.#clock, clockText(this.table, this.side));
  }
}
