/** The organiser's screen for one tournament. */

import { hasServer } from "../api.js";
import { keptTournament, localDesk } from "../club/desk.js";
import { officeTab, removal } from "../club/office.js";
import { printSheets } from "../club/paper.js";
import { projector } from "../club/projector.js";
import { rosterTab } from "../club/roster.js";
import { roundTab } from "../club/round.js";
import { standingsTable } from "../club/tables.js";
/** @import { Desk } from "../club/desk.js" */
/** @import { Visit } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */
import * as organiser from "../live/organiser.js";
import { Problem } from "../problem.js";
import { button, control, iconButton } from "../ui/controls.js";
import { draw, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/**
 * @param {string} id
 * @param {string} open
 */
function tabs(id, open) {
  const labels = {
    "": say("desk-boards"),
    standings: say("desk-standings"),
    players: say("desk-players"),
    more: say("board-button-more"),
  };
  const links = Object.entries(labels).map(([tab, label]) =>
    control({ class: "button", "aria-current": tab === open && "page" }, `#/tournament/${id}/${tab}`, label),
  );
  return html("nav", { class: "desk-tabs" }, ...links);
}

/** @param {Desk} desk */
function standingsTab(desk) {
  const view = desk.view();
  const round = view.rounds.length;
  const interim = say("desk-standings-in", { round, complete: view.rounds.at(-1)?.complete === true });
  return [
    round > 0 && html("h2", {}, view.finished ? say("desk-final-standings") : interim),
    html(
      "div",
      { class: "row spread" },
      button("print", say("board-button-print"), () => printSheets(desk, ["standings"])),
      view.finished && button("medal", say("desk-certificates"), () => printSheets(desk, ["certificates"])),
      view.finished && button("people", say("club-title"), "#/club"),
    ),
    html("div", { class: "card" }, standingsTable(view)),
  ];
}

/**
 * What comes next, and the way back. It stays in view.
 * @param {Desk} desk
 * @param {string} tab
 */
function footer(desk, tab) {
  const { can_pair, finished, rounds, undo, redo } = desk.view();
  const pair = async () => {
    await desk.send({ do: "pair" });
    document.querySelector("main")?.scrollTo(0, 0);
    if (tab) location.assign(`#/tournament/${desk.id}`);
  };
  return html(
    "div",
    { class: "desk-foot" },
    can_pair && button(null, say("desk-pair", { round: rounds.length + 1 }), pair, "primary"),
    finished && !tab && button("medal", say("desk-final-standings"), `#/tournament/${desk.id}/standings`, "primary"),
    control(
      { class: "button entry", name: "undo" },
      undo ? () => desk.send({ do: "undo" }) : null,
      icon("undo"),
      html("span", {}, say("desk-undo"), " ", html("small", { "aria-live": "polite" }, undo)),
    ),
    redo && iconButton("redo", say("desk-redo", { step: redo }), () => desk.send({ do: "redo" })),
  );
}

/** @param {Visit} visit */
export async function tournamentPage({ path: [id = "", tab = ""], signal, setTitle }) {
  const page = html("div", { class: tab === "projector" ? "projector" : "page desk" });
  /** @type {(() => Child[]) | undefined} */
  let content;
  const redraw = () => {
    if (!content || signal.aborted) return;
    setTitle(desk.view().title);
    if (tab === "projector") draw(page, ...content());
    else draw(page, tabs(id, tab), html("div", { class: "stack" }, ...content()), footer(desk, tab));
  };
  const live = hasServer ? organiser : null;
  const kept = await keptTournament(id);
  /** @type {Desk} */
  let desk;
  try {
    desk = await (live?.chooseDesk ?? localDesk)(id, redraw, signal);
  } catch (error) {
    if (!(error instanceof Problem && ["bad-tournament", "unreadable"].includes(error.code))) throw error;
    // A backup may bring a damaged one, which would keep the club's page from opening too.
    return html("div", { class: "page" }, html("p", { role: "alert" }, error.message), removal({ id }, kept.name));
  }
  const roster = rosterTab(desk, redraw);
  if (tab === "projector") content = await projector(desk, redraw, () => live?.joinPoster(desk), signal);
  else if (tab === "players") content = () => [live?.livePanel(desk), ...roster()];
  else if (tab === "standings") content = () => standingsTab(desk);
  else if (tab === "more") content = () => officeTab(desk, redraw);
  else content = roundTab(desk, redraw, (round, board) => live?.boardNote(desk, round, board));
  redraw();
  return page;
}
