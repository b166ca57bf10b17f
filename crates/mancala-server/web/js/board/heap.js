/** Where stones come to lie in a hollow: close to the middle and to each other, and then on top. */

/** @import { Box } from "./geometry.js" */

export const STONE_RADIUS = 12;
const TRIES = 30;

/** @typedef {{x: number, y: number}} Spot */

/** The same numbers for the same text, so that a hollow looks the same each time. @param {string} seed */
function randomFrom(seed) {
  let state = [...seed].reduce((sum, letter) => sum * 131 + letter.charCodeAt(0), 7);
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 - 0.5;
  };
}

export class Heap {
  /** @type {Spot[]} */
  #spots = [];

  /**
   * @param {Box} hollow
   * @param {string} seed
   * @param {number} size Of its stones, as a share of the usual one.
   */
  constructor(hollow, seed, size) {
    this.size = size;
    this.hollow = hollow;
    this.random = randomFrom(seed);
  }

  /** Where the stone lies that came after this many others. @param {number} index */
  spot(index) {
    while (this.#spots.length <= index) {
      const inset = 2 * STONE_RADIUS * this.size + (this.#spots.length > 0 ? 6 : 0);
      const [width, height] = [this.hollow.width - inset, this.hollow.height - inset];
      const layers = Array.from({ length: TRIES }, () => this.#layer(width, height));
      const fullest = layers.reduce((fullest, layer) => (layer.length > fullest.length ? layer : fullest));
      const slope = (/** @type {Spot} */ { x, y }) => (x * x) / width + (y * y) / height;
      this.#spots.push(...fullest.sort((one, other) => slope(one) - slope(other)));
    }
    const { x, y } = this.#spots[index];
    return { x: this.hollow.x + x, y: this.hollow.y + y };
  }

  /**
   * Stones packed as in a honeycomb that is turned, shifted and shaken a little.
   * @param {number} width Of the room for their middles.
   * @param {number} height
   */
  #layer(width, height) {
    const { random } = this;
    const spacing = 1.95 * STONE_RADIUS * this.size;
    const [radius, rowSpacing] = [Math.min(width, height) / 2, spacing * Math.sqrt(0.75)];
    const reach = Math.ceil(Math.max(width, height) / 2 / rowSpacing + 0.5);
    const [turn, shiftRow, shiftColumn] = [random() * Math.PI, random(), random()];
    const [cos, sin, spots] = [Math.cos(turn), Math.sin(turn), /** @type {Spot[]} */ ([])];
    for (let row = -reach; row <= reach; row++) {
      const up = (row + shiftRow) * rowSpacing;
      for (let column = -reach; column <= reach; column++) {
        const along = (column + shiftColumn + (row & 1) / 2) * spacing;
        const x = along * cos - up * sin + 3 * random();
        const y = along * sin + up * cos + 3 * random();
        const outX = Math.max(Math.abs(x) - width / 2 + radius, 0);
        const outY = Math.max(Math.abs(y) - height / 2 + radius, 0);
        if (Math.sqrt(outX * outX + outY * outY) <= radius) spots.push({ x, y });
      }
    }
    return spots;
  }
}
