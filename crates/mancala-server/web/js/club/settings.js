/** The fields of a tournament's settings, before it starts and while it runs. */

/** @import { TieBreak, TournamentSystem, TournamentView } from "../types.js" */
/** @import { Changes } from "./desk.js" */
import { chooser, toggle } from "../ui/controls.js";
import { attempt } from "../ui/notices.js";
import { say } from "../words.js";
import { field } from "./parts.js";

/** @param {string} id Of a system or a tie-break. */
const explanation = (id) =>
  ({
    swiss: say("entry-swiss"),
    "round-robin": say("entry-round-robin"),
    "double-round-robin": say("entry-double-round-robin"),
    "knock-out": say("entry-knock-out"),
    "head-to-head": say("entry-head-to-head"),
    "sonneborn-berger": say("entry-sonneborn-berger"),
    buchholz: say("entry-buchholz"),
    stones: say("entry-stones"),
    sets: say("entry-most-sets"),
    wins: say("entry-most-wins"),
  })[id];

/** @param {{id: string, label: string}} choice */
const explained = ({ id, label }) => ({ value: id, label, text: explanation(id) });

/** Such as "Swiss, 5 rounds". @param {TournamentView} view */
export function termsOf({ settings: { system, rounds, sets }, choices }) {
  return say("entry-terms", { system: choices.systems.find(({ id }) => id === system)?.label ?? "", rounds, sets });
}

/**
 * A menu for each tie-break, and one for a further one.
 * @param {TournamentView} view
 * @param {(changes: Changes) => unknown} change
 */
function tieBreakFields({ settings: { tie_breaks: chosen }, choices }, change) {
  return choices.tie_breaks.slice(0, chosen.length + 1).map((_, at) => {
    const choose = (/** @type {string} */ value) => {
      const picked = value ? [/** @type {TieBreak} */ (value)] : [];
      return change({ tie_breaks: [...new Set([...chosen.slice(0, at), ...picked, ...chosen.slice(at + 1)])] });
    };
    const open = choices.tie_breaks
      .filter(({ id }) => !chosen.slice(0, at).some((taken) => taken === id))
      .map(explained);
    const label = say("entry-tie-break", { number: at + 1 });
    return chooser(label, [...open, { value: "", label: say("entry-no-tie-break") }], chosen[at] ?? "", choose, {
      isMenu: true,
    });
  });
}

/**
 * @param {TournamentView} view
 * @param {(changes: Changes) => unknown} change
 */
export function apartField({ settings, players }, change) {
  const keep = (/** @type {boolean} */ keep_apart) => attempt(() => change({ keep_apart }));
  return (
    settings.system === "swiss" &&
    players.some(({ group }) => group) &&
    toggle(say("entry-apart"), say("entry-apart-detail"), settings.keep_apart, keep)
  );
}

/**
 * @param {TournamentView} view
 * @param {(changes: Changes) => unknown} change
 */
export function settingsFields(view, change) {
  const { settings, choices, rounds, title } = view;
  /** @type {(label: string, key: "rounds" | "sets") => Node} */
  const count = (label, key) =>
    field(label, { type: "number", min: 1, value: settings[key] }, (value) =>
      change({ [key]: Math.max(1, Math.round(Number(value))) }),
    );
  const chooseSystem = (/** @type {string} */ value) => change({ system: /** @type {TournamentSystem} */ (value) });
  return [
    field(say("entry-title"), { value: settings.name, placeholder: title, maxlength: 80 }, (name) => change({ name })),
    field(say("entry-date"), { type: "date", value: settings.date }, (date) => date && change({ date })),
    rounds.length === 0 && chooser(say("entry-system"), choices.systems.map(explained), settings.system, chooseSystem),
    settings.system === "swiss" && count(say("entry-rounds"), "rounds"),
    rounds.length === 0 && count(say("entry-sets"), "sets"),
    ...(settings.system === "knock-out" ? [] : tieBreakFields(view, change)),
  ];
}
