/** The analysis board's keys. The board itself takes the pits' numbers. */

/** @import { Screen } from "./screen.js" */
import { attempt } from "../ui/notices.js";
import { deleteMove } from "./note.js";
import { endOfLine } from "./tree.js";

/** Where a key leads, if anywhere. @type {(screen: Screen, key: string) => number | null | undefined} */
function placeFor({ study: { tree, node, at } }, key) {
  const siblings = at > 0 ? tree.nodes[node.parent ?? 0].children : [];
  return {
    ArrowLeft: node.parent,
    ArrowRight: node.children[0],
    ArrowUp: siblings[siblings.indexOf(at) - 1],
    ArrowDown: siblings[siblings.indexOf(at) + 1],
    Home: 0,
    End: endOfLine(tree, at),
  }[key];
}

/** @type {(screen: Screen, event: KeyboardEvent) => (() => unknown) | false} */
function workFor(screen, { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  const { study, tab } = screen;
  if (altKey) return false;
  // A Cyrillic keyboard has no Z, and a French one has it elsewhere.
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  if (ctrlKey || metaKey) return isZ && (() => (shiftKey ? study.redo() : study.undo()));
  if (key === "Delete") return tab === "moves" && study.at > 0 && !repeat && (() => deleteMove(study));
  const place = placeFor(screen, key);
  return typeof place === "number" && (() => screen.go(place));
}

/** @param {Screen} screen */
export function listenForKeys(screen) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    const work = !isTaken && !event.defaultPrevented && workFor(screen, event);
    if (!work) return;
    event.preventDefault();
    attempt(work);
  };
  addEventListener("keydown", press, { signal: screen.signal });
}
