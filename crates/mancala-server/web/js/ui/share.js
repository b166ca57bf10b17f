/** Passing a link on: by the device's own share sheet, by copying it, or as a QR code. */

import { get, hasServer, post } from "../api.js";
import { say } from "../words.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { draw, html, kept, svg } from "./dom.js";
import { attempt } from "./notices.js";

/** @param {string} text */
export function qrCode(text) {
  const picture = kept(svg("svg", { class: "qr", role: "img", "aria-label": say("passing-qr"), viewBox: "0 0 1 1" }));
  attempt(async () => {
    const { rows } = await post("qr", { text });
    const squares = rows.flatMap((row, y) => [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    picture.setAttribute("viewBox", `-4 -4 ${rows.length + 8} ${rows.length + 8}`);
    draw(picture, svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }));
  });
  return picture;
}

/** @param {string} link */
export function linkToCopy(link) {
  const field = html("input", { class: "input", readonly: true, value: link, "aria-label": say("passing-link") });
  const done = html("small", { role: "status" });
  const copy = async () => {
    field.select();
    // On a plain-HTTP household address there is no clipboard but the old one.
    const isCopied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    draw(done, isCopied ? say("passing-copied") : say("passing-selected"));
  };
  return kept(html("div", {}, html("div", { class: "row" }, field, button("copy", say("passing-copy"), copy)), done));
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {string} address Of a page, such as `#/solver?moves=3`.
 */
export async function share(title, detail, address) {
  // This page's own address may work nowhere else, but it is better than none.
  const server = hasServer ? await get("address").catch(() => null) : null;
  const url = new URL(address, server ? `${server.base}/` : location.origin + location.pathname).href;
  const sheet = "share" in navigator && button("send", say("passing-share"), () => navigator.share({ url }), "primary");
  openDialog(title, html("p", {}, detail), sheet, linkToCopy(url), server?.note && html("small", {}, server.note));
}
