/** A player's facts go to the service, which works out every figure. */

/** @import { Options } from "../api.js" */
/** @import { Game, Question, Review, Seated, Side, Stats } from "../types.js" */
/** @import { KeptGame } from "./games.js" */
/** @import { KeptMistake, Player } from "./players.js" */
import { post } from "../api.js";
import { cast } from "../characters/cast.js";
import { defaultName, of, other, SIDES } from "../notation.js";
import { language, percent, say } from "../words.js";
import { gamesOf, keepGame, keptGame, remember, sideOf } from "./games.js";
import { changePlayer, currentPlayer, playerAt, playerWith } from "./players.js";
import { dayOf } from "./storage.js";

/** Stands for all opponents who gave no name, in the figures. It is never shown. */
export const NAMELESS = "A friend";

/**
 * @param {KeptGame} game
 * @param {Player} player
 */
function resultFor(game, player) {
  const side = sideOf(game, player);
  if (!game.result || !side) return [];
  const { date, rules, level, headStart, result, accuracy, isAccuracyExact } = game;
  const opponent = playerWith(of(game.players, other(side)))?.id ?? (of(game.names, other(side)) || NAMELESS);
  return {
    date,
    rules,
    result: result.winner === null ? "drawn" : result.winner === side ? "won" : "lost",
    ...(level ? { level } : { opponent }),
    accuracy: (accuracy && of(accuracy, side)) ?? undefined,
    accuracy_exact: isAccuracyExact,
    head_start: headStart ? (headStart === side ? "mine" : "theirs") : undefined,
  };
}

/**
 * @param {Player} player
 * @param {KeptGame[]} games The oldest first.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Stats>}
 */
export function workOut(player, games, signal) {
  const facts = {
    today: dayOf(),
    games: games.flatMap((game) => resultFor(game, player)),
    puzzles: player.puzzles.map(({ date, solved, daily }) => ({ date, solved, daily })),
    mistakes: player.mistakes,
    lessons: player.lessons,
  };
  return post("stats", facts, { signal });
}

/** Rules are printed with their game first. @param {string} rules */
export const gameOf = (rules) => rules.split(",")[0];

/**
 * The level that a player is offered in a game.
 * @param {Player} player
 * @param {string} rules
 */
export const rungOf = (player, rules) => player.rungs[gameOf(rules)]?.level ?? player.level;

/**
 * @param {string} rules
 * @param {number} level
 */
export function chooseRung(rules, level) {
  const [{ rungs }, game] = [currentPlayer(), gameOf(rules)];
  changePlayer({ rungs: { ...rungs, [game]: { level, beaten: rungs[game]?.beaten ?? 0 } } });
}

/**
 * A player's figures. Where they show a character newly beaten, the next one is offered from now on.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function statsOf(player, signal) {
  const stats = await workOut(player, gamesOf(player), signal);
  for (const { game, beaten, next } of stats.ladders) {
    const now = playerWith(player.id);
    if (!now || beaten.length === (now.rungs[game]?.beaten ?? 0)) continue;
    const rung = { level: Math.max(rungOf(now, game), next ?? 0), beaten: beaten.length };
    changePlayer({ rungs: { ...now.rungs, [game]: rung } }, now);
  }
  return stats;
}

/**
 * What a finished game meant for the player in the seat: a first win, the next character, the rating.
 * @param {Game} game
 * @param {Seated | null} seat
 * @param {AbortSignal} signal
 */
export async function milestone(game, seat, signal) {
  remember(game, seat);
  const player = seat && playerAt(seat, seat.seat);
  const games = player ? gamesOf(player).filter(({ result }) => result) : [];
  const upTo = games.findIndex(({ id }) => id === game.id) + 1;
  if (!player || upTo === 0) return null;
  const asking = upTo === games.length ? statsOf(player, signal) : workOut(player, games.slice(0, upTo), signal);
  return (await asking).latest;
}

/**
 * A kept game as the coach is asked about it.
 * @param {KeptGame} game
 * @param {AbortSignal} signal
 * @returns {Promise<Question>}
 */
export async function questionOf({ rules, start, moves, result, opponent, level, players, names }, signal) {
  const you = opponent === "local" ? null : players.south ? "S" : "N";
  const south = names.south || defaultName("S");
  const north = level ? (await cast(signal))[level - 1].name : names.north || defaultName("N");
  return { rules, position: start, moves, result, you, south, north };
}

/**
 * Empty until the game has been reviewed, and for a side that had no choices.
 * @param {Pick<KeptGame, "accuracy" | "isAccuracyExact">} game
 * @param {Side} side
 */
export function accuracyText({ accuracy, isAccuracyExact }, side) {
  const score = accuracy && of(accuracy, side);
  if (typeof score !== "number") return "";
  return say("kept-accuracy", { percent: percent(score), exact: isAccuracyExact === true });
}

/** @type {(one: Pick<KeptMistake, "rules" | "position">, other: typeof one) => boolean} */
export const isSameBoard = (one, other) => one.rules === other.rules && one.position === other.position;

/**
 * Adds those that are new.
 * @param {Player} player
 * @param {Pick<KeptMistake, "rules" | "position" | "played">[]} found
 * @param {string} date
 */
export function keepMistakes(player, found, date) {
  const added = found
    .filter((mistake) => !player.mistakes.some((known) => isSameBoard(known, mistake)))
    .map(({ rules, position, played }) => ({ date, rules, position, played, tries: [] }));
  changePlayer({ mistakes: [...player.mistakes, ...added] }, player);
}

/** A game's ending asks for its review, and the review's page may ask next. @type {{asked: string, found: Review} | undefined} */
let last;

/**
 * Reviews a game. If it is a finished one of this device's, its players keep their accuracy and their proven
 * mistakes. Each review may improve on the one before, until one proves every move.
 * @param {string | undefined} id
 * @param {Question} question
 * @param {Options} options
 */
export async function review(id, question, options) {
  const asked = JSON.stringify([language(), question]);
  const found = last?.asked === asked ? last.found : await post("review", question, options);
  last = { asked, found };
  const game = id ? keptGame(id) : null;
  if (!game?.result || game.isAccuracyExact || `${game.moves}` !== `${question.moves}`) return found;
  keepGame({ ...game, accuracy: found.accuracy, isAccuracyExact: found.exact });
  for (const side of SIDES) {
    const player = playerWith(of(game.players, side));
    if (player) keepMistakes(player, of(found.mistakes, side), game.date);
  }
  return found;
}

/**
 * As `review`, for the page that shows the game.
 * @param {Game} game
 * @param {Seated | null} seat
 * @param {AbortSignal} signal
 */
export async function reviewOf(game, seat, signal) {
  remember(game, seat);
  const kept = seat && keptGame(game.id);
  if (kept && !kept.isRemoved) return review(game.id, await questionOf(kept, signal), { signal });
  const { id, rules, start, moves, result, players, opponent } = game;
  const you = opponent === "local" ? null : seat?.seat;
  const names = { south: players.south.name, north: players.north.name };
  return review(id, { rules, position: start, moves, result, you, ...names }, { signal });
}

/**
 * A puzzle counts once, or once a day as the daily one, and stays solved.
 * @param {{rules: string, position: string}} puzzle
 * @param {boolean} daily
 * @param {boolean} solved
 * @param {string} date The day on which it was opened, for midnight may have passed since.
 */
export function notePuzzle({ rules, position }, daily, solved, date) {
  const { puzzles } = currentPlayer();
  const tried = { date, rules, position, daily, solved };
  const known = puzzles.find(
    (each) => isSameBoard(each, tried) && (!daily || (each.daily && each.date === tried.date)),
  );
  if (!known?.solved) changePlayer({ puzzles: [...puzzles.filter((each) => each !== known), tried] });
}

/**
 * Each game has a daily puzzle of its own.
 * @param {{rules: string, position?: string}} puzzle Without a position, whichever the game had that day.
 */
export const hasSolvedDaily = ({ rules, position }, date = dayOf()) =>
  currentPlayer().puzzles.some(
    (each) =>
      each.daily &&
      each.solved &&
      each.date === date &&
      isSameBoard(each, { rules, position: position ?? each.position }),
  );

/**
 * @param {KeptMistake} mistake
 * @param {boolean} solved
 */
export function noteTry(mistake, solved) {
  const mistakes = currentPlayer().mistakes.map((each) =>
    isSameBoard(each, mistake) ? { ...each, tries: [...each.tries, { date: dayOf(), solved }] } : each,
  );
  changePlayer({ mistakes });
}

/**
 * A move of a study that was missed in practice. Its answer has just been seen, so it comes back from tomorrow on.
 * @param {Omit<KeptMistake, "date" | "tries">} miss
 */
export function noteMiss(miss) {
  const { mistakes } = currentPlayer();
  const known = mistakes.find((each) => isSameBoard(each, miss));
  const tries = [...(known?.tries ?? []), { date: dayOf(), solved: false }];
  changePlayer({
    mistakes: [...mistakes.filter((each) => each !== known), { date: dayOf(), ...known, ...miss, tries }],
  });
}
