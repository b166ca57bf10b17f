/** Work that must not overtake other work. */

/** Gives a function that runs each piece of work once the one before it has ended, well or badly. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  const inTurn = (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
  return inTurn;
}
