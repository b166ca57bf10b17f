/** A tournament on a server: a teacher, pupils on screens and on wood, and a parent who watches. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before } from "node:test";
import { joinLinkOf, openOptions, pickName, pupilAt, teacherWith } from "./going-live.js";
import { named, openPits, PHONE, play, press, Site, see, serverTest, sharedLink } from "./harness.js";
import { openTab } from "./organising.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave(/status of 40[14]|ERR_|WebSocket/));
after(() => site.close());

const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

/** The names at each board, South first. */
async function boardsOf(teacher) {
  await openTab(teacher, "Boards");
  await see(teacher, "Results:");
  return teacher
    .locator(".pairing")
    .evaluateAll((rows) => rows.map(({ children }) => [1, 3].map((at) => children[at].textContent)));
}

async function resign(page) {
  await press(page, "Resign");
  await press(page, "I resign");
}

serverTest("a round is played on screens and on wood, through a kill, and the teacher keeps it all", async () => {
  const teacher = await teacherWith(site, PHONE, ["Ada", "Ben", "Çağla", "Dias"]);
  const [link, code] = [await joinLinkOf(teacher), (await teacher.locator(".code").textContent()).slice(-9)];
  await press(teacher, "Share the standings");
  const parent = await site.visit(await sharedLink(teacher), PHONE);
  const [[first, second], [wooden]] = await boardsOf(teacher);

  const south = await pupilAt(site, PHONE, link, first);
  await see(south, "play on a wooden board. You start.");
  const north = await site.visit("", PHONE);
  await north.getByRole("textbox").fill(code.toLowerCase());
  await north.keyboard.press("Enter");
  await pickName(north, second);
  await play(south, "S1");
  await openPits(north).first().waitFor();
  assert.equal(await named(north, "button", /hint|undo/i).count(), 0);

  await site.kill();
  await site.start();
  await north.reload();
  await resign(north);
  await see(teacher, "Results: 1 of 2");
  await named(teacher, "button", `${wooden} won`).click();
  await parent.getByRole("cell", { name: "1–0" }).nth(1).waitFor();
  await press(south, "Back to the tournament");
  await see(south, "Place: 1. Points: 1");
  await press(teacher, "Pair round 2");
  await see(south, `Your opponent: ${wooden}`);

  await openOptions(teacher);
  await press(teacher, "Take it off the server");
  await inDialog(teacher, "Take it off the server");
  await see(south, "not on the server");
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Save the games")]);
  assert.match(readFileSync(await download.path(), "utf8"), new RegExp(`South "${first}"`));
  await openTab(teacher, "Boards");
  await see(teacher, "Round 2 of");
});

serverTest("from a second device, the teacher gives a game to another phone, and then moves it to wood", async () => {
  const phone = await teacherWith(site, PHONE, ["Ada", "Ben"]);
  const link = await joinLinkOf(phone);
  await press(phone, "Organise from another device");
  const teacher = await site.visit(await sharedLink(phone));
  const [[first, second]] = await boardsOf(teacher);
  const [south, flat] = [await pupilAt(site, PHONE, link, first), await pupilAt(site, PHONE, link, second)];
  await play(south, "S1");
  await openPits(flat).first().waitFor();

  await openOptions(teacher);
  await press(teacher, "Who has joined");
  await inDialog(teacher, second);
  await inDialog(teacher, "Free this name");
  await see(flat, "Who are you?");
  await play(await pupilAt(site, PHONE, link, second), "N1");
  await openPits(south).first().waitFor();

  await openTab(teacher, "Boards");
  await press(teacher, "Move to wood");
  await inDialog(teacher, "Move to wood");
  await see(south, "Play on the wooden board.");
});

serverTest("when the server has lost the tournament, it goes on from the teacher's copy", async () => {
  const teacher = await teacherWith(site, PHONE, ["Ada", "Ben"]);
  await boardsOf(teacher);
  await named(teacher, "button", "Ada won").click();
  await see(teacher, "Results: 1 of 1");
  await site.kill();
  site.serverFlags = ["--database", `${site.home}/another.db`];
  await site.start();
  await see(teacher, "It goes on from this device's copy");
  await see(teacher, "Results: 1 of 1");
});
