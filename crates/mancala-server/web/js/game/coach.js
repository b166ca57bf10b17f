/** What helps a player to choose: previews, threat warnings and hints. */

/** @import { Mark } from "../board/marks.js" */
/** @import { Advice, Place, Previews } from "../types.js" */
/** @import { Table } from "./table.js" */
import { insist, post } from "../api.js";
import { moveMark, pathMarks, threatMarks } from "../board/marks.js";
import { settings } from "../memory.js";
import { html } from "../ui/dom.js";
import { line } from "../ui/stage.js";

/** Smaller threats are part of every game. */
const WORTH_A_WARNING = 3;

/** For one position. */
export class Coach {
  /** @type {Previews | null} */
  #previews = null;
  /** @type {Advice | "thinking" | null} */
  #advice = null;
  /** @type {Place | null} */
  pointed = null;

  /**
   * @param {Table} table
   * @param {AbortSignal} signal Aborts when the position changes.
   * @param {() => void} changed
   */
  constructor(table, signal, changed) {
    this.table = table;
    this.signal = signal;
    this.changed = changed;
  }

  async look() {
    const { signal } = this;
    this.#previews = await insist(() => post("position", this.table.question(), { signal }), signal);
    this.changed();
  }

  async hint() {
    this.#advice = "thinking";
    this.changed();
    try {
      this.#advice = await post("analysis", this.table.question(), { signal: this.signal });
    } finally {
      if (this.#advice === "thinking") this.#advice = null;
      this.changed();
    }
  }

  #preview() {
    return this.#previews?.previews.find(({ pit }) => pit === this.pointed?.pit);
  }

  /** The worst that the opponent could do: after the pit that is pointed at, or else now. */
  #threat() {
    const { hints, ply } = this.table.game;
    const [worst] = (this.#preview() ?? this.#previews)?.threats ?? [];
    return hints && ply > 0 && settings().warnings && worst?.stones >= WORTH_A_WARNING ? worst : undefined;
  }

  /** @returns {Mark[]} */
  marks() {
    const [preview, advice, { mover }] = [this.#preview(), this.#advice, this.table.game];
    const best = mover && advice && advice !== "thinking" ? moveMark(mover, advice.best, "best", "best") : [];
    return [...threatMarks(this.#threat()), ...best, ...(preview && settings().preview ? pathMarks(preview) : [])];
  }

  /** The hint, if one was asked for. */
  advice() {
    if (this.#advice === "thinking") return line("Thinking…", "soft");
    const [move, ...rest] = this.#advice?.hint ?? [];
    // One reason and the verdict are all that a phone has room for.
    const why = [...rest.slice(0, -1).slice(0, 1), ...rest.slice(-1)].join(" ");
    return move ? html("p", {}, html("b", { class: "good" }, move), ` ${why}`) : null;
  }

  /** The preview and the warning. */
  remarks() {
    const [preview, threat] = [this.#preview(), this.#threat()];
    const warning = threat && `${preview ? "Careful! After that:" : "Watch out!"} ${threat.text}`;
    return { preview: settings().preview ? line(preview?.summary, "good") : null, warning: line(warning, "bad") };
  }
}
