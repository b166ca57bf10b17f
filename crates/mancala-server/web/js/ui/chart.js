/** The value over a game, which is also the slider that goes through it. */

/** @import { ReviewedMove } from "../types.js" */
import { html, svg } from "./dom.js";

/**
 * @param {number[]} values For the side at the top, at the start and after each move.
 * @param {ReviewedMove[]} slips The moves to mark.
 * @param {[string, string]} names Of the sides at the top and at the bottom.
 * @param {(ply: number) => void} seek
 */
export function valueChart(values, slips, names, seek) {
  const [last, height] = [Math.max(1, values.length - 1), Math.max(8, ...values.map(Math.abs)) * 1.25];
  const points = values.map((value, ply) => `${ply} ${-value}`).join("L");
  const cursor = svg("path", { class: "cursor" });
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Move" });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const picture = svg(
    "svg",
    { viewBox: `0 ${-height} ${last} ${2 * height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `M0 0L${points}V0z` }),
    svg("path", { d: `M0 0H${last}` }),
    svg("path", { class: "curve", d: `M${points}` }),
    cursor,
    ...slips.map(({ ply }) => svg("path", { class: "slip", d: `M${ply} ${-values[ply]}h0.001` })),
  );
  return {
    element: html(
      "div",
      { class: "chart" },
      picture,
      ...names.map((name) => html("small", {}, `${name} ahead`)),
      slider,
    ),
    /** @param {number} ply */
    showAt(ply) {
      slider.value = `${ply}`;
      cursor.setAttribute("d", `M${ply} ${-height}V${height}`);
    },
  };
}
