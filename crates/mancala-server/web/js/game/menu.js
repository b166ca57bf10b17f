/** The buttons under a game. */

/** @import { Table } from "./table.js" */
import { urlOf } from "../api.js";
import { of } from "../notation.js";
import { button, entry, list } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { invitationParts, linkToCopy } from "./invitation.js";

/** @param {Table} table */
async function carrySeat(table) {
  const invitation = await table.send("transfer", {});
  openDialog(
    "Go on, on another device",
    html("p", {}, "Open this there. It works once, within ten minutes."),
    ...invitationParts(invitation),
  );
}

/** @param {Table} table */
function openMore(table) {
  const { game, seat, you } = table;
  const record = (/** @type {string} */ query) => urlOf(`games/${game.id}/record${query}`).href;
  const hasAgreed = game.opponent === "friend" && you && of(game.players, you).hints;
  const entries = [
    entry("book", "Rules", "How this game is played.", `#/rules?${new URLSearchParams({ rules: game.rules })}`),
    seat && entry("phone", "Go on, on another device", "Carry your seat there with a link.", () => carrySeat(table)),
    entry("people", "Let others watch", "Anybody with the link can.", () =>
      openDialog("A link for watching", linkToCopy(location.href)),
    ),
    hasAgreed &&
      entry("hint", "No more hints", "For both players.", () =>
        table.act("hints", { allow: false }).then(() => openMore(table)),
      ),
    entry(
      "download",
      "Download the record",
      "Any Mancala program here can open it.",
      record(game.series.best_of > 1 ? "?series=true" : ""),
    ),
    game.rules === "oware" && entry("download", "Download as OGN", "For other Oware programs.", record("?format=ogn")),
  ];
  openDialog("This game", list(entries.flatMap((item) => item || [])));
}

/**
 * @param {Table} table
 * @param {(() => unknown) | null} hint Nothing while it is not for this player to move.
 */
export function gameButtons(table, hint) {
  const { game, seat, you } = table;
  const more = button("more", "More", () => openMore(table));
  if (!seat) return [more];
  const isOn = game.stage === "playing" && !game.waiting;
  const mayUndo =
    game.ply > 0 && !game.undo_asked && (isOn || (game.opponent !== "friend" && game.result?.reason !== "timeout"));
  const hasAgreed = you && of(game.players, you).hints;
  const agree = () =>
    confirm("Allow hints and warnings for both players?", "Allow hints", "Not now", () =>
      table.act("hints", { allow: true }),
    );
  const resign = () => confirm("Give up this game?", "Resign", "Play on", () => table.act("resign"));
  return [
    hint && game.legal.includes("swap") && button("swap", "Swap", () => table.play("swap"), "primary"),
    game.hints
      ? button("hint", "Hint", hint)
      : button("hint", hasAgreed ? "Asked" : "Hints?", isOn && !hasAgreed ? agree : null),
    button("undo", "Undo", mayUndo ? () => table.act("undo", { revision: game.revision }) : null),
    button("flag", "Resign", isOn ? resign : null),
    more,
  ];
}
