/** The club: everybody who has played in a tournament here. The service works out its ratings afresh each time. */

import { post } from "../api.js";
import { keptTournaments } from "./desk.js";

/** The best first. @param {AbortSignal} [signal] */
export async function clubMembers(signal) {
  const tournaments = (await keptTournaments()).reverse().map(({ body }) => body);
  return (await post("club", { tournaments }, { signal })).members;
}
