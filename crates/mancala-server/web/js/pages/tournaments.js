/** This device's tournaments. With none yet, it goes straight to the form. */

/** @import { Visit } from "../main.js" */
import { KIND } from "../club/desk.js";
import { openTournament, pickFile } from "../club/files.js";
import { setupForm } from "../club/setup.js";
import { gem, row } from "../lobby/parts.js";
import { listDocuments } from "../memory/documents.js";
import { button, list } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { dateText, say } from "../words.js";

/** @param {{id: string, name: string, at: number, about?: any}} heading */
function tournamentRow({ id, name, at, about }) {
  const [count, round] = [about?.players, about?.round].map((value) => Number(value) || 0);
  const date = dateText(new Date(at), { day: "numeric", month: "short", year: "numeric" });
  const detail = about?.finished ? say("desk-row-finished", { date, count }) : say("desk-row", { date, count, round });
  return row(about?.finished ? gem("medal", "yellow") : gem("play", "green"), name, detail, `#/tournament/${id}`);
}

/** @param {Visit} visit */
export async function tournamentsPage({ path, signal, setTitle }) {
  const kept = await listDocuments(KIND);
  if (path[0] === "new" || kept.length === 0) {
    setTitle(say("desk-new"));
    return setupForm(kept.length > 0, signal);
  }
  setTitle(say("desk-tournaments"));
  return html(
    "div",
    { class: "page" },
    button("plus", say("desk-new"), "#/tournaments/new", "primary"),
    row(gem("people", "purple"), say("club-title"), say("club-detail"), "#/club"),
    list(kept.map(tournamentRow)),
    button("folder", say("desk-open-file"), () => pickFile(openTournament)),
  );
}
