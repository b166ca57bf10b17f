/** Prints the service's sheets in place of the screen. */

/** @import { Desk } from "./desk.js" */
import { post } from "../api.js";
import { html } from "../ui/dom.js";

/**
 * The sheet lies in a shadow root, where the page's styles do not reach it.
 * @param {{style: string, body: string}} paper The service has escaped all users' text in it.
 * @param {string} [name] Whose it is.
 */
export function printPaper({ style, body }, name) {
  const [sheet, pages] = [new CSSStyleSheet(), new CSSStyleSheet()];
  sheet.replaceSync(style);
  for (const rule of sheet.cssRules) if (rule instanceof CSSPageRule) pages.insertRule(rule.cssText);
  const printout = html("div", { class: "printout" });
  const root = printout.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(...new DOMParser().parseFromString(body, "text/html").body.children);
  if (name) for (const title of root.querySelectorAll("h2")) title.before(html("p", {}, html("b", {}, name)));
  document.querySelector(".printout")?.remove();
  document.body.prepend(printout);
  document.adoptedStyleSheets = [pages];
  document.documentElement.classList.add("printing");
  print();
  // On a phone `print` returns while the sheet is still being read.
  const putAway = () => {
    if (document.adoptedStyleSheets[0] === pages) document.adoptedStyleSheets = [];
    document.documentElement.classList.remove("printing");
    printout.remove();
  };
  for (const type of ["pointerdown", "keydown", "hashchange"]) addEventListener(type, putAway, { once: true });
}

/**
 * @param {Desk} desk
 * @param {string[]} sheets
 * @param {number} [round] Without it, the last.
 */
export async function printSheets(desk, sheets, round) {
  const { text } = await post("tournament/export", { file: desk.file(), format: "html", sheets, round });
  // The page's security policy allows no style element.
  const [head, style, rest] = text.split(/<\/?style>/);
  printPaper({ style, body: head + rest });
}
