/** A small picture for each game, for those who do not read its name. */

/** @import { Rulebook } from "../types.js" */
import { oval, shape, stroke } from "../characters/drawing.js";
import { svg } from "../ui/dom.js";
import { gallery } from "./parts.js";

const [RED, GREEN, BLUE, YELLOW, PURPLE, WHITE] = ["#f0503c", "#1fc093", "#3f8ff5", "#ffc233", "#ad70ec", "#f3eee4"];

/** @type {(colour: string, x: number, y: number, size?: number) => SVGElement[]} */
const stone = (colour, x, y, size = 12) => [
  oval("#1a0a0066", x + 1, y + 3, size + 1),
  oval(colour, x, y, size),
  oval("#ffffffd0", x - size * 0.3, y - size * 0.45, size * 0.34, size * 0.2, -30),
];

/** @type {(colours: string[], reach: number, size: number) => SVGElement[]} */
const ring = (colours, reach, size) =>
  colours.flatMap((colour, at) => {
    const angle = (2 * Math.PI * at) / colours.length;
    return stone(colour, 50 + reach * Math.sin(angle), 50 - reach * Math.cos(angle), size);
  });

/** @type {Record<string, () => SVGElement[]>} */
const EMBLEMS = {
  kalah: () => ring([RED, GREEN, YELLOW, BLUE], 20, 14),
  avalanche: () => [
    shape("#8fb4dd", "M14 72l26-50 14 24 10-12 22 38q-36 26-72 0"),
    shape("#fff", "M28 45l12-23 13 23-7-4-6 7-6-7z"),
    ...stone(BLUE, 50, 58, 8),
    ...stone(RED, 66, 70, 11),
  ],
  mangala: () => [
    shape(RED, "M50 12l11 12h15v15l12 11-12 11v15H61L50 88 39 76H24V61L12 50l12-11V24h15z"),
    ...stone(WHITE, 50, 50, 15),
  ],
  oware: () => ring([GREEN, YELLOW, GREEN], 19, 16),
  toguz: () => [
    stroke(WHITE, "M40 72V20", 5),
    shape(YELLOW, "M42 19l36 14-36 15z"),
    ...stone(BLUE, 32, 72),
    ...stone(BLUE, 58, 72),
  ],
  bestemshe: () => ring([PURPLE, YELLOW, PURPLE, BLUE, RED], 24, 12),
};

/** @param {string} game */
const emblem = (game) =>
  svg(
    "svg",
    { class: "pit emblem", viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...(EMBLEMS[game] ?? EMBLEMS.kalah)(),
  );

/**
 * @param {Rulebook} book
 * @param {(game: string) => unknown} choose
 * @param {string} [look]
 * @param {string} [game] The chosen one, if not the book's.
 */
export function gameGallery({ options: [{ label, choices }] }, choose, look = "", game = undefined) {
  const games = choices.map(({ value, label }) => ({ value, label, picture: emblem(value) }));
  return gallery(label, games, game ?? choices.find(({ chosen }) => chosen)?.value ?? "", choose, `cards ${look}`);
}
