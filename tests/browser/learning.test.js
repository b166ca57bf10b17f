/** Lessons as a child meets them, the pictures of the rules, and the worksheet. */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { holds, isAccessible, PHONE, play, press, Site, see, settled } from "./harness.js";

let site;
before(async () => {
  site = await Site.open();
});
after(() => site.close());

const MOVING = { ...PHONE, reducedMotion: "no-preference" };
const hollow = (page, place) => page.locator(`[data-place="${place}"]`);

test("a miss is called one, shown and taken back, and the second lights the answer", async () => {
  const page = await site.visit("#/lesson/oware-capturing", MOVING);
  await play(page, "S3");
  await see(page, "Not that one. Pit C would end in your pit D.");
  await see(page, "Find the capture.");
  await play(page, "S6");
  await holds(page, "Your pit D, 3 stones, lit up");
  await isAccessible(page);
  await play(page, "S4");
  await see(page, "Yes!");
  await page.goto(`${site.url}/#/lessons?rules=oware`);
  await page.getByRole("link", { name: "Twos and threes" }).getByText("Done").waitFor();
  await see(page, "1 of 12 stars");
  await isAccessible(page);
  await site.leave();
});

test("an upright board answers an empty pit, the other row and a slow press", async () => {
  const page = await site.visit("#/lesson/capturing", PHONE);
  await see(page, "Can you capture");
  const [first, last] = await Promise.all(["S1", "S6"].map((place) => hollow(page, place).boundingBox()));
  assert.ok(Math.abs(first.x - last.x) < 2, "the row stands upright");
  await settled(page);
  await hollow(page, "S1").tap({ force: true });
  await see(page, "Pit 1 is empty.");
  await settled(page);
  await hollow(page, "N3").tap({ force: true });
  await see(page, "That pit is North's.");

  const { x, y, width, height } = await hollow(page, "S2").boundingBox();
  const finger = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    finger.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await settled(page);
  const now = Date.now() / 1000;
  await Promise.all([
    touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }], now),
    touch("touchEnd", [], now + 0.6),
  ]);
  await see(page, "Yes!");
  await site.leave();
});

test("finishing a chapter earns its badge", async () => {
  const page = await site.visit("#/lessons?rules=mangala", PHONE);
  await see(page, "Guardian badge");
  await press(page, "Give no presents");
  await play(page, "S5");
  await see(page, "Yes!");
  await press(page, "Next");
  await see(page, "You have earned the Guardian badge.");
  await site.leave();
});

test("each rule has a picture that moves", async () => {
  const page = await site.visit("#/rules?rules=toguz", MOVING);
  await press(page, "Watch: The tuzdik");
  await see(page, "Tuzdik! +3");
  const { sections } = await site.api("rules?rules=toguz");
  assert.equal(await page.locator(".picture").count(), sections.length);
  await site.leave();
});

test("a puzzle's hints grow, and a worksheet prints its answers on a page of their own", async () => {
  const query = "puzzle?rules=oware&difficulty=easy&seed=1";
  const page = await site.visit(`#/${query}`);
  for (const hint of (await site.api(query)).hints) {
    await press(page, "Hint");
    await see(page, hint);
  }
  await press(page, "Print");
  await see(page, "Answers");
  assert.equal(await page.locator(".worksheet svg").count(), 6);
  await isAccessible(page);
  for (const format of ["A4", "Letter"]) {
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }
  await site.leave();
});
