/** The explorer's two forms: whose games count, and where they come from. */

/** @import { Collection } from "./collections.js" */
import { defaultName, SIDES } from "../../notation.js";
import { button, chooser, iconButton, toggle } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { html } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { locale, say } from "../../words.js";

/** @typedef {{player: string, side: string}} Filter */

const MOST_OFFERED = 30;
const MOST_FAULTS_SHOWN = 200;

/**
 * @param {Filter} filter
 * @param {string[]} players
 * @param {(changes: Partial<Filter>) => void} change
 */
export function filterForm({ player, side }, players, change) {
  const lower = (/** @type {string} */ text) => text.toLocaleLowerCase(locale());
  const typed = lower(player.trim());
  const offered = players.filter((name) => !typed || lower(name).includes(typed)).slice(0, MOST_OFFERED);
  const field = html("input", {
    ...{ class: "input", type: "search", name: "player", list: "explorer-players", value: player, maxlength: 40 },
    placeholder: say("explorer-anybody"),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => change({ player: target.value }),
  });
  const sides = [
    { value: "", label: say("explorer-either-side") },
    ...SIDES.map((value) => ({ value, label: defaultName(value) })),
  ];
  return html(
    "details",
    { "data-key": "filter" },
    html("summary", {}, typed ? say("explorer-filtered", { name: player }) : say("explorer-filter")),
    html(
      "div",
      { class: "stack" },
      html("label", { class: "field" }, html("span", {}, say("explorer-player")), field),
      html("datalist", { id: "explorer-players" }, ...offered.map((value) => html("option", { value }))),
      typed && chooser(say("explorer-side"), sides, side, (side) => change({ side })),
    ),
  );
}

/** @param {Collection} collection */
export function showFaults({ name, faults }) {
  const shown = faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => html("p", { class: "note" }, fault));
  openDialog(
    name,
    faults.length > shown.length && html("p", {}, say("explorer-first-faults", { count: shown.length })),
    // It takes the focus, so that a long list opens at its top.
    html("div", { class: "stack", tabindex: 0, autofocus: true }, ...shown),
  );
}

/**
 * @param {boolean} isFolder
 * @param {(files: File[]) => unknown} take
 */
function pick(isFolder, take) {
  const onchange = () => attempt(() => take([...(picker.files ?? [])]));
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", multiple: true, webkitdirectory: isFolder, onchange });
  picker.click();
}

/** @param {((files: File[]) => unknown) | null} take Nothing while others are being read. */
export const addButtons = (take) =>
  html(
    "div",
    { class: "row" },
    button("plus", say("explorer-add-files"), take && (() => pick(false, take))),
    button("folder", say("explorer-add-folder"), take && (() => pick(true, take))),
  );

/**
 * @param {object} sources
 * @param {number} sources.own How many games were played here.
 * @param {Collection[]} sources.added
 * @param {Set<number>} sources.off The ids of those that do not count, with 0 for the games played here.
 * @param {(id: number, isOn: boolean) => void} use
 * @param {((id: number) => unknown) | null} remove
 */
export function sourcesForm({ own, added, off }, use, remove) {
  /** @type {(id: number, name: string, games: number) => Node} */
  const source = (id, name, games) => toggle(name, say("explorer-count", { games }), !off.has(id), (is) => use(id, is));
  const row = (/** @type {Collection} */ collection) => {
    const { id, name, games, faults } = collection;
    const question = say("explorer-remove-question", { name });
    const ask = () => confirm(question, say("explorer-remove-yes"), say("explorer-remove-no"), () => remove?.(id));
    return html(
      "div",
      { class: "row source", "data-key": id },
      source(id, name, games.length),
      faults.length > 0 && button(null, say("explorer-faults", { count: faults.length }), () => showFaults(collection)),
      iconButton("bin", say("explorer-remove", { name }), remove && ask),
    );
  };
  return html(
    "details",
    { "data-key": "sources" },
    html("summary", {}, say("explorer-sources")),
    source(0, say("explorer-own-games"), own),
    ...added.map(row),
    html("small", {}, say("explorer-kept-here")),
  );
}
