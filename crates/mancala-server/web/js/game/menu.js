/** The buttons under a game. */

/** @import { RequestKind } from "../types.js" */
/** @import { Action } from "../ui/controls.js" */
/** @import { Table } from "./table.js" */
import { download, hasServer, post } from "../api.js";
import { seatIn } from "../memory.js";
import { of, other } from "../notation.js";
import { button, entry, list } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { openMoves } from "../ui/moves.js";
import { inform } from "../ui/notices.js";
import { share } from "../ui/share.js";
import { line } from "../ui/stage.js";
import { say } from "../words.js";
import { invitationParts, sendButton, sendTurn, shareEntry, withInvitation } from "./invitation.js";
import { watchInvite } from "./joining.js";

/** @param {Table} table */
async function carrySeat(table) {
  const invitation = await table.send("transfer", {});
  const dialog = openDialog(
    say("table-transfer"),
    table.game.waiting && line(say("table-transfer-warning"), "bad"),
    html("p", {}, say("table-transfer-how")),
    ...invitationParts(withInvitation(invitation, table)),
  );
  const shown = new AbortController();
  dialog.addEventListener("close", () => shown.abort());
  watchInvite(table.game.id, invitation.invite, shown.signal, ({ code, message }) =>
    code === "invite-used"
      ? openDialog(say("table-transfer-done"))
      : openDialog(say("table-transfer-dead"), html("p", {}, message)),
  );
}

/** @param {Table} table */
function openMore(table) {
  const { game, seat, you } = table;
  const record = (/** @type {string} */ query) => () => download(`games/${game.id}/record${query}`);
  const { south, north } = table.question();
  const names = { south: south ?? "", north: north ?? "" };
  const hasAgreed = table.may("hints") && you && of(game.players, you).hints;
  const entries = [
    entry(
      "book",
      say("table-menu-rules"),
      say("table-menu-rules-detail", { game: game.heading }),
      `#/rules?${new URLSearchParams({ rules: game.rules })}`,
    ),
    game.ply > 0 &&
      entry("chart", say("table-menu-moves"), say("board-moves-detail"), async () =>
        openMoves(await post("position", table.question(), { signal: table.signal }), names),
      ),
    hasServer &&
      seat &&
      entry("phone", say("table-menu-transfer"), say("table-menu-transfer-detail"), () => carrySeat(table)),
    hasServer &&
      entry("people", say("table-menu-watch"), say("table-menu-watch-detail"), () =>
        share(say("table-watch-link"), say("table-watch-link-detail"), location.hash),
      ),
    game.opponent === "link" &&
      entry("send", say("table-menu-resend"), say("table-menu-resend-detail"), () => sendTurn(table)),
    game.result && game.ply > 0 && shareEntry({ ...game, names }),
    hasAgreed &&
      entry("hint", say("table-menu-no-hints"), say("table-menu-no-hints-detail"), () =>
        table.act("hints", { allow: false }).then(() => openMore(table)),
      ),
    entry(
      "download",
      say("table-menu-download"),
      say("table-menu-download-detail"),
      record(game.series.best_of > 1 ? "?series=true" : ""),
    ),
    game.has_ogn && entry("download", say("table-menu-ogn"), say("table-menu-ogn-detail"), record("?format=ogn")),
  ];
  openDialog(say("table-menu"), line(game.head_start_text, "soft"), list(entries.flatMap((item) => item || [])));
}

/**
 * What the buttons ask of the page.
 * @typedef {object} Handlers
 * @property {(() => unknown) | null} hint Nothing while it is not for this player to move.
 * @property {() => unknown} swap
 * @property {() => Promise<void>} catchUp Waits for a move that is being sent, and skips what is being animated.
 */

/** At one device, it is the player who is to act. @param {Table} table */
const resigner = ({ you, latest }) => you ?? latest.guess?.side ?? latest.mover;

/** @param {Table} table */
function askToResign(table) {
  const side = resigner(table);
  if (!side || !table.may("resign", table.latest)) return;
  const [who, winner] = [table.who(side), table.nameOf(other(side))];
  const resign = () => (resigner(table) === side ? table.act("resign") : inform(say("table-resign-too-late")));
  confirm(
    say("table-resign-question", { who, winner }),
    say("table-resign-yes", { who }),
    say("table-resign-no"),
    resign,
  );
}

/** @param {Table} table */
function undoOrAsk(table) {
  const { revision, result } = table.latest;
  const undo = () => table.act("undo", { revision });
  if (!table.plays(result?.winner)) return undo();
  return confirm(say("table-undo-win-question"), say("table-undo-win-yes"), say("table-undo-win-no"), undo);
}

/** Asks a friend for hints, or answers one who has asked. @param {Table} table */
function agreeButton(table) {
  const [hasAgreed, isAsked] = [table.near, other(table.near)].map((side) => of(table.game.players, side).hints);
  if (hasAgreed) return button("hint", say("table-button-hints-asked"), null);
  const answer = (/** @type {boolean} */ allow) => () => table.act("hints", { allow });
  const ask = () =>
    confirm(say("table-hints-question"), say("table-hints-allow"), say("table-no"), answer(true), answer(false));
  return button("hint", say("table-button-ask-hints"), table.may("hints") ? ask : null, isAsked ? "primary" : "");
}

/**
 * Each keeps its place throughout a game, and goes by the game as last heard of, not as far as it has been animated.
 * @param {Table} table
 * @param {Handlers} handlers
 */
export function gameButtons(table, { hint, swap, catchUp }) {
  const { game, latest, seat } = table;
  const more = button("more", say("board-button-more"), () => openMore(table));
  const review = game.result && game.ply > 0 && button("chart", say("table-button-review"), `#/review/${game.id}`);
  if (!seat) return [review, more];
  /** @type {(kind: RequestKind, work: () => unknown) => Action} */
  const ifAllowed = (kind, work) => (table.may(kind, latest) ? () => catchUp().then(work) : null);
  const takeBack = ifAllowed("undo", () => undoOrAsk(table));
  const isFriendly = !seatIn(game.id)?.tournament;
  const undo = isFriendly && game.opponent !== "link" && button("undo", say("table-button-undo"), takeBack);
  if (game.result) return [takeBack && undo, review, more];
  const hasRedo = ["local", "computer"].includes(game.opponent) && !game.clock;
  return [
    sendButton(table),
    hint && game.legal.includes("swap") && button("swap", say("board-button-swap"), swap, "primary"),
    game.hints ? button("hint", say("board-button-hint"), hint) : isFriendly && agreeButton(table),
    undo,
    hasRedo &&
      button(
        "redo",
        say("table-button-redo"),
        ifAllowed("redo", () => table.act("redo")),
      ),
    button(
      "flag",
      say("table-button-resign"),
      ifAllowed("resign", () => askToResign(table)),
    ),
    more,
  ];
}
