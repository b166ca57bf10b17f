/** The file that holds all that a browser remembers. Its form is promised: a change needs a new version. */

/** @import { Room } from "../device/archive.js" */
/** @import { KeptSeat } from "../memory.js" */
/** @import { Kept } from "./documents.js" */
/** @import { KeptGame } from "./games.js" */
/** @import { Player } from "./players.js" */
import { Problem } from "../problem.js";
import { say } from "../words.js";

export const FORMAT = "mancala-memory";
/** Version 1 is the same without documents. */
export const VERSION = 2;

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} version
 * @property {"server" | "device"} host What had the games.
 * @property {{usual?: {rules: string, heading: string} | null, ladder?: string}} settings
 * @property {{rules?: string}} choices Of the last new game.
 * @property {Player[]} players
 * @property {KeptGame[]} games
 * @property {KeptSeat[]} seats
 * @property {Room[]} rooms
 * @property {Kept[]} [documents]
 */

/**
 * A test, a pattern for text, a list of one shape, or fields. Fields that are not named are let through.
 * @typedef {((value: any) => boolean) | RegExp | Shape[] | {[field: string]: Shape}} Shape
 */

/**
 * The path of the first value that does not have its shape.
 * @param {any} value
 * @param {Shape} shape
 * @returns {string | undefined}
 */
function misfit(value, shape, path = "") {
  if (typeof shape === "function") return shape(value) ? undefined : path;
  if (shape instanceof RegExp) return typeof value === "string" && shape.test(value) ? undefined : path;
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(shape)) return path;
  const faults = Array.isArray(shape)
    ? /** @type {unknown[]} */ (value).map((item, at) => misfit(item, shape[0], `${path}[${at}]`))
    : Object.entries(shape).map(([name, inner]) => misfit(value[name], inner, path ? `${path}.${name}` : name));
  return faults.find((fault) => fault !== undefined);
}

/** @type {(shape: Shape) => Shape} */
const maybe = (shape) => (value) => value === null || value === undefined || misfit(value, shape) === undefined;
/** @type {(shape: Shape) => Shape} */
const pair = (shape) => ({ south: shape, north: shape });
/** @type {(shape: Shape) => Shape} */
const valuesOf = (shape) => (value) => value instanceof Object && misfit(Object.values(value), [shape]) === undefined;

const TEXT = /^/;
const NAME = /^.{0,40}$/u;
const ID = /^[\w-]+$/;
const SHORT_ID = /^[\w-]{1,60}$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
const SIDE = /^[SN]$/;
const number = Number.isFinite;
const flag = (/** @type {unknown} */ value) => typeof value === "boolean";
const level = (/** @type {number} */ value) => [1, 2, 3, 4, 5, 6].includes(value);
const move = (/** @type {unknown} */ value) => Number.isInteger(value) || value === "swap";
const time = (/** @type {number} */ value) => number(value) && number(new Date(value).getTime());
const present = (/** @type {unknown} */ value) => value !== undefined;
const REVISIONS = [(/** @type {any} */ value) => /^\w{1,40}$/.test(value?.[0]) && Number.isSafeInteger(value?.[1])];
const revisions = (/** @type {any} */ value) => value?.length > 0 && misfit(value, REVISIONS) === undefined;
const TRY = { date: DAY, solved: flag };
const BOARD = { rules: TEXT, position: TEXT };

/** @type {Shape} */
const BACKUP = {
  host: /^(server|device)$/,
  settings: {
    theme: maybe(/^(auto|light|dark)$/),
    speed: maybe(/^(slow|normal|fast|off)$/),
    usual: maybe({ rules: TEXT, heading: TEXT }),
    ladder: maybe(TEXT),
  },
  choices: { rules: maybe(TEXT), opponent: maybe(TEXT), guest: maybe(NAME), clock: maybe(TEXT) },
  players: [
    {
      ...{ id: ID, name: NAME, picture: TEXT, since: time, level, lessons: [TEXT] },
      language: maybe(TEXT),
      rungs: valuesOf({ level, beaten: number }),
      puzzles: [{ ...TRY, ...BOARD, daily: flag }],
      mistakes: [{ ...BOARD, date: DAY, played: move, tries: [TRY], line: maybe({ study: SHORT_ID, moves: [move] }) }],
    },
  ],
  games: [
    {
      ...{ id: ID, at: time, date: DAY, rules: TEXT, heading: TEXT, start: TEXT, moves: [move], level: maybe(level) },
      ...{ opponent: TEXT, players: pair(maybe(ID)), names: pair(NAME), headStart: maybe(SIDE) },
      ...{ stage: TEXT, actor: maybe(SIDE), waiting: flag, ready: pair(flag), isLatest: flag },
      series: { best_of: number, game: number, score: pair(number) },
      result: maybe({ ...pair(number), winner: maybe(SIDE), reason: TEXT }),
      accuracy: maybe(pair(maybe(number))),
      isAccuracyExact: maybe(flag),
    },
  ],
  seats: [{ id: ID, seat: SIDE, token: TEXT, seen: time, players: pair(maybe(ID)) }],
  rooms: [{ id: ID, uptime: number, rows: [{ seq: number, version: number, at: time, uptime: number, action: TEXT }] }],
  documents: [{ kind: SHORT_ID, id: SHORT_ID, name: TEXT, at: time, revisions, body: present }],
};

/** @param {string} cause */
export const refusal = (cause) => new Problem("bad-backup", say("backup-refused", { cause }), false);

/** @param {ArrayBuffer} bytes */
function textOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal(say("backup-not-utf8"));
  }
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Backup}
 */
export function parse(bytes) {
  const text = textOf(bytes);
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw refusal(say("backup-not-json"));
  }
  if (backup?.format !== FORMAT) throw refusal(say("backup-other-file"));
  if (backup.version > VERSION) throw refusal(say("backup-too-new"));
  const fault = [1, VERSION].includes(backup.version) ? misfit({ documents: [], ...backup }, BACKUP) : "version";
  if (fault) throw refusal(say("backup-damaged-at", { place: fault }));
  const gap = /** @type {Room[]} */ (backup.rooms).findIndex(({ rows }) => rows.some(({ seq }, at) => seq !== at));
  if (gap >= 0) throw refusal(say("backup-damaged-at", { place: `rooms[${gap}].rows` }));
  return backup;
}
