/**
 * Waits, but no longer than until the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/**
 * @param {number} milliseconds
 * @param {() => void} work
 * @param {AbortSignal} signal
 */
export function every(milliseconds, work, signal) {
  if (signal.aborted) return;
  const timer = setInterval(work, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Gives out signals, each of which aborts the one before, so that only the newest work goes on.
 * @param {AbortSignal} signal Aborts them all.
 */
export function newestOnly(signal) {
  let current = new AbortController();
  signal.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (signal.aborted) current.abort();
    return current.signal;
  };
}
