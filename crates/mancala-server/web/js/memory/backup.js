/** Saves all that this browser remembers as one file, and offers to add such a file, or a key's copy, to what is here. */

/** @import { Backup } from "./format.js" */
import { get, hasServer } from "../api.js";
import { lastChoices, seatIn, seats, settings } from "../memory.js";
import { Problem } from "../problem.js";
import { redrawPage } from "../redraw.js";
import { transport } from "../transport.js";
import { button, chooser } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { attempt, inform } from "../ui/notices.js";
import { language, say } from "../words.js";
import { adoptCopy, readCopy } from "./copy.js";
import { packDocuments } from "./documents.js";
import { FORMAT, parse, refusal, VERSION } from "./format.js";
import { isClosed, keptGames, oldestFirst } from "./games.js";
import { hasStranger, lastPlayerOf, merge } from "./merge.js";
import { changePlayer, idsAt, nameOf, players } from "./players.js";
import { workOut } from "./progress.js";
import { dayOf } from "./storage.js";
import { trouble } from "./trouble.js";

const HOST = hasServer ? "server" : "device";
/** Besides those of unfinished games, for a rematch. A room is ten times the size of its game's moves and result. */
const MOST_IDLE_ROOMS = 200;

export async function saveBackup() {
  changePlayer({});
  const { rooms } = transport;
  // A server's seat is a secret that moves in a live game, so no file has it.
  const held = rooms ? seats().filter(({ isOver }, at) => !isOver || at < MOST_IDLE_ROOMS) : [];
  // Storage that fails is the best reason to save the rest.
  const documents = await packDocuments().catch(() => {
    inform(say("documents-not-in-backup"));
    return [];
  });
  /** @type {Backup} */
  const backup = {
    format: FORMAT,
    // An older game can add a file that needs nothing new.
    ...(documents.length > 0 ? { version: VERSION, documents } : { version: 1 }),
    host: HOST,
    settings: settings(),
    choices: lastChoices(),
    players: players(),
    games: keptGames(),
    seats: held.map((seat) => ({ ...seat, players: idsAt(seat) })),
    rooms: rooms ? await Promise.all(held.map(({ id }) => rooms.pack(id))) : [],
  };
  const href = URL.createObjectURL(new Blob([JSON.stringify(backup)], { type: "application/json" }));
  html("a", { href, download: `mancala-${dayOf()}.json` }).click();
}

/** @param {Backup} backup */
function arrival({ host, games }) {
  if (games.every((game) => isClosed(game) || seatIn(game.id))) return say("backup-arrived");
  if (host === "device") return say("backup-arrived-from-device");
  return say("backup-arrived-from-server");
}

/**
 * Asks before anything is added.
 * @param {Backup} backup
 * @param {(stranger: string) => Promise<void>} add
 */
function offer(backup, add) {
  const names = new Intl.ListFormat(language()).format(backup.players.map(nameOf));
  const count = backup.games.filter(({ isRemoved }) => !isRemoved).length;
  const documents = backup.documents?.length ?? 0;
  const choices = backup.players.map((player) => ({ value: player.id, label: nameOf(player) }));
  let stranger = lastPlayerOf(backup);
  const choose = (/** @type {string} */ id) => {
    stranger = id;
  };
  const agree = async () => {
    await add(stranger);
    redrawPage();
    if (trouble()) throw new Problem("unsaved", say("backup-no-room"), false);
    inform(arrival(backup));
  };
  openDialog(
    say("backup-question", { names, count }),
    documents > 0 && html("p", {}, say("documents-in-backup", { count: documents })),
    html("p", {}, say("backup-nothing-lost")),
    hasStranger(backup) &&
      chooser(
        say("backup-who-played"),
        [...choices, { value: "", label: say("backup-somebody-else") }],
        stranger,
        choose,
      ),
    button(null, say("backup-add"), agree, "primary"),
  );
}

/**
 * @param {string} typed
 * @param {boolean} [isLink] Any visitor could send a link with their own key, and later take what was added under it.
 *   So only those count that the server's own terminal has made.
 */
export async function offerCopy(typed, isLink) {
  const letters = typed.replace(/^.*=|[^a-z\d]/gi, "").toUpperCase();
  const found = await readCopy(letters.replace(/.{4}(?=.)/g, "$&-"));
  if (isLink && !found?.spare) throw new Problem("bad-key", say("backup-dead-link"), false);
  if (!found) throw new Problem("bad-key", say("backup-unknown-key"), false);
  offer(found.backup, (stranger) => adoptCopy(found, stranger));
}

/** @param {Blob} file */
export const isBackup = async (file) => (await file.slice(0, 200).text()).includes(`"${FORMAT}"`);

/** Checks the whole file, and asks before it adds it. @param {Blob} file */
export async function offerBackup(file) {
  const backup = parse(await file.arrayBuffer());
  /** @type {(describe: (cause: string) => string) => (error: unknown) => never} */
  const damaged = (describe) => (error) => {
    throw error instanceof Problem && !error.mayPass ? refusal(describe(error.message)) : error;
  };
  // Only the service knows which rules, boards and days there are.
  for (const player of backup.players) {
    await workOut(player, oldestFirst(backup.games)).catch(
      damaged((cause) => say("backup-damaged-player", { name: nameOf(player), cause })),
    );
  }
  for (const rules of [backup.settings.usual?.rules, backup.settings.ladder, backup.choices.rules]) {
    if (rules)
      await get(`rules?${new URLSearchParams({ rules })}`).catch(
        damaged((cause) => say("backup-damaged-settings", { cause })),
      );
  }
  offer(backup, (stranger) => merge({ ...backup, seats: backup.host === HOST ? backup.seats : [] }, stranger));
}

export function pickBackup() {
  const picker = html("input", { type: "file" });
  picker.addEventListener("change", () => attempt(() => picker.files?.[0] && offerBackup(picker.files[0])));
  picker.click();
}
