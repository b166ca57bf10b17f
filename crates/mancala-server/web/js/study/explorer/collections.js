/** The files of games that the user has added. They are read and kept in small parts, so that the page never waits long. */

/** @import { IndexedGame, Unread } from "../../types.js" */
import { post, retry } from "../../api.js";
import { textOf } from "../../files.js";
import { database, resultOf } from "../../memory/database.js";
import { Problem } from "../../problem.js";
import { say } from "../../words.js";

/**
 * @typedef {Omit<IndexedGame, "keys" | "text"> & {keys: Float64Array, text?: string}} Game
 * @typedef {{id: number, name: string, games: Game[], faults: string[]}} Collection Files that were added together.
 * @typedef {Collection & {part: number}} Part Some of a collection's games and faults, as they are stored.
 */

const MOST_GAMES = 100_000;
const LARGEST_FILE_MIB = 128;
const PART_LETTERS = 64_000;
const PART_GAMES = 100;

const { transact } = database("mancala-collections", { parts: { keyPath: ["id", "part"] } });

/** Those that have been read from the database or added. @type {Map<number, Collection>} */
export const collections = new Map();
/** @type {Set<string>} */
const heldParts = new Set();

/** @param {Part} part */
function hold({ id, part, name, games, faults }) {
  if (heldParts.has(`${id},${part}`)) return;
  heldParts.add(`${id},${part}`);
  const collection = collections.get(id) ?? { id, name, games: [], faults: [] };
  collections.set(id, collection);
  for (const game of games) collection.games.push(game);
  for (const fault of faults) collection.faults.push(fault);
}

export const keptCount = () => [...collections.values()].reduce((sum, { games }) => sum + games.length, 0);

/**
 * Catches up with the database, which another tab may have changed.
 * @param {() => void} progress
 */
export async function load(progress) {
  const keys = /** @type {number[][]} */ (await transact("parts", "readonly", (parts) => resultOf(parts.getAllKeys())));
  for (const id of collections.keys()) if (!keys.some((key) => key[0] === id)) collections.delete(id);
  for (const key of keys.filter((key) => !heldParts.has(`${key}`))) {
    const part = await transact("parts", "readonly", (parts) => resultOf(parts.get(key)));
    if (part) hold(part);
    progress();
  }
}

/** @param {number} id */
export async function remove(id) {
  await transact("parts", "readwrite", (parts) => parts.delete(IDBKeyRange.bound([id, 0], [id, Infinity])));
  collections.delete(id);
}

/** @type {(file: File) => Promise<string>} */
const linesOf = (file) =>
  textOf(file).then(
    (text) => text.replace(/\r(?![\r\n])/g, "\n"),
    () => Promise.reject(new Problem("unreadable-file", say("explorer-unreadable", { file: file.name }), false)),
  );

/**
 * @param {string} text
 * @param {{file: string, rules?: string}} about
 * @param {AbortSignal} signal
 */
async function* replies(text, about, signal) {
  /** @type {Unread | undefined} */
  let unread;
  for (let [start, more] = [0, true]; more; ) {
    // A letter of two code units is not cut in half.
    const end = start + PART_LETTERS + Number((text.codePointAt(start + PART_LETTERS - 1) ?? 0) > 0xffff);
    more = end < text.length;
    const part = { ...about, text: text.slice(start, end), more, unread };
    const reply = await retry(() => post("openings/games", part, { signal }), signal);
    [start, unread] = [end, reply.unread];
    yield reply;
  }
}

/**
 * A file's games and faults, a few at a time.
 * @param {File} source
 * @param {string} rules For games that name none. If the first ones do not fit them, their moves decide.
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<{games?: IndexedGame[], faults: string[]}>}
 */
async function* read(source, rules, signal) {
  const file = source.webkitRelativePath || source.name;
  if (source.size > LARGEST_FILE_MIB << 20)
    return yield { faults: [say("explorer-too-large", { file, most: LARGEST_FILE_MIB })] };
  try {
    const text = await linesOf(source);
    const [stated, guessed] = [replies(text, { file, rules }, signal), replies(text, { file }, signal)];
    const first = (await stated.next()).value ?? { games: [], faults: [] };
    const other = first.faults.length > first.games.length && (await guessed.next()).value;
    const isGuessed = other && other.games.length > first.games.length;
    const start = isGuessed ? other : first;
    if (start.games.length > 0 && text.includes("\ufffd")) yield { faults: [say("explorer-not-utf8", { file })] };
    yield start;
    // What is no text at all has been told once.
    if (!text.includes("\0")) yield* isGuessed ? guessed : stated;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    yield { faults: [error.code === "too-large" ? say("explorer-game-too-large", { file }) : error.message] };
  }
}

/** A folder's name, or else the files'. @param {File[]} files */
function nameOf([{ name, webkitRelativePath }, ...others]) {
  if (webkitRelativePath) return webkitRelativePath.split("/")[0];
  return others.length > 0 ? say("explorer-several-files", { first: name, others: others.length }) : name;
}

/** @param {Part} part */
async function keep(part) {
  await transact("parts", "readwrite", (parts) => parts.put(part)).catch(() => {
    throw new Problem("storage-unavailable", say("explorer-not-kept"), false);
  });
  hold(part);
}

/**
 * Adds files as one collection, without the hidden ones. If it is stopped, what has been read stays.
 * @param {File[]} picked
 * @param {string} rules
 * @param {AbortSignal} signal
 * @param {() => void} progress
 */
export async function add(picked, rules, signal, progress) {
  const files = picked.filter(({ webkitRelativePath }) => !webkitRelativePath.includes("/."));
  if (files.length === 0) return;
  const [id, name] = [Date.now(), nameOf(files)];
  /** @type {Part} */
  let part = { id, name, part: 0, games: [], faults: [] };
  let room = MOST_GAMES - keptCount();
  try {
    for (const file of files) {
      for await (const { games = [], faults } of read(file, rules, signal)) {
        for (const game of games.slice(0, room)) part.games.push({ ...game, keys: Float64Array.from(game.keys) });
        part.faults.push(...faults);
        room -= games.length;
        if (room < 0) return void part.faults.unshift(say("explorer-too-many", { most: MOST_GAMES }));
        if (part.games.length < PART_GAMES) continue;
        const full = part;
        part = { id, name, part: full.part + 1, games: [], faults: [] };
        await keep(full);
        progress();
      }
    }
  } finally {
    if (part.games.length + part.faults.length > 0) await keep(part);
  }
}
