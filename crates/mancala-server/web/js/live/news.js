/** Following a live tournament, by requests that wait for news. */

/** @import { Options } from "../api.js" */
import { Problem } from "../problem.js";
import { newestOnly, pause } from "../time.js";
import { showReconnecting } from "../ui/notices.js";

/** The server answers within 25 seconds, news or none. */
const PATIENCE = 35_000;
const RETRY = 2000;

/**
 * Asks again and again, until the signal aborts or a refusal is thrown.
 * @param {(signal: AbortSignal, options: Options) => Promise<unknown>} ask
 * @param {number} rest The milliseconds between an answer and the next question.
 * @param {AbortSignal} signal
 */
export async function keepAsking(ask, rest, signal) {
  const nextTry = newestOnly(signal);
  let isLost = false;
  // A phone that has slept finds a request that looks alive and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || nextTry(), { signal });
  while (!signal.aborted) {
    const current = nextTry();
    try {
      await ask(current, { patience: PATIENCE });
      if (isLost) showReconnecting(false);
      isLost = false;
      await pause(rest, current);
    } catch (error) {
      if (current.aborted) continue;
      if (!(error instanceof Problem && error.mayPass)) throw error;
      isLost = true;
      showReconnecting(true);
      // Not all at once, when a whole school has lost the server.
      await pause(RETRY * (0.5 + Math.random()), current);
    }
  }
}

/** Whether the server no longer has the tournament, or this device's part in it. @param {unknown} error */
export const isGone = (error) => error instanceof Problem && ["not-found", "unauthorized"].includes(error.code);
