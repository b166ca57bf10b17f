/** @import { Visit } from "../main.js" */
/** @import { Character, NewGame, Stats } from "../types.js" */
import { hasServer, offers, post, retry } from "../api.js";
import { cast, characterName } from "../characters/cast.js";
import { face } from "../characters/faces.js";
import { portrait } from "../characters/pictures.js";
import { startGame } from "../game/start.js";
import { followPlayer } from "../language.js";
import { ladder } from "../lobby/ladder.js";
import { gem, row, tile } from "../lobby/parts.js";
import { invite, partners, playerBar, playHere } from "../lobby/people.js";
import { yourGames } from "../lobby/your-games.js";
import { offerCopy } from "../memory/backup.js";
import { gamesOf } from "../memory/games.js";
import { headingOf } from "../memory/headings.js";
import { currentPlayer } from "../memory/players.js";
import { chooseRung, gameOf, hasSolvedDaily, rungOf, statsOf } from "../memory/progress.js";
import { changeSettings, settings } from "../memory.js";
import { Problem } from "../problem.js";
import { pickRecord } from "../records.js";
import { redrawPage } from "../redraw.js";
import { newestOnly } from "../time.js";
import { chooser, control, form } from "../ui/controls.js";
import { draw, html, kept, view } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keepingOffers } from "../ui/keeping.js";
import { attempt } from "../ui/notices.js";
import { offeredRules } from "../ui/rule-fields.js";
import { say } from "../words.js";

/** Takes a code, or a message with a link in it: an installed app may not be given links that are tapped elsewhere. */
function friendForm() {
  const label = hasServer ? say("home-friend-code") : say("home-friend-link");
  const plain = { autocomplete: "off", spellcheck: "false", autocapitalize: hasServer ? "characters" : "off" };
  const input = html("input", { class: "input", "aria-label": label, placeholder: label, ...plain });
  const open = async () => {
    const text = input.value;
    const [address] = text.match(/#\/\S*[\w-]/) ?? [];
    if (address) return location.assign(address);
    if (!hasServer || text.includes("://")) throw new Problem("bad-link", say("home-whole-link"), false);
    /** @type {(page: string, found: {id: string}) => void} */
    const enter = (page, { id }) => location.assign(`#/${page}/${id}/${text.replace(/\W/g, "")}`);
    try {
      enter("join", await post("invites", { code: text }));
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not-found")) throw error;
      enter("live", await post("live/codes", { code: text }));
    }
  };
  const element = form("row", hasServer ? say("invited-join") : say("home-open-link"), open, input);
  element.querySelector(".primary")?.classList.remove("primary");
  return element;
}

/**
 * The character who is next, the ladder, and Play. It needs nothing from the service, and shows more once that answers.
 * @param {Character[]} characters
 * @param {Stats | null} stats
 * @param {() => unknown} changed
 * @param {(request: NewGame) => unknown} start
 */
function challenge(characters, stats, changed, start) {
  const rules = offeredRules();
  const level = rungOf(currentPlayer(), rules);
  const games = (stats?.ladders ?? []).map(({ game, title }) => ({ value: game, label: title }));
  const chooseGame = (/** @type {string} */ ladder) => {
    changeSettings({ ladder });
    changed();
  };
  const chooseLevel = (/** @type {number} */ level) => {
    chooseRung(rules, level);
    changed();
  };
  return [
    html(
      "div",
      { class: "greeting" },
      html("span", { class: "pit" }, face(level)),
      html(
        "div",
        {},
        html("p", { class: "bubble" }, characters[level - 1]?.lines.greeting[0] ?? say("home-hello")),
        games.length > 0 && chooser(say("home-game"), games, gameOf(rules), chooseGame, { isBare: true, isMenu: true }),
      ),
    ),
    ladder(level, stats?.ladders.find(({ game }) => game === gameOf(rules))?.beaten ?? [], chooseLevel),
    control(
      { class: "button primary go", name: "play" },
      () => start({ opponent: "computer", rules, level }),
      icon("play"),
      html(
        "span",
        {},
        say("home-play"),
        " ",
        html("small", {}, say("home-character-level", { name: characterName(level), level })),
      ),
    ),
  ];
}

function waysToPlay() {
  const pair = [currentPlayer().picture, partners()[0]?.picture ?? "dog"].map((picture) => portrait(picture));
  return [
    tile(html("span", { class: "pair" }, ...pair), say("home-two-players"), () => playHere(offeredRules())),
    hasServer
      ? tile(gem("send", "blue"), say("home-invite"), () => invite("friend", offeredRules()))
      : tile(gem("send", "blue"), say("home-play-friend"), () => invite("link", offeredRules())),
    tile(gem("settings", "purple"), say("home-more-ways"), "#/new"),
  ];
}

/** @param {Stats | null} stats */
function waysToLearn(stats) {
  const [streak, isSolved] = [stats?.puzzles.streak ?? 0, hasSolvedDaily({ rules: offeredRules() })];
  const daily =
    streak > 0 && html("span", {}, icon(isSolved ? "check" : "flame"), say("home-streak", { count: streak }));
  return [
    tile(gem("star", "yellow"), say("home-lessons"), "#/lessons"),
    tile(gem("puzzle", "red"), say("home-puzzles"), "#/puzzle", daily),
    tile(gem("book", "green"), say("home-rules"), "#/rules"),
  ];
}

const tools = () => [
  tile(gem("search", "white"), say("home-solver"), "#/solver"),
  tile(gem("pen", "white"), say("studies-title"), "#/studies"),
  tile(gem("folder", "white"), say("home-open-record"), pickRecord),
  hasServer && tile(gem("computer", "white"), say("home-programmers"), "docs"),
];

/** @param {Stats | null} stats */
function suggestion(stats) {
  const player = currentPlayer();
  const due = stats?.mistakes.due.length;
  if (due)
    return row(
      gem("redo", "red"),
      say("home-try-again"),
      say("home-try-again-detail", { count: due }),
      "#/mistakes",
      "offer",
    );
  const isNew = player.lessons.length === 0 && gamesOf(player).length < 3;
  return (
    isNew && row(gem("hint", "yellow"), say("home-never-played"), say("home-never-played-detail"), "#/lesson", "offer")
  );
}

/** @param {() => unknown} changed */
function rulesRow(changed) {
  const { usual } = settings();
  const detail = usual ? say("home-your-rules", { rules: headingOf(usual, changed) }) : say("home-find-rules");
  return row(gem("check", "green"), say("home-which-rules"), detail, "#/quiz");
}

/** @param {Visit} visit */
export async function homePage({ query, signal }) {
  const key = query.get("key");
  if (key && hasServer) {
    history.replaceState(null, "", "#/");
    attempt(() => offerCopy(key, true));
  }
  const nextAsking = newestOnly(signal);
  /** @type {Character[]} */
  let characters = [];
  /** @type {Stats | null} */
  let stats = null;
  /** Whether Play has led away from this page, once that is known. */
  let hasStarted = Promise.resolve(false);
  const start = (/** @type {NewGame} */ request) => {
    const starting = startGame(request);
    hasStarted = starting.then(() => true).catch(() => false);
    return starting;
  };

  const ask = () =>
    attempt(async () => {
      const asking = nextAsking();
      [characters, stats] = await retry(() => Promise.all([cast(asking), statsOf(currentPlayer(), asking)]), asking);
      // Drawing would hold the game up.
      if (!(await hasStarted)) redraw();
    });
  const changePlayer = async () => {
    stats = null;
    redraw();
    ask();
    if (await followPlayer()) redrawPage();
  };
  const games = yourGames(signal, ask);
  const [safety, app, friend] = [keepingOffers(signal), offers(signal), kept(friendForm())];
  const rest = html("div", { class: "stack rest" });
  const { element, redraw } = view("div", { class: "page home" }, (redraw) => {
    games.redraw();
    draw(
      rest,
      html("div", { class: "offers" }, suggestion(stats)),
      html("div", { class: "tiles" }, ...waysToPlay()),
      safety,
      app,
      games.element,
      html("div", { class: "tiles" }, ...waysToLearn(stats)),
      row(gem("medal", "purple"), say("desk-tournaments"), say("desk-home-detail"), "#/tournaments"),
      friend,
      html("div", { class: "stack" }, rulesRow(redraw)),
      html("div", { class: "tiles" }, ...tools()),
    );
    return [
      html(
        "div",
        { class: "lead" },
        html("div", { class: "slab hero" }, ...challenge(characters, stats, redraw, start)),
      ),
      html("div", { class: "players" }, ...playerBar(changePlayer)),
      rest,
    ];
  });
  ask();
  return element;
}
