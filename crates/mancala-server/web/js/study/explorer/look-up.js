/** Counts what was played in a position. Positions are only numbers here, which the service has given. */

/** @import { Move, Side } from "../../types.js" */
/** @import { Game } from "./collections.js" */
import { isSameName } from "../../memory/players.js";
import { of, SIDES } from "../../notation.js";

/**
 * @typedef {{games: number, won: number, drawn: number, lost: number}} Tally For the player to move.
 * @typedef {{game: Game, ply: number}} Visit
 * @typedef {{games: number, moves: Map<Move, Tally>, newest: Visit[]}} Found
 */

const MOST_EXAMPLES = 10;

/**
 * Each game once. A whole game that was played here is the same game in a file, whatever that calls its players.
 * @param {Game[]} own
 * @param {Game[]} added
 */
export function distinct(own, added) {
  const finished = own.filter(({ result }) => result);
  const [ends, lines] = [new Set(), new Set()];
  for (const { keys, moves, date } of finished) {
    ends.add(keys.at(-1));
    lines.add(`${keys[0]} ${moves} ${date}`).add(`${keys[0]} ${moves} `);
  }
  const isOwn = (/** @type {Game} */ { keys, moves, date }) =>
    ends.has(keys.at(-1)) && lines.has(`${keys[0]} ${moves} ${date}`);
  const seen = new Set();
  return [...own, ...added.filter((game) => !seen.has(game.id) && seen.add(game.id) && !isOwn(game))];
}

/** The names in these games, the commonest first. @param {Game[]} games */
export function playersIn(games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { names } of games) {
    for (const name of [names.south, names.north]) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]).map(([name]) => name);
}

/**
 * @param {Game[]} games
 * @param {string[]} players All who are in them.
 * @param {string} player
 * @param {string} side The one that they had, or empty for either.
 */
export function gamesBy(games, players, player, side) {
  const spellings = new Set(players.filter((name) => isSameName(name, player)));
  const sides = SIDES.filter((each) => !side || each === side);
  return games.filter(({ names }) => sides.some((each) => spellings.has(of(names, each))));
}

/**
 * @param {Game[]} games
 * @param {number} key
 * @param {Side | undefined} mover
 * @returns {Found}
 */
export function lookUp(games, key, mover) {
  /** @type {Found} */
  const found = { games: 0, moves: new Map(), newest: [] };
  for (const game of games) {
    const ply = game.keys.indexOf(key);
    if (ply < 0) continue;
    found.games++;
    const place = found.newest.filter((visit) => visit.game.date > game.date).length;
    found.newest.splice(place, 0, { game, ply });
    found.newest.splice(MOST_EXAMPLES);
    if (ply === game.moves.length) continue;
    const tally = found.moves.get(game.moves[ply]) ?? { games: 0, won: 0, drawn: 0, lost: 0 };
    found.moves.set(game.moves[ply], tally);
    tally.games++;
    if (game.result) tally[game.result.winner ? (game.result.winner === mover ? "won" : "lost") : "drawn"]++;
  }
  return found;
}
