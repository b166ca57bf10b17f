/** One board of a round: the row in which a tap names the winner, and the dialogs for all else. */

/** @import { TournamentView } from "../types.js" */
/** @import { Desk } from "./desk.js" */
import { Problem } from "../problem.js";
import { button, chooser, control } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { closing, field } from "./parts.js";
import { labelOf } from "./tables.js";

/** @typedef {TournamentView["rounds"][number]["boards"][number]} Board */

/**
 * Asks whom a player is to meet, of all who have no result in the round.
 * @param {Desk} desk
 * @param {number} round
 * @param {number} player
 */
export function askOpponent(desk, round, player) {
  const view = desk.view();
  const { boards, byes } = view.rounds[round - 1];
  const seats = new Map(boards.flatMap((board) => [board.south, board.north].map((id) => [id, board])));
  const choices = view.by_name
    .filter((id) => id !== player && !seats.get(id)?.result && (seats.has(id) || !view.players[id - 1].left))
    .map((id) => {
      const [name, board] = [labelOf(view, id), seats.get(id)?.board];
      return { value: `${id}`, label: board ? say("desk-name-at-board", { name, board }) : name, isFree: !board };
    })
    .sort((one, other) => Number(other.isFree) - Number(one.isFree));
  if (!byes.includes(player)) choices.push({ value: "", label: say("desk-nobody"), isFree: true });
  let chosen = choices[0]?.value ?? "";
  const choose = (/** @type {string} */ value) => {
    chosen = value;
  };
  const seat = () => desk.send({ do: "seat", round, south: player, north: chosen ? Number(chosen) : null });
  openDialog(
    say("desk-who-plays", { name: labelOf(view, player) }),
    choices.length > 0 && chooser(say("desk-opponent"), choices, chosen, choose, { isMenu: true }),
    html("small", {}, choices.length > 0 ? say("desk-who-plays-detail") : say("desk-all-have-played")),
    choices.length > 0 && button(null, say("desk-seat"), closing(seat), "primary"),
  );
}

/**
 * The stores at the end, or in a match of several sets, the sets.
 * @param {string[]} names
 * @param {boolean} hasSets
 * @param {(result: string) => unknown} enter
 */
function scoreForm(names, hasSets, enter) {
  const attributes = { type: "number", min: 0, step: hasSets ? 0.5 : 1, inputmode: hasSets ? "decimal" : "numeric" };
  const fields = names.map((name) => field(name, attributes, () => {}));
  const submit = () => {
    const scores = fields.map((each) => each.querySelector("input")?.value);
    if (!scores.every(Boolean)) throw new Problem("bad-result", say("desk-both-numbers"), false);
    return enter(scores.join("-"));
  };
  return html(
    "form",
    { onsubmit: (event) => event.preventDefault(), novalidate: true },
    html(
      "fieldset",
      { class: "field" },
      html("legend", {}, hasSets ? say("desk-or-sets") : say("desk-or-stores")),
      html("div", { class: "halves" }, ...fields),
      control({ class: "button", type: "submit" }, closing(submit), icon("check"), say("my-page-save")),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {number} round
 * @param {Board} board
 */
function openBoard(desk, round, { board, south, north, result, text }) {
  const view = desk.view();
  const names = [south, north].map((id) => labelOf(view, id));
  const enter = (/** @type {string | null} */ result) => {
    // Another device may have changed the pairings while this was open.
    const now = desk.view().rounds[round - 1]?.boards[board - 1];
    if (now?.south !== south || now.north !== north) throw new Problem("stale", say("desk-board-changed"), false);
    return desk.send({ do: "result", round, board, result });
  };
  /** @type {(label: string, value: string) => Node} */
  const choice = (label, value) =>
    control(
      { class: "button", "aria-pressed": `${value === result}` },
      closing(() => enter(value)),
      label,
    );
  /** @type {(title: string, ...children: Node[]) => Node} */
  const folded = (title, ...children) =>
    html("details", {}, html("summary", {}, title), html("div", { class: "stack" }, ...children));
  const turnRound = () => desk.send({ do: "seat", round, south: north, north: south });
  openDialog(
    say("desk-board-of-round", { board, round }),
    html(
      "div",
      { class: "stack outcomes" },
      text && html("p", {}, say("desk-result-now", { south: names[0], north: names[1], result: text })),
      choice(say("desk-won", { name: names[0] }), "1-0"),
      choice(say("desk-won", { name: names[1] }), "0-1"),
      view.settings.system !== "knock-out" && choice(say("desk-draw"), "1/2"),
      result &&
        button(
          "bin",
          say("desk-clear"),
          closing(() => enter(null)),
        ),
      scoreForm(names, view.settings.sets > 1, enter),
      folded(
        say("desk-forfeit"),
        choice(say("desk-absent", { name: names[0] }), "-+"),
        choice(say("desk-absent", { name: names[1] }), "+-"),
        choice(say("desk-both-absent"), "--"),
      ),
      !result &&
        folded(
          say("desk-by-hand"),
          button("swap", say("desk-let-start", { name: names[1] }), closing(turnRound)),
          ...[south, north].map((id, at) =>
            button("people", say("desk-other-opponent", { name: names[at] }), () => askOpponent(desk, round, id)),
          ),
        ),
    ),
  );
}

/**
 * Once there is a result, a stray tap only opens the dialog.
 * @param {Desk} desk
 * @param {number} round
 * @param {Board} board
 */
export function boardRow(desk, round, board) {
  const view = desk.view();
  const open = () => openBoard(desk, round, board);
  const [south, north] = board.points ?? [0, 0];
  /** @type {(label: string, result: string, isChosen: boolean, ...shown: (Node | string | false)[]) => Node} */
  const choice = (label, result, isChosen, ...shown) =>
    control(
      { class: "button", "aria-label": label, "aria-pressed": `${isChosen}` },
      board.result ? open : () => desk.send({ do: "result", round, board: board.board, result }),
      ...shown,
    );
  /** @type {(player: number, result: string, hasWon: boolean) => Node} */
  const side = (player, result, hasWon) =>
    choice(say("desk-won", { name: labelOf(view, player) }), result, hasWon, labelOf(view, player));
  const isKnockOut = view.settings.system === "knock-out";
  return html(
    "div",
    { class: board.result ? "pairing decided" : "pairing" },
    control(
      { class: "button bare", "aria-label": say("desk-board-number", { board: board.board }) },
      open,
      html("b", {}, `${board.board}`),
      board.text ? html("small", {}, board.text) : icon("pen"),
    ),
    side(board.south, "1-0", south > north),
    isKnockOut
      ? html("span", { "aria-hidden": "true" }, "–")
      : choice(say("desk-draw-at", { board: board.board }), "1/2", south > 0 && south === north, "½"),
    side(board.north, "0-1", north > south),
  );
}
