/** Draws an animal's head in a mood. All are on a square of 100, with the nose on the middle line. */

import { draw, svg } from "../ui/dom.js";

/**
 * @typedef {"calm" | "thinking" | "happy" | "sad" | "surprised"} Mood
 * @typedef {object} Animal
 * @property {string} sky The colour of the disc behind it.
 * @property {() => SVGElement[]} head
 * @property {[number, number]} eyes How far from the middle, and how far down.
 * @property {number} mouth How far down.
 * @property {string} [beak] Its colour, for a bird.
 */

export const INK = "#3a2213";

/** @type {(colour: string, d: string) => SVGElement} */
export const shape = (colour, d) => svg("path", { fill: colour, d });

/** @type {(colour: string, x: number, y: number, rx: number, ry?: number, tilt?: number) => SVGElement} */
export const oval = (colour, x, y, rx, ry = rx, tilt = 0) =>
  svg("ellipse", { fill: colour, cx: x, cy: y, rx, ry, transform: tilt !== 0 && `rotate(${tilt} ${x} ${y})` });

/** @type {(colour: string, d: string, width?: number) => SVGElement} */
export const stroke = (colour, d, width = 2.4) =>
  svg("path", { fill: "none", stroke: colour, "stroke-width": width, d });

/** Parts on the left, with their mirror image on the right. @param {SVGElement[]} parts */
export function pair(...parts) {
  const mirrored = parts.map((part) => part.cloneNode(true));
  return svg("g", {}, ...parts, svg("g", { transform: "matrix(-1 0 0 1 100 0)" }, ...mirrored));
}

/** A head with light on its brow and shade under its chin. @type {(colour: string, shade: string, y: number, rx: number, ry: number) => SVGElement} */
export const skull = (colour, shade, y, rx, ry) =>
  svg(
    "g",
    {},
    oval(shade, 50, y, rx, ry),
    oval(colour, 49.4, y - 1.6, rx - 1, ry - 1.6),
    oval("#ffffff40", 50 - rx * 0.42, y - ry * 0.66, rx * 0.26, ry * 0.12, -28),
  );

/**
 * @param {Mood} mood
 * @param {number} x
 * @param {number} y
 */
function eye(mood, x, y) {
  if (mood === "happy") return [stroke(INK, `M${x - 5} ${y + 2}q5-8 10 0`, 3)];
  const isWide = mood === "surprised" || mood === "thinking";
  const [atX, atY] = mood === "thinking" ? [x + 1.8, y - 2] : [x, y];
  const size = isWide ? 3.3 : 4.4;
  return [
    ...(isWide ? [oval("#fff", x, y, 6, 6.6)] : []),
    oval(INK, atX, atY, size, size * 1.15),
    oval("#fff", atX - size * 0.3, atY - size * 0.45, size * 0.36),
  ];
}

/** @type {Record<Mood, (x: number, y: number) => SVGElement[]>} The left one is at x. */
const BROWS = {
  calm: () => [],
  happy: () => [],
  thinking: (x, y) => [stroke(INK, `M${x - 5} ${y - 9}h9M${96 - x} ${y - 12}q5-3 9 1`, 2)],
  sad: (x, y) => [pair(stroke(INK, `M${x - 6} ${y - 7}l9-4`, 2)), shape("#5db6ff", `M${x - 4} ${y + 5}q-6 9 0 9t0-9`)],
  surprised: (x, y) => [pair(stroke(INK, `M${x - 5} ${y - 10}q4-4 9-2`, 2))],
};

/** @type {Record<Mood, (y: number) => SVGElement[]>} */
const MOUTHS = {
  calm: (y) => [stroke(INK, `M43 ${y}q7 6.5 14 0`)],
  thinking: (y) => [stroke(INK, `M46 ${y + 3}l9-1.5`)],
  happy: (y) => [shape("#6b1f18", `M41 ${y - 1}h18q-1 11-9 11t-9-11`), oval("#ff8577", 50, y + 7, 4.6, 2.8)],
  sad: (y) => [stroke(INK, `M44 ${y + 5}q6-6 12 0`)],
  surprised: (y) => [oval("#6b1f18", 50, y + 4, 3.8, 4.8)],
};

/**
 * @param {string} colour
 * @param {Mood} mood
 * @param {number} y
 */
function beak(colour, mood, y) {
  const gape = { happy: 5, surprised: 7, calm: 0, thinking: 0, sad: 0 }[mood];
  return [
    shape("#c4620e", `M43.5 ${y}q6.5 ${14 + 2 * gape} 13 0z`),
    shape("#6b1f18", `M45 ${y}q5 ${8 + 2 * gape} 10 0z`),
    shape(colour, `M42 ${y}q8-9 16 0q-4 4-8 5.5q-4-1.5-8-5.5`),
  ];
}

/**
 * @param {Animal} animal
 * @param {Mood} mood
 */
function expression({ eyes: [apart, y], mouth, beak: colour }, mood) {
  const x = 50 - apart;
  return [
    pair(oval("#ff6f6152", x - 7, y + 10, 5, 3.4)),
    svg("g", { class: "eyes" }, ...eye(mood, x, y), ...eye(mood, 100 - x, y)),
    ...BROWS[mood](x, y),
    ...(colour ? beak(colour, mood, mouth) : MOUTHS[mood](mouth)),
  ];
}

/** @type {WeakMap<Element, (mood: Mood) => void>} */
const painters = new WeakMap();

/**
 * @param {Animal} animal
 * @param {Mood} mood
 */
export function drawFace(animal, mood) {
  const features = svg("g", {}, ...expression(animal, mood));
  const picture = svg(
    "svg",
    { class: "face", viewBox: "0 0 100 100", "aria-hidden": "true", "data-mood": mood },
    oval(animal.sky, 50, 50, 50),
    svg("g", { class: "head" }, ...animal.head(), features),
  );
  painters.set(picture, (next) => draw(features, ...expression(animal, next)));
  return picture;
}

/**
 * @param {Element} picture
 * @param {Mood} mood
 */
export function setMood(picture, mood) {
  if (picture.getAttribute("data-mood") === mood) return;
  picture.setAttribute("data-mood", mood);
  painters.get(picture)?.(mood);
}
