/** Ways through a study's moves. A node is known by its place in the service's list, and the start is 0. */

/** @import { Move, Question, StudyView } from "../types.js" */
import { moveText } from "../notation.js";

/** @typedef {StudyView["nodes"][number]} StudyNode */

/** @type {(tree: StudyView, at: number) => Move[]} */
export function pathTo({ nodes }, at) {
  const moves = [];
  for (let node = nodes[at]; node.move; node = nodes[node.parent ?? 0]) moves.push(node.move);
  return moves.reverse();
}

/** @type {(tree: StudyView, at: number, move: Move) => number | undefined} */
export const childBy = ({ nodes }, at, move) =>
  nodes[at].children.find((child) => `${nodes[child].move}` === `${move}`);

/** As far along these moves as the study goes. @type {(tree: StudyView, moves: Move[]) => number} */
export function follow(tree, moves) {
  let at = 0;
  for (const move of moves) {
    const child = childBy(tree, at, move);
    if (child === undefined) break;
    at = child;
  }
  return at;
}

/** @type {(tree: StudyView, at: number) => number} */
export function endOfLine({ nodes }, at) {
  while (nodes[at].children.length > 0) at = nodes[at].children[0];
  return at;
}

/** The node of the main line that a node's variation leaves. @type {(tree: StudyView, at: number) => number} */
export function onMainLine({ nodes }, at) {
  while (nodes[at].depth > 0) at = nodes[at].parent ?? 0;
  return at;
}

/** @param {StudyView} tree */
export const mainMoves = (tree) => pathTo(tree, tree.main[tree.main.length - 1]);

/** Whether it is more than a game's moves. @param {StudyView} tree */
export const isAnnotated = ({ nodes, title }) =>
  Boolean(title) || nodes.some(({ depth, note, marks }) => depth > 0 || note || marks);

/** @type {(tree: StudyView, at: number) => Question} */
export const questionAt = (tree, at) => ({
  rules: tree.rules,
  position: tree.start,
  moves: pathTo(tree, at),
  ...tree.names,
});

/** A move with its marks, as a record has it. @param {StudyNode} node */
export const writtenMove = ({ label, marks }) =>
  moveText(label ?? "") + (marks ?? []).map(({ mark }) => (mark.startsWith("$") ? ` ${mark}` : mark)).join("");
