/** A child's games that have moves. Their mistakes are kept with this device's player of the same name. */

import { hasServer, post } from "../api.js";
/** @import { ReadGame, Side } from "../types.js" */
/** @import { Member } from "./members.js" */
import { playedGames } from "../live/desk.js";
import { gamesOf } from "../memory/games.js";
import { addPlayer, freePicture, isSameName, playerNamed, players } from "../memory/players.js";
import { keepMistakes, questionOf, review } from "../memory/progress.js";
import { dayOf } from "../memory/storage.js";
import { of, SIDES } from "../notation.js";
import { keepLocal, keptTournament } from "./desk.js";

/** @typedef {(signal: AbortSignal) => Promise<unknown>} Reviewing */

const LONGEST_NAME = 40;

/** Its end tells two namesakes apart. @param {string} label */
function playerNameOf(label) {
  const letters = [...label];
  return letters.length > LONGEST_NAME ? [...letters.slice(0, 25), "…", ...letters.slice(-14)].join("") : label;
}

/** @param {string} label */
export const playerOf = (label) => playerNamed(playerNameOf(label));

/** @type {(label: string, game: ReadGame, side: Side) => Reviewing} */
const reviewing =
  (label, { rules, start, moves, result }, side) =>
  async (signal) => {
    const found = await review(undefined, { rules, position: start, moves, result }, { signal });
    const player = playerOf(label) ?? addPlayer(playerNameOf(label), freePicture(players()));
    keepMistakes(player, of(found.mistakes, side), dayOf());
  };

/**
 * @param {string} label
 * @param {ReadGame[]} games
 * @param {string} known The child's name in them.
 */
export const reviewsOfFile = (label, games, known) =>
  games.flatMap((game) =>
    SIDES.filter((side) => isSameName(of(game.names, side), known)).map((side) => reviewing(label, game, side)),
  );

/** @type {(label: string, event: Member["events"][number]) => Promise<Reviewing[]>} */
async function reviewsOfLiveGames(label, { id, player }) {
  const reviewed = async () => /** @type {string[]} */ ((await keptTournament(id)).local?.reviewed ?? []);
  const [games, done] = [await playedGames(id, player), await reviewed()];
  return games.flatMap(({ round, south, record }) => {
    const key = `${player} ${round} ${record.length}`;
    /** @type {Reviewing} */
    const work = async (signal) => {
      const { games: sets } = await post("records?", new Blob([record]), { signal });
      for (const game of sets) await reviewing(label, game, south === player ? "S" : "N")(signal);
      await keepLocal(id, { reviewed: [...(await reviewed()), key] });
    };
    return done.includes(key) ? [] : work;
  });
}

/**
 * Those played on this device, and on screens in its live tournaments.
 * @param {string} label
 * @param {Member["events"]} events
 * @returns {Promise<Reviewing[]>}
 */
export async function reviewsDue(label, events) {
  const player = playerOf(label);
  /** @type {Reviewing[]} */
  const here = (player ? gamesOf(player) : [])
    .filter(({ result, moves, accuracy }) => result && moves.length > 0 && !accuracy)
    .map((game) => async (signal) => review(game.id, await questionOf(game, signal), { signal }));
  const live = hasServer ? await Promise.all(events.map((event) => reviewsOfLiveGames(label, event))) : [];
  return [...here, ...live.flat()];
}
