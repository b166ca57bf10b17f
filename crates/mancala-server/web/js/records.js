/** Opens what people have written down: a file that is picked or dropped, or text that is pasted. */

/** @import { ReadGame, ReadGames } from "./types.js" */
import { post } from "./api.js";
import { isBackup, offerBackup } from "./memory/backup.js";
import { reviewAddress, shownName, solverAddress, studyAddress } from "./notation.js";
import { Problem } from "./problem.js";
import { redrawPage } from "./redraw.js";
import { newestOnly } from "./time.js";
import { button, chooser, entry, list } from "./ui/controls.js";
import { openDialog } from "./ui/dialog.js";
import { draw, html } from "./ui/dom.js";
import { attempt } from "./ui/notices.js";
import { rulebook } from "./ui/rule-fields.js";
import { say } from "./words.js";

const nextReading = newestOnly(new AbortController().signal);
addEventListener("hashchange", nextReading);

const isInSolver = () => location.hash.startsWith("#/solver");

const isInStudies = () => /^#\/stud(y|ies)/.test(location.hash);

/** @type {(address: string, record?: string | null) => void} */
function visit(address, record) {
  document.querySelector("dialog")?.close();
  history.pushState({ record }, "", address);
  redrawPage();
}

/**
 * Shows a game on the analysis board.
 * @param {Parameters<typeof reviewAddress>[0]} game
 * @param {string | null | undefined} record Its text, which may have more than its moves.
 * @param {number} ply
 */
export const openGame = (game, record, ply) =>
  visit(`${reviewAddress(game).replace("#/review", "#/study")}&ply=${ply}`, record);

/** A board with no moves has nothing to review. @param {ReadGame} game */
function go(game) {
  if (isInSolver()) visit(solverAddress(game));
  else if (game.moves.length > 0) visit(reviewAddress(game), game.record);
  else visit(isInStudies() ? studyAddress(game) : solverAddress(game), game.record);
}

/**
 * @param {Blob} source
 * @param {string} rules For a source that names no game; empty leaves it to the reader.
 * @param {AbortSignal} signal
 * @returns {Promise<ReadGames | Problem>}
 */
async function read(source, rules, signal) {
  const query = new URLSearchParams({ ...(rules && { rules }), ...(isInSolver() && { expect: "position" }) });
  try {
    return await post(`records?${query}`, source, { signal });
  } catch (error) {
    if (!(error instanceof Problem) || error.mayPass) throw error;
    if (error.code !== "too-large") return error;
    const why =
      source instanceof File ? say("opener-file-too-large", { file: source.name }) : say("opener-text-too-large");
    return new Problem(error.code, why, false);
  }
}

/** A title, and a line of detail. @param {ReadGame} game */
function describe({ heading: game, names, start, moves }) {
  if (moves.length === 0) return [say("opener-board"), say("opener-board-detail", { game, position: start })];
  const [south, north] = [names.south, names.north].map(shownName);
  return [say("opener-players", { south, north }), say("opener-game-detail", { game, count: moves.length })];
}

/** @param {ReadGames | Problem} reading */
function findings(reading) {
  if (reading instanceof Problem) return [html("p", { class: "bad", role: "alert" }, reading.message)];
  const games = reading.games.map((game, at, { length }) => {
    const [title, detail] = describe(game);
    return entry("chart", length > 1 ? `${at + 1}. ${title}` : title, detail, () => go(game), "offer");
  });
  return [...reading.warnings.map((note) => html("p", { class: "note" }, note)), list(games)];
}

/** The games to choose from. The first leaves it to the reader, unless the solver has one open. @param {AbortSignal} signal */
async function gameChoices(signal) {
  const book = await rulebook(
    isInSolver() ? new URLSearchParams(location.hash.split("?")[1]).get("rules") : null,
    signal,
  );
  const choices = book.options[0].choices.map(({ rules, label }) => ({ value: rules, label }));
  const isListed = choices.some(({ value }) => value === book.rules);
  return {
    choices: [
      { value: "", label: say("opener-guess-game") },
      ...(isListed ? [] : [{ value: book.rules, label: book.heading }]),
      ...choices,
    ],
    open: isInSolver() ? book.rules : "",
  };
}

/**
 * Goes straight to a game only if nothing about it is in doubt.
 * @param {Blob | undefined} source
 */
async function open(source) {
  if (!source) return;
  if (await isBackup(source)) return offerBackup(source);
  if ((await source.slice(0, 200).text()).includes("mancala-tournament"))
    return (await import("./later.js")).openTournament(source);
  const signal = nextReading();
  const { choices, open: shown } = await gameChoices(signal);
  let [rules, reading] = [shown, await read(source, shown, signal)];
  if (rules && reading instanceof Problem) {
    const guessed = await read(source, "", signal);
    if (!(guessed instanceof Problem)) [rules, reading] = ["", guessed];
  }
  const isNamed = !(reading instanceof Problem) && reading.names_its_game;
  if (!(reading instanceof Problem) && reading.games.length === 1 && reading.warnings.length === 0) {
    if (isNamed || rules) return go(reading.games[0]);
  }
  const found = html("div", { class: "stack", "aria-live": "polite" }, ...findings(reading));
  const reread = async (/** @type {string} */ rules) =>
    draw(found, ...findings(await read(source, rules, nextReading())));
  const mayBeNamed = !isNamed && !(reading instanceof Problem && reading.code === "too-large");
  openDialog(
    say("opener-title"),
    mayBeNamed && chooser(say("opener-which-game"), choices, rules, reread, { isMenu: true }),
    found,
  );
}

export function pickRecord() {
  const picker = html("input", { type: "file" });
  picker.addEventListener("change", () => attempt(() => open(picker.files?.[0])));
  picker.click();
}

/** Asks for text or a file. */
export function askForRecord() {
  const text = html("textarea", { class: "input", rows: 5, spellcheck: "false", autocapitalize: "off" });
  const hint = html("small", {}, say("opener-examples"));
  openDialog(
    say("opener-paste"),
    html("label", { class: "field" }, html("span", {}, say("opener-field")), text, hint),
    html(
      "div",
      { class: "row" },
      button("check", say("opener-read"), () => open(new Blob([text.value])), "primary"),
      button("folder", say("opener-choose-file"), pickRecord),
    ),
  );
}

/** A file may be dropped on any page, and text pasted on the solver, the analysis board and the list of studies. */
export function acceptRecords() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    attempt(() => open(event.dataTransfer?.files[0]));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInField = event.target instanceof HTMLInputElement && event.target.type !== "range";
    const isTyping = isInField && (!isInSolver() || /^\s*(\d+|x)?\s*$/i.test(text));
    if (!/^#\/(solver|review|stud)/.test(location.hash) || document.querySelector("dialog") || isTyping) return;
    event.preventDefault();
    attempt(() => open(event.clipboardData?.files[0] ?? new Blob([text])));
  });
}
