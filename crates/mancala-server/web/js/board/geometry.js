/** Where everything is on the board, in units of which a pit takes 100 along its row. */

/** @import { Place, Side } from "../types.js" */
import { other } from "../notation.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its centre. */

const PITCH = 100;
const END = 112;
const EDGE = 62;
const MIDDLE = 52;

export class Geometry {
  /**
   * @param {number} pits
   * @param {Side} near
   * @param {{width: number, height: number}} room The pixels that the board may take.
   * @param {boolean} mayStandUpright
   */
  constructor(pits, near, room, mayStandUpright) {
    this.pits = pits;
    this.near = near;
    this.isUpright = mayStandUpright && room.height > room.width * 0.9;
    this.length = pits * PITCH + 2 * END;
    const shape = this.isUpright ? room.width / room.height : room.height / room.width;
    // In steps, so that a small change of room does not move every stone.
    const fitting = Math.floor((this.length * shape) / 20) * 20;
    this.breadth = Math.max(360, Math.min(this.isUpright ? 520 : 400, fitting));
    this.whole = this.box(this.length / 2, this.breadth / 2, this.length, this.breadth);
    this.scale = Math.min(room.width / this.whole.width, room.height / this.whole.height);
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
    if (!this.isUpright) return { x: along, y: across, width: length, height: breadth };
    return { x: this.breadth - across, y: along, width: breadth, height: length };
  }

  /**
   * A box on one side's half, measured from its pit 1 and from its own edge.
   * @param {Side} side
   * @param {number} along
   * @param {number} inward
   * @param {number} length
   * @param {number} breadth
   */
  #onSide(side, along, inward, length, breadth) {
    if (side === this.near) return this.box(along, this.breadth - inward, length, breadth);
    return this.box(this.length - along, inward, length, breadth);
  }

  /** @param {number | null} pit */
  #along(pit) {
    return pit === null ? this.length - END / 2 - 6 : END + (pit - 0.5) * PITCH;
  }

  /** @returns {Place[]} In the order of sowing, from the near pit 1. */
  places() {
    const pits = [...Array.from({ length: this.pits }, (_, at) => at + 1), null];
    return [this.near, other(this.near)].flatMap((side) => pits.map((pit) => ({ side, pit })));
  }

  /** @param {Place} place */
  hollow({ side, pit }) {
    if (pit === null)
      return this.#onSide(side, this.#along(pit), (this.breadth + EDGE - 30) / 2, 88, this.breadth - EDGE - 30);
    const breadth = (this.breadth - MIDDLE) / 2 - EDGE;
    return this.#onSide(side, this.#along(pit), EDGE + breadth / 2, 88, breadth);
  }

  /** @param {Place} place */
  count({ side, pit }) {
    const shift = pit === null ? -8 : 0;
    return { ...this.#onSide(side, this.#along(pit) + shift, EDGE / 2 + 2, 0, 0), width: 48, height: 40 };
  }

  /** What can be tapped: the hollow and its count. @param {Place} place */
  target({ side, pit }) {
    const breadth = pit === null ? this.breadth : this.breadth / 2;
    return this.#onSide(side, this.#along(pit), breadth / 2, PITCH, breadth);
  }

  /**
   * Between the rows, where the pits' numbers go. Half a pit is the gap after it.
   * @param {Side} side
   * @param {number} pit
   */
  label(side, pit) {
    return this.#onSide(side, this.#along(pit), this.breadth / 2 - 12, 0, 0);
  }

  /** Where a word about a hollow goes. @param {Place} place */
  tag({ side, pit }) {
    const inward =
      pit === null ? EDGE + (this.isUpright ? 48 : 24) : (this.breadth - MIDDLE) / 2 - (this.isUpright ? 30 : 14);
    return this.#onSide(side, this.#along(pit), inward, 0, 0);
  }

  /** Where the hand holds its stones while it is at a place. @param {Place} place */
  hand({ side, pit }) {
    return this.#onSide(side, this.#along(pit) + (pit === null ? -20 : 24), this.breadth / 2 - 14, 0, 0);
  }

  /** The degrees by which an arrow to the right must turn to point as this side sows. @param {Side} side */
  heading(side) {
    return (side === this.near ? 0 : 180) + (this.isUpright ? 90 : 0);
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
