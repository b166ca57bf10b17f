/** A tournament's tables, for anybody to read. */

/** @import { TournamentView } from "../types.js" */
import { html } from "../ui/dom.js";
import { say } from "../words.js";
import { figure } from "./parts.js";

/** @type {(view: TournamentView, player: number) => string} */
export const labelOf = ({ players }, player) => players[player - 1].label;

/**
 * @param {string} title
 * @param {string[]} heads
 * @param {{cells: string[], isMarked?: boolean}[]} rows The first cell is a number, and the second a name.
 */
export function table(title, heads, rows) {
  const body = rows.map(({ cells, isMarked }) =>
    html("tr", { "aria-current": isMarked && "true" }, ...cells.map((cell) => html("td", {}, cell))),
  );
  return html(
    "table",
    { class: "ranking", "aria-label": title },
    html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head)))),
    html("tbody", {}, ...body),
  );
}

/**
 * The tie-breaks stand in one narrow column, and are named below.
 * @param {TournamentView} view
 * @param {number} [marked] A player.
 */
export function standingsTable({ standings, settings, choices }, marked) {
  const names = settings.tie_breaks.map((chosen) => choices.tie_breaks.find(({ id }) => id === chosen)?.label);
  const hasTies = names.length > 0;
  const rows = standings.map(({ rank, player, name, points, tie_breaks }) => ({
    cells: [`${rank}`, name, figure(points), ...(hasTies ? [tie_breaks.map(figure).join("\u00a0· ")] : [])],
    isMarked: player === marked,
  }));
  const heads = [say("desk-place"), say("desk-name"), say("desk-points"), ...(hasTies ? [say("desk-ties")] : [])];
  return html(
    "div",
    { class: "stack standings" },
    table(say("desk-standings"), heads, rows),
    hasTies && html("small", {}, say("desk-ties-explained", { names: names.join(" · ") })),
  );
}

/**
 * @param {TournamentView} view
 * @param {number} round
 * @param {number} [marked] A player.
 */
export function pairingsTable(view, round, marked) {
  const { boards, byes } = view.rounds[round - 1];
  const rows = [
    ...boards.map(({ board, south, north, text }) => ({
      cells: [`${board}`, labelOf(view, south), text ?? "", labelOf(view, north)],
      isMarked: south === marked || north === marked,
    })),
    ...byes.map((player) => ({ cells: ["", labelOf(view, player), "", say("desk-bye")], isMarked: player === marked })),
  ];
  const heads = [say("desk-board"), say("desk-starts"), say("desk-result"), say("desk-opponent")];
  return table(say("desk-round", { round }), heads, rows);
}
