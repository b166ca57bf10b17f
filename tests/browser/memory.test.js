/** Players, what is kept of their games and puzzles, and the file that carries it all. */

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { addBackup, BACKUP, keyOf, pickBackup, saveBackup, useKey } from "./backups.js";
import { ask, gameOf, HAS_SERVER, holds, openPits, PHONE, play, press, Site, see, serverTest } from "./harness.js";
import {
  addPlayer,
  finish,
  goTo,
  LOST,
  passDays,
  playAndReview,
  rename,
  sitAt,
  stored,
  tally,
  WITH_A_MISTAKE,
  WON,
} from "./household.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const firstPlayer = async (page) => JSON.parse(await saveBackup(page)).players[0];

test("each player has their own results, games and lessons, and is chosen in one tap", async () => {
  const page = await site.visit("", PHONE);
  await rename(page, "Ada");
  for (const position of [WON, WON, LOST]) await finish(page, { opponent: "computer", level: 2, position });
  await goTo(page, "lesson/oware-capturing");
  await play(page, "S4");
  await see(page, "Yes!");
  await goTo(page, "");
  await addPlayer(page, "<b>Bo", "Frog");
  assert.equal(await page.locator(".game-row").count(), 0);
  await goTo(page, "lessons?rules=oware");
  await see(page, "0 of 12 stars");
  await goTo(page, "");

  await press(page, /^Two players$/);
  await press(page, /^Ada$/);
  await play(page, "S1");
  await see(page, "Ada's turn");
  const { id, token } = JSON.parse((await stored(page))[`mancala.seat.${(await gameOf(page)).id}`]);
  await site.api(`games/${id}/actions`, { type: "resign" }, token);
  await page.getByRole("link", { name: "Review" }).waitFor();
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Ada"), [1, 0, 0]);

  await goTo(page, "");
  await press(page, "Change to Ada");
  await page.reload();
  await press(page, /^Ada$/);
  assert.deepEqual(await tally(page, "Momo"), [2, 0, 1]);
  assert.deepEqual(await tally(page, "<b>Bo"), [0, 0, 1]);
  await see(page, /Rating \d+/);
  await see(page, "1 lesson");

  await press(page, "Remove this player");
  await press(page, /^Remove$/);
  await see(page, "You won by resignation");
  const { players, games } = JSON.parse(await saveBackup(page));
  assert.deepEqual([players.map(({ name }) => name), games.length], [["<b>Bo"], 1]);
});

test("a result that is taken back no longer counts, and one that is removed still does", async () => {
  const page = await site.visit("", PHONE);
  const { id } = await finish(page, { opponent: "computer", level: 1, position: LOST });
  await see(page, "You lost 18 – 30");
  await goTo(page, `game/${id}`);
  await press(page, "Undo");
  await holds(page, "Your pit 6, 1 stone");
  await goTo(page, "player");
  await see(page, "0 drawn, 0 lost");

  await finish(page, { opponent: "computer", level: 3, position: WON });
  await press(page, "Remove: With Tuli");
  await press(page, /^Remove$/);
  await page.getByText("With Tuli").waitFor({ state: "detached" });
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Tuli"), [1, 0, 0]);
});

test("a review gives an accuracy, and its mistakes come back at growing intervals", async () => {
  const page = await site.visit("", PHONE);
  await playAndReview(page, { position: WITH_A_MISTAKE });
  const accuracy = Number.parseInt(
    await page
      .getByText(/^\d+% accuracy$/)
      .first()
      .textContent(),
    10,
  );
  await goTo(page, "player");
  await page.getByRole("img", { name: `Accuracy: from ${accuracy}%` }).waitFor();
  await goTo(page, "games");
  await press(page, `${accuracy}% accuracy`);
  await press(page, "Review");
  await see(page, /Move \d+:/);

  const { mistakes } = await firstPlayer(page);
  assert.ok(mistakes.length > 0);
  const answerAll = async (isRight) => {
    await goTo(page, "");
    await press(page, "Try it again");
    for (const [at, { rules, position, played }] of mistakes.entries()) {
      const { answer } = await ask(page, `puzzle?${new URLSearchParams({ rules, position, instead_of: played })}`);
      await see(page, `${mistakes.length - at} to go`);
      await play(page, `S${isRight ? answer : played}`);
      await press(page, /^Next$/);
    }
    await see(page, "Nothing to try again");
  };
  await answerAll(false);
  for (const days of [1, 1, 3, 7]) {
    await passDays(page, days - 1);
    await goTo(page, "player");
    await see(page, "0 to try again");
    await passDays(page, 1);
    await answerAll(true);
  }
  await see(page, `You have mastered ${mistakes.length}`);
});

test("a solved daily puzzle outlasts a reload, and days in a row are counted", async () => {
  const page = await site.visit("#/puzzle", PHONE);
  const solve = async () => play(page, `S${(await ask(page, "puzzle?daily=true")).answer}`);
  await solve();
  await see(page, "Solved today.");
  await page.reload();
  await see(page, "Solved today.");
  await solve();
  await see(page, "Right!");
  await goTo(page, "player");
  await see(page, "1 puzzle");

  await passDays(page, 1);
  await goTo(page, "puzzle");
  await solve();
  await see(page, "2 days in a row");
  await passDays(page, 2);
  await goTo(page, "player");
  await see(page, /0 days in a row\s*best: 2/);
});

test("a file carries everything to a new phone, and adding it twice changes nothing", async () => {
  const old = await site.visit("", PHONE);
  await rename(old, "Ada");
  await finish(old, { opponent: "computer", level: 1, position: WON });
  await sitAt(old, { opponent: "local", name: "Ada", opponent_name: "Bo" });
  await play(old, "S1");
  await holds(old, "Ada's pit 1, 0 stones");
  await goTo(old, "");
  await see(old, "Momo, level 2");
  const file = await saveBackup(old);

  const page = await site.visit("", PHONE);
  await addBackup(page, file);
  await see(page, "Momo, level 2");
  const expected = JSON.parse(file);
  for (const game of expected.games) game.isGone = HAS_SERVER;
  assert.deepEqual(JSON.parse(await saveBackup(page)), expected);
  if (HAS_SERVER) await useKey(page, await keyOf(old));
  await press(page, "With Bo");
  await play(page, "N1");
  await holds(page, "Bo's pit 1, 0 stones");

  await goTo(page, "");
  await addBackup(page, file);
  await see(page, "Move 3");
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Pip"), [1, 0, 0]);
});

test("a file of version 1 opens whole, and joins a player of the same name", async () => {
  const page = await site.visit("", PHONE);
  await rename(page, "Ada");
  await finish(page, { opponent: "computer", level: 1, position: WON });
  await addBackup(page, `\ufeff${JSON.stringify(JSON.parse(BACKUP), null, 2).replaceAll("\n", "\r\n")}`);
  await page.getByRole("button", { name: "Change to Zoë" }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Change to" }).count(), 1);
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Pip"), [2, 0, 0]);
  assert.deepEqual(await tally(page, "Momo"), [0, 0, 1]);
  assert.deepEqual(await tally(page, "Zoë"), [1, 0, 0]);
  for (const figure of ["1 puzzle", "1 lesson", "best: 1", "3 to try again"]) await see(page, figure);
  await page.getByRole("img", { name: /^Accuracy/ }).waitFor();

  await goTo(page, "games");
  await press(page, "With Momo");
  if (!HAS_SERVER) await press(page, "Review");
  await see(page, /Move \d+:/);
  await goTo(page, "games");
  if (HAS_SERVER) return see(page, "This game cannot go on here");
  await press(page, "Move 2");
  await play(page, "S2");
  await holds(page, "Ada's pit B, 0 stones");
});

serverTest("a file holds no secret of a seat, and whoever adds it cannot move", async () => {
  const owner = await site.visit("", PHONE);
  const { id, token, invite, invitation } = await sitAt(owner, { name: "Ada" });
  await see(owner, invitation.code);
  const key = await keyOf(owner);
  const file = await saveBackup(owner);
  for (const secret of [token, invite, invitation.code, key]) assert.ok(!file.includes(secret), secret);

  await site.api(`games/${id}/join`, { invite, name: "Bo" });
  const page = await site.visit("", PHONE);
  await addBackup(page, file);
  await see(page, "with the old browser's key");
  await goTo(page, `game/${id}`);
  await see(page, "Ada's turn");
  assert.equal(await openPits(page).count(), 0);
});

test("whoever has played here with no name is asked which of a file's players they are", async () => {
  for (const [answer, others, wins] of [
    ["Ada", ["Zoë"], 2],
    ["Somebody else", ["Zoë", "Cat"], 1],
  ]) {
    const page = await site.visit("", PHONE);
    await finish(page, { opponent: "computer", level: 1, position: WON });
    await goTo(page, "player");
    await pickBackup(page, BACKUP);
    assert.ok(await page.getByRole("radio", { name: "Ada" }).isChecked());
    await page.getByRole("radio", { name: answer }).check();
    await press(page, /^Add$/);
    await page.getByRole("heading", { name: "Ada", exact: true }).waitFor();
    assert.deepEqual(await tally(page, "Pip"), [wins, 0, 0]);
    await goTo(page, "");
    for (const name of others) await page.getByRole("button", { name: `Change to ${name}` }).waitFor();
    assert.equal(await page.getByRole("button", { name: "Change to" }).count(), others.length);
  }
});

test("a child with no name is one child after a move to a phone that has played once", async () => {
  const [old, page] = [await site.visit("", PHONE), await site.visit("", PHONE)];
  for (const phone of [old, page]) await finish(phone, { opponent: "computer", level: 1, position: WON });
  await addBackup(page, await saveBackup(old));
  await page.locator(".game-row").nth(1).waitFor();
  assert.equal(await page.getByRole("button", { name: "Change to" }).count(), 0);
});

test("no two players go by one name, in any letter case", async () => {
  const page = await site.visit("", PHONE);
  await addPlayer(page, "Ben", "Frog");
  const refuses = async (name, label, taken) => {
    await page.getByLabel("Your name").fill(name);
    await press(page, label);
    await see(page, `${taken} plays here already`);
    await page.keyboard.press("Escape");
  };
  await press(page, "Add a player");
  await refuses(" ben ", /^Add$/, "Ben");
  await goTo(page, "player");
  await press(page, /^Change$/);
  await refuses("CAT", /^Save$/, "Cat");
  await rename(page, "BEN");
  assert.equal(await page.getByRole("button", { name: "Change to" }).count(), 1);
});

test("a file that is not whole is refused with its cause, and nothing changes", async () => {
  const page = await site.visit("", PHONE);
  await rename(page, "Cy");
  const before = await stored(page);
  const edited = (edit) => {
    const backup = JSON.parse(BACKUP);
    edit(backup);
    return JSON.stringify(backup);
  };
  for (const [contents, cause] of [
    ["", "not a file that"],
    ["[]", "not a file that"],
    [BACKUP.slice(0, -40), "cut off"],
    [Buffer.from(BACKUP, "utf16le"), "not UTF-8"],
    [edited((backup) => Object.assign(backup, { version: 3 })), "A newer version"],
    [edited(({ players }) => Object.assign(players[1], { level: 9 })), "damaged at “players[1].level”"],
    [edited((backup) => Object.assign(backup, { documents: [{ kind: "study" }] })), "damaged at “documents[0].id”"],
    [edited(({ games }) => delete games[0].series), "damaged at “games[0].series”"],
    [edited(({ rooms }) => rooms[0].rows.shift()), "damaged at “rooms[0].rows”"],
    [edited(({ games }) => Object.assign(games[0], { rules: "chess" })), "damaged in what it has of Ada"],
    [edited(({ choices }) => Object.assign(choices, { rules: "chess" })), "damaged in its settings"],
  ]) {
    await pickBackup(page, contents);
    await page.getByRole("alert").getByText(cause).waitFor();
    await page.evaluate(() => document.querySelector(".notices p").remove());
  }
  assert.deepEqual(await stored(page), before);
  await site.leave(/status of 4/);
});

serverTest("a finished game has its review, though the server has lost it", async () => {
  const page = await site.visit("", PHONE);
  await playAndReview(page, { position: WITH_A_MISTAKE });
  await page.route("**/api/v1/games/**", (route) => route.abort());
  await goTo(page, "games");
  await press(page, /^Two players here/);
  await see(page, /Move \d+:/);
  await site.leave(/ERR_FAILED/);
});
