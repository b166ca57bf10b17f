/** The current player's page. Every figure on it is the service's. */

/** @import { Glass } from "../lobby/parts.js" */
/** @import { Visit } from "../main.js" */
/** @import { Player } from "../memory/players.js" */
/** @import { Stats } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */
import { cast, characterName } from "../characters/cast.js";
import { face } from "../characters/faces.js";
import { portrait } from "../characters/pictures.js";
import { leaveSeat } from "../game/leaving.js";
import { LEVELS, trophy } from "../lobby/ladder.js";
import { gem, section, tile } from "../lobby/parts.js";
import { askLooks } from "../lobby/people.js";
import { removePlayer } from "../memory/games.js";
import { changePlayer, currentPlayer, nameOf, players, playerWith } from "../memory/players.js";
import { gameOf, NAMELESS, statsOf } from "../memory/progress.js";
import { historyChart } from "../ui/chart.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { html, view } from "../ui/dom.js";
import { keeping } from "../ui/keeping.js";
import { line } from "../ui/stage.js";
import { percent, say } from "../words.js";

/** @typedef {{won: number, drawn: number, lost: number}} Tally */

/**
 * @param {string} title
 * @param {{picture: Node, name: string, note?: string, tally: Tally}[]} rows
 */
function tallies(title, rows) {
  const head = [say("my-page-against"), say("my-page-won"), say("my-page-drew"), say("my-page-lost")].map((word) =>
    html("th", { scope: "col" }, word),
  );
  const body = rows.map(({ picture, name, note, tally: { won, drawn, lost } }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("div", {}, picture, html("span", {}, name, note && html("small", {}, note)))),
      ...[won, drawn, lost].map((count) => html("td", {}, `${count}`)),
    ),
  );
  return html("table", { class: "tallies", "aria-label": title }, html("tr", {}, ...head), ...body);
}

/**
 * @param {Stats["ladders"][number]} ladder
 * @param {Stats} stats
 */
function ladderCard({ game, title, beaten }, { levels }) {
  const rung = (/** @type {number} */ level) =>
    html(
      "li",
      {},
      html("span", { class: "pit" }, face(level, beaten.includes(level) ? "surprised" : "calm")),
      html("span", { class: "unseen" }, characterName(level)),
      beaten.includes(level) && trophy(),
    );
  const rows = levels
    .filter(({ rules }) => gameOf(rules) === game)
    .map(({ rules, level, ...tally }) => {
      const note = say("my-page-level", { level, changed: rules !== game });
      return { picture: face(level), name: characterName(level), note, tally };
    });
  return section(
    title,
    html("ol", { class: "slab gallery ladder" }, ...LEVELS.map(rung)),
    rows.length > 0 && tallies(say("my-page-results", { game: title }), rows),
  );
}

/** @param {Stats} stats */
function peopleCard({ opponents }) {
  const rows = opponents.map(({ name, ...tally }) => {
    const player = playerWith(name);
    return {
      picture: player ? portrait(player.picture) : gem("person", "blue"),
      name: player ? nameOf(player) : name === NAMELESS ? say("setup-friend") : name,
      tally,
    };
  });
  return rows.length > 0 && section(say("my-page-people"), tallies(say("my-page-people-results"), rows));
}

/** @param {Stats} stats */
function figures({ games, puzzles, lessons, mistakes }) {
  /** @type {(name: IconName, glass: Glass, title: string, detail: string, address: string) => Node} */
  const figure = (name, glass, title, detail, address) => tile(gem(name, glass), title, address, detail);
  const stars = Math.max(0, ...lessons.map(({ finished }) => finished));
  const course = lessons.find(({ finished }) => finished === stars);
  return html(
    "div",
    { class: "tiles figures" },
    figure(
      "medal",
      "blue",
      say("my-page-wins", { count: games.won }),
      say("my-page-wins-detail", { drawn: games.drawn, lost: games.lost }),
      "#/games",
    ),
    figure(
      "flame",
      "red",
      say("my-page-streak", { count: puzzles.streak }),
      say("my-page-streak-detail", { count: puzzles.best_streak }),
      "#/puzzle",
    ),
    figure(
      "puzzle",
      "purple",
      say("my-page-puzzles", { count: puzzles.solved }),
      say("my-page-puzzles-detail", { count: puzzles.tried }),
      "#/puzzle",
    ),
    figure(
      "star",
      "yellow",
      say("my-page-lessons", { count: stars }),
      say("my-page-lessons-detail", { count: course?.total ?? 0 }),
      `#/lessons?rules=${course?.game}`,
    ),
    figure(
      "redo",
      "green",
      say("my-page-mistakes", { count: mistakes.due.length }),
      say("my-page-mistakes-detail", { count: mistakes.mastered }),
      "#/mistakes",
    ),
    figure("folder", "white", say("kept-title"), say("my-page-games-detail"), "#/games"),
  );
}

/** @param {Stats} stats */
const charts = ({ accuracy, rating }) => [
  section(
    say("my-page-accuracy"),
    accuracy &&
      line(say("my-page-recent-accuracy", { percent: percent(accuracy.recent), exact: accuracy.exact }), "good"),
    accuracy
      ? historyChart(say("my-page-accuracy"), accuracy.history, [0, 100], "%")
      : line(say("my-page-no-accuracy"), "soft"),
  ),
  rating &&
    rating.history.length > 1 &&
    section(say("my-page-rating"), historyChart(say("my-page-rating"), rating.history)),
];

/**
 * @param {Player} player
 * @param {Stats} stats
 * @param {() => unknown} changed
 */
function plaque(player, { rating }, changed) {
  const edit = () =>
    askLooks(say("my-page-looks"), say("my-page-save"), player, (looks) => {
      changePlayer(looks, player);
      changed();
    });
  const rated = rating
    ? say("my-page-rated", { rating: rating.value, provisional: rating.provisional })
    : say("my-page-unrated");
  return html(
    "div",
    { class: "slab greeting" },
    html("span", { class: "pit" }, portrait(player.picture, "happy")),
    html(
      "div",
      {},
      html("div", { class: "bubble" }, html("h2", {}, nameOf(player)), html("small", {}, rated)),
      button("pen", say("my-page-change"), edit),
    ),
  );
}

/** @param {Player} player */
function keepingCard(player) {
  const remove = () =>
    confirm(
      say("my-page-remove-question", { name: nameOf(player) }),
      say("my-page-remove-yes"),
      say("my-page-remove-no"),
      async () => {
        await removePlayer(player, leaveSeat);
        location.assign("#/");
      },
    );
  return section(
    say("keeping-title"),
    ...keeping(),
    players().length > 1 && button("bin", say("my-page-remove"), remove),
  );
}

/** @param {Visit} visit */
export async function playerPage({ signal, setTitle }) {
  const [stats] = await Promise.all([statsOf(currentPlayer(), signal), cast(signal)]);
  const played = stats.ladders.filter(({ game }) => stats.levels.some(({ rules }) => gameOf(rules) === game));
  setTitle(say("my-page-title"));
  return view("div", { class: "page columns" }, (redraw) => [
    plaque(currentPlayer(), stats, redraw),
    figures(stats),
    ...(played.length > 0 ? played : stats.ladders.slice(0, 1)).map((ladder) => ladderCard(ladder, stats)),
    peopleCard(stats),
    ...charts(stats),
    keepingCard(currentPlayer()),
  ]).element;
}
