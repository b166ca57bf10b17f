/** The parts that give the pages around the game the board's look: wood, glass stones and faces. */

/** @import { Action } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
import { control } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {"red" | "green" | "blue" | "yellow" | "purple" | "white"} Glass */

/**
 * An icon on a glass stone.
 * @param {IconName} name
 * @param {Glass} glass
 */
export const gem = (name, glass) => html("span", { class: `gem ${glass}` }, icon(name));

/**
 * A large picture over a word or two.
 * @param {Node} picture
 * @param {string} title
 * @param {Action} action
 * @param {Child} [detail]
 */
export const tile = (picture, title, action, detail) =>
  control({ class: "button tile" }, action, picture, html("span", {}, title), html("small", {}, detail));

/**
 * A picture beside a line or two.
 * @param {Node} picture
 * @param {string} title
 * @param {Child} detail
 * @param {Action} action
 */
export const row = (picture, title, detail, action, look = "") =>
  control(
    { class: `button entry pictured ${look}` },
    action,
    picture,
    html("span", {}, title, html("small", {}, detail)),
  );

/**
 * One of several pictures. Each is named for a screen reader, and under the picture unless the look is `wordless`.
 * @param {string} label
 * @param {{value: string, label: string, picture: Node, note?: Child}[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {string} [look]
 */
export function gallery(label, choices, chosen, choose, look = "") {
  const items = choices.map(({ value, label: name, picture, note }) => {
    const onchange = () => choose(value);
    const radio = html("input", { type: "radio", name: label, value, checked: value === chosen, onchange });
    return html(
      "label",
      {},
      radio,
      picture,
      html("span", { class: look.includes("wordless") && "unseen" }, name),
      note,
    );
  });
  return html("div", { class: `gallery ${look}`, role: "radiogroup", "aria-label": label }, ...items);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) =>
  html("section", { class: "card stack" }, html("h2", {}, title), ...children);
