/** The opening explorer: what was played in a position, in the games played here and in files that were added. */

/** @import { Evaluation, Move, Outcome } from "../types.js" */
/** @import { Game } from "./explorer/collections.js" */
/** @import { Found } from "./explorer/look-up.js" */
import { post, retry } from "../api.js";
import { SIDES } from "../notation.js";
import { newestOnly } from "../time.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { say } from "../words.js";
import { addButtons, filterForm, showFaults, sourcesForm } from "./explorer/choices.js";
import { add, collections, keptCount, load, remove } from "./explorer/collections.js";
import { movesTable, newestGames } from "./explorer/findings.js";
import { distinct, gamesBy, lookUp, playersIn } from "./explorer/look-up.js";
import { ownGames } from "./explorer/own-games.js";

/**
 * @typedef {object} Board
 * @property {string} rules
 * @property {string} position
 * @property {{pit: Move, label: string}[]} moves Every legal move.
 * @property {(Evaluation & {pit: Move})[]} [values] The engine's, once it has some.
 */

/**
 * @typedef {object} OpenedGame
 * @property {string} rules
 * @property {string} start
 * @property {Move[]} moves
 * @property {{south: string, north: string}} names
 * @property {Outcome} [result]
 * @property {number} ply After how many moves it reached the position.
 * @property {string} [text] As its file had it, with any notes.
 */

/** The choices last from one board to the next. */
const filter = { player: "", side: "" };
/** @type {Set<number>} */
const off = new Set();

/**
 * @param {object} host
 * @param {AbortSignal} host.signal
 * @param {() => void} host.changed Hears that the view would differ.
 * @param {(move: Move) => unknown} host.play
 * @param {(game: OpenedGame) => unknown} host.open
 */
export function createExplorer({ signal, changed, play, open }) {
  /** `all` are those of the chosen sources, and `counted` those that pass the filter. @type {Game[][]} */
  let [own, all, counted] = [[], [], []];
  /** @type {string[]} */
  let players = [];
  /** @type {"loading" | "adding" | null} */
  let work = "loading";
  /** @type {{board: string, key?: number, found?: Found}} */
  let shown = { board: "" };
  const [nextKey, nextAdding] = [newestOnly(signal), newestOnly(signal)];

  function refilter() {
    counted = filter.player.trim() ? gamesBy(all, players, filter.player, filter.side) : all;
    shown.found = undefined;
    changed();
  }

  function gather() {
    const added = [...collections.values()].flatMap(({ id, games }) => (off.has(id) ? [] : games));
    all = distinct(off.has(0) ? [] : own, added);
    players = playersIn(all);
    refilter();
  }

  /**
   * @param {typeof work} kind
   * @param {() => Promise<unknown>} task
   */
  async function during(kind, task) {
    work = kind;
    await attempt(task);
    work = null;
    if (!signal.aborted) gather();
  }

  /** @type {(rules: string) => (files: File[]) => Promise<void>} */
  const adding = (rules) => (files) =>
    during("adding", async () => {
      const before = collections.size;
      changed();
      await add(files, rules, nextAdding(), changed);
      const added = [...collections.values()][before];
      if (added?.faults.length > 0) showFaults(added);
    });

  /** Nothing until the position's key has come. @param {Board} board */
  function foundAt({ rules, position }) {
    if (shown.board !== `${rules} ${position}`) {
      const signal = nextKey();
      shown = { board: `${rules} ${position}` };
      attempt(async () => {
        const { keys } = await retry(() => post("openings/keys", { games: [{ rules, position }] }, { signal }), signal);
        shown.key = keys[0][0];
        changed();
      });
    }
    if (shown.key === undefined) return null;
    const mover = SIDES.find((side) => position.endsWith(side));
    shown.found ??= lookUp(counted, shown.key, mover);
    return shown.found;
  }

  /** @param {Found | null} found */
  function status(found) {
    if (work) return say("explorer-reading", { games: keptCount() });
    if (own.length + collections.size === 0) return say("explorer-empty");
    return found ? say("explorer-reached", { games: found.games }) : "…";
  }

  /** @type {(id: number, isOn: boolean) => void} */
  function use(id, isOn) {
    if (isOn) off.delete(id);
    else off.add(id);
    gather();
  }

  /** @param {Partial<typeof filter>} changes */
  function changeFilter(changes) {
    Object.assign(filter, changes);
    refilter();
  }

  during("loading", async () => {
    own = await ownGames(signal);
    await load(changed);
  });

  return {
    /** @param {Board} board */
    view(board) {
      const found = foundAt(board);
      const sources = { own: own.length, added: [...collections.values()], off };
      return html(
        "div",
        { class: "explorer" },
        html("p", { "aria-live": work ? "off" : "polite" }, status(found)),
        work === "adding" && button("close", say("explorer-stop"), nextAdding),
        movesTable(board, found, play),
        html("small", {}, say("explorer-key")),
        filterForm(filter, players, changeFilter),
        sourcesForm(sources, use, work ? null : (id) => remove(id).then(gather)),
        addButtons(work ? null : adding(board.rules)),
        found && newestGames(board, found, open),
      );
    },
  };
}
