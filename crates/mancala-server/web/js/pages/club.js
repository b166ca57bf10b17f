/** The club over a term: everybody's rating, and a page for each child. */

/** @import { Visit } from "../main.js" */
/** @import { Member } from "../club/members.js" */
import { coaching } from "../club/coaching.js";
import { clubMembers } from "../club/members.js";
import { figure, finder, isFound } from "../club/parts.js";
import { playerOf } from "../club/reviews.js";
import { table } from "../club/tables.js";
import { section } from "../lobby/parts.js";
import { players } from "../memory/players.js";
import { Problem } from "../problem.js";
import { historyChart } from "../ui/chart.js";
import { button, control, entry, list } from "../ui/controls.js";
import { html, view } from "../ui/dom.js";
import { dateText, say } from "../words.js";

/** @param {string} label */
const addressOf = (label) => `#/club?${new URLSearchParams({ name: label })}`;

/** @param {Member} member */
const recordOf = ({ group, won, drawn, lost }) =>
  [group, say("club-record", { won, drawn, lost })].filter(Boolean).join(" · ");

/** @param {Member[]} members */
function memberList(members) {
  const linked = new Set(members.map(({ label }) => playerOf(label)?.id));
  const others = players().filter(({ id, name }) => name.trim() && !linked.has(id));
  let sought = "";
  return view("div", { class: "page" }, (redraw) => {
    const seek = (/** @type {string} */ text) => {
      sought = text;
      redraw();
    };
    const rated = members
      .filter(({ label, group }) => isFound(`${label} ${group ?? ""}`, sought))
      .map((member) =>
        control(
          { class: "button entry" },
          addressOf(member.label),
          html("b", { class: "rating" }, figure(member.rating)),
          html("span", {}, member.label, html("small", {}, recordOf(member))),
        ),
      );
    const unrated = others
      .filter(({ name }) => isFound(name, sought))
      .map(({ name }) => entry("person", name, say("club-no-tournament"), addressOf(name)));
    return [
      html("small", {}, say("club-explained")),
      finder(members.length + others.length, sought, seek),
      list([...rated, ...unrated]),
      button("medal", say("desk-all"), "#/tournaments"),
    ];
  }).element;
}

/** @param {Member["events"][number]} event */
function eventCard({ name, date, rank, players, points, games }) {
  const day = date && dateText(new Date(date), { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });
  const rows = games.map(({ round, opponent, result }) => ({ cells: [`${round}`, opponent, result] }));
  return section(
    name,
    html(
      "p",
      {},
      day && html("small", {}, day, html("br", {})),
      say("club-placed", { rank, players, points: figure(points), count: points }),
    ),
    rows.length > 0 && table(name, [say("club-round"), say("desk-opponent"), say("desk-result")], rows),
  );
}

/** @param {Member} member */
function ratingCard(member) {
  const history = member.events.flatMap(({ date, rating }) => (date ? { date, value: rating } : []));
  return section(
    say("club-rating", { rating: figure(member.rating), provisional: member.provisional }),
    html("p", {}, recordOf(member)),
    history.length > 1 && historyChart(say("my-page-rating"), history),
  );
}

/** @param {Visit} visit */
export async function clubPage({ query, signal, setTitle }) {
  const [members, name] = [await clubMembers(signal), query.get("name")];
  setTitle(name ?? say("club-title"));
  if (name === null) return memberList(members);
  const member = members.find(({ label }) => label === name);
  if (!member && !playerOf(name)) throw new Problem("not-found", say("desk-none-found"), false);
  return html(
    "div",
    { class: "page" },
    member && ratingCard(member),
    coaching(name, member?.events ?? [], signal),
    ...(member?.events.map(eventCard).reverse() ?? []),
    button("back", say("club-title"), "#/club"),
  );
}
