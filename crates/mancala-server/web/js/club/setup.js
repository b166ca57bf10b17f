/** The form for a new tournament. Only the names are needed: the game brings the rest. */

/** @import { Changes } from "./desk.js" */
import { post } from "../api.js";
import { gameGallery } from "../lobby/emblems.js";
import { gameOf } from "../memory/progress.js";
import { dayOf, erase, read, write } from "../memory/storage.js";
import { Problem } from "../problem.js";
import { newestOnly, pause } from "../time.js";
import { button } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { offeredRules, rulebook } from "../ui/rule-fields.js";
import { say } from "../words.js";
import { addTournament } from "./desk.js";
import { openTournament, pickFile } from "./files.js";
import { clubMembers } from "./members.js";
import { namesBox } from "./names.js";
import { apartField, settingsFields, termsOf } from "./settings.js";

/** Names that were typed outlast a flat battery. */
const DRAFT = "mancala.new-tournament";
const TYPING_PAUSE = 400;

/**
 * @param {boolean} hasClub
 * @param {AbortSignal} signal
 */
export async function setupForm(hasClub, signal) {
  const household = offeredRules();
  /** @type {{rules: string, text: string, changes: Changes}} */
  let draft = { rules: household, text: "", changes: {}, ...read(DRAFT) };
  const settingSteps = () => [
    { do: "set", rules: draft.rules, date: dayOf() },
    { do: "set", ...draft.changes },
  ];
  const steps = () => [...settingSteps(), ...(draft.text.trim() ? [{ do: "add-names", text: draft.text }] : [])];
  let [book, { view: preview }] = await Promise.all([
    rulebook(draft.rules, signal),
    post("tournament", {}, { signal }),
  ]);
  let refusal = "";
  const nextPreview = newestOnly(signal);

  const refresh = async (wait = 0) => {
    const asking = nextPreview();
    await pause(wait, asking);
    asking.throwIfAborted();
    try {
      [preview, refusal] = [(await post("tournament", { steps: steps() }, { signal: asking })).view, ""];
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      refusal = error.message;
    }
  };
  /** @type {(changes: Partial<typeof draft>, wait?: number) => Promise<void>} */
  const edit = (changes, wait) => {
    draft = { ...draft, ...changes };
    write(DRAFT, draft);
    redraw();
    return attempt(() => refresh(wait).then(redraw));
  };
  const change = (/** @type {Changes} */ changes) => {
    preview = { ...preview, settings: { ...preview.settings, ...changes } };
    return edit({ changes: { ...draft.changes, ...changes } });
  };
  const chooseGame = (/** @type {string} */ game) => {
    const [games, ...others] = book.options;
    const choices = games.choices.map((choice) => ({ ...choice, chosen: choice.value === game }));
    book = { ...book, options: [{ ...games, choices }, ...others] };
    return edit({ rules: game === gameOf(household) ? household : game });
  };
  const start = (/** @type {object[]} */ more, /** @type {string} */ tab) => async () => {
    const { id } = await addTournament(await post("tournament", { steps: [...steps(), ...more] }));
    erase(DRAFT);
    location.assign(`#/tournament/${id}${tab}`);
  };

  await refresh();
  const { element, redraw } = view("div", { class: "page setup" }, () => [
    html(
      "section",
      { class: "card stack" },
      ...namesBox(draft.text, (text) => edit({ text }, TYPING_PAUSE), hasClub && clubMembers),
      html(
        "p",
        { role: "status", class: refusal ? "bad" : "soft" },
        refusal || say("entry-count", { count: preview.players.length }),
      ),
      apartField(preview, change),
    ),
    html(
      "section",
      { class: "card stack" },
      html("h2", {}, say("setup-which-game")),
      gameGallery(book, chooseGame),
      html("p", {}, html("b", {}, preview.game), html("br", {}), termsOf(preview)),
      html(
        "details",
        {},
        html("summary", {}, say("entry-settings")),
        html("div", { class: "stack" }, ...settingsFields(preview, change)),
      ),
    ),
    button("check", say("entry-later"), start([], "/players")),
    button("folder", say("desk-open-file"), () => pickFile(openTournament)),
    button(null, say("desk-pair", { round: 1 }), start([{ do: "pair" }], ""), "primary pinned"),
  ]);
  return element;
}
