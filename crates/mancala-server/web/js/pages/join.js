/** Where an invite's link leads. Nothing is used up until the button is pressed. */

/** @import { Game, Visit } from "../types.js" */
import { get, post } from "../api.js";
import { changeSettings, joinKey, keepSeat, seatIn, settings } from "../memory.js";
import { gameName } from "../notation.js";
import { button, form, nameField } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { line } from "../ui/stage.js";

/** @param {Visit} visit */
export async function joinPage({ path: [id, invite], signal, setTitle }) {
  // Replaced, so that the invite does not stay in the history and the back button does not lead here.
  const enter = () => location.replace(`#/game/${id}`);
  if (seatIn(id)) enter();
  /** @type {Game} */
  const game = await get(`games/${id}`, signal);
  const join = async () => {
    keepSeat(await post(`games/${id}/join`, { invite, name: settings().name, key: joinKey() }));
    enter();
  };
  const { south, north } = game.players;
  const details = [
    gameName(game.rules),
    game.series.best_of > 1 && `best of ${game.series.best_of}`,
    game.clock && "with clocks",
  ];
  const host = south.name === "South" ? "A friend" : south.name;
  setTitle("Join a game");
  return html(
    "div",
    { class: "page" },
    form(
      "card stack",
      game.waiting ? "Join" : "Take my seat",
      join,
      html("h2", {}, game.waiting ? `${host} invites you to play` : `${south.name} and ${north.name} are playing`),
      line(`${details.filter(Boolean).join(", ")}.`, "soft"),
      game.waiting && nameField("Your name", settings().name, (name) => changeSettings({ name })),
    ),
    button(null, "Just watch", `#/game/${id}`),
  );
}
