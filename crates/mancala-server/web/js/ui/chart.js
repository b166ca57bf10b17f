/** Charts: the value over a game, and a player's figures over time. */

import { dateText, locale, say } from "../words.js";
/** @import { ReviewedMove } from "../types.js" */
import { html, kept, svg } from "./dom.js";

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "short", timeZone: "UTC" };
const MOST_POINTS = 300;

/**
 * A point for each game, evenly spaced; or, of very many, for some of them.
 * @param {string} title
 * @param {{date: string, value: number}[]} all
 * @param {[number, number]} [range] Without it, the hundreds around the values.
 * @param {"" | "%"} [unit]
 */
export function historyChart(title, all, range, unit = "") {
  const step = Math.ceil(all.length / MOST_POINTS);
  const history = all.filter((_, at) => at % step === 0 || at === all.length - 1);
  const values = history.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [low, high] = range ?? [Math.floor(least / 100) * 100, Math.floor(most / 100) * 100 + 100];
  const x = (/** @type {number} */ at) => (values.length > 1 ? (100 * at) / (values.length - 1) : 50);
  const points = values.map((value, at) => `${x(at)} ${(100 * (high - value)) / (high - low)}`);
  const [first, last] = [0, -1].map((at) => dateText(new Date(history.at(at)?.date ?? 0), DAY));
  const { format } = new Intl.NumberFormat(
    locale(),
    unit ? { style: "unit", unit: "percent" } : { useGrouping: false },
  );
  const [from, to] = [0, -1].map((at) => format(values.at(at) ?? 0));
  const label = say("chart-history", { title, from, first, to, last });
  return html(
    "div",
    { class: "history", role: "img", "aria-label": label },
    html("div", { class: "scale" }, ...[high, (high + low) / 2, low].map((mark) => html("small", {}, format(mark)))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("path", { class: "area", d: `M${x(0)} 100L${points.join("L")}V100z` }),
      svg("path", { class: "curve", d: `M${points.join("L")}` }),
      svg("path", {
        class: "points",
        d: (points.length > 40 ? points.slice(-1) : points).map((at) => `M${at}h.001`).join(""),
      }),
    ),
    html("div", { class: "days" }, html("small", {}, first), html("small", {}, last)),
  );
}

/**
 * It is also the slider that goes through the game.
 * @param {number[]} values For the side at the top, at the start and after each move.
 * @param {ReviewedMove[]} mistakes The moves to mark.
 * @param {{who: string, figure: string}[]} sides The one at the top, and the one at the bottom.
 * @param {(ply: number) => void} seek
 */
export function valueChart(values, mistakes, sides, seek) {
  const [last, height] = [Math.max(1, values.length - 1), Math.max(8, ...values.map(Math.abs)) * 1.3];
  const points = values.map((value, ply) => `${ply} ${-value}`).join("L");
  const cursor = svg("path", { class: "cursor" });
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": say("review-page-chart-slider") });
  slider.oninput = () => seek(slider.valueAsNumber);
  const picture = svg(
    "svg",
    { viewBox: `0 ${-height} ${last} ${2 * height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `M0 0L${points}V0z` }),
    svg("path", { d: `M0 0H${last}` }),
    svg("path", { class: "curve", d: `M${points}` }),
    cursor,
    ...mistakes.map(({ ply }) => svg("path", { class: "slip", d: `M${ply} ${-values[ply]}h0.001` })),
  );
  const [above, below] = sides.map(({ who, figure }) =>
    html("p", {}, html("small", {}, say("review-page-chart-ahead", { who })), html("b", {}, figure)),
  );
  return {
    element: kept(html("div", { class: "chart" }, above, slider, picture, below)),
    /** @param {number} ply */
    showAt(ply) {
      slider.value = `${ply}`;
      cursor.setAttribute("d", `M${ply} ${-height}V${height}`);
    },
  };
}
