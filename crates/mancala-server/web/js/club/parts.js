/** The fields that the club's screens share. */

/** @import { Attributes } from "../ui/dom.js" */
import { Problem } from "../problem.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notices.js";
import { locale, say } from "../words.js";

/** A longer list gets a field to search it. */
const SHORT_LIST = 12;

/** Without case or accents, and with Turkish ı as i. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i").trim();

/** @type {(text: string, sought: string) => boolean} */
export const isFound = (text, sought) => plain(text).includes(plain(sought));

/** @param {number} value */
export const figure = (value) => value.toLocaleString(locale(), { useGrouping: false, maximumFractionDigits: 2 });

/** Closes the dialog once the work is done, and keeps it open to be put right if it fails. @param {() => unknown} work */
export const closing = (work) => async () => {
  const dialog = document.querySelector("dialog[open]");
  try {
    await work();
  } catch (error) {
    // The page's notices lie behind a dialog.
    if (!(error instanceof Problem && dialog)) throw error;
    dialog.querySelector("[role=alert]")?.remove();
    dialog.querySelector("h2")?.after(html("p", { class: "bad", role: "alert" }, error.message));
    return dialog.scrollTo(0, 0);
  }
  if (dialog instanceof HTMLDialogElement) dialog.close();
};

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(value: string) => unknown} change Hears once the field is left.
 */
export function field(label, attributes, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => attempt(() => change(target.value));
  const input = html("input", { class: "input", name: label, autocomplete: "off", onchange, ...attributes });
  return html("label", { class: "field", "data-key": label }, html("span", {}, label), input);
}

/**
 * @param {number} count How long the whole list is.
 * @param {string} sought
 * @param {(sought: string) => void} seek
 */
export function finder(count, sought, seek, label = say("desk-find")) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => seek(target.value);
  const attributes = { type: "search", "aria-label": label, placeholder: label, value: sought, oninput };
  return (
    (count > SHORT_LIST || sought !== "") &&
    html("div", { class: "row" }, icon("search"), html("input", { class: "input", ...attributes }))
  );
}
