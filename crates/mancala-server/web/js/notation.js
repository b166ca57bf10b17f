/** Positions as text, and the small words that go with them. There are no rules here. */

/** @import { BySide, Place, Side, Value } from "./types.js" */

/**
 * Each side's pits, from 1, and then its store.
 * @typedef {Record<Side, number[]>} Counts
 */

/** @type {Side[]} */
export const SIDES = ["S", "N"];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "S" ? "N" : "S");

/**
 * @template T
 * @param {BySide<T>} pair
 * @param {Side} side
 */
export const of = (pair, side) => (side === "S" ? pair.south : pair.north);

/** @param {Place} place */
export const keyOf = ({ side, pit }) => `${side}${pit ?? ""}`;

/**
 * @param {string} position As the server prints it.
 * @returns {Counts}
 */
export function countsOf(position) {
  const [rows, stores] = position.split(" ");
  const [S, N] = rows.split("/").map((row, at) => [...row.split(","), stores.split("-")[at]].map(Number));
  return { S, N };
}

/**
 * @param {Counts} counts
 * @param {Side} mover
 */
export const positionOf = ({ S, N }, mover) => `${S.slice(0, -1)}/${N.slice(0, -1)} ${S.at(-1)}-${N.at(-1)} ${mover}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count */
export const stones = (count) => `${count} ${count === 1 ? "stone" : "stones"}`;

/** A rule set as a heading. @param {string} rules */
export const gameName = (rules) =>
  capitalised(
    rules
      .replace(/^kalah/, "Mancala")
      .replaceAll(",", ", ")
      .replaceAll("=", " "),
  );

/** @param {Value} value */
export function valueText({ value, exact, bound }) {
  const mark = exact ? "" : { lower: "≥", upper: "≤", guess: "~" }[bound ?? "guess"];
  return `${mark}${value > 0 ? "+" : ""}${value}`.replace("-", "−");
}
