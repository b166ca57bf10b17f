/** Errors, news, and the banner that says when the server is being looked for. */

import { Problem } from "../problem.js";
import { say } from "../words.js";
import { draw, html, kept } from "./dom.js";

const banner = html("div", { role: "status" });
const alert = html("div", { role: "alert" });
const news = html("div", { role: "status" });
const unsaved = html("div", { role: "status" });
export const notices = kept(html("div", { class: "notices" }, unsaved, banner, news, alert));
// A complaint belongs to the page on which it was made.
addEventListener("hashchange", () => draw(alert));

/** @param {boolean} isUnsaved */
export const showUnsaved = (isUnsaved) => draw(unsaved, isUnsaved && html("p", {}, say("frame-not-saved")));

/** @param {boolean} isReconnecting */
export const showReconnecting = (isReconnecting) =>
  draw(banner, isReconnecting && html("p", {}, say("frame-reconnecting")));

/** Says something that is no failure. @param {string} text */
export function inform(text) {
  const notice = kept(html("p", {}, text));
  draw(news, notice);
  setTimeout(() => notice.remove(), 8000);
}

/** @param {unknown} error */
export function sentenceFor(error) {
  if (error instanceof Problem) return error.message;
  reportError(error);
  return say("frame-fault");
}

/** @param {unknown} error */
export function complain(error) {
  const notice = kept(html("p", {}, sentenceFor(error)));
  if (notice.textContent === alert.textContent) return;
  draw(alert, notice);
  setTimeout(() => notice.remove(), 5000);
}

/**
 * Does some work, and tells the user if it fails. Work that was called off has not failed.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    complain(error);
  }
}
