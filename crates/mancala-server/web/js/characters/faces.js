/** The faces of the computer's six characters. */

/** @import { Animal, Mood } from "./drawing.js" */
import { drawFace, INK, oval, pair, shape, skull, stroke } from "./drawing.js";

export { setMood } from "./drawing.js";

/** @type {Record<string, Animal>} */
const ANIMALS = {
  chick: {
    sky: "#a9dcf7",
    eyes: [14, 52],
    mouth: 63,
    beak: "#ff9422",
    head: () => [
      oval("#f2ae1c", 42, 22, 4, 10, -32),
      oval("#f2ae1c", 58, 22, 4, 9, 34),
      oval("#ffd84a", 50, 19, 4.5, 11),
      pair(oval("#f2ae1c", 18, 68, 6, 11, -35)),
      skull("#ffd84a", "#f2ae1c", 57, 33, 32),
    ],
  },
  monkey: {
    sky: "#f8b6c8",
    eyes: [11, 50],
    mouth: 69,
    head: () => [
      pair(oval("#7a4824", 16, 54, 11), oval("#f5c99b", 16, 54, 6)),
      skull("#8f5a30", "#6b3d1c", 54, 32, 33),
      pair(oval("#fbd9b0", 39, 49, 13, 14)),
      oval("#fbd9b0", 50, 67, 22, 16),
      pair(oval("#8f5a30", 47.3, 62, 1.3)),
    ],
  },
  tortoise: {
    sky: "#ffe29a",
    eyes: [12, 55],
    mouth: 69,
    head: () => [
      shape("#8a5426", "M8 68q0-54 42-54t42 54z"),
      shape("#c0853f", "M39 19q11-4 22 0l-3 14H42z"),
      pair(shape("#c0853f", "M34 21l4 14-10 9-10-6q5-12 16-17M16 43l10 6-3 15H12q0-12 4-21")),
      shape("#e8bd73", "M10 64h80q7 5 0 10H10q-7-5 0-10"),
      pair(oval("#4f9e4a", 25, 80, 9, 7, -20)),
      skull("#86cf68", "#4f9e4a", 61, 27, 27),
      pair(oval("#3d7a3a", 47.5, 63.5, 1.1)),
    ],
  },
  fox: {
    sky: "#a8e6cf",
    eyes: [15, 52],
    mouth: 74,
    head: () => [
      pair(shape("#d9601a", "M17 48Q9 24 17 8q20 5 29 24z"), shape("#5a2c14", "M21 38q-5-12-1-22q11 5 16 15z")),
      shape("#f58230", "M50 25q28 0 34 26l9 12Q74 88 50 90Q26 88 7 63l9-12q6-26 34-26"),
      shape("#fff6e6", "M7 63q14-9 27-2q10 6 16 6t16-6q13-7 27 2Q74 88 50 90Q26 88 7 63"),
      oval("#ffffff38", 36, 35, 9, 3.5, -25),
      shape(INK, "M44 65.5q6-3.5 12 0q-1 6-6 6.5t-6-6.5"),
    ],
  },
  elephant: {
    sky: "#ffc9a8",
    eyes: [14, 46],
    mouth: 74,
    head: () => [
      pair(oval("#7f8fb0", 19, 48, 17, 25, 10), oval("#f2b3c0", 19, 49, 10.5, 17, 10)),
      skull("#aab8d4", "#7f8fb0", 54, 28, 34),
      pair(shape("#fffaf0", "M35 67q-7 7-6 17q8-4 12-13z")),
      stroke("#7f8fb0", "M50 55q0 12 14 11t17-11", 12.5),
      stroke("#bcc8e0", "M50 51v3.5q0 11.5 14 10.5t17-10.5", 9.5),
      stroke("#7f8fb0", "M47 51h6M47.5 55.5l5.5-1M46 25l-2-7M51 24v-8M55 25l3-6", 1.4),
    ],
  },
  owl: {
    sky: "#6f5bc4",
    eyes: [15, 50],
    mouth: 63,
    beak: "#ffb627",
    head: () => [
      pair(shape("#6b4426", "M19 42q-7-16-4-30q10 10 27 12z")),
      skull("#96633a", "#6b4426", 56, 36, 35),
      oval("#dcb583", 50, 77, 20, 12),
      pair(oval("#fff1d6", 34.5, 50, 16.5, 17.5)),
      pair(stroke("#d99a1e", "M35 36.5a13.5 13.5 0 100 27 13.5 13.5 0 000-27M48 47l2-1", 2)),
      stroke("#96633a", "M38 78q3 4 6 0M47 82q3 4 6 0M56 78q3 4 6 0", 1.6),
      shape("#b8790a", "M36 29L32 7l11 9 7-13 7 13 11-9-4 22q-14 4-28 0"),
      shape("#ffe04f", "M37.5 27L35 12.5l8.5 7L50 7l6.5 12.5 8.5-7L62.5 27q-12.5 3.5-25 0"),
      oval("#e8402f", 50, 22.5, 3),
    ],
  },
};

const BY_LEVEL = Object.values(ANIMALS);

/**
 * @param {number} level From 1.
 * @param {Mood} [mood]
 */
export const face = (level, mood = "calm") => drawFace(BY_LEVEL[level - 1], mood);
