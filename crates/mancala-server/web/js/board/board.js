/** The board as pages use it. It draws what it is given, and knows no rules. */

/** @import { Counts } from "../notation.js" */
/** @import { Move, Place, Rulebook, Side } from "../types.js" */
/** @import { Mark } from "./marks.js" */
import { settings } from "../memory.js";
import { defaultName, includes, keyOf, of, other, TUZDIK } from "../notation.js";
import { draw, html, svg } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { pressedAt, SETTLING } from "../ui/taps.js";
import { say } from "../words.js";
import { Geometry } from "./geometry.js";
import { drawCount, drawMarks } from "./marks.js";
import { drawStoreNames, drawTuzdiks } from "./owners.js";
import { Stones } from "./stones.js";
import { Targets } from "./targets.js";
import { drawWood } from "./wood.js";

/**
 * @typedef {object} Options
 * @property {Side} [near]
 * @property {Rulebook["pit_labels"]} [labels] What the game calls each pit. Without them, pits have numbers.
 * @property {boolean} [isAlwaysAcross] For words that say "left" and "right".
 * @property {boolean} [isPicture]
 * @property {boolean} [isTyped]
 * @property {(side: Side) => string} [who] A side's player, as messages take one: a name, "you" or "opponent".
 * @property {(place: Place) => unknown} [pick]
 * @property {(place: Place) => unknown} [pickClosed] Hears of a tap on a place that is not open.
 * @property {(place: Place | null) => void} [point] Hears of the open place under a pointer or a finger.
 * @property {(geometry: Geometry) => void} [laidOut]
 */

/**
 * @param {Side | null} side
 * @param {Move[]} moves
 * @returns {Place[]}
 */
export const pitsOf = (side, moves) => moves.flatMap((pit) => (side && typeof pit === "number" ? [{ side, pit }] : []));

/** The room of a board that is not on the page yet. */
const UNMEASURED = { width: 824, height: 380 };

export class Board {
  stones = new Stones();
  #wood = svg("svg", { class: "wood", "aria-hidden": "true" });
  #counts = svg("svg", { "aria-hidden": "true" });
  #over = svg("svg", { "aria-hidden": "true" });
  shouts = html("div", { class: "shouts", "aria-hidden": "true" });
  #targets = new Targets(
    (place) => this.#pick(place),
    (place) => this.options.point?.(place && this.#isOpen(place) ? place : null),
  );
  surface = html("div", { class: "board" }, this.#wood, this.stones.element, this.#counts, this.#over, this.shouts);
  element = html("div", { class: "board-frame" }, this.surface);
  geometry = Geometry.fitting(0, UNMEASURED, {});
  /** @type {Place[]} */
  tuzdiks = [];
  /** @type {Place[]} */
  #open = [];
  /** @type {Mark[]} */
  #marks = [];
  #showsOpen = true;
  /** @type {DOMRect | undefined} */
  #laidOutIn;
  /** Aborts to end an animation at once. @type {AbortController | null} */
  motion = null;

  /**
   * @param {AbortSignal} signal
   * @param {Options} options
   */
  constructor(signal, options) {
    this.options = options;
    const observer = new ResizeObserver(() => {
      const [old, { width, height }] = [this.#laidOutIn, this.element.getBoundingClientRect()];
      if (width !== old?.width || height !== old.height) this.#layOut(this.geometry.pits);
    });
    observer.observe(this.element);
    addEventListener("settings", () => this.#layOut(this.geometry.pits), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.motion?.abort();
    });
    if (options.isPicture) return;
    this.surface.append(this.#targets.element);
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", say("board-label"));
    // Only once the pits have seen the click, so that one which skips an animation plays no move.
    this.element.addEventListener("click", () => this.#isSkippable && this.motion?.abort());
    this.element.addEventListener(
      "click",
      () => {
        this.#isSkippable = this.motion !== null && pressedAt() > this.#pickedAt + SETTLING;
      },
      { capture: true },
    );
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** Whether stones were already moving when the current click began, and it is not the second half of a pick. */
  #isSkippable = false;
  #pickedAt = -Infinity;

  /** @param {KeyboardEvent} event */
  #press({ key, target, repeat, ctrlKey, metaKey, altKey }) {
    if (
      repeat ||
      ctrlKey ||
      metaKey ||
      altKey ||
      (target instanceof Element && target.closest("input, select, dialog"))
    )
      return;
    const place = this.#open.find(({ pit }) => `${pit}` === key);
    if (this.motion && /^(\d|Escape)$/.test(key)) this.motion.abort();
    else if (place && !this.element.inert) this.#pick(place);
  }

  /** @param {Place} place */
  #isOpen(place) {
    return includes(this.#open, place);
  }

  /** @param {Place} place */
  #pick(place) {
    const { pick, pickClosed } = this.options;
    if (this.motion) return;
    const isOpen = this.#isOpen(place);
    if (isOpen) this.#pickedAt = performance.now();
    else this.#beckon();
    attempt(() => (isOpen ? pick : pickClosed)?.(place));
  }

  /** Draws the eye to the pits that are lit. */
  #beckon() {
    this.surface.classList.add("beckoning");
    setTimeout(() => this.surface.classList.remove("beckoning"), 1200);
  }

  /** @param {number} pits */
  #layOut(pits) {
    this.#laidOutIn = this.element.getBoundingClientRect();
    const [old, { width, height }] = [this.geometry, this.#laidOutIn];
    const room = width > 0 && height > 0 ? { width, height: height - 4 } : UNMEASURED;
    const geometry = Geometry.fitting(pits, room, { ...this.options, isMirrored: settings().mirrored });
    const { whole, scale } = geometry;
    this.geometry = geometry;
    Object.assign(this.surface.style, { width: `${whole.width * scale}px`, height: `${whole.height * scale}px` });
    const stage = this.element.closest(".stage");
    stage?.classList.toggle("long", geometry.isLong);
    stage?.classList.toggle("upright", geometry.isUpright);
    this.surface.style.setProperty("--scale", `${scale}`);
    for (const layer of this.surface.querySelectorAll(":scope > svg"))
      layer.setAttribute("viewBox", `0 0 ${whole.width} ${whole.height}`);
    if (geometry.shape !== old.shape) {
      this.#drawWood();
      this.setBeat(0);
      this.stones.layOut(geometry);
    }
    this.#targets.layOut(geometry);
    this.options.laidOut?.(geometry);
    this.redraw();
  }

  #drawWood() {
    draw(this.#wood, ...drawWood(this.geometry, (place) => this.#labelOf(place)));
  }

  /** @param {Side} near */
  turnTo(near) {
    this.options.near = near;
    this.#layOut(this.geometry.pits);
  }

  /** For a board that changes its game. @param {Options["labels"]} labels */
  relabel(labels) {
    if (labels === this.options.labels) return;
    this.options.labels = labels;
    this.#drawWood();
  }

  /** @param {Place} place */
  #labelOf({ side, pit }) {
    const { labels } = this.options;
    return (labels && pit && of(labels, side)[pit - 1]) || `${pit}`;
  }

  /** The time that a stone takes to get anywhere. @param {number} milliseconds */
  setBeat(milliseconds) {
    this.surface.style.setProperty("--beat", `${milliseconds}ms`);
  }

  /** @param {Counts} counts */
  show(counts) {
    this.motion?.abort();
    this.motion = null;
    if (counts.S.length - 1 !== this.geometry.pits) this.#layOut(counts.S.length - 1);
    this.tuzdiks = [...counts.tuzdiks];
    this.stones.match(counts);
    this.redraw();
  }

  /**
   * @param {Place[]} places Those that can be picked.
   * @param {boolean} [isShown] Whether they light up.
   */
  open(places, isShown = true) {
    [this.#open, this.#showsOpen] = [places, isShown];
    this.redraw();
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    this.#marks = marks;
    this.redraw();
  }

  focus() {
    this.#targets.focus();
  }

  /** @param {Side} side */
  #who(side) {
    return this.options.who?.(side) ?? (side === "S" ? "you" : defaultName(side));
  }

  /** @param {Place} place */
  #nameOf({ side, pit }) {
    const who = this.#who(side);
    return pit === null ? say("board-store", { who }) : say("board-pit", { who, pit: this.#labelOf({ side, pit }) });
  }

  redraw() {
    const { geometry } = this;
    const lit = this.#showsOpen ? this.#open : [];
    const counts = geometry.places().map((place) => {
      const [count, isOpen] = [this.stones.count(place), this.#isOpen(place)];
      const remarks = this.#marks.flatMap((mark) => (keyOf(mark.place) === keyOf(place) && mark.spoken) || []);
      const isTuzdik = includes(this.tuzdiks, place);
      const holds = isTuzdik
        ? say("board-tuzdik", { who: this.#who(other(place.side)) })
        : say("board-stones", { count });
      // While stones move, a screen reader would read out every change.
      if (!this.motion) this.#targets.describe(place, [this.#nameOf(place), holds, ...remarks].join(", "), isOpen);
      else this.#targets.describe(place, this.#nameOf(place), false);
      return drawCount(geometry, place, isTuzdik ? TUZDIK : `${count}`, isOpen && this.#showsOpen);
    });
    const whose = (/** @type {Side} */ side) => say("board-owner", { who: this.#who(side) });
    draw(this.#counts, ...drawTuzdiks(geometry, this.tuzdiks, whose), ...counts);
    const playable = lit.map((place) => /** @type {Mark} */ ({ place, look: "playable" }));
    const { rings, words } = drawMarks(geometry, [...playable, ...this.#marks]);
    const names = this.options.isPicture && !geometry.hasTroughs ? [] : drawStoreNames(geometry, whose);
    draw(this.#over, ...rings, ...names, ...words);
  }
}
