/**
 * Named documents of any kind, such as studies and tournaments. Unlike the rest of the memory they may be large, so
 * each is read when it is wanted, and a list reads only their headings.
 */

import { hasServer } from "../api.js";
import { Problem } from "../problem.js";
import { say } from "../words.js";
import { database, resultOf } from "./database.js";
import { changePlayer } from "./players.js";

/**
 * @typedef {[writer: string, count: number]} Revision
 * @typedef {object} Heading
 * @property {string} kind
 * @property {string} id
 * @property {string} name
 * @property {number} at When it was last written.
 * @property {any} [about] What a list shows of it.
 * @property {Revision[]} revisions The last by each page that has written it, with the newest at the end.
 * @typedef {Heading & {copy?: string, isRemoved?: boolean}} Row `copy` is the token under which a server has it.
 */

/**
 * @template [Body=any]
 * @typedef {{name: string, about?: any, body: Body, local?: any}} Contents `local` goes into no backup or copy.
 */

/**
 * @template [Body=any]
 * @typedef {Heading & Contents<Body>} Kept
 */

/** A server's copy takes a document in one request. */
const MOST_MEGABYTES = 25;

const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
const WRITER = newId();
let writes = 0;

const { transact } = database("mancala-documents", { parts: { durability: "strict" } });
const tabs = new BroadcastChannel("mancala.documents");

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore) => Promise<T>} work
 */
const using = (mode, work) =>
  transact("parts", mode, work).catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    const isFull = error.name === "QuotaExceededError";
    throw new Problem("unsaved", isFull ? say("documents-full") : say("documents-refused"), false);
  });

/** @type {(...prefix: string[]) => Promise<Row[]>} */
const rows = (...prefix) =>
  using("readonly", (parts) =>
    resultOf(parts.getAll(IDBKeyRange.bound(["heading", ...prefix], ["heading", ...prefix, []]))),
  );

/** @type {(parts: IDBObjectStore, kind: string, id: string) => Promise<Kept | null>} */
async function take(parts, kind, id) {
  const [row, rest] = await Promise.all(["heading", "body"].map((part) => resultOf(parts.get([part, kind, id]))));
  if (!rest) return null;
  const { copy: _, ...heading } = row;
  return { ...heading, body: JSON.parse(rest.text), local: rest.local };
}

/** @type {(parts: IDBObjectStore, document: Kept) => Kept} */
function put(parts, document) {
  const { kind, id, name, at, about, revisions, body, local } = document;
  const text = JSON.stringify(body);
  if (new Blob([JSON.stringify(text)]).size > MOST_MEGABYTES * 1e6)
    throw new Problem("too-large", say("documents-too-large", { name, megabytes: MOST_MEGABYTES }), false);
  parts.put({ text, local }, ["body", kind, id]);
  parts.put({ kind, id, name, at, about, revisions }, ["heading", kind, id]);
  return document;
}

/** @type {(document: Heading) => Revision} */
const revisionOf = ({ revisions }) => revisions[revisions.length - 1];

/** Whether one is the other, or a later state of it. @type {(one: Partial<Heading>, other: Heading) => boolean} */
function follows({ revisions = [] }, other) {
  const [writer, count] = revisionOf(other);
  return revisions.some((revision) => revision[0] === writer && revision[1] >= count);
}

/** @type {(one: Contents, other: Contents) => boolean} */
const isAlike = (one, other) => JSON.stringify([one.name, one.body]) === JSON.stringify([other.name, other.body]);

/** Its id is its revision, so that it is set aside once however often it comes. @type {(document: Kept) => Kept} */
const setAside = (document) => ({
  ...document,
  id: revisionOf(document).join("-"),
  name: say("documents-other-version", { name: document.name }),
});

/** @type {(kind: string, id: string) => void} */
function announce(kind, id) {
  // From now on this browser has something to lose.
  changePlayer({});
  tabs.postMessage({ kind, id });
  dispatchEvent(new Event("saving"));
}

/** @type {(kind: string, id: string, change: (old: Kept | null, parts: IDBObjectStore) => Contents) => Promise<Kept>} */
async function revise(kind, id, change) {
  const written = await using("readwrite", async (parts) => {
    const old = await take(parts, kind, id);
    const { name, about, body, local } = change(old, parts);
    const others = old?.revisions.filter(([writer]) => writer !== WRITER) ?? [];
    const revisions = [...others, /** @type {Revision} */ ([WRITER, ++writes])];
    return put(parts, { kind, id, name, about, body, local, revisions, at: Date.now() });
  });
  announce(kind, id);
  return written;
}

/** The newest first. @type {(kind: string) => Promise<Heading[]>} */
export const listDocuments = async (kind) =>
  (await rows(kind)).filter(({ isRemoved }) => !isRemoved).sort((one, other) => other.at - one.at);

/** @type {(kind: string, id: string) => Promise<Kept | null>} */
export const readDocument = (kind, id) => using("readonly", (parts) => take(parts, kind, id));

/** No other tab comes between the reading and the writing. @type {(kind: string, id: string, change: (old: Kept | null) => Contents) => Promise<Kept>} */
export const changeDocument = (kind, id, change) => revise(kind, id, (old) => change(old));

/**
 * Writes a new document, or one that was read. What another tab has written since stays, as a second document.
 * @type {(kind: string, document: Contents & Partial<Heading>) => Promise<Kept>}
 */
export const writeDocument = (kind, document) =>
  revise(kind, document.id ?? newId(), (old, parts) => {
    const isUnseen = old && revisionOf(old)[0] !== WRITER && !follows(document, old);
    if (isUnseen && !isAlike(old, document)) put(parts, setAside(old));
    return document;
  });

/** @type {(kind: string, id: string) => Promise<void>} */
export async function removeDocument(kind, id) {
  await using("readwrite", async (parts) => {
    const row = await resultOf(parts.get(["heading", kind, id]));
    parts.delete(["body", kind, id]);
    // The server has yet to hear of it.
    if (row && hasServer) parts.put({ kind, id, revisions: row.revisions, isRemoved: true }, ["heading", kind, id]);
    else parts.delete(["heading", kind, id]);
  });
  announce(kind, id);
}

/** Hears of what another tab or a backup has changed. @type {(kind: string, hear: (id: string) => unknown, signal: AbortSignal) => void} */
export const watchDocuments = (kind, hear, signal) =>
  tabs.addEventListener("message", ({ data }) => data.kind === kind && hear(data.id), { signal });

/** As a backup or a copy has it. @type {(heading: Heading) => Promise<Kept | null>} */
export async function packDocument({ kind, id }) {
  const document = await readDocument(kind, id);
  return document && { ...document, local: undefined };
}

export const packDocuments = async () =>
  (await Promise.all((await rows()).map(packDocument))).filter((document) => document !== null);

/** Adds one from a backup or a copy. It replaces only an earlier state of itself. @param {Kept} theirs */
export async function mergeDocument(theirs) {
  const { kind, id } = theirs;
  await using("readwrite", async (parts) => {
    const ours = await take(parts, kind, id);
    if (ours && follows(ours, theirs)) return;
    if (!ours || follows(theirs, ours)) return void put(parts, { ...theirs, local: ours?.local });
    const second = setAside({ ...theirs, local: undefined });
    if (!isAlike(ours, theirs) && !(await take(parts, kind, second.id))) put(parts, second);
  });
  announce(kind, id);
  tabs.dispatchEvent(new MessageEvent("message", { data: { kind, id } }));
}

/** What a server does not have under this token, removals too. @param {string} token */
export const uncopiedDocuments = async (token) => (await rows()).filter(({ copy }) => copy !== token);

/** @type {(sent: Row, copy: string) => Promise<void>} */
export const noteDocumentCopied = (sent, copy) =>
  using("readwrite", async (parts) => {
    const key = ["heading", sent.kind, sent.id];
    const row = await resultOf(parts.get(key));
    if (!row || !follows(sent, row) || row.isRemoved !== sent.isRemoved) return;
    if (row.isRemoved) parts.delete(key);
    else parts.put({ ...row, copy }, key);
  });
