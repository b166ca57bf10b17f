/** A study that is open: its moves, the place in them, undoing, and keeping it on this device. */

/** @import { Kept } from "../memory/documents.js" */
/** @import { Side, StudyRequest, StudyView } from "../types.js" */
import { post } from "../api.js";
import { readDocument, removeDocument, watchDocuments, writeDocument } from "../memory/documents.js";
import { headingToStore } from "../memory/headings.js";
import { changePlayer, players } from "../memory/players.js";
import { shownName } from "../notation.js";
import { Problem } from "../problem.js";
import { queue } from "../queue.js";
import { say } from "../words.js";
import { follow, pathTo } from "./tree.js";

/**
 * @typedef {NonNullable<StudyRequest["edit"]>} Edit
 * @typedef {{text: string, at: number}} State
 * @typedef {State & {near: Side}} Body `text` is a record, and `near` the side at the bottom of the board.
 */

export const KIND = "study";
const MOST_UNDONE = 100;

/** @param {StudyView} tree */
function nameOf({ title, heading, names }) {
  const isNameless = (names.south || "South") === "South" && (names.north || "North") === "North";
  const [south, north] = [names.south || "South", names.north || "North"].map(shownName);
  return title || (isNameless ? heading : say("opener-players", { south, north }));
}

export class Study {
  /** @type {State[]} */
  earlier = [];
  /** @type {State[]} */
  undone = [];
  /** Changes go one after another, since each renumbers the nodes. */
  #inTurn = queue();
  /** Hears that the moves have changed. */
  changed = () => {};
  /** Hears of each try at keeping it. */
  saved = () => {};

  /**
   * @param {StudyView} tree
   * @param {Side} near
   * @param {Kept<Body> | null} kept
   */
  constructor(tree, near, kept = null) {
    this.tree = tree;
    this.at = tree.at;
    this.near = near;
    this.kept = kept;
    this.name = kept?.name ?? nameOf(tree);
    this.isSaved = kept !== null;
  }

  get node() {
    return this.tree.nodes[this.at];
  }

  #state() {
    return { text: this.tree.text, at: this.at };
  }

  /** A change is stored before it is shown, and shown even if it could not be. @param {StudyView} tree */
  async #become(tree) {
    if (tree.title !== this.tree.title) this.name = nameOf(tree);
    await this.#save(tree, tree.at).finally(() => {
      [this.tree, this.at] = [tree, tree.at];
      this.changed();
    });
  }

  async #save(tree = this.tree, at = this.at) {
    const { name, near } = this;
    const about = { rules: tree.rules, heading: headingToStore(tree), moves: tree.nodes.length - 1 };
    this.isSaved = false;
    try {
      this.kept = await writeDocument(KIND, { ...this.kept, name, about, body: { text: tree.text, at, near } });
      this.isSaved = true;
    } finally {
      this.saved();
    }
  }

  keep() {
    return this.#inTurn(() => this.#save());
  }

  /** Changes the study at its present place, as one step to undo, and keeps it. @param {Edit[]} edits */
  edit(...edits) {
    const [seen, path] = [this.tree, pathTo(this.tree, this.at)];
    const place = this.at;
    return this.#inTurn(async () => {
      const at = seen === this.tree ? place : follow(this.tree, path);
      // An earlier change has deleted the move that this one was meant for.
      if (this.tree.nodes[at].ply !== path.length) return;
      const before = { text: this.tree.text, at };
      let tree = { ...this.tree, at };
      for (const edit of edits) tree = await post("study", { text: tree.text, at: tree.at, edit });
      if (tree.text !== before.text) [this.earlier, this.undone] = [[...this.earlier, before].slice(-MOST_UNDONE), []];
      await this.#become(tree);
    });
  }

  /** @type {(from: "earlier" | "undone", to: "earlier" | "undone") => Promise<unknown>} */
  #restore(from, to) {
    return this.#inTurn(async () => {
      const state = this[from].at(-1);
      if (!state) return;
      const tree = await post("study", state);
      this[from].pop();
      this[to].push(this.#state());
      await this.#become(tree);
    });
  }

  undo() {
    return this.#restore("earlier", "undone");
  }

  redo() {
    return this.#restore("undone", "earlier");
  }

  /** Takes in what another tab makes of it. @param {AbortSignal} signal */
  watch(signal) {
    const catchUp = async (/** @type {string} */ id) => {
      if (id !== this.kept?.id || !this.isSaved) return;
      const { tree, kept, name } = await keptStudy(id, signal);
      const at = follow(tree, pathTo(this.tree, this.at));
      Object.assign(this, { tree, kept, name, at, earlier: [], undone: [] });
      this.changed();
    };
    // If that fails, the next change here keeps both versions.
    watchDocuments(KIND, (id) => this.#inTurn(() => catchUp(id)).catch(() => {}), signal);
  }
}

/** @type {(id: string, signal: AbortSignal) => Promise<Study>} */
export async function keptStudy(id, signal) {
  const kept = await readDocument(KIND, id);
  if (!kept) throw new Problem("not-found", say("studies-not-here"), false);
  const { text, at, near } = kept.body ?? {};
  return new Study(await post("study", { text: `${text}`, at }, { signal }), near === "N" ? "N" : "S", kept);
}

/** With what its practice has left to try again. @param {string} id */
export async function removeStudy(id) {
  await removeDocument(KIND, id);
  for (const player of players())
    changePlayer({ mistakes: player.mistakes.filter(({ line }) => line?.study !== id) }, player);
}
