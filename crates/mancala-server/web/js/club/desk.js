/** Tournaments as this device keeps them, and the desk through which a screen reads one and changes it. */

/** @import { TournamentReply, TournamentStep, TournamentView } from "../types.js" */
import { post } from "../api.js";
import { changeDocument, listDocuments, readDocument, watchDocuments, writeDocument } from "../memory/documents.js";
import { Problem } from "../problem.js";
import { queue } from "../queue.js";
import { attempt } from "../ui/notices.js";
import { say } from "../words.js";

/**
 * @typedef {Partial<TournamentView["settings"]>} Changes
 * @typedef {TournamentStep | (Changes & {do: "set"})} Step
 * @typedef {object} Desk
 * @property {string} id
 * @property {() => TournamentReply["file"]} file
 * @property {() => TournamentView} view
 * @property {(step: Step) => Promise<void>} send It is stored before it is shown.
 * @property {() => Promise<unknown>} [close] Ends whatever stands behind it, before the tournament is removed.
 */

export const KIND = "tournament";

/** Results are tapped in faster than they are stored, and each must build on the one before. */
const inTurn = queue();

/** @param {TournamentReply} reply */
const contentsOf = ({ file, view }) => ({
  name: view.title,
  about: { players: view.standings.length, round: view.rounds.length, finished: view.finished },
  body: file,
});

/** @param {string} id */
export async function keptTournament(id) {
  const kept = await readDocument(KIND, id);
  if (!kept) throw new Problem("not-found", say("desk-not-here"), false);
  return kept;
}

/** The newest first. */
export async function keptTournaments() {
  return Promise.all((await listDocuments(KIND)).map(({ id }) => keptTournament(id)));
}

/** @param {TournamentReply} reply */
export const addTournament = (reply) => writeDocument(KIND, contentsOf(reply));

/** @type {(id: string, reply: TournamentReply) => Promise<unknown>} */
export const keepTournament = (id, reply) =>
  inTurn(() => changeDocument(KIND, id, (old) => ({ ...old, ...contentsOf(reply) })));

/** Keeps what is this device's alone, such as the round clock. @type {(id: string, changes: object) => Promise<unknown>} */
export const keepLocal = (id, changes) =>
  inTurn(async () => {
    const kept = await keptTournament(id);
    return writeDocument(KIND, { ...kept, local: { ...kept.local, ...changes } });
  });

/**
 * @param {string} id
 * @param {() => void} changed
 * @param {AbortSignal} signal
 * @returns {Promise<Desk>}
 */
export async function localDesk(id, changed, signal) {
  const read = async () => post("tournament", { file: (await keptTournament(id)).body }, { signal });
  let now = await inTurn(read);
  const show = (/** @type {TournamentReply} */ reply) => {
    now = reply;
    changed();
  };
  // It takes no signal: a tap counts even if the screen is left at once.
  const take = async (/** @type {Step} */ step) => {
    const kept = await keptTournament(id);
    const reply = await post("tournament", { file: kept.body, steps: [step] });
    await writeDocument(KIND, { ...kept, ...contentsOf(reply) });
    return reply;
  };
  watchDocuments(KIND, (written) => written === id && attempt(() => inTurn(read).then(show)), signal);
  return { id, file: () => now.file, view: () => now.view, send: (step) => inTurn(() => take(step)).then(show) };
}
