/** The settings and the seats that this browser remembers. `memory/` has the rest. The keys and forms are promised. */

/** @import { Seated } from "./types.js" */
import { currentPlayer, seated } from "./memory/players.js";
import { erase, read, readAll, write } from "./memory/storage.js";

const SEAT = "mancala.seat.";

const DEFAULTS = {
  theme: "auto",
  speed: "normal",
  sound: true,
  preview: true,
  warnings: true,
  readAloud: false,
  mirrored: false,
  /** Whether the analysis board shows values. */
  engine: true,
  /** The rules that this household plays, once it has said so. */
  usual: /** @type {{rules: string, heading: string} | null} */ (null),
  /** The game that the home page offers, if that is not the usual one. */
  ladder: "",
};

/** @returns {typeof DEFAULTS} */
export const settings = () => ({ ...DEFAULTS, ...read("mancala.settings") });

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  write("mancala.settings", { ...read("mancala.settings"), ...changes });
  dispatchEvent(new Event("settings"));
}

/**
 * Makes these the household's rules, wherever others had been chosen.
 * @param {string} rules
 * @param {string} heading From `headingToStore`.
 */
export function adoptRules(rules, heading) {
  changeSettings({ usual: { rules, heading }, ladder: "" });
  keepChoices({ ...lastChoices(), rules });
}

/** What the form for a new game last started. */
export const lastChoices = () => read("mancala.new-game") ?? {};

/** @param {object} choices */
export const keepChoices = (choices) => write("mancala.new-game", choices);

/**
 * @typedef {object} Keeping
 * @property {number} seen
 * @property {{south: string | null, north: string | null}} [players] Their ids, if they are this device's.
 * @property {boolean} [isFromBoard] Its games begin at a board that the player chose.
 * @property {string} [tournament] The address of the live tournament that paired it.
 * @property {boolean} [isOver]
 * @property {boolean} [isGone] The service no longer has it.
 * @typedef {Seated & Keeping} KeptSeat
 */

/** All games of one pair of players have ids that begin alike. @param {string} game */
export const firstOf = (game) => game.split("-")[0];

/**
 * @param {string} game
 * @returns {KeptSeat | null}
 */
export const seatIn = (game) => read(SEAT + firstOf(game));

/** Stores a seat as it is. @param {KeptSeat} seat */
export const storeSeat = (seat) => write(SEAT + seat.id, seat);

/** A new seat is the current player's, unless it names its players. @param {Seated & Partial<KeptSeat>} seat */
export function keepSeat(seat) {
  const old = seatIn(seat.id);
  const players = old?.seat === seat.seat ? old.players : (seat.players ?? seated(seat.seat, currentPlayer()));
  storeSeat({ ...old, isOver: false, ...seat, id: firstOf(seat.id), seen: Date.now(), players, isGone: false });
}

/** Says whether it is gone. @param {string} game */
export function forgetSeat(game) {
  write(SEAT + firstOf(game), null);
  return seatIn(game) === null;
}

/** @returns {KeptSeat[]} The last one played first. */
export const seats = () => readAll(SEAT).sort((one, other) => other.seen - one.seen);

/**
 * Runs a join with a key of its own, which is kept until a reply arrives so that a lost one can be asked for again.
 * @template T
 * @param {string} game
 * @param {(key: string) => Promise<T>} join
 */
export async function withJoinKey(game, join) {
  const name = `mancala.join.${firstOf(game)}`;
  const key = read(name) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  write(name, key);
  const reply = await join(key).catch((error) => {
    if (!error.mayPass) erase(name);
    throw error;
  });
  erase(name);
  return reply;
}
