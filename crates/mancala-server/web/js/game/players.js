/** The two players' name plates, with their points and clocks. */

/** @import { Side } from "../types.js" */
/** @import { Table } from "./table.js" */
import { of, other } from "../notation.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {Table} table
 * @param {Side} side
 */
function clockText({ time: { clock, heardAt } }, side) {
  if (!clock) return "";
  const used = clock.running === side ? performance.now() - heardAt : 0;
  const seconds = Math.max(0, Math.ceil((of(clock.left, side) - used) / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * @param {Table} table
 * @param {Side} side
 */
function plate(table, side) {
  const { players, series, mover, waiting } = table.game;
  const { level, connected } = of(players, side);
  const isToMove = side === mover && !waiting;
  const points = `${of(series.score, side)}`.replace(/^0?\.5|\.5/, "½");
  return html(
    "div",
    { class: isToMove ? "player to-move" : "player" },
    icon(isToMove ? "play" : level ? "computer" : "person"),
    html("b", {}, waiting && side === "N" ? "…" : table.nameOf(side)),
    isToMove && html("i", { class: "unseen" }, "to move"),
    !connected && !waiting && !table.plays(side) && html("span", {}, "away"),
    series.best_of > 1 && html("span", {}, html("i", { class: "unseen" }, "points"), `★${points}`),
    !level && table.game.clock && html("span", { role: "timer" }, clockText(table, side)),
  );
}

/** The near side first, as the rows lie on an upright board. @param {Table} table */
export function plates(table) {
  const near = table.seat?.seat ?? "S";
  return [plate(table, near), plate(table, other(near))];
}
