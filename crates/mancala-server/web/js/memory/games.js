/** Every game that was played here, as it was last seen. A finished one needs the service no longer. */

/** @import { KeptSeat } from "../memory.js" */
/** @import { Game, Move, Opponent, Outcome, Seated, Side, Stage } from "../types.js" */
/** @import { Player } from "./players.js" */
import { firstOf, forgetSeat, keepSeat, seatIn, seats } from "../memory.js";
import { of, SIDES } from "../notation.js";
import { transport } from "../transport.js";
import { headingToStore } from "./headings.js";
import { erasePlayer, idsAt, playerWith } from "./players.js";
import { dayOf, erase, read, readAll, write } from "./storage.js";

/**
 * @template T
 * @typedef {{south: T, north: T}} Pair
 */

/**
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {number} at When it last changed, or ended.
 * @property {string} date The day of that.
 * @property {string} rules
 * @property {string} heading For `headingOf`.
 * @property {string} start
 * @property {Move[]} moves
 * @property {Opponent} opponent
 * @property {number | null} level
 * @property {Pair<string | null>} players Their ids, if they are this device's.
 * @property {Pair<string>} names Empty for one who gave none.
 * @property {Side | null} headStart Who had one.
 * @property {Stage} stage
 * @property {Side | null} actor Who is to move, hide, guess or choose.
 * @property {boolean} waiting
 * @property {Pair<boolean>} ready For another game.
 * @property {{best_of: number, game: number, score: Pair<number>}} series
 * @property {Outcome | null} result
 * @property {boolean} isLatest Of its seat's games.
 * @property {Pair<number | null>} [accuracy] Once it has been reviewed.
 * @property {boolean} [isAccuracyExact] Otherwise that is an estimate.
 * @property {boolean} [isNews] It ended while nobody here was looking.
 * @property {boolean} [isGone] The service no longer has it, or its seat did not come here with it.
 * @property {boolean} [isRemoved] It is in no list, and has no moves; its result still counts.
 */

const GAME = "mancala.game.";

/** @type {(id: string) => KeptGame | null} */
export const keptGame = (id) => read(GAME + id);

/** @param {KeptGame} game */
export const keepGame = (game) => write(GAME + game.id, game);

/** A seat's first game has the seat's id, and the later ones a number too. @param {string} id */
export const numberOf = (id) => Number(id.split("-")[1] ?? 1);

/** @param {KeptGame[]} games */
export const oldestFirst = (games) =>
  games.sort((one, other) => one.at - other.at || numberOf(one.id) - numberOf(other.id));

/** @returns {KeptGame[]} The oldest first. */
export const keptGames = () => oldestFirst(readAll(GAME));

/** @type {(game: KeptGame, player: Player) => Side | undefined} */
export const sideOf = (game, player) => SIDES.find((side) => of(game.players, side) === player.id);

/** @param {Player} player */
export const gamesOf = (player) => keptGames().filter((game) => sideOf(game, player));

/** Whether nothing more will happen, not even a rematch that somebody is waiting for. @param {KeptGame} game */
export const isClosed = ({ stage, ready, isLatest, isGone }) =>
  isGone === true || !isLatest || (stage === "over" && !ready.south && !ready.north);

/** @type {<T>(make: (side: Side) => T) => Pair<T>} */
const bySide = (make) => ({ south: make("S"), north: make("N") });

/**
 * @param {Game} game
 * @param {KeptSeat} seat
 */
function factsOf(game, seat) {
  const { id, rules, start, moves, opponent, players, stage, waiting, series, result } = game;
  // A game from a chosen board is no more even than one with a head start.
  const headStart = seat.isFromBoard ? seat.seat : (game.head_start?.side ?? null);
  return {
    ...{ id, rules, heading: headingToStore(game), start, moves, opponent, stage, waiting, result, headStart },
    level: players.north.level ?? null,
    players: idsAt(seat),
    names: bySide((side) => (of(players, side).named ? of(players, side).name : "")),
    actor: game.guess?.side ?? game.mover,
    ready: bySide((side) => of(players, side).ready),
    series: { best_of: series.best_of, game: series.game, score: series.score },
    isLatest: game.latest === id,
  };
}

/**
 * Keeps a game as it now stands, and gives what was kept. One that was called off was never played.
 * @param {Game} game
 * @param {KeptSeat} seat
 * @param {boolean} isShown Whether the player is looking at it.
 */
export function note(game, seat, isShown) {
  if (game.waiting && game.result) return void erase(GAME + game.id);
  const [old, facts] = [keptGame(game.id), factsOf(game, seat)];
  const hasSameEnd = JSON.stringify(old?.result) === JSON.stringify(game.result);
  if (old?.isRemoved && hasSameEnd) return old;
  const isSame = old && hasSameEnd && `${old.moves}` === `${game.moves}`;
  const at = old || isShown ? Date.now() : seat.seen;
  const isNews = !isShown && game.result !== null && (isSame ? old.isNews === true : !seat.isOver);
  /** @type {KeptGame} */
  const kept = { ...(isSame ? old : { at, date: dayOf(at) }), ...facts, isNews, isGone: false };
  keepGame(kept);
  const before = keptGame(earlierId(game.id));
  if (before?.isLatest) keepGame({ ...before, isLatest: false });
  return kept;
}

/** Empty for a seat's first game. @param {string} id */
export function earlierId(id) {
  const number = numberOf(id) - 1;
  if (number === 0) return "";
  return number === 1 ? firstOf(id) : `${firstOf(id)}-${number}`;
}

/**
 * For the page that shows a game, at each change. A spectator has no seat, and keeps nothing.
 * @param {Game} game
 * @param {Seated | null} seat
 */
export function remember(game, seat) {
  const held = seat && seatIn(seat.id);
  if (!held) return;
  const kept = note(game, held, true);
  keepSeat({ ...held, isOver: !kept || isClosed(kept) });
}

/** @param {string} id */
async function giveUpSeat(id) {
  forgetSeat(id);
  await transport.rooms?.erase(firstOf(id));
}

/** Takes a game out of the lists. With the latest game of a seat, the seat goes too. @param {KeptGame} game */
export async function removeGame(game) {
  if (game.result) keepGame({ ...game, moves: [], isRemoved: true, isLatest: false, isNews: false });
  else erase(GAME + game.id);
  if (game.isLatest) await giveUpSeat(game.id);
}

/**
 * With the games that no other player here had a part in.
 * @param {Player} player
 * @param {(id: string) => Promise<unknown>} leaveSeat So that no friend is left waiting.
 */
export async function removePlayer(player, leaveSeat) {
  const isOnlyTheirs = (/** @type {Pair<string | null>} */ ids) =>
    Object.values(ids).every((id) => id === player.id || !playerWith(id));
  const theirSeats = seats().filter((seat) => isOnlyTheirs(idsAt(seat)));
  for (const { id } of theirSeats) await leaveSeat(id);
  for (const game of keptGames()) if (isOnlyTheirs(game.players)) erase(GAME + game.id);
  erasePlayer(player);
  await Promise.all(theirSeats.map(({ id }) => giveUpSeat(id)));
}
