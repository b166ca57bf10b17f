/** Adds what another browser kept to what is here. Nothing here is lost by it. */

/** @import { Backup } from "./format.js" */
/** @import { KeptGame } from "./games.js" */
/** @import { Player } from "./players.js" */
import { changeSettings, firstOf, keepChoices, lastChoices, seatIn, seats, storeSeat } from "../memory.js";
import { transport } from "../transport.js";
import { mergeDocument } from "./documents.js";
import { keepGame, keptGame, keptGames, numberOf, oldestFirst } from "./games.js";
import {
  changePlayer,
  choosePlayer,
  currentPlayer,
  freePicture,
  idsAt,
  isBlank,
  isSameName,
  keepPlayer,
  nameOf,
  players,
} from "./players.js";
import { read, save } from "./storage.js";

/**
 * Both lists as one. Of two that are the same, the one that has come further stays.
 * @template T
 * @param {T[]} ours
 * @param {T[]} theirs
 * @param {(item: T) => string} identity
 * @param {(item: T) => number} progress
 */
function united(ours, theirs, identity, progress) {
  /** @type {Map<string, T>} */
  const all = new Map();
  for (const item of [...ours, ...theirs]) {
    const known = all.get(identity(item));
    if (!known || progress(item) > progress(known)) all.set(identity(item), item);
  }
  return [...all.values()];
}

/** @type {(ours: Player, theirs: Player) => Player} */
const merged = (ours, theirs) => ({
  ...(ours.name ? ours : { ...theirs, id: ours.id }),
  language: ours.language ?? theirs.language,
  rungs: Object.fromEntries(
    united(
      Object.entries(ours.rungs),
      Object.entries(theirs.rungs),
      ([game]) => game,
      ([, { beaten }]) => beaten,
    ),
  ),
  lessons: [...new Set([...ours.lessons, ...theirs.lessons])],
  puzzles: united(
    ours.puzzles,
    theirs.puzzles,
    ({ rules, position, date, daily }) => `${rules} ${position} ${date} ${daily}`,
    ({ solved }) => Number(solved),
  ).sort((one, other) => one.date.localeCompare(other.date)),
  mistakes: united(
    ours.mistakes,
    theirs.mistakes,
    ({ rules, position }) => `${rules} ${position}`,
    ({ tries }) => tries.length,
  ),
});

/** A result that is here stays, and so does a removal. @type {(theirs: KeptGame, ours: KeptGame) => boolean} */
const isFurther = (theirs, ours) => !ours.result && (theirs.result !== null || theirs.at > ours.at);

const isUnused = () => isBlank() && seats().length === 0;

/** Whether somebody has played here under no name, and so may be any of the backup's players. @param {Backup} backup */
export function hasStranger(backup) {
  const [first, second] = players();
  return !isUnused() && !second && !first.name && !backup.players.some(({ id }) => id === first.id);
}

/** The id of whoever played last. @param {Backup} backup */
export function lastPlayerOf({ players, games }) {
  const ids = Object.values(oldestFirst([...games]).at(-1)?.players ?? {});
  return ids.find((id) => players.some((player) => player.id === id)) ?? players[0]?.id ?? "";
}

/**
 * Gives each of the backup's players' ids here: that of the same player, or of the only one with that name.
 * @param {Backup} backup
 * @param {string} stranger
 */
function addPlayers(backup, stranger) {
  const [theirs, isAsked] = [backup.players, hasStranger(backup)];
  const namesakes = (/** @type {Player[]} */ among, /** @type {Player} */ player) =>
    among.filter((each) => isSameName(nameOf(each), nameOf(player)));
  if (isAsked && namesakes(theirs, currentPlayer()).length > 0) changePlayer({ picture: freePicture(theirs) });
  const ours = isUnused() ? [] : players().map((player) => changePlayer({}, player));
  const current = currentPlayer().id;
  const ids = new Map();
  for (const player of theirs) {
    const named = isAsked ? ours.filter(() => player.id === stranger) : namesakes(ours, player);
    const isUnique = isAsked || (named.length === 1 && namesakes(theirs, player).length === 1);
    const same = ours.find(({ id }) => id === player.id) ?? (isUnique ? named[0] : null);
    keepPlayer(same ? merged(same, player) : player);
    ids.set(player.id, (same ?? player).id);
  }
  // The page is to show what has come.
  choosePlayer({ id: [...ids.values()].includes(current) ? current : (ids.get(lastPlayerOf(backup)) ?? current) });
  return ids;
}

/**
 * @param {Backup} backup Its seats must be good for this form of the game.
 * @param {string} stranger The id of the backup's player who has played here under no name, if one has.
 */
export async function merge(backup, stranger) {
  for (const room of backup.rooms) await transport.rooms?.unpack(room);
  // A seat from before there were players must not pass to one of the backup's, who may be older.
  for (const seat of seats()) storeSeat({ ...seat, players: idsAt(seat) });
  const ids = addPlayers(backup, stranger);
  /** @type {(pair?: KeptGame["players"]) => KeptGame["players"]} */
  const here = (pair) => ({ south: ids.get(pair?.south) ?? null, north: ids.get(pair?.north) ?? null });
  for (const seat of backup.seats) if (!seatIn(seat.id)) storeSeat({ ...seat, players: here(seat.players) });
  for (const game of backup.games) {
    const ours = keptGame(game.id);
    const further = ours && !isFurther(game, ours) ? ours : { ...game, players: here(game.players) };
    keepGame({ ...further, isGone: !seatIn(game.id) });
  }
  const [games, newest] = [keptGames(), new Map()];
  for (const { id } of games) newest.set(firstOf(id), Math.max(numberOf(id), newest.get(firstOf(id)) ?? 0));
  for (const game of games) {
    if (game.isLatest && numberOf(game.id) < newest.get(firstOf(game.id))) keepGame({ ...game, isLatest: false });
  }
  changeSettings({ ...backup.settings, ...read("mancala.settings") });
  keepChoices({ ...backup.choices, ...lastChoices() });
  await save();
  for (const document of backup.documents ?? []) await mergeDocument(document);
}
