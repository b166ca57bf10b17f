/** Where a live tournament's links lead: to its standings, to a player's place in it, or to its organiser's desk. */

import { get, post, retry } from "../api.js";
import { figure, finder, isFound } from "../club/parts.js";
import { pairingsTable, standingsTable } from "../club/tables.js";
/** @import { Pupil } from "../live/pupil.js" */
/** @import { Visit } from "../main.js" */
/** @import { LivePlace } from "../types.js" */
import { takeOver } from "../live/desk.js";
import { isGone, keepAsking } from "../live/news.js";
import { addressOf, attend, finishJoin, join, leave, pupilIn } from "../live/pupil.js";
import { Problem } from "../problem.js";
import { redrawPage } from "../redraw.js";
import { button, entry, form, list } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { draw, html, view } from "../ui/dom.js";
import { attempt, complain } from "../ui/notices.js";
import { say } from "../words.js";

/** Standings are asked for less often the longer they are, since a whole school may share one line. */
const restFor = (/** @type {number} */ players) => 500 + 10 * players;

/** @param {Visit} visit */
async function standingsPage({ path: [id], signal, setTitle }) {
  let now = await get(`live/${id}`, signal);
  const pupil = pupilIn(id);
  const own = pupil && (await get(`live/${id}/place?`, signal, { token: pupil.token }).catch(() => null))?.player;
  const { element, redraw } = view("div", { class: "page live" }, () => {
    const { view } = now;
    const [round, complete] = [view.rounds.length, view.rounds.at(-1)?.complete === true];
    const interim = round > 0 ? say("desk-standings-in", { round, complete }) : say("desk-players");
    setTitle(view.title);
    return [
      pupil && button("back", say("live-back"), addressOf(pupil)),
      html("h2", { "aria-live": "polite" }, view.finished ? say("desk-final-standings") : interim),
      html("div", { class: "card" }, standingsTable(view, own ?? undefined)),
      round > 0 && html("h2", {}, say("desk-round", { round })),
      round > 0 && html("div", { class: "card" }, pairingsTable(view, round, own ?? undefined)),
    ];
  });
  /** @type {Parameters<typeof keepAsking>[0]} */
  const ask = async (signal, options) => {
    now = await get(`live/${id}?after=${now.seq}`, signal, options);
    redraw();
  };
  // The last standings stay on the screen when the organiser has closed the tournament.
  attempt(() =>
    keepAsking(ask, restFor(now.view.players.length), signal).catch((error) => isGone(error) || Promise.reject(error)),
  );
  return element;
}

/** @param {Visit} visit */
async function joiningPage({ path: [id, code], signal, setTitle }) {
  const look = () => post(`live/${id}/names`, { code }, { signal });
  let [found, sought, typed] = [await look(), "", ""];
  setTitle(found.title);
  const enter = async (/** @type {Parameters<typeof join>[2]} */ who) => {
    try {
      await retry(() => join(id, code, who), signal, complain);
      redrawPage();
    } catch (error) {
      // Somebody else may have been quicker.
      found = await look();
      redraw();
      throw error;
    }
  };
  const pick = (/** @type {number} */ player, /** @type {string} */ name) =>
    confirm(say("live-are-you", { name }), say("live-yes-me"), say("live-not-me"), () => enter({ player }));
  const add = () => {
    if (!typed.trim()) throw new Problem("bad-name", say("live-type-name"), false);
    return enter({ name: typed });
  };
  const { element, redraw } = view("div", { class: "page live" }, (redraw) => {
    const { names, admission } = found;
    const seek = (/** @type {string} */ text) => {
      sought = text;
      redraw();
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      typed = target.value;
    };
    const nameField = html("input", { class: "input", name: "name", maxlength: 40, autocomplete: "off", oninput });
    const label = names.length > 0 ? say("live-name-not-listed") : say("people-your-name");
    const shown = names.filter(({ label }) => isFound(label, sought));
    return [
      html("h2", {}, admission === "closed" ? say("live-joining-closed") : say("live-who-are-you")),
      finder(names.length, sought, seek, say("live-find-name")),
      shown.length > 0 && list(shown.map(({ player, label }) => entry("person", label, "", () => pick(player, label)))),
      admission === "anyone"
        ? form(
            "card stack",
            say("invited-join"),
            add,
            html("label", { class: "field" }, html("span", {}, label), nameField),
          )
        : html("p", { class: "soft" }, say("live-ask-organiser")),
      button("chart", say("desk-standings"), `#/live/${id}`),
    ];
  });
  return element;
}

/** What to do now. @param {LivePlace} place */
function adviceOf({ round, board, bye, finished }) {
  if (finished) return say("live-finished");
  if (round === 0) return say("live-wait-first");
  if (!board) return bye ? say("live-bye") : say("live-no-board");
  if (board.points !== null) return say("live-wait-next");
  if (board.game) return board.playing ? say("live-game-open") : say("live-wait-result");
  const starts = board.seat === "S";
  return board.awaits_opponent ? say("live-opponent-absent", { starts }) : say("live-on-wood", { starts });
}

/**
 * @param {Pupil} pupil
 * @param {LivePlace} place
 */
function placeView(pupil, place) {
  const { name, round, board, points, rank, finished } = place;
  const free = () =>
    confirm(say("live-leave-question", { name }), say("live-leave"), say("live-stay"), () => leave(pupil));
  return [
    html(
      "div",
      { class: "card stack own-place", role: "status" },
      html("h2", {}, name),
      board && !finished && html("b", {}, say("live-round-board", { round, board: board.number })),
      board && !finished && html("p", {}, say("live-opponent", { name: board.opponent })),
      html("p", { class: "good" }, adviceOf(place)),
      round > 0 &&
        html(
          "p",
          {},
          rank ? say("live-rank", { rank, points: figure(points) }) : say("live-points", { points: figure(points) }),
        ),
    ),
    board?.playing && button("play", say("invited-my-game"), `#/game/${board.game}`, "primary"),
    button("chart", say("desk-standings"), `#/live/${pupil.id}`),
    !finished && button(null, say("live-leave"), free),
  ];
}

/** @param {Visit} visit */
export async function livePage(visit) {
  const [id, code, token] = visit.path;
  if (token) return takeOver({ id, code, token }, visit.signal);
  if (!code) return standingsPage(visit);
  await finishJoin(id, code);
  const pupil = pupilIn(id);
  if (!pupil) return joiningPage(visit);
  const page = html("div", { class: "page live" });
  draw(page, html("p", { class: "waiting", role: "status" }, say("page-waiting")));
  attend(pupil, (place) => {
    if (visit.signal.aborted) return;
    visit.setTitle(place.title);
    draw(page, ...placeView(pupil, place));
  });
  return page;
}
