/** @import { Visit } from "../main.js" */
/** @import { Entry, Pictures } from "../types.js" */
import { get } from "../api.js";
import { movingPicture } from "../board/picture.js";
import { startGame } from "../game/start.js";
import { gameGallery } from "../lobby/emblems.js";
import { canSpeak, speak, watchVoice } from "../speech.js";
import { button, iconButton } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { rulebook, rulesAskedFor } from "../ui/rule-fields.js";
import { say } from "../words.js";

const GLASSES = ["red", "green", "blue", "purple"];

/**
 * One rule: its picture, and its words to read or to hear.
 * @param {Entry} rule
 * @param {number} at
 * @param {Node | undefined} picture
 */
function ruleCard({ title: name, text }, at, picture) {
  const title = html(
    "div",
    { class: "title" },
    html("b", { class: `gem ${GLASSES[at % GLASSES.length]}`, "aria-hidden": "true" }, `${at + 1}`),
    html("h3", {}, name),
    canSpeak() && iconButton("speaker", say("rules-page-read-aloud", { section: name }), () => speak(text)),
  );
  return html("section", { class: picture ? "card rule pictured" : "card rule" }, title, html("p", {}, text), picture);
}

/**
 * @param {string} title
 * @param {Pick<Entry, "title" | "sentence">[]} entries
 */
function glossary(title, entries) {
  const terms = entries.flatMap((term) => [html("dt", {}, term.title), html("dd", {}, term.sentence)]);
  return html("details", { class: "card" }, html("summary", {}, title), html("dl", {}, ...terms));
}

/** @param {Visit} visit */
export async function rulesPage({ query, signal, setTitle }) {
  let book = await rulebook(rulesAskedFor(query), signal);
  /** @type {Pictures} */
  const { pictures } = await get(`pictures?${new URLSearchParams({ rules: book.rules })}`, signal);
  const titleOf = (/** @type {string} */ section) => book.sections.find(({ id }) => id === section)?.title ?? "";
  const moving = new Map(
    pictures.map((picture) => [
      picture.section,
      movingPicture(picture, titleOf(picture.section), book.pit_labels, signal),
    ]),
  );
  const about = [
    { title: say("rules-page-other-words"), sentence: book.other_words },
    { title: say("rules-page-history"), sentence: book.history },
  ];
  const words = view("div", { class: "stack" }, () => [
    ...book.sections.map((rule, at) => ruleCard(rule, at, moving.get(rule.id))),
    glossary(say("rules-page-strategies"), book.strategies),
    glossary(say("rules-page-about"), about),
  ]);
  const reread = async () => {
    book = await rulebook(book.rules, signal);
    words.redraw();
  };
  addEventListener("settings", () => attempt(reread), { signal });
  watchVoice(signal, words.redraw);
  setTitle(say("rules-page-title"));
  return html(
    "div",
    { class: "page wide" },
    gameGallery(book, (rules) => location.replace(`#/rules?rules=${rules}`), "shelf"),
    html("h2", {}, say("rules-page-heading", { game: book.heading })),
    words.element,
    button(
      "play",
      say("rules-page-play"),
      () => startGame({ opponent: "computer", rules: book.rules }),
      "primary pinned",
    ),
  );
}
