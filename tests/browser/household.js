/** What a household does on the pages around the game. */

import assert from "node:assert/strict";
import { ask, openPits, play, playOut, press, see } from "./harness.js";

/** South's only move ends these. */
export const WON = "0,0,0,0,0,1/1,0,2,0,0,0 27-17";
export const LOST = "0,0,0,0,0,1/1,0,2,0,0,0 17-27";
/** Always playing the first pit from here makes mistakes on both sides. */
export const WITH_A_MISTAKE = "2,3,0,4,4,0/1,2,1,0,3,2 14-12";

export const goTo = (page, route) => page.goto(`${page.url().split("#")[0]}#/${route}`);

/** Opens a game that the menus could not set up, as the current player's unless it is given its players' ids. */
export async function sitAt(page, game, players) {
  const seat = { ...(await ask(page, "games", game)), ...(players && { players }) };
  await page.evaluate(async (seat) => {
    const { keepSeat } = await import(new URL("memory.js", document.querySelector("script[src]").src));
    keepSeat(seat);
  }, seat);
  await goTo(page, `game/${seat.id}`);
  return seat;
}

/** Plays the one move that is left, and goes home. */
export async function finish(page, game) {
  const seat = await sitAt(page, game);
  await play(page, "S6");
  await page.getByRole("link", { name: "Review" }).waitFor();
  await goTo(page, "");
  return seat;
}

export async function addPlayer(page, name, picture) {
  await press(page, "Add a player");
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: picture }).check();
  await press(page, /^Add$/);
  await page.locator(".me").getByText(name).waitFor();
}

export async function rename(page, name) {
  await goTo(page, "player");
  await press(page, /^Change$/);
  await page.getByLabel("Your name").fill(name);
  await press(page, /^Save$/);
  await page.getByRole("heading", { name, exact: true }).waitFor();
  await goTo(page, "");
}

/** Plays for both sides at one device, always the first pit that is open. */
export async function playAndReview(page, game) {
  await sitAt(page, { opponent: "local", ...game });
  await playOut(page, () => openPits(page).first().click());
  await press(page, "Review");
  await see(page, /Move \d+:/);
}

/** Moves the page's calendar on, until it is loaded again. */
export const passDays = (page, days) =>
  page.evaluate((days) => {
    const { now } = Date;
    Date.now = () => now() + days * 86_400_000;
  }, days);

/** A row of the player's page, as won, drawn and lost. */
export async function tally(page, name) {
  const cells = page.getByRole("row", { name }).getByRole("cell");
  await cells.first().waitFor();
  return (await cells.allTextContents()).map(Number);
}

/** All that the page has stored, as JSON text by its key, read past the page. */
export const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const newest = { ...localStorage };
    const database = await done(indexedDB.open("mancala-kept"));
    const rows = await done(database.transaction("items").objectStore("items").getAll());
    database.close();
    const all = { ...Object.fromEntries(rows.map(({ key, text }) => [key, text])), ...newest };
    return Object.fromEntries(Object.entries(all).filter(([key, text]) => text !== "null" && key !== "mancala.copy"));
  });

/** The options of a visit by a browser that has these keys in its `localStorage`. */
export function holding(site, keys) {
  const localStorage = Object.entries(keys).map(([name, value]) => ({ name, value }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] } };
}

/** Looks at everything of the household in `tests/released/household-1`, and ends on Ada's home page. */
export async function seeHousehold(page) {
  await goTo(page, "");
  await press(page, "Change to Zoë");
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Tuli"), [1, 0, 0]);
  await goTo(page, "");
  await press(page, "Change to Ada");
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Pip"), [1, 0, 0]);
  assert.deepEqual(await tally(page, "Momo"), [0, 0, 1]);
  for (const figure of ["1 puzzle", "1 lesson", "best: 1", "3 to try again"]) await see(page, figure);
  await page.getByRole("img", { name: /^Accuracy/ }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await goTo(page, "");
}
