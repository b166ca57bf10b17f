/** Where an invite's link leads. Nothing is used up until the button is pressed. */

/** @import { Visit } from "../main.js" */
/** @import { Game, Seated, Vacancy } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { get, retry } from "../api.js";
import { keepInvitation } from "../game/invitation.js";
import { finishJoins, isJoining, join, lookAtInvite, watchInvite } from "../game/joining.js";
import { joinForm } from "../lobby/join-form.js";
import { seatIn } from "../memory.js";
import { of } from "../notation.js";
import { Problem } from "../problem.js";
import { button } from "../ui/controls.js";
import { draw, html, kept } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";

/** @param {Child[]} children */
const card = (...children) => html("div", { class: "card stack" }, ...children);

/**
 * @param {Game} game
 * @param {(name: string) => unknown} take
 */
function invitation({ players: { south }, heading, series, clock }, take) {
  return kept(
    joinForm(
      take,
      html("h2", {}, south.named ? say("invited-by", { name: south.name }) : say("invited-by-friend")),
      line(say("invited-terms", { rules: heading, games: series.best_of, clocks: Boolean(clock) }), "soft"),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Vacancy} vacancy
 * @param {Seated | null} held The other seat, if this device has it.
 * @param {() => unknown} take
 */
function carriedSeat({ id, players, waiting }, { seat }, held, take) {
  const { name } = of(players, seat);
  const title = html("h2", {}, say("invited-own-seat", { name }));
  if (held) {
    const mine = of(players, held.seat).name;
    return card(
      title,
      line(say("invited-other-seat", { name: mine })),
      button("play", say("invited-keep-seat"), `#/game/${id}`, "primary"),
      button(null, say("invited-swap-seat"), take),
    );
  }
  const advice = waiting ? say("invited-no-invitation") : "";
  return card(
    title,
    line(say("invited-only-if-you")),
    line(advice, "bad"),
    button("phone", say("invited-take-seat"), take, waiting ? "" : "primary"),
  );
}

/**
 * @param {string} id
 * @param {Problem} why
 */
const deadEnd = (id, why) =>
  card(
    html("h2", {}, say("invited-dead")),
    html("p", { role: "alert" }, why.message),
    seatIn(id)
      ? button("play", say("invited-my-game"), `#/game/${id}`, "primary")
      : button("home", say("frame-home"), "#/", "primary"),
    !seatIn(id) && why.code === "invite-used" && button(null, say("invited-watch"), `#/game/${id}`),
  );

/** @param {Visit} visit */
export async function joinPage({ path: [id, invite, ...carried], signal, setTitle }) {
  const page = html("div", { class: "page joining" });
  // Replaced, so that the invite does not stay in the history and the back button does not lead here.
  const enter = () => {
    location.replace(`#/game/${id}`);
    return page;
  };
  setTitle(say("invited-title"));
  if (isJoining(id)) await finishJoins(signal);
  const [found, held] = [await lookAtInvite(id, invite, signal), seatIn(id)];
  const refuse = (/** @type {Problem} */ why) => draw(page, deadEnd(id, why));
  if (found instanceof Problem) {
    // Most often a player has tapped the link that they joined by.
    if (held && found.code === "invite-used") return enter();
    refuse(found);
    return page;
  }
  if (held && (!found.carried || found.seat === held.seat)) return enter();
  const game = await get(`games/${id}`, signal);
  const take = async (name = "") => {
    try {
      await retry(() => join(id, { invite, name }, signal), signal, complain);
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "bad-name") throw error;
      return refuse(error);
    }
    await retry(() => keepInvitation(id, carried), signal);
    return enter();
  };
  draw(
    page,
    found.carried ? carriedSeat(game, found, held, take) : invitation(game, take),
    !held && button(null, say("invited-watch"), `#/game/${id}`),
  );
  watchInvite(id, invite, signal, refuse);
  return page;
}
