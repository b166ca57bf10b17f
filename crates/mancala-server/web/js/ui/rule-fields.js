/** The fields that choose a rule set, made from the server's list of options. */

/** @import { Rulebook, RuleOption } from "../types.js" */
import { get } from "../api.js";
import { capitalised, gameName } from "../notation.js";
import { chooser } from "./controls.js";

/** @type {Record<string, string>} */
const LABELS = { preset: "Game", pits: "Pits in a row", stones: "Stones in a pit", end: "Ending", pie: "Pie rule" };

/**
 * @param {string | null} rules
 * @param {AbortSignal} signal
 * @returns {Promise<Rulebook>}
 */
export const rulebook = (rules, signal) => get(`rules?${new URLSearchParams({ rules: rules ?? "kalah" })}`, signal);

/**
 * @param {RuleOption} option
 * @param {(rules: string) => unknown} choose
 * @param {{isBare?: boolean, isMenu?: boolean}} [look]
 */
export function ruleField({ key, choices }, choose, look) {
  const named = choices.map(({ value, text }) => ({ value, text, label: gameName(value) }));
  const rulesFor = (/** @type {string} */ value) => choices.find((choice) => choice.value === value)?.rules ?? "";
  return chooser(
    LABELS[key] ?? capitalised(key),
    named,
    choices.find(({ chosen }) => chosen)?.value ?? "",
    (value) => choose(rulesFor(value)),
    look,
  );
}
