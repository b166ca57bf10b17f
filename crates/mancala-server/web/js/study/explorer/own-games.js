/** The games that were played on this device, as the explorer needs them. */

/** @import { KeptGame } from "../../memory/games.js" */
/** @import { Side } from "../../types.js" */
/** @import { Game } from "./collections.js" */
import { post, retry } from "../../api.js";
import { cast, characterName } from "../../characters/cast.js";
import { keptGames } from "../../memory/games.js";
import { nameOf, playerWith } from "../../memory/players.js";
import { of } from "../../notation.js";

const AT_ONCE = 100;

/** The keys of a kept game, which is replaced when it changes. @type {WeakMap<KeptGame, Float64Array>} */
const known = new WeakMap();

/**
 * @param {KeptGame} game
 * @param {Side} side
 */
function nameAt(game, side) {
  const player = playerWith(of(game.players, side));
  if (player) return nameOf(player);
  return game.level && side === "N" ? characterName(game.level) : of(game.names, side);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Game[]>}
 */
export async function ownGames(signal) {
  const played = keptGames().filter(({ moves }) => moves.length > 0);
  if (played.length > 0) await retry(() => cast(signal), signal);
  /** @type {Game[]} */
  const all = [];
  while (all.length < played.length) {
    const some = played.slice(all.length, all.length + AT_ONCE);
    if (some.some((game) => !known.has(game))) {
      const games = some.map(({ rules, start, moves }) => ({ rules, position: start, moves }));
      const { keys } = await retry(() => post("openings/keys", { games }, { signal }), signal);
      for (const [at, game] of some.entries()) known.set(game, Float64Array.from(keys[at]));
    }
    for (const game of some) {
      const { rules, start, moves, date, result } = game;
      const names = { south: nameAt(game, "S"), north: nameAt(game, "N") };
      // No game of a file has a negative id.
      const [id, keys] = [-1 - all.length, known.get(game) ?? new Float64Array()];
      all.push({ id, rules, start, moves, date, result, names, keys });
    }
  }
  return all;
}
