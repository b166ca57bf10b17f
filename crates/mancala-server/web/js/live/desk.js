/** The organiser's desk while the tournament is on the server. Each change is kept on this device too. */

/** @import { Desk } from "../club/desk.js" */
/** @import { LiveDesk, LiveGame, LiveKeys, LiveOrder, LiveTerms } from "../types.js" */
import { get, post } from "../api.js";
import { addTournament, keepLocal, keepTournament, keptTournament, keptTournaments, localDesk } from "../club/desk.js";
import { queue } from "../queue.js";
import { redrawPage } from "../redraw.js";
import { html } from "../ui/dom.js";
import { attempt, inform } from "../ui/notices.js";
import { say } from "../words.js";
import { isGone, keepAsking } from "./news.js";

/**
 * @typedef {object} Live
 * @property {LiveKeys} keys
 * @property {import("../types.js").Address} address
 * @property {() => LiveDesk} now
 * @property {(order: LiveOrder) => Promise<void>} order
 * @typedef {Desk & {live?: Live, hasGames?: boolean}} AnyDesk
 */

const REST = 700;
/** To pair 2,500 players, or to read all their games. */
const PATIENCE = 60_000;

/** @type {(keys: LiveKeys, player?: number) => Promise<LiveGame[]>} */
async function gamesOn({ id, token }, player) {
  return (await get(`live/${id}/games?${player ? `player=${player}` : ""}`, undefined, { token, patience: PATIENCE }))
    .games;
}

/**
 * The games that were played on screens, by all or by one player.
 * @param {string} id Of a tournament on this device.
 * @param {number} [player]
 * @returns {Promise<LiveGame[]>}
 */
export async function playedGames(id, player) {
  const { live, games = [] } = (await keptTournament(id)).local ?? {};
  const served = live ? await gamesOn(live, player).catch((error) => (isGone(error) ? [] : Promise.reject(error))) : [];
  // An ending that failed has left the same games in both.
  const all = new Map([...games, ...served].map((game) => [JSON.stringify(game), game]));
  return [...all.values()].filter(({ south, north }) => !player || south === player || north === player);
}

/**
 * @param {Desk} desk
 * @param {LiveTerms} terms
 */
export async function goLive(desk, terms) {
  await keepLocal(desk.id, { live: await post("live", { file: desk.file(), terms }) });
}

/**
 * Steps are only ever added, unless the server's database has been put back to a backup.
 * @type {(later: LiveDesk["file"], earlier: LiveDesk["file"]) => boolean}
 */
const continues = (later, { steps }) => JSON.stringify(steps) === JSON.stringify(later.steps.slice(0, steps.length));

/** Keeps what the server has lost, as a second tournament. @param {LiveDesk["file"]} file */
async function setAside(file) {
  await addTournament(await post("tournament", { file }));
  inform(say("live-put-back"));
}

/**
 * @param {string} id
 * @param {LiveDesk} reply
 */
async function keepReply(id, reply) {
  const { body } = await keptTournament(id);
  if (!continues(reply.file, body)) await setAside(body);
  await keepTournament(id, reply);
}

/**
 * The server forgets the tournament, once this device has all of it.
 * @param {string} id
 * @param {LiveKeys} keys
 */
export async function endLive(id, keys) {
  const { token } = keys;
  const last = await get(`live/${keys.id}/desk?`, undefined, { token });
  const games = await playedGames(id);
  await keepReply(id, last);
  await keepLocal(id, { games });
  await post(`live/${keys.id}/close?after=${last.seq}`, {}, { token });
  await keepLocal(id, { live: null });
}

/**
 * Makes this device the organiser's too, and leads to its desk.
 * @param {LiveKeys} keys
 * @param {AbortSignal} signal
 */
export async function takeOver(keys, signal) {
  const reply = await get(`live/${keys.id}/desk?`, signal, { token: keys.token });
  const known = (await keptTournaments()).find(({ local }) => local?.live?.id === keys.id);
  const { id } = known ?? (await addTournament(reply));
  await keepLocal(id, { live: keys });
  // Replaced, so that the token does not stay in the history.
  location.replace(`#/tournament/${id}`);
  return html("div", {});
}

/**
 * The server's desk while it has the tournament, and otherwise this device's own.
 * @param {string} id
 * @param {() => void} changed
 * @param {AbortSignal} signal
 * @returns {Promise<AnyDesk>}
 */
export async function chooseDesk(id, changed, signal) {
  const { local } = await keptTournament(id);
  /** @type {LiveKeys | undefined} */
  const keys = local?.live;
  if (!keys) return { ...(await localDesk(id, changed, signal)), hasGames: local?.games?.length > 0 };
  const [route, token] = /** @type {const} */ ([`live/${keys.id}/desk`, keys.token]);
  const first = await get(`${route}?`, signal, { token }).catch((error) =>
    isGone(error) ? null : Promise.reject(error),
  );
  if (!first) {
    await keepLocal(id, { live: null });
    inform(say("live-gone"));
    return chooseDesk(id, changed, signal);
  }
  let now = first;
  await keepReply(id, now);
  const learn = async (/** @type {LiveDesk} */ reply) => {
    if (reply.seq < now.seq) return;
    const earlier = now.file;
    now = reply;
    if (!continues(reply.file, earlier)) await setAside(earlier);
    await keepTournament(id, reply);
    changed();
  };
  /** @type {Parameters<typeof keepAsking>[0]} */
  const ask = async (signal, options) => {
    const { seq } = now;
    const reply = await get(`${route}?after=${seq}`, signal, { ...options, token });
    if (reply.seq < seq) redrawPage();
    else if (reply.seq > seq) await learn(reply);
  };
  attempt(() => keepAsking(ask, REST, signal).catch((error) => (isGone(error) ? redrawPage() : Promise.reject(error))));
  const inTurn = queue();
  /** Taps reach the server in their order. @param {object} body */
  const order = (body) => inTurn(() => post(route, body, { token, patience: PATIENCE }).then(learn));
  const address = await get("address", signal);
  return {
    id,
    file: () => now.file,
    view: () => now.view,
    // What is undone must be what the button showed, and not a result that has just come in.
    send: (step) => order({ type: "step", step, after: step.do === "undo" ? now.file.steps.length : null }),
    close: () => post(`live/${keys.id}/close?`, {}, { token }),
    live: { keys, address, now: () => now, order },
  };
}
