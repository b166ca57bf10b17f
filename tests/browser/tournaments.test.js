/** A tournament on one phone, and the club over a term. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { joinLinkOf, pupilAt, teacherWith } from "./going-live.js";
import { ask, named, openPits, PHONE, play, press, Site, see, serverTest } from "./harness.js";
import { CLASS, openTab, pairNames } from "./organising.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave(/status of 4\d\d/));
after(() => site.close());

/** A phone whose printer keeps the text of what it is given. */
const TEACHERS = {
  ...PHONE,
  permissions: ["clipboard-read", "clipboard-write"],
  before: (context) =>
    context.addInitScript(() => {
      globalThis.print = () => {
        const { shadowRoot } = document.querySelector(".printout");
        globalThis.printed = [...shadowRoot.children].map((part) => part.textContent).join("");
      };
    }),
};

const printed = async (page) => (await page.waitForFunction(() => globalThis.printed)).jsonValue();
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const boards = (page) =>
  page
    .locator(".pairing")
    .evaluateAll((rows) => rows.map(({ children }) => [1, 3].map((at) => children[at].textContent)));

async function started(names) {
  const page = await site.visit("#/tournaments", TEACHERS);
  await pairNames(page, names);
  return page;
}

/** Whoever starts wins. Gives the boards. */
async function playRound(page) {
  const all = await boards(page);
  for (const [south] of all) await named(page, "button", `${south} won`).tap();
  await see(page, `Results: ${all.length} of ${all.length}`);
  return all;
}

async function pair(page, round) {
  await press(page, `Pair round ${round}`);
  await see(page, `Round ${round} of`);
}

async function points(page) {
  await openTab(page, "Standings");
  await page.getByRole("table").waitFor();
  const rows = await page
    .locator("tbody tr")
    .evaluateAll((all) => all.map(({ cells }) => [cells[1].textContent, Number(cells[2].textContent)]));
  await openTab(page, "Boards");
  await see(page, "Results:");
  return Object.fromEntries(rows);
}

async function saved(page, button) {
  await openTab(page, "More");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

async function pick(page, button, contents) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await picker.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

test("five taps lead from the home page, with 24 names copied, to printed pairings", async () => {
  const page = await site.visit("", TEACHERS);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CLASS.join("\r\n"));
  await named(page, "link", "Tournaments").tap();
  await named(page, "button", "Paste").tap();
  await see(page, "24 players");
  await named(page, "radio", "Oware").tap();
  await named(page, "button", "Pair round 1").tap();
  await named(page, "button", "Print pairings").tap();
  const paper = await printed(page);
  assert.match(paper, /Oware/);
  for (const name of CLASS) assert.ok(paper.includes(name), name);
  assert.deepEqual((await boards(page)).flat().sort(), CLASS.toSorted());
  await see(page, "Round 1 of 5");
  await page.emulateMedia({ media: "print" });
  const isShown = (part) => page.locator(part).isVisible();
  assert.deepEqual([await isShown(".printout"), await isShown("main")], [true, false]);
});

test("a result from two rounds ago is corrected, and undone after the page was closed", async () => {
  const page = await started(CLASS.slice(0, 8));
  const [[south, north]] = await playRound(page);
  await pair(page, 2);
  await playRound(page);
  await pair(page, 3);
  const [third, wrong] = [await boards(page), await points(page)];
  for (const _ of [1, 2]) await press(page, "The round before");
  await press(page, /^Board 1$/);
  await inDialog(page, "Save");
  await see(page, "Enter a number for each player.");
  await named(page, "spinbutton", south).fill("18");
  await named(page, "spinbutton", north).fill("30");
  await inDialog(page, "Save");
  await see(page, "18–30");
  assert.deepEqual(await points(page), { ...wrong, [south]: wrong[south] - 1, [north]: wrong[north] + 1 });
  assert.deepEqual(await boards(page), third);

  const again = await site.tab(page.context(), page.url());
  await page.close();
  await press(again, /^Undo.*18–30/);
  await named(again, "button", "Do again").waitFor();
  assert.deepEqual(await points(again), wrong);
});

test("results that are tapped in faster than they are stored all count", async () => {
  const page = await started(CLASS);
  await page.locator(".pairing").evaluateAll((rows) => {
    for (const row of rows) row.children[2].click();
  });
  await see(page, "Results: 12 of 12");
  assert.deepEqual(Object.values(await points(page)), Array(24).fill(0.5));
});

test("namesakes, a late arrival, an absence, one who goes home and a pairing by hand", async () => {
  const page = await started(["Ada, 5A", "Ada, 5B", "Ben, 5A", "Cem, 5B", "<b>Dias</b>", "Efua", "Femi"]);
  await openTab(page, "Players");
  await press(page, "Add players");
  await page.locator("textarea").fill("Gül");
  await inDialog(page, "Add");
  await press(page, /^Ben/);
  await inDialog(page, "Round 2");
  await see(page, "Misses round 2");
  await inDialog(page, "Close");
  await press(page, /^Cem/);
  await named(page, "checkbox", "Gone home").click();
  await see(page, "7 players");
  await inDialog(page, "Close");

  await openTab(page, "Boards");
  await press(page, /^Gül/);
  await inDialog(page, "Pair them");
  await see(page, "Results: 0 of 4");
  const [[south, north]] = await boards(page);
  await press(page, /^Board 1$/);
  await page.getByText("Change this pairing").click();
  await inDialog(page, `Let ${north} start`);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual((await playRound(page))[0], [north, south]);
  await pair(page, 2);
  const playing = ["<b>Dias</b>", "Ada (5A)", "Ada (5B)", "Efua", "Femi", "Gül"];
  assert.deepEqual((await boards(page)).flat().sort(), playing);
});

test("names come from a spreadsheet, and outlast a reload", async () => {
  const page = await site.visit("#/tournaments", TEACHERS);
  await pick(page, "From a file", Buffer.from('\ufeffName\tClass\r\n"Yılmaz, Işık"\t5A\r\nӘлия\t5B\r\n', "utf16le"));
  await see(page, "2 players");
  await page.reload();
  await press(page, "Pair round 1");
  await see(page, "Results: 0 of 1");
  assert.deepEqual((await boards(page)).flat().sort(), ["Yılmaz, Işık", "Әлия"]);
});

test("a tournament goes to another phone and comes back as the same one", async () => {
  const page = await started(["=1+1", ...CLASS.slice(0, 3)]);
  await playRound(page);
  const standings = await points(page);
  assert.match(`${await saved(page, "Spreadsheet")}`, /'=1\+1/);
  const [trf, file] = [await saved(page, "TRF"), await saved(page, "The whole tournament")];

  const other = await site.visit("#/tournaments", TEACHERS);
  await pick(other, "Open a tournament's file", "Dear parents");
  await other.getByRole("alert").locator("p").waitFor();
  await pick(other, "Open a tournament's file", trf);
  assert.deepEqual(await points(other), standings);
  await site.go(other, "#/tournaments");
  await pick(other, "Open a tournament's file", file);
  await pair(other, 2);
  const later = await saved(other, "The whole tournament");

  for (const [contents, news] of [
    [later, "up to date"],
    [file, "already here"],
  ]) {
    await site.go(page, "#/tournaments");
    await pick(page, "Open a tournament's file", contents);
    await see(page, news);
    await see(page, "Round 2 of");
  }
  await site.go(page, "#/tournaments");
  await see(page, "4 players");
  assert.equal(await page.getByRole("listitem").count(), 1);
});

test("the projector's clock outlasts a reload, and its lists follow another window", async () => {
  const page = await started(CLASS.slice(0, 4));
  await page.context().clock.install();
  const wall = await site.tab(page.context(), `${page.url()}/projector`);
  await see(wall, "Round 1: find your board");
  await named(wall, "spinbutton", "Minutes").fill("10");
  await wall.keyboard.press("Enter");
  await see(wall, "10:00");
  await press(wall, /^Start$/);
  await named(wall, "button", "Pause").waitFor();
  await wall.clock.fastForward("04:05");
  await wall.reload();
  await see(wall, /^5:[0-5]\d$/);
  await wall.clock.fastForward("06:00");
  await see(wall, "Time is up");
  await playRound(page);
  await named(wall, "list", "Standings").waitFor();
  assert.equal(await wall.getByText("1 point").count(), 2);
});

test("the club rates its players, and a child's own mistakes become a worksheet", async () => {
  const page = await started(["Ada", "Ben"]);
  const [[winner, loser]] = await playRound(page);
  await site.go(page, "#/tournaments/new");
  await press(page, "From the club");
  await see(page, "2 players");
  await site.go(page, "#/club");
  await see(page, "1 won");
  const [best, worst] = (await page.locator(".rating").allTextContents()).map(Number);
  assert.ok(best > 1500 && worst < 1500, `${best}, ${worst}`);

  await press(page, loser);
  await see(page, "Place 2 of 2");
  await page.getByRole("cell", { name: winner }).waitFor();
  await see(page, "No mistakes are known yet");
  // Pit 1 would capture.
  const game = { position: "1,0,0,0,2,3/2,0,0,0,6,0 17-17 S", moves: [6], south: "A. N. Other", north: winner };
  await pick(page, "Add games from a file", (await ask(page, "position", game)).record);
  await inDialog(page, "A. N. Other");
  await see(page, "Take stones when you can. Missed once");
  await press(page, "Print a worksheet");
  const paper = await printed(page);
  assert.ok(paper.includes(loser));
  assert.match(paper, /you played pit 6 here.*Answers\s*Pit 1\./s);
});

serverTest("a game on screens is reviewed once from the child's page", async () => {
  const page = await teacherWith(site, PHONE, ["Ada", "Ben"]);
  const link = await joinLinkOf(page);
  await openTab(page, "Boards");
  await see(page, "Results:");
  const [[first, second]] = await boards(page);
  const [south, north] = [await pupilAt(site, PHONE, link, first), await pupilAt(site, PHONE, link, second)];
  await play(south, "S1");
  await openPits(north).first().waitFor();
  await press(north, "Resign");
  await press(north, "I resign");
  await see(page, "Results: 1 of 1");
  await site.go(page, `#/club?name=${first}`);
  await press(page, "Review 1 more game");
  await named(page, "button", "more game").waitFor({ state: "detached" });
});
