/** Says how safe the players and games are, and offers the ways to carry them elsewhere. */

import { hasServer } from "../api.js";
import { offerCopy, pickBackup, saveBackup } from "../memory/backup.js";
import { isBehind, ownCopy } from "../memory/copy.js";
import { keptGames } from "../memory/games.js";
import { isBlank } from "../memory/players.js";
import { trouble } from "../memory/trouble.js";
import { Problem } from "../problem.js";
import { say } from "../words.js";
import { button, entry, form } from "./controls.js";
import { openDialog } from "./dialog.js";
import { draw, html, view } from "./dom.js";
import { line } from "./stage.js";

/** An iPad calls itself a Macintosh. Every browser on one has Safari's storage. */
const IS_IOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const IS_APP = Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
const HAS_SEVEN_DAYS = IS_IOS && !IS_APP;
/** Somebody with fewer may have more elsewhere. */
const FEW_GAMES = 3;

let [isPersistent, hasAsked] = [false, false];

/** A page that is not on HTTPS has no answer. @param {Promise<boolean> | undefined} answer */
async function hear(answer) {
  isPersistent ||= (await answer?.catch(() => false)) === true;
  dispatchEvent(new Event("safety"));
}

hear(navigator.storage?.persisted?.());
addEventListener("saving", () => {
  // Firefox asks the user, who should have something to lose by then.
  if (hasAsked || isBlank()) return;
  hasAsked = true;
  hear(navigator.storage?.persist?.());
});

function browserSafety() {
  if (trouble()) return line(trouble(), "bad");
  if (isPersistent) return line(say("keeping-persistent"), "good");
  if (HAS_SEVEN_DAYS) return line(say("keeping-seven-days"), "bad");
  return line(say("keeping-may-delete"), "soft");
}

function serverSafety() {
  if (isBehind) return line(say("keeping-copy-behind"), "bad");
  return ownCopy() && line(say("keeping-copy-safe"), "good");
}

function showKey() {
  openDialog(
    say("keeping-key"),
    html("p", { class: "key" }, ownCopy()?.key),
    line(say("keeping-key-advice")),
    line(say("keeping-key-warning"), "bad"),
  );
}

function keyForm() {
  const plain = { autocomplete: "off", spellcheck: "false", autocapitalize: "characters" };
  const input = html("input", {
    class: "input",
    "aria-label": say("keeping-key"),
    placeholder: say("keeping-key"),
    ...plain,
  });
  const refusal = html("p", { class: "bad", role: "alert" });
  const look = () =>
    offerCopy(input.value).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      draw(refusal, error.message);
    });
  return [
    form("row", say("keeping-find"), look, input),
    refusal,
    html(
      "small",
      {},
      say("keeping-key-lost"),
      html("code", { class: "command" }, say("keeping-lost-key-command", { option: "--lost-key" })),
    ),
  ];
}

const saveButton = () => button("download", say("keeping-save"), saveBackup);
const addButton = () => button("folder", say("keeping-add"), pickBackup);

function bringBack() {
  const ways = hasServer ? keyForm() : [line(say("keeping-save-there"))];
  openDialog(say("keeping-bring-back"), ...ways, addButton());
}

function leadHome() {
  const add = say("keeping-step-share");
  const open = say("keeping-step-open");
  const key = ownCopy()?.key;
  /** @type {import("./dom.js").Child[][]} */
  const steps = [[add], [open]];
  if (key) steps.push([say("keeping-step-key"), html("p", { class: "key" }, key)]);
  else if (!hasServer && !isBlank()) {
    steps.unshift([say("keeping-step-save"), saveButton()]);
    steps.push([say("keeping-step-file")]);
  }
  const items = steps.map((step) => html("li", {}, ...step));
  openDialog(say("keeping-steps-title"), html("ol", { class: "stack steps" }, ...items));
}

const homeScreenOffer = () =>
  HAS_SEVEN_DAYS && entry("phone", say("keeping-home-screen"), say("keeping-home-screen-detail"), leadHome, "offer");

/** For the settings and the player's page. */
export const keeping = () => [
  browserSafety(),
  hasServer && serverSafety(),
  homeScreenOffer(),
  hasServer &&
    html(
      "div",
      { class: "row" },
      button(null, say("keeping-show-key"), ownCopy() && showKey),
      button(null, say("keeping-use-key"), bringBack),
    ),
  html("div", { class: "row" }, saveButton(), addButton()),
];

/** For the home page. @param {AbortSignal} signal */
export function keepingOffers(signal) {
  const isNew = keptGames().length < FEW_GAMES;
  const { element, redraw } = view("div", { class: "stack offers" }, () => [
    line(trouble(), "bad"),
    !isPersistent && homeScreenOffer(),
    isNew && entry("people", say("keeping-returning"), say("keeping-returning-detail"), bringBack),
  ]);
  addEventListener("safety", redraw, { signal });
  return element;
}
