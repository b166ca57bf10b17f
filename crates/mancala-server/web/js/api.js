/** Requests to the service, whether a server runs it or this device does. */

/** @import { Gets, Posts, Reply } from "./routes.js" */
/** @import { Advice, Game, ServerMessage, Side } from "./types.js" */
import { Problem } from "./problem.js";
import { pause } from "./time.js";
import { transport } from "./transport.js";

/**
 * @typedef {{type: "analysis", advice: Advice} | {type: "review", done: number, moves: number}} SoFar
 */

/**
 * @typedef {object} Follower
 * @property {Pick<Game, "id" | "seq" | "clock">} game
 * @property {string} [token]
 * @property {Side | null} you
 * @property {() => void} [lost] Hears that the server is out of reach, which it is until the next message.
 */

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {number} [patience] The milliseconds that a server gets to answer, if not the usual time.
 * @property {(soFar: SoFar) => void} [progress] Hears from a search on this device while it runs.
 */

/**
 * @typedef {object} Transport
 * @property {boolean} hasServer Without one there is no live play, and friends play by link.
 * @property {(route: string, body: Blob | undefined, options: Options) => Promise<{status: number, body: any}>} send
 *   A request with a body is a POST.
 * @property {(follower: Follower, hear: (message: ServerMessage) => void, signal: AbortSignal) => void} follow
 *   Tells all that happens in a game after `seq`, in order.
 * @property {typeof import("./device/archive.js")} [rooms] The games themselves, where this device is what has them.
 * @property {(route: string) => Promise<{url: string, name: string}>} file
 * @property {(code: string) => Promise<unknown>} prepareLanguage Fetches what the service needs to speak it.
 * @property {(signal: AbortSignal) => Node | null} offers What the home page has to say about the app itself.
 */

export const { hasServer, follow, offers, prepareLanguage } = transport;

/** @type {<Body>(...request: Parameters<Transport["send"]>) => Promise<Body>} */
async function send(route, payload, options) {
  const { status, body } = await transport.send(route, payload, options);
  options.signal?.throwIfAborted();
  if (status >= 400) throw new Problem(body.code, body.detail, [429, 503].includes(status));
  return body;
}

/**
 * @template {string} Route
 * @param {Route} route
 * @param {AbortSignal} [signal]
 * @param {Options} [options]
 * @returns {Promise<Reply<Gets, Route>>}
 */
export const get = (route, signal, options) => send(route, undefined, { ...options, signal });

/**
 * @template {string} Route
 * @param {Route} route
 * @param {object} body A file is sent as it is, and anything else as JSON.
 * @param {Options} [options]
 * @returns {Promise<Reply<Posts, Route>>}
 */
export const post = (route, body, options = {}) =>
  send(route, body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" }), options);

/** Saves what a route gives as a file. @param {string} route */
export async function download(route) {
  const { url, name } = await transport.file(route);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/**
 * Repeats a request that is safe to repeat, for as long as its trouble may pass.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 * @param {(problem: Problem) => void} [report] Hears of each failed try.
 * @returns {Promise<T>}
 */
export async function retry(request, signal, report) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem && error.mayPass)) throw error;
      report?.(error);
      await pause(1000, signal);
      signal.throwIfAborted();
    }
  }
}
