/** One request, carried between the workers and the database. The service's `device` module has the other half. */

import { textOf } from "../files.js";
import { trouble } from "../memory/trouble.js";
/** @import { Transport } from "../api.js" */
import { firstOf } from "../memory.js";
import { language, withLanguage } from "../words.js";
import { append, rowsOf } from "./rooms.js";
import { uptimeOf } from "./uptime.js";
import { askQuickly, search } from "./workers.js";

/** @param {string} id */
async function roomOf(id) {
  const rows = await rowsOf(id);
  return { id, rows, uptime_offset: (await uptimeOf(id, rows)) - Date.now() };
}

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
}

/**
 * A file's text in UTF-8, which is all that the service reads here. One far over its limit is left for it to refuse.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
const inUtf8 = async (file) => (file.size > 2 ** 24 ? file : new Blob([await textOf(file)]));

let lastAskedAt = 0;

/** Waits until nothing has been asked for so many milliseconds. @param {number} length */
export async function lull(length) {
  for (let left = length; left > 0; left = lastAskedAt + length - performance.now())
    await new Promise((resolve) => setTimeout(resolve, left));
}

const TAKES_A_FILE = /^(records|tournament\/(names|import))/;

/** @type {Transport["send"]} */
export async function send(route, payload, options) {
  lastAskedAt = performance.now();
  const sent = payload && TAKES_A_FILE.test(route) ? await inUtf8(payload) : payload;
  const body = new Uint8Array((await sent?.arrayBuffer()) ?? []);
  const request = { method: payload ? "POST" : "GET", route: withLanguage(route), language: language() };
  // The service says which room it needs, but a game's own route saves asking.
  let [room, needsSearch] = [firstOf(route.match(/^games\/([\w-]+)/)?.[1] ?? ""), false];
  for (;;) {
    const call = { ...request, today: today(), room: room ? await roomOf(room) : null };
    const answer = await (needsSearch ? search(call, body, options) : askQuickly(call, body));
    if (answer.type === "needs") room = answer.room;
    else if (answer.type === "search") needsSearch = true;
    // A game that cannot be read must not be taken for one that is gone.
    else if (answer.status === 404 && room && trouble())
      return { status: 500, body: { code: "storage-unavailable", detail: trouble() } };
    // If another tab wrote first, the request is judged again with its rows.
    else if (!answer.write || (await append(answer.write))) return answer;
  }
}
