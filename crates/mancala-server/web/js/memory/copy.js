/**
 * A server's copy of what this browser keeps. A browser's own storage belongs to one address, and a key brings the
 * copy to any other. Only the browser that used the key last adds to it, so no device can spoil another's games.
 */

/** @import { Backup } from "./format.js" */
/** @import { Item } from "./storage.js" */
import { post, retry } from "../api.js";
import { seatIn } from "../memory.js";
import { Problem } from "../problem.js";
import { redrawPage } from "../redraw.js";
import { pause } from "../time.js";
import { attempt, inform } from "../ui/notices.js";
import { say } from "../words.js";
import { noteDocumentCopied, packDocument, uncopiedDocuments } from "./documents.js";
import { FORMAT, VERSION } from "./format.js";
import { lastPlayerOf, merge } from "./merge.js";
import { changePlayer, idsAt, isBlank, nameOf, players } from "./players.js";
import { erase, loaded, noteCopied, read, uncopied, write } from "./storage.js";

const COPY = "mancala.copy";
const COPIED = /^mancala\.(settings$|new-game$|player\.|seat\.|game\.)/;
/** A few moves go in one request. */
const GATHERING = 1500;
const RETRY_PAUSE = 10_000;
const [MOST_ITEMS, BATCH_LENGTH] = [1000, 500_000];
/** Besides those of unfinished games, for a rematch. Each costs a request. */
const MOST_IDLE_SEATS = 20;
const FOR_EVER = new AbortController().signal;

/** @typedef {{key: string, token: string, revision: number}} Copy */

/** @type {() => Copy | null} */
export const ownCopy = () => read(COPY);

/** Whether the last try to bring the copy up to date failed. */
export let isBehind = false;

/**
 * Reads a whole copy, and changes nothing. Its seats have no tokens. A `spare` key is one that `--lost-key` made.
 * @param {string} [typed] Without it, the server looks at its cookie.
 * @returns {Promise<{key: string, spare: boolean, names: string[], backup: Backup} | null>}
 */
export async function readCopy(typed) {
  let page = await post("copy/read", { key: typed });
  const { key, spare } = page;
  if (!key) return null;
  const items = new Map();
  while (page.items.length > 0) {
    for (const [name, text] of page.items) items.set(name, JSON.parse(text));
    page = await post("copy/read", { key, name: page.items.at(-1)?.[0] });
  }
  const names = [...items.keys()];
  const [players, games, seats, documents] = ["player", "game", "seat", "document"].map((kind) =>
    names.filter((name) => name.startsWith(`mancala.${kind}.`)).map((name) => items.get(name)),
  );
  players.sort((one, other) => one.since - other.since);
  seats.sort((one, other) => other.seen - one.seen);
  const [settings, choices] = ["settings", "new-game"].map((name) => items.get(`mancala.${name}`) ?? {});
  const kept = { settings, choices, players, games, seats, documents, rooms: [] };
  return { key, spare, names, backup: { format: FORMAT, version: VERSION, host: "server", ...kept } };
}

/** Makes this browser the writer of a key's copy, or of a new one. @param {string} [key] */
const take = async (key) => write(COPY, { ...(await post("copy/take", { key })), revision: 0 });

/**
 * Adds a copy to what is here, and goes on under its key.
 * @param {NonNullable<Awaited<ReturnType<typeof readCopy>>>} found
 * @param {string} stranger As for `merge`.
 */
export async function adoptCopy({ key, names, backup }, stranger) {
  const seats = [];
  for (const [at, seat] of backup.seats.entries()) {
    if (seatIn(seat.id) || (seat.isOver && at >= MOST_IDLE_SEATS)) continue;
    const { token } = await retry(
      () => post(`copy/seats/${seat.id}`, { key, name: `mancala.seat.${seat.id}` }),
      FOR_EVER,
    );
    if (token) seats.push({ ...seat, token });
  }
  await merge({ ...backup, seats }, stranger);
  await take(key);
  for (const name of names) if (COPIED.test(name) && !read(name)) erase(name);
}

/** The server stores a token as its hash, and an invite not at all. @param {Item} item */
function formOf({ key, value }) {
  if (!value || !key.startsWith("mancala.seat.")) return value && { value: JSON.stringify(value) };
  const { token, invite: _, invitation: __, ...seat } = value;
  return { value: JSON.stringify({ ...seat, players: idsAt(value) }), token };
}

/** Says whether the server stored them. @type {(items: Record<string, unknown>, copy: Copy) => Promise<boolean>} */
async function deliver(items, { key, token, revision }) {
  const names = players().map(nameOf).join(", ");
  const { stored } = await post("copy/write", { revision, names, items }, { token });
  if (ownCopy()?.token !== token) return false;
  if (stored) write(COPY, { key, token, revision: revision + 1 });
  else {
    await take();
    inform(say("keeping-key-taken"));
  }
  return stored;
}

/** Sends as many as go in one request. @type {(waiting: Item[], copy: Copy) => Promise<void>} */
async function send(waiting, copy) {
  /** @type {Record<string, unknown>} */
  const items = {};
  const sent = [];
  let length = 0;
  for (const item of waiting.slice(0, MOST_ITEMS)) {
    const form = formOf(item);
    length += form?.value.length ?? 0;
    if (length > BATCH_LENGTH && sent.length > 0) break;
    items[item.key] = form;
    sent.push(item);
  }
  if (await deliver(items, copy)) await noteCopied(sent, copy.token);
}

/** Says whether one was waiting. @param {Copy} copy */
async function sendDocument(copy) {
  const [row] = await uncopiedDocuments(copy.token);
  if (!row) return false;
  const document = await packDocument(row);
  const items = { [`mancala.document.${row.kind}.${row.id}`]: document && { value: JSON.stringify(document) } };
  if (await deliver(items, copy)) await noteDocumentCopied(row, copy.token);
  return true;
}

async function update() {
  if (isBlank()) return;
  changePlayer({});
  for (;;) {
    const copy = ownCopy();
    const waiting = uncopied(copy?.token ?? "").filter(({ key }) => COPIED.test(key));
    if (!copy) await take();
    else if (waiting.length > 0) await send(waiting, copy);
    else if (!(await sendDocument(copy))) return;
  }
}

/** An iPhone's storage may be gone, or its home screen's app be new, where the server's cookie still has the key. */
async function recall() {
  const found = ownCopy() ? null : await readCopy();
  if (!found) return;
  await adoptCopy(found, lastPlayerOf(found.backup));
  redrawPage();
}

/** @param {() => Promise<void>} work */
async function persevere(work) {
  do {
    isBehind = await work().then(
      () => false,
      (error) => error instanceof Problem || Promise.reject(error),
    );
    dispatchEvent(new Event("safety"));
    if (isBehind) await pause(RETRY_PAUSE);
  } while (isBehind);
}

/** Keeps the server's copy up to date, for as long as the page is open. */
export function keepCopy() {
  let work = loaded.then(() => attempt(() => persevere(recall)));
  let isDue = false;
  const soon = () => {
    if (isDue) return;
    isDue = true;
    work = work.then(async () => {
      await pause(GATHERING);
      isDue = false;
      await attempt(() => persevere(update));
    });
  };
  addEventListener("saving", soon);
  soon();
}
