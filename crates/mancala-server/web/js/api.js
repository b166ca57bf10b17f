/** Requests to the server. Every failure is an error whose message is a sentence. */

import { pause } from "./time.js";

export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   * @param {boolean} mayPass Whether the same request could work later.
   */
  constructor(code, detail, mayPass) {
    super(detail);
    this.code = code;
    this.mayPass = mayPass;
  }
}

/**
 * Relative to the page, so that a proxy may serve the game under any path.
 * @param {string} route
 */
export const urlOf = (route) => new URL(`api/v1/${route}`, location.href);

/**
 * @param {string} route
 * @param {RequestInit} init
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<any>}
 */
async function send(route, init, patience = 60_000) {
  const call = new AbortController();
  pause(patience, init.signal ?? undefined).then(() => call.abort());
  const reply = await fetch(urlOf(route), { ...init, signal: call.signal }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  init.signal?.throwIfAborted();
  if (!reply || !body) {
    throw new Problem("unreachable", "The server cannot be reached. Check the connection.", true);
  }
  if (!reply.ok) throw new Problem(body.code, body.detail, [429, 503].includes(reply.status));
  return body;
}

/**
 * @param {string} route
 * @param {AbortSignal} [signal]
 */
export const get = (route, signal) => send(route, { signal });

/**
 * @param {string} route
 * @param {object} body A file is sent as it is, and anything else as JSON.
 * @param {{token?: string, signal?: AbortSignal, patience?: number}} [options]
 */
export function post(route, body, { token, signal, patience } = {}) {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  if (body instanceof Blob) return send(route, { method: "POST", headers, signal, body });
  headers.set("content-type", "application/json");
  return send(route, { method: "POST", headers, signal, body: JSON.stringify(body) }, patience);
}

/**
 * Repeats a request that is safe to repeat, for as long as its trouble may pass.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 * @param {(problem: Problem) => void} [report] Hears of each failed try.
 * @returns {Promise<T>}
 */
export async function insist(request, signal, report) {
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
