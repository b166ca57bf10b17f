/** A player's part in a live tournament. It goes on from page to page, so that each round's game opens by itself. */

/** @import { LivePlace } from "../types.js" */
import { get, post } from "../api.js";
import { erase, read, readAll, write } from "../memory/storage.js";
import { keepSeat, withJoinKey } from "../memory.js";
import { redrawPage } from "../redraw.js";
import { newestOnly, pause } from "../time.js";
import { attempt } from "../ui/notices.js";
import { isGone, keepAsking } from "./news.js";

/** @typedef {{id: string, code: string, token: string, seen: number}} Pupil */

const PUPIL = "mancala.pupil.";
/** On a later day, a tournament is followed only once its page is opened again. */
const ONE_SITTING = 12 * 3600_000;
const REST = 300;
/** To see how a game ended, before the next one takes its place. */
const LAST_LOOK = 3000;

const nextEvent = newestOnly(new AbortController().signal);
/** The game that this tab has last been taken to. */
let entered = "";

/** @type {(id: string) => Pupil | null} */
export const pupilIn = (id) => read(PUPIL + id);

/** @param {Pupil} pupil */
export const addressOf = ({ id, code }) => `#/live/${id}/${code}`;

/** @param {string} game */
const isAt = (game) => game !== "" && location.hash.startsWith(`#/game/${game}`);

/**
 * Safe to repeat, until it has had an answer.
 * @param {string} id
 * @param {string} code
 * @param {{player?: number, name?: string}} who
 */
export const join = (id, code, who) =>
  withJoinKey(id, async (key) => {
    const { token } = await post(`live/${id}/join`, { code, key, ...who });
    write(PUPIL + id, { id, code, token, seen: Date.now() });
  });

/**
 * A join whose reply was lost has taken the name off the list, and only its key leads to it.
 * @type {(id: string, code: string) => Promise<unknown>}
 */
export const finishJoin = async (id, code) => read(`mancala.join.${id}`) && join(id, code, {}).catch(() => {});

/** @param {Pupil} pupil */
function forget(pupil) {
  nextEvent();
  erase(PUPIL + pupil.id);
  if (isAt(entered)) location.replace(addressOf(pupil));
  else if (location.hash.startsWith(`#/live/${pupil.id}`)) redrawPage();
  entered = "";
}

/** Frees the name for its owner. @param {Pupil} pupil */
export async function leave(pupil) {
  await post(`live/${pupil.id}/leave`, {}, { token: pupil.token });
  if (pupilIn(pupil.id)) forget(pupil);
}

/**
 * Into a game that has opened, and out of one that the organiser has ended.
 * @param {Pupil} pupil
 * @param {LivePlace} place
 */
async function steer(pupil, { board }) {
  const [game, wasPlaying] = [board?.game ?? "", isAt(entered)];
  if (game === entered) return;
  entered = game;
  if (!board?.playing) return wasPlaying && location.replace(addressOf(pupil));
  const { token } = pupil;
  keepSeat({ id: game, seat: board.seat, token, invite: null, invitation: null, tournament: addressOf(pupil) });
  if (wasPlaying) await pause(LAST_LOOK);
  if (!isAt(game)) location.assign(`#/game/${game}`);
}

/**
 * Follows this tournament from now on, in place of any other.
 * @param {Pupil} pupil
 * @param {(place: LivePlace) => void} [hear]
 */
export function attend(pupil, hear) {
  let tag = "";
  /** @type {Parameters<typeof keepAsking>[0]} */
  const ask = async (signal, options) => {
    const place = await get(`live/${pupil.id}/place?tag=${tag}`, signal, { ...options, token: pupil.token });
    if (place.tag === tag) return;
    ({ tag } = place);
    write(PUPIL + pupil.id, { ...pupil, seen: place.finished ? 0 : Date.now() });
    hear?.(place);
    await steer(pupil, place);
  };
  attempt(() =>
    keepAsking(ask, REST, nextEvent()).catch((error) => (isGone(error) ? forget(pupil) : Promise.reject(error))),
  );
}

/** After the page has been loaded afresh, anywhere but on a tournament's own page. */
export function resume() {
  const [latest] = readAll(PUPIL).sort((one, other) => other.seen - one.seen);
  const isOwnPage = /^#\/live\/\w+\/\w/.test(location.hash);
  if (latest && Date.now() - latest.seen < ONE_SITTING && !isOwnPage) attend(latest);
}
