/** Where everything is on the board, in units of which a pit takes 100 along its row. */

/** @import { Place, Side } from "../types.js" */
import { other } from "../notation.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre.
 * @typedef {{width: number, height: number}} Room The pixels that the board may take.
 */

/**
 * @typedef {object} Layout
 * @property {Side} [near]
 * @property {boolean} [isAlwaysAcross] With the stores at the ends too, for words that say "left" and "right".
 * @property {boolean} [isMirrored]
 * @property {boolean} [isTyped] Leaves room for a field that a finger can hit, in place of each count.
 */

const PITCH = 100;
const HOLLOW = 88;
/** The strip that holds one row's numbers, and one that has two digits across it. */
const [BAND, WIDE_BAND] = [34, 60];
const TROUGH = 90;
/** Rows of this length may have the stores between them, as a Toguz Kumalak board does. */
const LONG_ROW = 7;
/** Below this scale a field needs a wider edge than a count does. */
const CRAMPED = 0.7;

export class Geometry {
  #band;

  /**
   * The layout with the largest pits.
   * @param {number} pits
   * @param {Room} room
   * @param {Layout} layout
   */
  static fitting(pits, room, layout) {
    const [ends, middle] = [false, true].map((hasTroughs) => new Geometry(pits, room, layout, hasTroughs));
    return ends.isLong && !layout.isAlwaysAcross && middle.scale > ends.scale ? middle : ends;
  }

  /**
   * @param {number} pits
   * @param {Room} room
   * @param {Layout} layout
   * @param {boolean} hasTroughs Whether the stores lie between the rows, and not at their ends.
   */
  constructor(pits, room, { near = "S", isAlwaysAcross, isMirrored = false, isTyped }, hasTroughs) {
    this.pits = pits;
    this.isLong = pits >= LONG_ROW;
    this.near = near;
    this.isMirrored = isMirrored;
    this.hasTroughs = hasTroughs;
    this.isUpright = !isAlwaysAcross && room.height > room.width * 0.9;
    this.end = hasTroughs ? 14 : 112;
    this.length = pits * PITCH + 2 * this.end;
    const [long, short] = this.isUpright ? [room.height, room.width] : [room.width, room.height];
    this.edge = isTyped && long / this.length < CRAMPED ? 104 : this.isUpright ? 72 : 62;
    this.#band = this.isUpright && pits >= 10 ? WIDE_BAND : BAND;
    // Upright, two numbers side by side must not read as one.
    this.middle = 2 * this.#band + (hasTroughs ? TROUGH + 8 : this.isUpright ? 20 : 0);
    const least = 2 * (this.edge + 94) + this.middle;
    // In steps, so that a small change of room does not move every stone.
    const fitting = Math.floor((this.length * short) / long / 20) * 20;
    this.breadth = Math.max(least, Math.min(least + (this.isUpright ? 160 : 40), fitting));
    this.whole = this.box(this.length / 2, this.breadth / 2, this.length, this.breadth);
    this.scale = Math.min(room.width / this.whole.width, room.height / this.whole.height);
    /** Long rows gather tens of stones in a pit, which smaller ones keep apart. */
    this.stoneSize = this.isLong ? 0.78 : 1;
    /** The same for two geometries that differ only in scale. */
    this.shape = [pits, this.whole.width, this.whole.height, this.edge, isMirrored, this.near].join();
  }

  /**
   * Turns a place along and across the rows into one on the screen. Upright, the near row is on the left.
   * @param {number} along
   * @param {number} across
   * @param {number} length
   * @param {number} breadth
   * @returns {Box}
   */
  box(along, across, length, breadth) {
    const shown = this.isMirrored ? this.length - along : along;
    if (!this.isUpright) return { x: shown, y: across, width: length, height: breadth };
    return { x: this.breadth - across, y: shown, width: breadth, height: length };
  }

  /**
   * A box on one side's half, measured from its pit 1 and from its own edge.
   * @param {Side} side
   * @param {number} along
   * @param {number} inward
   * @param {number} length
   * @param {number} breadth
   */
  #onSide(side, along, inward, length = 0, breadth = 0) {
    if (side === this.near) return this.box(along, this.breadth - inward, length, breadth);
    return this.box(this.length - along, inward, length, breadth);
  }

  /** @param {number | null} pit */
  #along(pit) {
    if (pit !== null) return this.end + (pit - 0.5) * PITCH;
    return this.hasTroughs ? this.length * 0.75 - this.end : this.length - this.end / 2 - 6;
  }

  /** How far a row reaches from its edge. */
  get #depth() {
    return (this.breadth - this.middle) / 2;
  }

  /** @returns {Place[]} In the order of sowing, from the near pit 1. */
  places() {
    const pits = [...Array.from({ length: this.pits }, (_, at) => at + 1), null];
    return [this.near, other(this.near)].flatMap((side) => pits.map((pit) => ({ side, pit })));
  }

  /** @param {Place} place */
  hollow({ side, pit }) {
    const [along, { edge, breadth }] = [this.#along(pit), this];
    if (pit !== null) return this.#onSide(side, along, (edge + this.#depth) / 2, HOLLOW, this.#depth - edge);
    if (this.hasTroughs) return this.#onSide(side, along - 36, breadth / 2, this.length / 2 - 116, TROUGH);
    return this.#onSide(side, along, (breadth + edge - 30) / 2, HOLLOW, breadth - edge - 30);
  }

  /**
   * @param {Place} place
   * @param {number} [length]
   * @param {number} [breadth]
   */
  count({ side, pit }, length, breadth) {
    if (pit === null && this.hasTroughs) return this.#onSide(side, this.length - 60, this.breadth / 2, length, breadth);
    return this.#onSide(side, this.#along(pit) - (pit === null ? 4 : 0), this.edge / 2 + 1, length, breadth);
  }

  /** What takes the place of a count, to type it. @param {Place} place */
  field(place) {
    return this.edge > HOLLOW ? this.count(place, 96, 96) : { ...this.count(place), width: 60, height: 52 };
  }

  /** What can be tapped: the hollow and its count. @param {Place} place */
  target({ side, pit }) {
    const along = this.#along(pit);
    if (pit !== null) return this.#onSide(side, along, (this.#depth + this.#band) / 2, PITCH, this.#depth + this.#band);
    if (this.hasTroughs) return this.#onSide(side, this.length * 0.75, this.breadth / 2, this.length / 2, TROUGH + 14);
    return this.#onSide(side, along, this.breadth / 2, PITCH, this.breadth);
  }

  /**
   * Inside a row, where the pits' numbers go. Half a pit is the gap after it.
   * @param {Side} side
   * @param {number} pit
   */
  label(side, pit) {
    return this.#onSide(side, this.#along(pit), this.#depth + this.#band / 2 + 1);
  }

  /** The pale strip under a row's numbers. @param {Side} side */
  band(side) {
    return this.#onSide(side, this.length / 2, this.#depth + this.#band / 2 + 1, this.pits * PITCH - 8, this.#band - 5);
  }

  /** Where a word about a hollow goes. @param {Place} place */
  tag({ side, pit }) {
    if (pit === null && this.hasTroughs) return this.hollow({ side, pit });
    const inward = pit === null ? this.edge + (this.isUpright ? 48 : 24) : this.#depth - (this.isUpright ? 56 : 20);
    const { x, y } = this.#onSide(side, this.#along(pit), inward);
    return { x, y: this.isUpright && pit !== null ? y - 26 : y };
  }

  /** Where a store says whose it is, with all the room that there is for that. @param {Side} side */
  nameplate(side) {
    const { length, breadth, edge, isUpright } = this;
    const height = 34;
    if (this.hasTroughs)
      return { ...this.#onSide(side, length - 160, breadth / 2), width: isUpright ? 96 : 110, height };
    if (isUpright) return { ...this.#onSide(side, length - 19, (breadth + edge - 30) / 2), width: 250, height };
    return { ...this.#onSide(side, this.#along(null) - 2, breadth - 46), width: 106, height };
  }

  /** Where the hand holds its stones while it is at a place. @param {Place} place */
  hand({ side, pit }) {
    return this.#onSide(side, this.#along(pit) + (pit === null ? -20 : 24), this.#depth + 14);
  }

  /** The degrees by which an arrow to the right must turn to point as this side sows. @param {Side} side */
  heading(side) {
    return ((side === this.near) === this.isMirrored ? 180 : 0) + (this.isUpright ? 90 : 0);
  }
}

/**
 * The attributes of a rounded rectangle.
 * @param {Box} box
 * @param {number} [grow]
 */
export function rounded({ x, y, width, height }, grow = 0) {
  const rx = Math.min(width, height) / 2 + grow;
  return { x: x - width / 2 - grow, y: y - height / 2 - grow, width: width + 2 * grow, height: height + 2 * grow, rx };
}

/**
 * Lays an HTML element over a box.
 * @param {HTMLElement} element
 * @param {Box} box
 * @param {Geometry} geometry
 */
export function layOver(element, box, { scale }) {
  const { x, y, width, height } = rounded(box);
  const [left, top, wide, high] = [x, y, width, height].map((units) => `${units * scale}px`);
  Object.assign(element.style, { left, top, width: wide, height: high });
}
