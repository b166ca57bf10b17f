/** Every game of the current player, the newest first. */

/** @import { Visit } from "../main.js" */
import { cast } from "../characters/cast.js";
import { gameRow } from "../lobby/game-rows.js";
import { gamesOf } from "../memory/games.js";
import { currentPlayer } from "../memory/players.js";
import { button, list } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { say } from "../words.js";

const AT_A_TIME = 50;

/** @param {Visit} visit */
export async function gamesPage({ signal, setTitle }) {
  let most = AT_A_TIME;
  const { element, redraw } = view("div", { class: "page" }, (redraw) => {
    const player = currentPlayer();
    const games = gamesOf(player)
      .filter(({ isRemoved }) => !isRemoved)
      .reverse();
    const more = () => {
      most += AT_A_TIME;
      redraw();
    };
    return [
      games.length === 0 && html("p", { class: "card" }, say("kept-none")),
      list(games.slice(0, most).map((game) => gameRow(game, player, redraw))),
      games.length > most && button("more", say("kept-older"), more),
    ];
  });
  setTitle(say("kept-title"));
  // The games are this browser's, so only the characters' names wait for the network.
  cast(signal).then(redraw, () => {});
  return element;
}
