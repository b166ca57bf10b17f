/**
 * What the browser keeps, as JSON. Each thing has a key of its own, so that two tabs cannot overwrite each other's.
 *
 * It all lies in IndexedDB, which has room, and is read from memory. A write goes to `localStorage` first, which takes
 * it before a page can close, and leaves there once IndexedDB has it. What older versions left there goes the same way.
 */

import { database, resultOf } from "./database.js";
import { watch } from "./trouble.js";

/**
 * @typedef {{key: string, text: string, copy?: string}} Row `copy` is the token under which a server has it.
 * @typedef {{key: string, value: any, copy?: string}} Item Its value is null once it is erased.
 */

/** The few other keys stay in `localStorage` too, so that the first paint need not wait for the settings. */
const BULKY = /^mancala\.(player|seat|game)\./;
/** An import would fill `localStorage`, and waits for IndexedDB anyway. */
const MOST_JOURNALED = 100;

const { transact } = database("mancala-kept", { items: { keyPath: "key", durability: "strict" } });
const tabs = new BroadcastChannel("mancala.kept");

/** By their keys' beginnings, such as `mancala.game.`. @type {Map<string, Map<string, Item>>} */
const kinds = new Map();
/** What IndexedDB does not have yet. @type {Map<string, Row>} */
const unsaved = new Map();
/** What `localStorage` had just after a write: its text, or an older one if there was no room. @type {WeakMap<Row, unknown>} */
const journaled = new WeakMap();

/**
 * A browser may refuse `localStorage`, or have no room in it. Then IndexedDB has to do.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function locally(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
const localKeys = (prefix) => (locally(Object.keys) ?? []).filter((key) => key.startsWith(prefix));

/** @param {string} key */
const localText = (key) => locally((storage) => storage.getItem(key));

/** @type {(key: string) => any} */
const localValue = (key) => locally((storage) => JSON.parse(storage[key]));

/** @param {string} key */
function kindOf(key) {
  const prefix = key.slice(0, key.lastIndexOf(".") + 1);
  const items = kinds.get(prefix) ?? new Map();
  kinds.set(prefix, items);
  return /** @type {Map<string, Item>} */ (items);
}

/** @param {Row} row */
const hold = ({ key, text, copy }) => kindOf(key).set(key, { key, value: JSON.parse(text), copy });

/** @param {Row[]} rows */
function takeIn(rows) {
  for (const row of rows) if (!unsaved.has(row.key)) hold(row);
}

/**
 * The value is shared, so nobody may change it.
 * @param {string} key
 * @returns {any}
 */
export function read(key) {
  const local = unsaved.has(key) ? undefined : localValue(key);
  return local === undefined ? (kindOf(key).get(key)?.value ?? null) : local;
}

/** @type {(prefix: string) => any[]} */
export function readAll(prefix) {
  const local = new Set(localKeys(prefix));
  const held = [...kindOf(prefix).values()].filter(({ key }) => !local.has(key));
  return [...held.map(({ value }) => value), ...[...local].map(read)].filter(Boolean);
}

async function store() {
  const rows = [...unsaved.values()];
  if (rows.length === 0) return;
  await transact("items", "readwrite", (items) => {
    for (const row of rows) items.put(row);
  });
  tabs.postMessage(rows);
  for (const row of rows.filter((row) => unsaved.get(row.key) === row)) {
    const { key, text } = row;
    const local = localText(key);
    unsaved.delete(key);
    // What another tab has written since may be nowhere else yet.
    if (!local || local !== journaled.get(row)) continue;
    if (BULKY.test(key) || text === "null" || local !== text) localStorage.removeItem(key);
  }
}

let [saving, isDue] = [Promise.resolve(), false];

/** Waits until IndexedDB has all that was written, or has refused it. */
export function save() {
  isDue = true;
  saving = saving.then(() => {
    isDue = false;
    dispatchEvent(new Event("saving"));
    return watch("items", store(), save);
  });
  return saving;
}

/**
 * @param {string} key
 * @param {string} text
 */
function put(key, text) {
  const row = { key, text };
  hold(row);
  unsaved.set(key, row);
  if (unsaved.size <= MOST_JOURNALED) locally((storage) => storage.setItem(key, text));
  journaled.set(row, localText(key));
  if (!isDue) save();
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  if (text !== JSON.stringify(read(key))) put(key, text);
}

/** @param {string} key */
export const erase = (key) => put(key, "null");

/** @returns {Promise<void>} */
async function load() {
  const reading = transact("items", "readonly", (items) => resultOf(items.getAll()));
  takeIn((await watch("loading", reading, load)) ?? []);
  for (const key of localKeys("mancala.")) {
    const text = JSON.stringify(localValue(key));
    const isHeld = !BULKY.test(key) && text === JSON.stringify(kindOf(key).get(key)?.value);
    if (text && !isHeld && !unsaved.has(key)) put(key, text);
  }
  dispatchEvent(new Event("settings"));
}

/** No page is drawn before this. */
export const loaded = load();
tabs.onmessage = ({ data }) => takeIn(data);
// A page that comes back from the browser's history has missed the other tabs' news.
addEventListener("pageshow", ({ persisted }) => persisted && load());

/** What a server does not have under this token, with the few players before the many games. @param {string} token */
export const uncopied = (token) =>
  [...kinds.values()]
    .sort((one, other) => one.size - other.size)
    .flatMap((items) => [...items.values()].filter(({ copy }) => copy !== token));

/**
 * @param {Item[]} sent
 * @param {string} copy The token under which a server now has them.
 */
export async function noteCopied(sent, copy) {
  /** @type {(items: IDBObjectStore, item: Item) => Promise<unknown>} */
  const mark = async (items, { key, value }) => {
    const row = await resultOf(items.get(key));
    if (row?.text === JSON.stringify(value)) return value === null ? items.delete(key) : items.put({ ...row, copy });
  };
  for (const item of sent) item.copy = copy;
  // Without the marks, the next visit sends them again.
  await transact("items", "readwrite", (items) => Promise.all(sent.map((item) => mark(items, item)))).catch(() => {});
}

/** The player's own day, such as `2026-12-27`. @param {number} [time] */
export const dayOf = (time = Date.now()) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
