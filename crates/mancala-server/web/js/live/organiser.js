/** What a server adds to the organiser's screens. */

/** @import { LiveTerms } from "../types.js" */
/** @import { AnyDesk, Live } from "./desk.js" */
import { labelOf } from "../club/tables.js";
import { redrawPage } from "../redraw.js";
import { button, chooser, entry, list } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { html, kept } from "../ui/dom.js";
import { inform } from "../ui/notices.js";
import { linkToCopy, qrCode, share } from "../ui/share.js";
import { say } from "../words.js";
import { endLive, goLive, playedGames } from "./desk.js";

export { chooseDesk } from "./desk.js";

/** Minutes, and the seconds added after each turn. */
const CLOCKS = [
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [25, 10],
];
const FIRST_CLOCK = { seconds: 600, increment: 5 };

/** @param {Live} live */
const joinLink = ({ keys, address }) => `${address.base}/#/live/${keys.id}/${keys.code.replace("-", "")}`;

/** Drawn once, since each is a request. @type {WeakMap<Live, Node>} */
const pictures = new WeakMap();

/** The code and its QR code, for as long as somebody may use them. @param {AnyDesk} desk */
export function joinPoster({ live, view }) {
  if (!live || live.now().terms.admission === "closed") return false;
  if (!pictures.has(live)) pictures.set(live, kept(qrCode(joinLink(live))));
  const counts = { joined: live.now().joined.length, players: view().players.filter(({ left }) => !left).length };
  return html(
    "div",
    { class: "illustration join-poster" },
    pictures.get(live),
    html("p", { class: "code" }, html("span", { class: "unseen" }, `${say("table-invite-code")} `), live.keys.code),
    html("p", {}, say("live-how-to-join", { address: live.address.base })),
    html("p", { class: "good", role: "status" }, say("live-joined", counts)),
  );
}

/** @param {Live} live */
function termsFields(live) {
  const { terms } = live.now();
  const change = (/** @type {Partial<LiveTerms>} */ changes) =>
    live.order({ type: "terms", terms: { ...terms, ...changes } });
  const clocks = CLOCKS.map(([minutes, seconds]) => ({
    value: `${minutes * 60}+${seconds}`,
    label: say("setup-minutes", { minutes }),
    text: say("setup-clock-detail", { minutes, seconds }),
  }));
  const chooseClock = (/** @type {string} */ value) => {
    const [seconds, increment] = value.split("+").map(Number);
    return change({ clock: value ? { seconds, increment } : null });
  };
  const admissions = [
    { value: "listed", label: say("live-admit-listed"), text: say("live-admit-listed-detail") },
    { value: "anyone", label: say("live-admit-anyone"), text: say("live-admit-anyone-detail") },
    { value: "closed", label: say("live-admit-nobody"), text: say("live-admit-nobody-detail") },
  ];
  const clock = terms.clock ? `${terms.clock.seconds}+${terms.clock.increment}` : "";
  return [
    chooser(say("live-admit"), admissions, terms.admission, (admission) =>
      change({ admission: /** @type {LiveTerms["admission"]} */ (admission) }),
    ),
    chooser(say("live-clocks"), [...clocks, { value: "", label: say("setup-no-clock") }], clock, chooseClock),
  ];
}

/** @param {AnyDesk} desk @param {Live} live */
function showDevices({ view }, live) {
  const joined = new Set(live.now().joined);
  const free = (/** @type {number} */ player) => {
    const question = say("live-free-question", { name: labelOf(view(), player) });
    confirm(question, say("live-free"), say("live-keep"), () => live.order({ type: "free", player }));
  };
  const players = view().by_name.filter((id) => joined.has(id));
  const missing = view().by_name.filter((id) => !joined.has(id) && !view().players[id - 1].left);
  openDialog(
    say("live-devices"),
    missing.length > 0 &&
      html("p", {}, say("live-not-joined-names", { names: missing.map((id) => labelOf(view(), id)).join(" · ") })),
    players.length > 0 &&
      list(players.map((id) => entry("phone", labelOf(view(), id), say("live-free"), () => free(id)))),
  );
}

/** @param {AnyDesk} desk */
async function saveGames({ id, view }) {
  const games = await playedGames(id);
  if (games.length === 0) return inform(say("live-no-games"));
  const file = new Blob([games.map(({ record }) => record).join("\n")]);
  html("a", { href: URL.createObjectURL(file), download: `${view().title}.mancala` }).click();
}

/** @param {AnyDesk} desk */
export function livePanel(desk) {
  const { live, id } = desk;
  const games = entry("download", say("live-save-games"), say("live-save-games-detail"), () => saveGames(desk));
  if (!live) {
    const admission = desk.view().players.length > 0 ? "listed" : "anyone";
    const go = () => goLive(desk, { clock: FIRST_CLOCK, admission }).then(redrawPage);
    return list([entry("phone", say("live-go"), say("live-go-detail"), go), ...(desk.hasGames ? [games] : [])]);
  }
  const { keys, address } = live;
  const handOver = () => {
    const link = `${joinLink(live)}/${keys.token}`;
    const picture = html("div", { class: "illustration" }, qrCode(link));
    openDialog(
      say("live-second-device"),
      html("p", { class: "bad" }, say("live-second-device-warning")),
      picture,
      linkToCopy(link),
    );
  };
  const end = () =>
    confirm(say("live-end-question"), say("live-end"), say("live-keep"), () => endLive(id, keys).then(redrawPage));
  const shareStandings = () => share(say("live-share"), say("live-share-warning"), `#/live/${keys.id}`);
  const options = [
    live.now().terms.admission !== "closed" && linkToCopy(joinLink(live)),
    ...termsFields(live),
    list([
      entry("people", say("live-devices"), say("live-devices-detail"), () => showDevices(desk, live)),
      entry("send", say("live-share"), say("live-share-detail"), shareStandings),
      entry("computer", say("live-second-device"), say("live-second-device-detail"), handOver),
      games,
      entry("close", say("live-end"), say("live-end-detail"), end),
    ]),
  ];
  return html(
    "section",
    { class: "card stack", "aria-label": say("live-title") },
    html("h2", {}, say("live-title")),
    joinPoster(desk),
    address.note && html("small", {}, address.note),
    html("details", {}, html("summary", {}, say("live-options")), html("div", { class: "stack" }, ...options)),
  );
}

/**
 * Where a board is played, and what can be done about it.
 * @param {AnyDesk} desk
 * @param {number} round
 * @param {number} board
 */
export function boardNote({ live, view, send }, round, board) {
  if (!live) return false;
  const { boards, joined } = live.now();
  const { game, result: played } = boards.find((it) => it.round === round && it.board === board) ?? {};
  const { south, north, result } = view().rounds[round - 1].boards[board - 1];
  const isOpen = !result && round === view().rounds.length;
  const mayUseScreens = isOpen && joined.includes(south) && joined.includes(north);
  const toWood = () =>
    confirm(say("live-to-wood-question", { board }), say("live-to-wood"), say("live-keep"), () =>
      live.order({ type: "wood", round, board }),
    );
  const toScreens = () => live.order({ type: "screens", round, board });
  const note = (/** @type {import("../ui/dom.js").Child[]} */ ...parts) =>
    html("div", { class: "row board-note" }, ...parts);
  if (!game)
    return (
      isOpen &&
      note(
        html("small", {}, say("live-board-wood")),
        mayUseScreens && button("phone", say("live-to-screens"), toScreens),
      )
    );
  return note(
    button("search", played ? say("live-board-see") : say("live-board-watch"), `#/game/${game}`),
    isOpen && !played && button(null, say("live-to-wood"), toWood),
    played &&
      !result &&
      button("check", say("live-board-enter", { result: played }), () =>
        send({ do: "result", round, board, result: played }),
      ),
    played && mayUseScreens && button("redo", say("live-board-again"), toScreens),
  );
}
