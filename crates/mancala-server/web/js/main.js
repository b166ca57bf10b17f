/** The frame around every page, and which page an address shows. */

import { get, hasServer } from "./api.js";
import { followPlayer, loadFirstLanguage } from "./language.js";
import { keepCopy } from "./memory/copy.js";
import { loaded, readAll } from "./memory/storage.js";
import { announceTrouble } from "./memory/trouble.js";
import { settings } from "./memory.js";
import { gamePage } from "./pages/game.js";
import { gamesPage } from "./pages/games.js";
import { homePage } from "./pages/home.js";
import { joinPage } from "./pages/join.js";
import { lessonPage } from "./pages/lesson.js";
import { lessonsPage } from "./pages/lessons.js";
import { mistakesPage } from "./pages/mistakes.js";
import { newGamePage } from "./pages/new-game.js";
import { playerPage } from "./pages/player.js";
import { puzzlePage } from "./pages/puzzle.js";
import { quizPage } from "./pages/quiz.js";
import { rulesPage } from "./pages/rules.js";
import { solverPage } from "./pages/solver.js";
import { turnPage } from "./pages/turn.js";
import { worksheetPage } from "./pages/worksheet.js";
import { Problem } from "./problem.js";
import { acceptRecords } from "./records.js";
import { newestOnly, pause } from "./time.js";
import { button, iconButton } from "./ui/controls.js";
import { draw, html, kept } from "./ui/dom.js";
import { notices, sentenceFor, showReconnecting } from "./ui/notices.js";
import { openSettings } from "./ui/settings.js";
import { guardTaps } from "./ui/taps.js";
import { language, say } from "./words.js";

/**
 * What a page is given.
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the page's own name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the page is left.
 * @property {(title: string) => void} setTitle
 * @property {(content: Node) => void} show For a page that measures itself before it is ready.
 */

/** @typedef {(visit: Visit) => Promise<Node>} Page */

/**
 * A page whose code is fetched when it is first opened.
 * @param {keyof typeof import("./later.js") & `${string}Page`} name
 * @returns {Page}
 */
const later = (name) => async (visit) => {
  // A browser never asks again for a module that failed to come, so the server must answer first.
  if (hasServer) await get("address", visit.signal);
  const pages = await import("./later.js").catch(() => {
    throw new Problem("not-loaded", say("frame-not-loaded"), false);
  });
  return pages[name](visit);
};

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["", homePage],
  ["new", newGamePage],
  hasServer ? ["join", joinPage] : ["turn", turnPage],
  ["live", later("livePage")],
  ["game", gamePage],
  ["games", gamesPage],
  ["player", playerPage],
  ["mistakes", mistakesPage],
  ["solver", solverPage],
  ["review", later("reviewPage")],
  ["study", later("studyPage")],
  ["studies", later("studiesPage")],
  ["practice", later("practicePage")],
  ["puzzle", puzzlePage],
  ["worksheet", worksheetPage],
  ["lessons", lessonsPage],
  ["lesson", lessonPage],
  ["rules", rulesPage],
  ["quiz", quizPage],
  ["tournaments", later("tournamentsPage")],
  ["tournament", later("tournamentPage")],
  ["club", later("clubPage")],
]);

/** The one sentence that cannot come from the messages. */
const NO_MESSAGES = "Mancala has not finished loading. Check the connection.";
/** The milliseconds for which the frame waits to learn the player's own language. */
const PLAYERS_PATIENCE = 500;

const header = kept(html("header", {}));
const heading = kept(html("h1", { tabindex: -1 }));
const main = kept(html("main", {}));
const nextVisit = newestOnly(new AbortController().signal);

/** @param {string} title */
function setTitle(title) {
  heading.textContent = title;
  document.title = title === say("frame-name") ? title : say("frame-tab-title", { title });
}

let frameLanguage = "";

function drawFrame() {
  if (frameLanguage === language()) return;
  frameLanguage = language();
  draw(
    header,
    iconButton("home", say("frame-home"), "#/"),
    heading,
    iconButton("settings", say("settings-title"), openSettings),
    notices,
  );
  document.querySelector("meta[name=description]")?.setAttribute("content", say("frame-description"));
  setTitle(say("frame-name"));
}

async function showPage() {
  const [route, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, ...path] = route.split("/");
  const signal = nextVisit();
  drawFrame();
  setTitle(say("frame-name"));
  document.documentElement.dataset.page = name;
  document.body.classList.remove("tall-header");
  document.body.classList.toggle("at-home", name === "");
  showReconnecting(false);
  draw(main, html("p", { class: "waiting", role: "status" }, say("page-waiting")));
  const show = (/** @type {Node} */ content) => {
    if (!signal.aborted) draw(main, kept(content));
  };
  try {
    await loaded;
    if (await followPlayer()) drawFrame();
    signal.throwIfAborted();
    const page = PAGES.get(name);
    if (!hasServer && !globalThis.WebAssembly) throw new Problem("old-browser", say("frame-no-webassembly"), false);
    if (!page) throw new Problem("not-found", say("frame-no-page"), false);
    show(await page({ path, query: new URLSearchParams(query), signal, setTitle, show }));
  } catch (error) {
    if (signal.aborted) return;
    const words = html("p", { role: "alert" }, sentenceFor(error));
    draw(
      main,
      html(
        "div",
        { class: "page" },
        html("div", { class: "card stack" }, words, button("home", say("frame-home"), "#/")),
      ),
    );
    if (error instanceof Problem && error.mayPass) {
      showReconnecting(true);
      await pause(2000, signal);
      if (!signal.aborted) showPage();
    }
  }
}

const applyTheme = () => document.documentElement.setAttribute("data-theme", settings().theme);

await Promise.race([loaded, pause(PLAYERS_PATIENCE)]);
while (!(await loadFirstLanguage())) {
  draw(document.body, html("p", { class: "waiting", role: "alert", lang: "en" }, NO_MESSAGES));
  await pause(2000);
}
draw(document.body, header, main);
announceTrouble();
addEventListener("settings", applyTheme);
addEventListener("hashchange", () => {
  heading.focus();
  showPage();
});
applyTheme();
guardTaps();
acceptRecords();
if (hasServer) keepCopy();
loaded.then(async () => readAll("mancala.pupil.").length > 0 && (await import("./later.js")).resume());
showPage();
