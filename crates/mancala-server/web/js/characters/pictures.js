/** The pictures that players choose from. Their names are stored. */

import { say } from "../words.js";
/** @import { Animal, Mood } from "./drawing.js" */
import { drawFace, INK, oval, pair, shape, skull, stroke } from "./drawing.js";

/** @type {(colour: string, y: number) => SVGElement} */
const nose = (colour, y) => shape(colour, `M45 ${y}q5-3 10 0q-1 5-5 5.5t-5-5.5`);

/** @type {(colour: string, reach: number, size: number, turn: number) => SVGElement[]} */
const mane = (colour, reach, size, turn) =>
  Array.from({ length: 12 }, (_, at) => {
    const angle = ((at + turn) * Math.PI) / 6;
    return oval(colour, 50 + reach * Math.sin(angle), 52 + reach * Math.cos(angle), size);
  });

/** @type {Record<string, Animal>} */
const ANIMALS = {
  cat: {
    sky: "#ffd58a",
    eyes: [14, 54],
    mouth: 70,
    head: () => [
      pair(shape("#7c8796", "M18 48q-4-20 2-34q16 4 25 18z"), shape("#ffb3bd", "M23 38q-2-9 1-17q8 4 12 11z")),
      skull("#a9b4c2", "#7c8796", 58, 35, 30),
      stroke("#7c8796", "M50 31v9M42 32l1 6M58 32l-1 6", 3),
      oval("#f6f3ee", 50, 70, 14, 11),
      nose("#f0718b", 62),
      pair(stroke(INK, "M26 66l-15-2M26 71l-14 4", 1.2)),
    ],
  },
  dog: {
    sky: "#9fd3f5",
    eyes: [12, 49],
    mouth: 70,
    head: () => [
      skull("#e8b877", "#c48f4d", 54, 30, 32),
      oval("#c48f4d", 63, 48, 9, 10),
      pair(oval("#7d4a22", 20, 48, 10, 22, 16)),
      oval("#fff6e6", 50, 69, 16, 13),
      nose(INK, 60),
    ],
  },
  panda: {
    sky: "#a5dd8f",
    eyes: [14, 53],
    mouth: 71,
    head: () => [
      pair(oval("#3b3a40", 24, 29, 12)),
      skull("#fffdf8", "#d8d4cf", 57, 35, 31),
      pair(oval("#8b8994", 35.5, 54, 8.5, 11, 25)),
      nose(INK, 63),
    ],
  },
  frog: {
    sky: "#ffc2b0",
    eyes: [18, 35],
    mouth: 64,
    head: () => [
      skull("#5fc76b", "#369a50", 60, 38, 27),
      pair(oval("#5fc76b", 32, 35, 14), oval("#f4ffe6", 32, 35, 9.5), oval("#277540", 46, 55, 1.3)),
    ],
  },
  pig: {
    sky: "#b7e5dc",
    eyes: [15, 49],
    mouth: 73,
    head: () => [
      pair(shape("#ec7f98", "M19 44q-8-16-2-27q16 0 25 13z")),
      skull("#ffb5c2", "#ec8fa4", 56, 34, 32),
      oval("#f2869e", 50, 61, 11.5, 8),
      pair(oval("#9c3a55", 45.8, 61, 1.9, 2.8)),
    ],
  },
  bear: {
    sky: "#ffe58f",
    eyes: [14, 51],
    mouth: 70,
    head: () => [
      pair(oval("#8a5426", 24, 29, 12), oval("#e0ae78", 25, 30, 6)),
      skull("#b87b42", "#8a5426", 57, 34, 31),
      oval("#f3d5a8", 50, 69, 15, 13),
      nose(INK, 61),
    ],
  },
  rabbit: {
    sky: "#d3bff5",
    eyes: [13, 59],
    mouth: 74,
    head: () => [
      pair(oval("#d9cfc6", 36, 24, 9.5, 23, -11), oval("#fffaf3", 35.6, 23.5, 8.5, 22, -11)),
      pair(oval("#ff9fb0", 36, 25, 4, 15, -11)),
      skull("#fffaf3", "#d9cfc6", 64, 31, 27),
      shape("#f0718b", "M45.5 66.5q4.5-3 9 0q-1 4.5-4.5 5t-4.5-5"),
      pair(stroke("#a8988a", "M27 72l-12-1M28 76l-11 4", 1.3)),
    ],
  },
  lion: {
    sky: "#5fb8ad",
    eyes: [12, 52],
    mouth: 70,
    head: () => [
      ...mane("#93400f", 33, 12, 0),
      ...mane("#c25f17", 29, 11, 0.5),
      pair(oval("#e39a2b", 29, 34, 8), oval("#93400f", 29.5, 34.5, 4)),
      skull("#ffc655", "#e39a2b", 56, 28, 28),
      oval("#fff1d0", 50, 70, 15, 12),
      shape("#6b2f14", "M44 61q6-3 12 0q-1 6-6 6.5t-6-6.5"),
    ],
  },
  koala: {
    sky: "#ffd0e0",
    eyes: [16, 51],
    mouth: 74,
    head: () => [
      pair(oval("#8d919c", 20, 36, 16), oval("#f3eef0", 21, 38, 9.5)),
      skull("#b8bcc6", "#8d919c", 57, 33, 30),
      oval("#45414a", 50, 60, 7.5, 10),
    ],
  },
  penguin: {
    sky: "#bfe9ff",
    eyes: [13, 53],
    mouth: 65,
    beak: "#ff9422",
    head: () => [
      skull("#3b4d6b", "#26334a", 54, 35, 35),
      pair(oval("#fffdf8", 37, 55, 15, 19)),
      oval("#fffdf8", 50, 70, 23, 15),
    ],
  },
};

export const PICTURES = Object.keys(ANIMALS);

/**
 * @param {string} picture One that a later version added is drawn as the first.
 * @param {Mood} [mood]
 */
export const portrait = (picture, mood = "calm") =>
  drawFace(ANIMALS[PICTURES.includes(picture) ? picture : PICTURES[0]], mood);

/** @param {string} picture */
export function pictureName(picture) {
  /** @type {Record<string, string>} */
  const names = {
    cat: say("portrait-cat"),
    dog: say("portrait-dog"),
    panda: say("portrait-panda"),
    frog: say("portrait-frog"),
    pig: say("portrait-pig"),
    bear: say("portrait-bear"),
    rabbit: say("portrait-rabbit"),
    lion: say("portrait-lion"),
    koala: say("portrait-koala"),
    penguin: say("portrait-penguin"),
  };
  return names[picture] ?? picture;
}
