/** Who plays: late arrivals, those who miss a round or go home, and names that were misspelt. */

/** @import { TournamentStep, TournamentView } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Desk } from "./desk.js" */
import { button, control, entry, form, list, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { locale, say } from "../words.js";
import { namesBox } from "./names.js";
import { closing, field, finder, isFound } from "./parts.js";

/** A round robin has too many to offer them all. */
const ROUNDS_AHEAD = 9;

/** @param {Desk} desk */
function askNames(desk) {
  let text = "";
  const { element } = view("div", { class: "stack" }, (redraw) =>
    namesBox(text, (typed) => {
      text = typed;
      redraw();
    }),
  );
  const add = closing(() => desk.send({ do: "add-names", text }));
  openDialog(
    say("desk-add-players"),
    html("div", { class: "dialog-form" }, form("stack", say("people-add"), add, element)),
  );
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {() => void} redraw
 */
function attendance(desk, player, redraw) {
  const { players, rounds, settings } = desk.view();
  const { left, away } = players[player - 1];
  const send = (/** @type {TournamentStep} */ step) => desk.send(step).finally(redraw);
  const length = Math.min(ROUNDS_AHEAD, settings.rounds - rounds.length);
  const ahead = Array.from({ length }, (_, at) => rounds.length + at + 1).map((round) =>
    control(
      { class: "button", "aria-label": say("desk-round", { round }), "aria-pressed": `${away.includes(round)}` },
      () => send({ do: "away", player, round, away: !away.includes(round) }),
      `${round}`,
    ),
  );
  const board = rounds.at(-1)?.boards.find(({ south, north, result }) => !result && [south, north].includes(player));
  return [
    toggle(say("desk-left"), say("desk-left-detail"), left, (left) =>
      attempt(() => send({ do: "leave", player, left })),
    ),
    !left &&
      length > 0 &&
      settings.system !== "knock-out" &&
      html(
        "fieldset",
        { class: "field" },
        html("legend", {}, say("desk-misses")),
        html("div", { class: "row" }, ...ahead),
      ),
    board && html("p", { class: "note" }, say("desk-still-at-board", { board: board.board, round: rounds.length })),
  ];
}

/**
 * @param {Desk} desk
 * @param {TournamentView["players"][number]} player
 */
function openPlayer(desk, { id, label, name, group, rating }) {
  const edited = { name, group };
  const save = closing(() => desk.send({ do: "edit", player: id, ...edited, rating }));
  const fields = [
    field(say("desk-name"), { value: name }, (name) => Object.assign(edited, { name })),
    field(say("desk-group"), { value: group }, (group) => Object.assign(edited, { group: group.trim() || null })),
  ];
  openDialog(
    label,
    view("div", { class: "stack" }, (redraw) => attendance(desk, id, redraw)).element,
    html("details", {}, html("summary", {}, say("desk-rename")), form("stack", say("my-page-save"), save, ...fields)),
  );
}

/** @param {TournamentView["players"][number]} player */
function detailOf({ group, left, away }) {
  const rounds = new Intl.ListFormat(locale()).format(away.map(String));
  const status = left ? say("desk-left") : away.length > 0 && say("desk-away", { rounds, count: away.length });
  return [group, status].filter(Boolean).join(" · ");
}

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 * @returns {() => Child[]}
 */
export function rosterTab(desk, redraw) {
  let sought = "";
  const seek = (/** @type {string} */ text) => {
    sought = text;
    redraw();
  };
  return () => {
    const { players, by_name } = desk.view();
    const shown = by_name
      .map((id) => players[id - 1])
      .filter(({ label, group }) => isFound(`${label} ${group ?? ""}`, sought));
    return [
      button("plus", say("desk-add-players"), () => askNames(desk)),
      html("small", {}, say("desk-roster", { count: players.filter(({ left }) => !left).length })),
      finder(players.length, sought, seek),
      list(
        shown.map((player) =>
          entry(player.left ? "home" : "person", player.label, detailOf(player), () => openPlayer(desk, player)),
        ),
      ),
    ];
  };
}
