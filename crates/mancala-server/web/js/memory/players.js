/** The people who play on this device, with the facts of their lessons and puzzles. */

import { PICTURES, pictureName } from "../characters/pictures.js";
import { of } from "../notation.js";
import { erase, read, readAll, write } from "./storage.js";

/** @import { KeptSeat } from "../memory.js" */
/** @import { Move, Side } from "../types.js" */

/**
 * @typedef {{date: string, solved: boolean}} Try
 * @typedef {Try & {rules: string, position: string, daily: boolean}} TriedPuzzle
 * @typedef {{study: string, moves: Move[]}} Line Where in a study a move was missed in practice.
 * @typedef {{date: string, rules: string, position: string, played: number, tries: Try[], line?: Line}} KeptMistake
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name It may be empty.
 * @property {string} picture
 * @property {string} [language] Its code, once they have chosen one.
 * @property {number} since
 * @property {number} level Where a ladder that has not been climbed begins.
 * @property {Record<string, {level: number, beaten: number}>} rungs For each game: who is played next, and how many
 *   characters had been beaten when that was settled.
 * @property {string[]} lessons
 * @property {TriedPuzzle[]} puzzles
 * @property {KeptMistake[]} mistakes
 */

const PLAYER = "mancala.player.";
const CURRENT = "mancala.current";

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const FIRST_ID = newId();

/**
 * @param {string} id
 * @param {string} name
 * @param {string} picture
 * @returns {Player}
 */
const newPlayer = (id, name, picture) => ({
  id,
  name,
  picture,
  since: Date.now(),
  level: 1,
  rungs: {},
  lessons: [],
  puzzles: [],
  mistakes: [],
});

/** Until a player is stored there is this one, who has what the page kept before it knew players. @returns {Player} */
function firstPlayer() {
  const { name = "", level = 1 } = read("mancala.settings") ?? {};
  return { ...newPlayer(FIRST_ID, name, PICTURES[0]), level, lessons: read("mancala.lessons") ?? [] };
}

/** @returns {Player[]} The oldest first, and never none. */
export function players() {
  const kept = readAll(PLAYER).sort((one, other) => one.since - other.since);
  return kept.length > 0 ? kept : [firstPlayer()];
}

/** @type {(id: string | null | undefined) => Player | null} */
export const playerWith = (id) =>
  (id && read(PLAYER + id)) || (id === FIRST_ID && players().find((player) => player.id === id)) || null;

/** In Turkish, the capital of i is İ and that of ı is I. A name is the same child's whatever the page's language. */
const COLLATORS = ["en", "tr"].map((code) => new Intl.Collator(code, { sensitivity: "accent" }));

/** @type {(one: string, other: string) => boolean} */
export const isSameName = (one, other) => COLLATORS.some(({ compare }) => compare(one.trim(), other.trim()) === 0);

/** The player who goes by a name, in any letter case. @param {string} name */
export const playerNamed = (name) => players().find((player) => isSameName(nameOf(player), name)) ?? null;

/** @param {Player[]} among */
export const freePicture = (among) =>
  PICTURES.find((each) => !among.some(({ picture }) => picture === each)) ?? PICTURES[0];

export const currentPlayer = () => playerWith(read(CURRENT)) ?? players()[0];

/** @param {Pick<Player, "id">} player */
export const choosePlayer = ({ id }) => write(CURRENT, id);

/** @param {Player} player */
export const keepPlayer = (player) => write(PLAYER + player.id, player);

/**
 * Gives the player as stored.
 * @param {Partial<Player>} changes
 * @param {Player} [player]
 */
export function changePlayer(changes, player = currentPlayer()) {
  const changed = { ...(playerWith(player.id) ?? player), ...changes };
  keepPlayer(changed);
  return changed;
}

/**
 * @param {string} name
 * @param {string} picture
 */
export function addPlayer(name, picture) {
  const { since } = changePlayer({}, players().at(-1));
  const player = { ...newPlayer(newId(), name, picture), since: Math.max(Date.now(), since + 1) };
  keepPlayer(player);
  return player;
}

/** @param {Player} player */
export const erasePlayer = ({ id }) => erase(PLAYER + id);

/** One who has no name goes by their picture's. @param {Pick<Player, "name" | "picture">} player */
export const nameOf = ({ name, picture }) => name.trim() || pictureName(picture);

/**
 * The ids of a seat's players. A seat from before there were players is the first one's.
 * @param {KeptSeat} seat
 * @returns {{south: string | null, north: string | null}}
 */
export const idsAt = (seat) => seat.players ?? seated(seat.seat, players()[0]);

/**
 * @param {Side} side
 * @param {Player} player
 */
export function seated(side, player) {
  const { id } = changePlayer({}, player);
  return { south: side === "S" ? id : null, north: side === "N" ? id : null };
}

/**
 * Nobody for the computer, a guest or a friend elsewhere.
 * @param {KeptSeat | import("../types.js").Seated | null} seat
 * @param {Side} side
 */
export const playerAt = (seat, side) => seat && playerWith(of(idsAt({ seen: 0, ...seat }), side));

export const finishedLessons = () => currentPlayer().lessons;

/** @param {string} id */
export const finishLesson = (id) => changePlayer({ lessons: [...new Set([...finishedLessons(), id])] });

/** Whether nobody has left a trace here. */
export function isBlank() {
  const { name, lessons } = firstPlayer();
  return readAll(PLAYER).length === 0 && name === "" && lessons.length === 0;
}
