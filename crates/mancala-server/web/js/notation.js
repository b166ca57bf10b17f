/** Positions as text, and the small words that go with them. There are no rules here. */

/** @import { EndReason, Evaluation, Move, Place, PositionView, Question, Side } from "./types.js" */
import { say } from "./words.js";

/**
 * Each side's pits, from 1, and then its store; and the pits that are written as `X`.
 * @typedef {Record<Side, number[]> & {tuzdiks: Place[]}} Counts
 */

export const TUZDIK = "X";

/** @type {Side[]} */
export const SIDES = ["S", "N"];

/** The endings that the moves do not show. @type {EndReason[]} */
const OFF_THE_BOARD = ["resignation", "timeout", "agreement", "stated"];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "S" ? "N" : "S");

/**
 * @template T
 * @param {{south: T, north: T}} pair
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
  const words = rows.split("/").map((row, at) => [...row.split(","), stores.split("-")[at]]);
  const [S, N] = words.map((row) => row.map((word) => (word === TUZDIK ? 0 : Number(word))));
  const tuzdiks = SIDES.flatMap((side, at) =>
    words[at].flatMap((word, index) => (word === TUZDIK ? [{ side, pit: index + 1 }] : [])),
  );
  return { S, N, tuzdiks };
}

/**
 * @param {Place[]} places
 * @param {Place} place
 */
export const includes = (places, place) => places.some((each) => keyOf(each) === keyOf(place));

/**
 * A place as a position has it.
 * @param {Counts} counts
 * @param {Place} place
 */
export const written = (counts, place) =>
  includes(counts.tuzdiks, place) ? TUZDIK : `${counts[place.side].at(place.pit === null ? -1 : place.pit - 1)}`;

/**
 * @param {Counts} counts
 * @param {Place} place
 * @param {string} word A number, or `X`.
 * @returns {Counts}
 */
export function rewritten(counts, place, word) {
  const others = counts.tuzdiks.filter((each) => keyOf(each) !== keyOf(place));
  const row = counts[place.side].with(place.pit === null ? -1 : place.pit - 1, word === TUZDIK ? 0 : Number(word));
  return { ...counts, [place.side]: row, tuzdiks: word === TUZDIK ? [...others, place] : others };
}

/**
 * @param {Counts} counts
 * @param {Side} mover
 */
export function positionOf(counts, mover) {
  const rows = SIDES.map((side) => counts[side].slice(1).map((_, at) => written(counts, { side, pit: at + 1 })));
  return `${rows.join("/")} ${counts.S.at(-1)}-${counts.N.at(-1)} ${mover}`;
}

/** @param {Side} side */
export const defaultName = (side) => (side === "S" ? say("board-south") : say("board-north"));

/** How records and rooms store the sides of players who gave no name. @type {Map<string, Side>} */
const UNNAMED = new Map([
  ["South", "S"],
  ["North", "N"],
]);

/** A stored name, as the page shows it. @param {string} name */
export function shownName(name) {
  const side = UNNAMED.get(name);
  return side ? defaultName(side) : name;
}

/** A value in words, and as briefly as a pit has room for. @param {Evaluation} value */
export function valueTexts({ value, exact, bound }) {
  const number = `${value > 0 ? "+" : ""}${value}`.replace("-", "−");
  if (exact) return { full: number, brief: number };
  if (bound === "lower") return { full: say("board-value-at-least", { number }), brief: `≥${number}` };
  if (bound === "upper") return { full: say("board-value-at-most", { number }), brief: `≤${number}` };
  return { full: say("board-value-about", { number }), brief: `${number}?` };
}

/** A move in its game's own notation, where that says more than its pit. @param {Move} move @param {string} text */
export const ownNotation = (move, text) => (text === `${move}` ? "" : text);

/** @param {Move} notation */
export const moveText = (notation) => (notation === "swap" ? say("board-move-swap") : `${notation}`);

/**
 * @param {Pick<PositionView, "previews"> | null} view
 * @param {Move | null | undefined} move
 */
export const previewOf = (view, move) => view?.previews.find(({ pit }) => pit === move);

/**
 * A move in its game's own notation.
 * @param {PositionView | null} view Of the position that it is played from.
 * @param {Move} move
 */
export const notationOf = (view, move) => moveText(previewOf(view, move)?.notation ?? move);

/**
 * The moves of one turn. Only games that write a move as its pit have turns of several.
 * @param {Move[]} turn
 * @param {string} first Its first move, as it is shown.
 */
export const turnText = (turn, first) =>
  turn.slice(1).reduce((/** @type {string} */ moves, next) => say("board-moves-then", { moves, next }), first);

/** @typedef {{rules: string, start: string, moves: Move[]}} Line */

/** @param {Line} line */
const queryOf = ({ rules, start, moves }) => new URLSearchParams({ rules, position: start, moves: moves.join(" ") });

/** @param {Line} line */
export const solverAddress = (line) => `#/solver?${queryOf(line)}`;

/** @param {Line} line */
export const studyAddress = (line) => `#/study?${queryOf(line)}`;

/**
 * The review of a game that the address itself holds, with its ending where the moves do not show that.
 * @param {object} game
 * @param {string} game.rules
 * @param {string} game.start
 * @param {Move[]} game.moves
 * @param {{south: string, north: string}} game.names
 * @param {Question["result"]} [game.result]
 */
export function reviewAddress({ rules, start, moves, names, result }) {
  const query = new URLSearchParams({ rules, position: start, moves: moves.join(" "), ...names });
  if (result && OFF_THE_BOARD.includes(result.reason))
    query.set(result.reason, result.winner ? other(result.winner) : "draw");
  if (result?.reason === "score") query.set("score", `${result.south}-${result.north}`);
  return `#/review?${query}`;
}

/**
 * The game that `reviewAddress` wrote.
 * @param {URLSearchParams} query
 * @returns {Question}
 */
export function questionIn(query) {
  const [rules, position, south, north] = ["rules", "position", "south", "north"].map((key) => query.get(key));
  const [result] = OFF_THE_BOARD.flatMap((reason) =>
    [...SIDES, null].flatMap((loser) =>
      query.get(reason) === (loser ?? "draw") ? { reason, winner: loser && other(loser) } : [],
    ),
  );
  const stores = query.get("score")?.split("-").map(Number);
  /** @type {Question["result"]} */
  const score = stores && { reason: "score", south: stores[0], north: stores[1] };
  return { rules, position, south, north, result: result ?? score, moves: query.get("moves")?.match(/\w+/g) ?? [] };
}
