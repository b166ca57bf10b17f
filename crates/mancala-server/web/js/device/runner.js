/** Runs calls in a worker, one at a time, and replaces the worker when it dies or has to be stopped. */

/** @import { Options } from "../api.js" */
import { Problem } from "../problem.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** A stream must have this type, which many hosts do not know. */
const TYPED = { headers: { "content-type": "application/wasm" } };

/** Compiled once for all workers, while it arrives. */
export function compile() {
  compiled ??= fetch(new URL("service.wasm", import.meta.url))
    .then((reply) => (reply.ok ? WebAssembly.compileStreaming(new Response(reply.body, TYPED)) : Promise.reject()))
    .catch((error) => {
      compiled = undefined;
      if (error instanceof WebAssembly.CompileError || !globalThis.WebAssembly)
        throw new Problem("old-browser", "This browser cannot run the game. A newer one can.", false);
      throw new Problem("unreachable", "The game has not finished loading. Check the connection.", true);
    });
  return compiled;
}

/** The worker ended before it answered. A call changes nothing by itself, so it can be made again. */
export class Death extends Error {}

export class Runner {
  /** @type {Worker | null} */
  #worker = null;
  #hasModule = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Hears the worker, for the call that is running. @type {(message: Record<string, string>) => void} */
  #hear = () => {};

  /**
   * @param {string} name
   * @param {() => number} memoryMib What the engine of the next worker may take.
   */
  constructor(name, memoryMib) {
    this.name = name;
    this.memoryMib = memoryMib;
  }

  /** A worker can load its scripts while the module is still on its way. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.name });
    const hear = (/** @type {Record<string, string>} */ message) => {
      if (this.#worker !== worker) return;
      if (message.holds) navigator.locks.request(message.holds, () => hear({ failure: "it was ended" }));
      if (message.failure) this.#stop();
      this.#hear(message);
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ failure: "it did not load" });
    [this.#worker, this.#hasModule] = [worker, false];
    return worker;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /**
   * @param {object} call
   * @param {Uint8Array} body
   * @param {Options} options A busy worker hears nothing, so the signal ends it.
   * @returns {Promise<any>}
   */
  run(call, body, { signal, progress } = {}) {
    const answered = this.#queue.then(compile).then((module) => {
      signal?.throwIfAborted();
      const worker = this.start();
      if (!this.#hasModule)
        worker.postMessage({ module, memoryMib: this.memoryMib(), lock: `mancala.worker.${Math.random()}` });
      this.#hasModule = true;
      worker.postMessage({ call: JSON.stringify(call), body });
      const running = new AbortController();
      return new Promise((resolve, reject) => {
        const abandon = () => {
          this.#stop();
          reject(signal?.reason);
        };
        signal?.addEventListener("abort", abandon, { signal: running.signal });
        this.#hear = ({ answer, soFar, failure }) => {
          if (answer) resolve(JSON.parse(answer));
          if (soFar) progress?.(JSON.parse(soFar));
          if (failure) reject(new Death(failure));
        };
      }).finally(() => running.abort());
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }
}
