/** The club: everybody who has played in a tournament here. The service works out its ratings afresh each time. */

import { post } from "../api.js";
import { keptTournaments } from "./desk.js";

/** @typedef {Awaited<ReturnType<typeof clubMembers>>[number]} Member */

/** The best first. Each event has its tournament's id. @param {AbortSignal} [signal] */
export async function clubMembers(signal) {
  const kept = (await keptTournaments()).reverse();
  const { members } = await post("club", { tournaments: kept.map(({ body }) => body) }, { signal });
  return members.map((member) => ({
    ...member,
    events: member.events.map((event) => ({ ...event, id: kept[event.index].id })),
  }));
}
