/** What the explorer found in a position: a row for each move, and games to open. */

/** @import { Move } from "../../types.js" */
/** @import { Board, OpenedGame } from "../explorer.js" */
/** @import { Found, Tally } from "./look-up.js" */
import { defaultName, moveText, valueTexts } from "../../notation.js";
import { control, entry, list } from "../../ui/controls.js";
import { html, svg } from "../../ui/dom.js";
import { dateText, locale, percent, say } from "../../words.js";

/** @param {Tally} tally */
function score({ won, drawn, lost }) {
  const decided = won + drawn + lost;
  if (decided === 0) return [];
  const label = say("explorer-results", { won, drawn, lost });
  const part = (/** @type {string} */ look, /** @type {number} */ width) =>
    svg("rect", { class: look, width, height: 1 });
  const shape = { viewBox: `0 0 ${decided} 1`, preserveAspectRatio: "none", role: "img" };
  return [
    percent(Math.round((100 * won + 50 * drawn) / decided)),
    svg("svg", shape, svg("title", {}, label), part("lost", decided), part("drawn", won + drawn), part("won", won)),
  ];
}

/**
 * Every legal move, the commonest first.
 * @param {Board} board
 * @param {Found | null} found
 * @param {(move: Move) => unknown} play
 */
export function movesTable({ moves, values }, found, play) {
  const gamesOf = (/** @type {Move} */ pit) => found?.moves.get(pit)?.games ?? 0;
  const ordered = [...moves].sort((one, other) => gamesOf(other.pit) - gamesOf(one.pit));
  const rows = ordered.map(({ pit, label }) => {
    const [tally, value, move] = [found?.moves.get(pit), values?.find((each) => each.pit === pit), moveText(label)];
    const choice = control({ class: "button", "aria-label": say("explorer-play", { move }) }, () => play(pit), move);
    return html(
      "tr",
      { "data-key": pit },
      html("th", { scope: "row" }, choice),
      html("td", {}, tally?.games.toLocaleString(locale())),
      html("td", { class: "share" }, ...(tally ? score(tally) : [])),
      html("td", { title: value && valueTexts(value).full }, value && valueTexts(value).brief),
    );
  });
  const heads = [say("explorer-move"), say("explorer-games"), say("explorer-score"), say("explorer-value")];
  const head = html("tr", {}, ...heads.map((text) => html("th", { scope: "col" }, text)));
  return rows.length > 0 && html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}

/** A whole date in the page's language; a year or a month stays in figures. @param {string} date */
const shownDate = (date) =>
  date.length === "2026-12-27".length
    ? dateText(new Date(`${date}T12:00`), { day: "numeric", month: "short", year: "numeric" })
    : date;

/**
 * @param {Board} board
 * @param {Found} found
 * @param {(game: OpenedGame) => unknown} open
 */
export function newestGames({ moves: legal }, { newest }, open) {
  const entries = newest.map(({ game: { rules, start, moves, names, result: end, date, text }, ply }) => {
    const [south, north] = [names.south || defaultName("S"), names.north || defaultName("N")];
    const result = end ? { S: "1–0", N: "0–1", "": "½–½" }[end.winner ?? ""] : say("explorer-no-result");
    const next = legal.find(({ pit }) => pit === moves[ply]);
    const how = next
      ? say("explorer-game-went-on", { result, move: moveText(next.label) })
      : say("explorer-game-stopped", { result });
    const opened = { rules, start, moves, names: { south, north }, result: end ?? undefined, ply, text };
    const detail = [how, shownDate(date)].filter(Boolean).join(" · ");
    return entry("chart", say("explorer-players", { south, north }), detail, () => open(opened));
  });
  return entries.length > 0 && html("section", {}, html("h2", {}, say("explorer-newest")), list(entries));
}
