/** Buttons and the parts of forms. */

import { say } from "../words.js";
/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";

/**
 * An address to go to, work to do, or nothing while the control does not apply.
 * @typedef {string | (() => unknown) | null} Action
 */

/**
 * A control that does not apply keeps its place and its focus, and one that is at work ignores a second tap.
 * @param {Attributes} attributes
 * @param {Action} action
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function control(attributes, action, ...children) {
  if (typeof action === "string") return html("a", { ...attributes, href: action }, ...children);
  const onclick = async (/** @type {{currentTarget: Element}} */ { currentTarget: element }) => {
    if (!action || element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(action);
    element.removeAttribute("aria-busy");
  };
  return html("button", { type: "button", "aria-disabled": !action && "true", onclick, ...attributes }, ...children);
}

/**
 * @param {IconName | null} name
 * @param {string} label
 * @param {Action} action
 * @param {string} [look]
 */
export const button = (name, label, action, look = "") =>
  control({ class: `button ${look}` }, action, name && icon(name), label);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {Action} action
 */
export const iconButton = (name, label, action) =>
  control({ class: "button bare", "aria-label": label, title: label }, action, icon(name));

/**
 * @param {IconName} name
 * @param {string} title
 * @param {string} detail
 * @param {Action} action
 * @param {string} [look]
 */
export const entry = (name, title, detail, action, look = "") =>
  control({ class: `button entry ${look}` }, action, icon(name), html("span", {}, title, html("small", {}, detail)));

/** @param {Node[]} entries */
export const list = (entries) => html("ul", { class: "list" }, ...entries.map((item) => html("li", {}, item)));

/**
 * @typedef {{value: string, label: string, text?: string}} Choice
 * @typedef {object} ChooserLook
 * @property {boolean} [isBare] Shows neither its label nor the line.
 * @property {boolean} [isSpelt] Puts each choice's line on its button, where the labels would say little.
 * @property {boolean} [isMenu]
 */

/**
 * One of a few choices as buttons, or of many as a menu, with a line about the chosen one.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {ChooserLook} [look]
 */
export function chooser(label, choices, chosen, choose, { isBare, isSpelt, isMenu = choices.length > 7 } = {}) {
  const textOf = (/** @type {string} */ value) => choices.find((choice) => choice.value === value)?.text;
  const line = !isBare && (isMenu || !isSpelt) && textOf(chosen) ? html("small", {}, textOf(chosen)) : null;
  const caption = { class: isBare && "unseen" };
  const option = (/** @type {Choice} */ { value, label }) =>
    html("option", { value, selected: value === chosen }, label);
  const radio = (/** @type {Choice} */ choice) =>
    html(
      "label",
      { class: "button" },
      html("input", { type: "radio", name: label, value: choice.value, checked: choice.value === chosen }),
      isSpelt ? choice.text : choice.label,
    );
  const onchange = (/** @type {{target: HTMLInputElement, currentTarget: Element}} */ { target, currentTarget }) => {
    currentTarget.querySelector(":scope > small")?.replaceChildren(textOf(target.value) ?? "");
    attempt(() => choose(target.value));
  };
  return isMenu
    ? html(
        "label",
        { class: "field", "data-key": label, onchange },
        html("span", caption, label),
        html("select", { class: "input", name: label }, ...choices.map(option)),
        line,
      )
    : html(
        "fieldset",
        { class: "field", "data-key": label, onchange },
        html("legend", caption, label),
        html("div", { class: isSpelt ? "choices spelt" : "choices" }, ...choices.map(radio)),
        line,
      );
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} change
 */
export function toggle(label, detail, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked);
  const box = html("input", { type: "checkbox", name: label, checked, onchange });
  return html("label", { class: "switch" }, box, html("span", {}, html("b", {}, label), html("small", {}, detail)));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function nameField(label, value, change) {
  const input = html("input", {
    class: "input",
    name: label,
    value,
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: say("frame-name-optional"),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value),
  });
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/**
 * @param {string} look
 * @param {string} label For its button.
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(look, label, submit, ...children) {
  const go = control({ class: "button primary", type: "submit" }, submit, label);
  // Enter in a field clicks the button, which does the work.
  return html("form", { class: look, onsubmit: (event) => event.preventDefault() }, ...children, go);
}
