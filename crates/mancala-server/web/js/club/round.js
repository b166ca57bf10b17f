/** A round's boards, where results are tapped in. */

/** @import { Child } from "../ui/dom.js" */
/** @import { Desk } from "./desk.js" */
import { button, entry, iconButton, list, toggle } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { say } from "../words.js";
import { askOpponent, boardRow } from "./board.js";
import { printSheets } from "./paper.js";
import { finder, isFound } from "./parts.js";
import { labelOf } from "./tables.js";

/** Up to here, a board that still plays is seen at a glance. */
const FEW_BOARDS = 12;

/**
 * Those with a bye, and those who came after the round was paired.
 * @param {Desk} desk
 * @param {number} round
 * @param {string} sought
 */
function withoutBoard(desk, round, sought) {
  const view = desk.view();
  const { boards, byes } = view.rounds[round - 1];
  const placed = new Set([...boards.flatMap(({ south, north }) => [south, north]), ...byes]);
  const mayJoin = round === view.rounds.length && (round === 1 || view.settings.system !== "knock-out");
  const waiting = mayJoin ? view.players.filter(({ id, left }) => !left && !placed.has(id)).map(({ id }) => id) : [];
  return [...byes, ...waiting]
    .filter((id) => isFound(labelOf(view, id), sought))
    .map((id) => {
      const detail = byes.includes(id) ? say("desk-has-bye") : say("desk-has-no-board");
      return entry("person", labelOf(view, id), detail, () => askOpponent(desk, round, id));
    });
}

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 * @param {(round: number, board: number) => Child} noteOn
 * @returns {() => Child[]}
 */
export function roundTab(desk, redraw, noteOn) {
  const state = { round: 0, paired: 0, sought: "", isOpenOnly: false };
  const set = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, changes);
    redraw();
  };
  return () => {
    const view = desk.view();
    const paired = view.rounds.length;
    if (paired !== state.paired) Object.assign(state, { round: paired, paired, sought: "" });
    if (paired === 0) return [html("p", { class: "card" }, say("desk-not-paired", { count: view.standings.length }))];
    const { round, sought, isOpenOnly } = state;
    const { boards } = view.rounds[round - 1];
    const done = boards.filter(({ result }) => result).length;
    const shown = boards.filter(({ board, south, north, result }) =>
      sought.trim()
        ? `${board}` === sought.trim() || [south, north].some((id) => isFound(labelOf(view, id), sought))
        : !(isOpenOnly && result),
    );
    const rows = shown.map((board) =>
      html(
        "li",
        { "data-key": `${round}.${board.board}` },
        boardRow(desk, round, board),
        board.rematch && html("small", {}, say("desk-rematch")),
        noteOn(round, board.board),
      ),
    );
    const others = withoutBoard(desk, round, sought);
    return [
      html(
        "div",
        { class: "round-head" },
        iconButton("back", say("desk-round-before"), round > 1 ? () => set({ round: round - 1 }) : null),
        html(
          "div",
          { role: "status" },
          html("h2", {}, say("desk-round-of", { round, rounds: Math.max(paired, view.settings.rounds) })),
          html("small", {}, say("desk-results-in", { done, boards: boards.length })),
        ),
        iconButton("next", say("desk-round-after"), round < paired ? () => set({ round: round + 1 }) : null),
      ),
      html(
        "div",
        { class: "row spread" },
        button("print", say("desk-print-pairings"), () => printSheets(desk, ["boards", "names"], round)),
        button("screen", say("desk-projector"), `#/tournament/${desk.id}/projector`),
      ),
      html("small", {}, round < paired ? say("desk-earlier-round") : say("desk-how-to-enter")),
      finder(2 * boards.length, sought, (sought) => set({ sought }), say("desk-find-board")),
      boards.length > FEW_BOARDS && toggle(say("desk-open-only"), "", isOpenOnly, (isOpenOnly) => set({ isOpenOnly })),
      html("ul", { class: "list" }, ...rows),
      others.length > 0 && list(others),
      sought.trim() && rows.length + others.length === 0 && html("p", { class: "soft" }, say("desk-none-found")),
      round === paired && done === 0 && button("undo", say("desk-unpair"), () => desk.send({ do: "unpair" })),
    ];
  };
}
