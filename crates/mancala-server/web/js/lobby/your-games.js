/** The home page's lists: the player's own games, and a server's open ones. */

/** @import { KeptGame } from "../memory/games.js" */
/** @import { Listing } from "../types.js" */
import { get, hasServer } from "../api.js";
import { finishJoins } from "../game/joining.js";
import { catchUp } from "../memory/catch-up.js";
import { gamesOf, isClosed, sideOf } from "../memory/games.js";
import { currentPlayer } from "../memory/players.js";
import { seatIn, seats } from "../memory.js";
import { every } from "../time.js";
import { button, list } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { say } from "../words.js";
import { callOf, gameRow } from "./game-rows.js";
import { gem, row } from "./parts.js";

const LOOK_EVERY = 10_000;
/** Games that go on, and those that ended unseen, are all shown. */
const MOST_FINISHED_SHOWN = 2;

/** @param {Listing} listing */
function openGame({ id, name, heading, best_of, clock }) {
  const details = say("kept-terms", { rules: heading, games: best_of, clocks: Boolean(clock) });
  return row(gem("people", "green"), say("kept-play-host", { name }), details, `#/join/${id}`);
}

/**
 * What is kept shows at once, whatever the network does.
 * @param {AbortSignal} signal
 * @param {() => unknown} caughtUp Hears that results may have been added.
 */
export function yourGames(signal, caughtUp) {
  /** @type {Listing[]} */
  let listed = [];
  let [trouble, isLooking, isKnown] = ["", false, false];

  const { element, redraw } = view("div", { class: "stack games" }, (redraw) => {
    const player = currentPlayer();
    const all = gamesOf(player)
      .filter(({ isRemoved }) => !isRemoved)
      .reverse();
    const isUrgent = (/** @type {KeptGame} */ game) =>
      game.isNews || (!game.level && callOf(game, sideOf(game, player) ?? "S") !== "");
    const rest = all.filter((game) => !isUrgent(game));
    const games = [
      ...all.filter(isUrgent),
      ...rest.filter((game) => !isClosed(game)),
      ...rest.filter(isClosed).slice(0, MOST_FINISHED_SHOWN),
    ];
    const open = listed.filter(({ id }) => !seatIn(id));
    const warning = games.length > 0 ? say("kept-stale") : say("kept-unavailable");
    return [
      (games.length > 0 || trouble) && html("h2", {}, say("kept-title")),
      trouble && html("p", { class: "note", role: "status" }, `${warning} ${trouble}`),
      games.length > 0 && list(games.map((game) => gameRow(game, player, redraw))),
      all.length > games.length && button("folder", say("kept-all", { count: all.length }), "#/games"),
      open.length > 0 && html("h2", {}, say("kept-open-games")),
      open.length > 0 && list(open.map(openGame)),
    ];
  });

  const look = async () => {
    if (isLooking) return;
    isLooking = true;
    try {
      const hasJoined = await finishJoins(signal);
      const problem = await catchUp(signal, isKnown && !hasJoined);
      trouble = problem?.message ?? "";
      if (!isKnown && seats().length > 0) caughtUp();
      isKnown = !problem;
      redraw();
      const reply = hasServer && (await get("games", signal).catch(() => null));
      listed = reply ? reply.games : [];
      redraw();
    } finally {
      isLooking = false;
    }
  };

  attempt(look);
  every(LOOK_EVERY, () => document.hidden || attempt(look), signal);
  return { element, redraw };
}
