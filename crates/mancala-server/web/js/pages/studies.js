/** The studies that this device keeps. */

/** @import { Visit } from "../main.js" */
/** @import { Heading } from "../memory/documents.js" */
import { gem, row } from "../lobby/parts.js";
import { listDocuments, watchDocuments } from "../memory/documents.js";
import { headingOf } from "../memory/headings.js";
import { askForRecord } from "../records.js";
import { KIND, removeStudy } from "../study/study.js";
import { button, iconButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { offeredRules, rulebook, ruleField } from "../ui/rule-fields.js";
import { line } from "../ui/stage.js";
import { dateText, say } from "../words.js";

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "short", year: "numeric" };

/** @param {Visit} visit */
export async function studiesPage({ signal, setTitle }) {
  let [studies, book] = await Promise.all([listDocuments(KIND), rulebook(offeredRules(), signal)]);
  const reload = async () => {
    studies = await listDocuments(KIND);
    redraw();
  };
  const chooseGame = async (/** @type {string} */ rules) => {
    book = await rulebook(rules, signal);
    redraw();
  };

  /** @param {Heading} study */
  function studyRow({ id, name, at, about }) {
    const game = headingOf({ rules: `${about?.rules}`, heading: `${about?.heading}` }, reload);
    const detail = say("studies-row", { game, count: Number(about?.moves), date: dateText(new Date(at), DAY) });
    const remove = () =>
      confirm(say("studies-remove-question", { name }), say("studies-remove-yes"), say("studies-remove-no"), () =>
        removeStudy(id).then(reload),
      );
    return html(
      "li",
      { class: "study-row", "data-key": id },
      row(gem("book", "green"), name || game, detail, `#/study/${id}`),
      iconButton("bin", say("studies-remove", { name }), remove),
    );
  }

  const { element, redraw } = view("div", { class: "page" }, () => [
    html(
      "div",
      { class: "card stack" },
      studies.length === 0 && line(say("studies-explanation")),
      ruleField(book.options[0], chooseGame, { isBare: true, isMenu: true }),
      button("plus", say("studies-new"), `#/study?${new URLSearchParams({ rules: book.rules })}`, "primary"),
      button("folder", say("opener-paste"), askForRecord),
    ),
    studies.length > 0 && html("ul", { class: "list" }, ...studies.map(studyRow)),
  ]);
  watchDocuments(KIND, () => attempt(reload), signal);
  setTitle(say("studies-title"));
  return element;
}
