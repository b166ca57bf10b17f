/** The box for a list of names: typed, pasted, from a spreadsheet's file or from the club. */

/** @import { Entrant } from "../types.js" */
import { post } from "../api.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { attempt, inform } from "../ui/notices.js";
import { say } from "../words.js";
import { pickFile } from "./files.js";

/** As a spreadsheet's cells are pasted. With only two cells, a group might be read as a surname. @param {Entrant[]} entrants */
function linesOf(entrants) {
  const width = entrants.some(({ group, rating }) => group || rating) ? 3 : 1;
  const quoted = (/** @type {string} */ cell) => (/[",;|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = entrants.map(({ name, group, rating }) => [name, group ?? "", `${rating ?? ""}`].slice(0, width));
  return rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
}

/**
 * @param {string} text
 * @param {(text: string) => unknown} change
 * @param {(() => Promise<Entrant[]>) | false} [members]
 */
export function namesBox(text, change, members) {
  /** Lists are read apart, since each may have a header and columns of its own. @param {Entrant[]} entrants */
  const append = async (entrants) => {
    const before = text.trim() ? await read(new Blob([text])) : [];
    return change(linesOf([...before, ...entrants]));
  };
  const read = async (/** @type {Blob} */ source) => (await post("tournament/names", source)).players;
  const take = async (/** @type {Blob} */ source) => append(await read(source));
  const paste = async () => {
    const pasted = await navigator.clipboard.readText().catch(() => "");
    return pasted.trim() ? take(new Blob([pasted])) : inform(say("entry-nothing-to-paste"));
  };
  const ondrop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    event.stopPropagation();
    if (!file) return;
    event.preventDefault();
    attempt(() => take(file));
  };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => change(target.value);
  const attributes = { name: "names", rows: 5, spellcheck: "false", autocapitalize: "words", oninput, ondrop };
  return [
    html(
      "label",
      { class: "field" },
      html("span", {}, say("entry-names")),
      html("textarea", { class: "input names", placeholder: say("entry-names-example"), ...attributes }, text),
    ),
    html(
      "div",
      { class: "row spread" },
      navigator.clipboard && button("copy", say("entry-paste"), paste),
      button("folder", say("entry-file"), () => pickFile(take)),
      members && button("people", say("entry-members"), async () => append(await members())),
    ),
  ];
}
