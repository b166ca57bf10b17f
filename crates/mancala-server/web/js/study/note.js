/** The dialogs that change a study: one for the current move, and one for its name. */

/** @import { Edit, Study } from "./study.js" */
import { button, chooser, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { inform } from "../ui/notices.js";
import { say } from "../words.js";
import { writtenMove } from "./tree.js";

const LONGEST_TITLE = 80;

/** @type {(study: Study, ...first: Edit[]) => Promise<void>} */
export async function deleteMove(study, ...first) {
  await study.edit(...first, { type: "delete" });
  inform(say("analysis-deleted"));
}

/** @param {Study} study */
export function openNote(study) {
  const { node, tree, at } = study;
  const text = html("textarea", { class: "input prose", rows: 3, dir: "auto" }, node.note);
  const oldMark = tree.marks.find(({ mark }) => node.marks?.some((each) => each.mark === mark))?.mark ?? "";
  let mark = oldMark;
  const marks = [{ mark: "", name: say("analysis-no-mark") }, ...tree.marks];
  const choices = marks.map(({ mark, name }) => ({ value: mark, label: `${mark} ${name}`.trim() }));
  const choose = (/** @type {string} */ value) => {
    mark = value;
  };
  const typed = () => {
    /** @type {Edit[]} */
    const edits = [];
    if (text.value !== (node.note ?? "")) edits.push({ type: "note", text: text.value });
    if (mark !== oldMark) edits.push({ type: "mark", mark: mark || null });
    return edits;
  };
  const refusal = html("p", { class: "bad", role: "alert" });
  /** What was typed stays in view until the study has it. @param {() => Promise<unknown>} work */
  const closing = (work) => () =>
    work().then(
      () => dialog.close(),
      (error) => {
        refusal.textContent = error.message;
      },
    );
  const save = closing(() => study.edit(...typed()));
  const promote = closing(() => study.edit(...typed(), { type: "promote" }));
  const remove = closing(() => deleteMove(study));
  const dialog = openDialog(
    at > 0 ? say("analysis-this-move", { move: writtenMove(node) }) : say("analysis-start"),
    html("label", { class: "field" }, html("span", {}, say("analysis-note")), text),
    at > 0 && chooser(say("analysis-mark"), choices, mark, choose, { isMenu: true }),
    refusal,
    button("check", say("analysis-save"), save, "primary"),
    node.depth > 0 && button("star", say("analysis-promote"), promote),
    at > 0 && button("bin", say("analysis-delete"), remove),
  );
}

/** @param {Study} study */
export function openName(study) {
  const label = say("analysis-name");
  const input = html("input", { class: "input", "aria-label": label, value: study.name, maxlength: LONGEST_TITLE });
  const save = async () => {
    await study.edit({ type: "title", text: input.value.trim() });
    dialog.close();
  };
  const dialog = openDialog(label, form("row", say("analysis-save"), save, input));
  input.select();
}
