/** A tournament's paperwork: sheets to print, files to save, and its settings. */

/** @import { Changes, Desk } from "./desk.js" */
import { section } from "../lobby/parts.js";
import { removeDocument } from "../memory/documents.js";
import { button, entry, list } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { say } from "../words.js";
import { KIND } from "./desk.js";
import { saveAs } from "./files.js";
import { printSheets } from "./paper.js";
import { apartField, settingsFields, termsOf } from "./settings.js";

/**
 * @param {Pick<Desk, "id" | "close">} desk
 * @param {string} title
 */
export function removal(desk, title) {
  const remove = async () => {
    await desk.close?.();
    await removeDocument(KIND, desk.id);
    location.assign("#/tournaments");
  };
  return button("bin", say("desk-remove"), () =>
    confirm(say("desk-remove-question", { title }), say("kept-remove-yes"), say("kept-remove-no"), remove),
  );
}

/**
 * @param {Desk} desk
 * @param {() => void} redraw
 */
export function officeTab(desk, redraw) {
  const view = desk.view();
  const change = (/** @type {Changes} */ changes) => desk.send({ do: "set", ...changes }).finally(redraw);
  const sheets = view.choices.sheets.map(({ id, label }) => entry("print", label, "", () => printSheets(desk, [id])));
  return [
    view.rounds.length > 0 && section(say("board-button-print"), list(sheets)),
    section(
      say("desk-save"),
      list([
        entry("download", say("desk-save-json"), say("desk-save-json-detail"), () => saveAs(desk, "json")),
        entry("download", say("desk-save-csv"), say("desk-save-csv-detail"), () => saveAs(desk, "csv")),
        entry("download", say("desk-save-html"), say("desk-save-html-detail"), () => saveAs(desk, "html")),
        entry("download", say("desk-save-trf"), say("desk-save-trf-detail"), () => saveAs(desk, "trf")),
      ]),
    ),
    section(
      say("settings-title"),
      html("p", {}, html("b", {}, view.game), html("br", {}), termsOf(view)),
      apartField(view, change),
      ...settingsFields(view, change),
    ),
    button("medal", say("desk-all"), "#/tournaments"),
    removal(desk, view.title),
  ];
}
