/** A link as text to copy, as a code to read aloud and as a QR code. */

/** @import { Invitation } from "../types.js" */
import { post } from "../api.js";
import { button } from "../ui/controls.js";
import { html, svg } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

/** @param {string} text */
function qrCode(text) {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": "The link as a QR code", viewBox: "0 0 1 1" });
  attempt(async () => {
    /** @type {{rows: string[]}} */
    const { rows } = await post("qr", { text });
    const squares = rows.flatMap((row, y) => [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    picture.setAttribute("viewBox", `-4 -4 ${rows.length + 8} ${rows.length + 8}`);
    picture.append(svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }));
  });
  return picture;
}

/** @param {string} link */
export function linkToCopy(link) {
  const field = html("input", { class: "input", readonly: true, value: link, "aria-label": "Link" });
  const done = html("small", { role: "status" });
  const copy = async () => {
    field.select();
    // On a plain-HTTP household address there is no clipboard but the old one.
    const isCopied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    done.textContent = isCopied ? "Copied." : "The link is selected: copy it from here.";
  };
  return html("div", {}, html("div", { class: "row" }, field, button("copy", "Copy", copy)), done);
}

/** @param {Invitation} invitation */
export const invitationParts = ({ link, code, note }) => [
  qrCode(link),
  code && html("p", { class: "code" }, html("span", { class: "unseen" }, "Code: "), code),
  linkToCopy(link),
  note && html("small", {}, note),
];
