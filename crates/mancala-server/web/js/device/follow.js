/** Stands for a game's socket, and for the server's own duties: the computer's moves and the flags. */

/** @import { Transport } from "../api.js" */
/** @import { ServerMessage } from "../types.js" */
import { firstOf } from "../memory.js";
import { Problem } from "../problem.js";
import { newestOnly, pause } from "../time.js";
import { complain } from "../ui/notices.js";
import { changes } from "./rooms.js";
import { send } from "./send.js";
import { keepTime } from "./uptime.js";

const RETRY_PAUSE = 5000;

/** @type {(...request: Parameters<Transport["send"]>) => Promise<any>} */
export async function ask(route, payload, options) {
  const { status, body } = await send(route, payload, options);
  options.signal?.throwIfAborted();
  if (status >= 400) throw new Problem(body.code, body.detail, false);
  return body;
}

/** @type {Transport["follow"]} */
export function follow({ game: { id, seq }, you }, hear, leaving) {
  const nextLook = newestOnly(leaving);
  const viewpoint = you ? `&you=${you}` : "";
  let hasClock = false;

  /** Passes on what is new, and gives the milliseconds until something is due. @param {AbortSignal} signal */
  const catchUp = async (signal) => {
    /** @type {{messages: Extract<ServerMessage, {seq: number}>[], owed_in: number | null}} */
    const news = await ask(`games/${id}/events?characters=true&after=${seq}${viewpoint}`, undefined, { signal });
    signal.throwIfAborted();
    for (const message of news.messages) {
      seq = message.seq;
      hear(message);
    }
    if (!hasClock && news.messages[0].game.clock) {
      hasClock = true;
      keepTime(firstOf(id), leaving);
    }
    return news.owed_in;
  };

  const look = async () => {
    const signal = nextLook();
    while (!signal.aborted) {
      try {
        const owedIn = await catchUp(signal);
        if (owedIn === null) return;
        if (owedIn > 0) await pause(owedIn, signal);
        signal.throwIfAborted();
        await ask(`games/${id}/due`, new Blob(), { signal });
      } catch (error) {
        if (!signal.aborted) complain(error);
        await pause(RETRY_PAUSE, signal);
      }
    }
  };

  changes.addEventListener(firstOf(id), look, { signal: leaving });
  // The clocks stood still meanwhile, and the page has to be told.
  document.addEventListener("visibilitychange", () => hasClock && !document.hidden && look(), { signal: leaving });
  look();
}
