/** A study's moves in reading order, with each variation on a line of its own. */

/** @import { StudyView } from "../types.js" */
/** @import { StudyNode } from "./tree.js" */
import { moveText } from "../notation.js";
import { button, control } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { say } from "../words.js";
import { writtenMove } from "./tree.js";

/** A phone cannot draw thousands of buttons at each step, so a longer study comes in parts. */
const PART = 250;
/** A variation that lies deeper is indented no further. */
const DEEPEST_INDENT = 5;

/** A move as a screen reader says it. @param {StudyNode} node */
export const spokenMove = ({ number, label, marks }) =>
  [[number, moveText(label ?? "")].filter(Boolean).join(" "), ...(marks ?? []).map(({ name }) => name)].join(", ");

/** @param {string | null | undefined} text */
const note = (text) => text && html("span", { class: "remark", dir: "auto" }, text);

/**
 * @param {StudyView} tree
 * @param {number} current
 * @param {Set<number>} mistakes The nodes that the review blames.
 * @param {(at: number) => unknown} go
 */
export function moveList({ nodes }, current, mistakes, go) {
  const from = current - (current % PART);
  const to = Math.min(from + PART, nodes.length);
  /** @type {HTMLElement[]} */
  const lines = [];
  for (let at = from; at < to; at++) {
    const node = nodes[at];
    const { depth, opens, number, clock } = node;
    if (at === from || opens || depth !== nodes[at - 1].depth) {
      const says = depth > 0 ? say("analysis-variation", { depth }) : say("analysis-main-line");
      const look = `line depth-${Math.min(depth, DEEPEST_INDENT)}${opens ? " opens" : ""}`;
      lines.push(html("div", { class: look, role: "group", "aria-label": says }));
    }
    const spoken = mistakes.has(at) ? say("analysis-move-blamed", { move: spokenMove(node) }) : spokenMove(node);
    const attributes = {
      class: mistakes.has(at) ? "move blamed" : "move",
      "data-key": at,
      "aria-label": at > 0 && spoken,
      "aria-current": at === current && "true",
      // The arrows reach the others.
      tabindex: at === current ? 0 : -1,
    };
    const label = at > 0 ? writtenMove(node) : say("analysis-start");
    const move = control(attributes, () => go(at), number && html("small", {}, number), label);
    const parts = [note(node.intro), move, clock && html("small", {}, clock), note(node.note)];
    lines.at(-1)?.append(...parts.flatMap((part) => part || []));
  }
  return [
    from > 0 && button("back", say("analysis-earlier-moves"), () => go(from - 1)),
    ...lines,
    to < nodes.length && button("next", say("analysis-later-moves"), () => go(to)),
    nodes.length === 1 && html("p", { class: "soft" }, say("analysis-no-moves")),
  ];
}

/** Keeps the current move in view, and the focus on it if that is in the list. @param {HTMLElement} list */
export function revealCurrent(list) {
  const move = list.querySelector(".move[aria-current]");
  if (!(move instanceof HTMLElement)) return;
  const top = move.offsetTop - list.scrollTop;
  // The lower part is left for its note.
  if (top < 0 || top > list.clientHeight * 0.6) list.scrollTop = move.offsetTop - list.clientHeight / 4;
  if (document.activeElement?.matches(".move")) move.focus({ preventScroll: true });
}
