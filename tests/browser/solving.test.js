/** The solver and the review, on the screens and networks that people have. */

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { holds, PHONE, play, press, Site, SMALL_PHONE, see, serverTest } from "./harness.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const REVIEW = "#/review?position=2,3,0,4,4,0/1,2,1,0,3,2 14-12&moves=4 5 2 6 5 1&south=Ada&north=Bo";
const ENDING = "#/solver?position=0,2,0,4,4,0/1,0,1,0,0,2 18-16 S";
const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });

test("the solver's board stays put while it is typed, with large fields and named sides", async () => {
  const page = await site.visit(ENDING, sized(390, 720));
  await see(page, "Every move");
  const field = page.getByLabel("Stones in Your pit 2");
  const before = await field.boundingBox();
  assert.ok(Math.min(before.width, before.height) >= 44, `${before.width} by ${before.height}`);
  await field.tap();
  await page.keyboard.type("1");
  assert.deepEqual(await field.boundingBox(), before);
  await see(page, "47 of 48 stones");
  await page.getByText("Every move").click();
  await page.locator("main").evaluate((main) => main.scrollTo(0, 0));
  assert.deepEqual(await field.boundingBox(), before);
  for (const side of ["Your side", "Opponent's side"])
    assert.ok(await page.getByText(side, { exact: true }).isVisible());
});

test("a tuzdik is typed or tapped into the solver, which writes moves as the game's players do", async () => {
  const page = await site.visit("#/solver?rules=toguz&position=0,0,0,0,0,0,0,1,2/2,0,0,0,1,0,0,0,1 78-77 S", PHONE);
  await page.getByText("Every move").click();
  await page.getByRole("rowheader", { name: /91X/ }).waitFor();
  await page.getByLabel("Stones in Your pit 2").click();
  await page.keyboard.type("x");
  await holds(page, "Your pit 2, Opponent's tuzdik");
  assert.deepEqual(await page.locator(".owner.far text").allTextContents(), ["Theirs", "Theirs"]);
  await page.getByLabel("What a tap").selectOption("tuzdik");
  await play(page, "N2");
  await page
    .locator(".story .bad")
    .getByText(/tuzdik/)
    .waitFor();
  await play(page, "N2");
  await play(page, "N3");
  await see(page, "Every move");
  assert.match(decodeURIComponent(page.url()), /0,X,0,0,0,0,0,1,2\/2,0,X,0,1,0,0,0,1/);
  await page.getByLabel("Game").selectOption("kalah");
  await holds(page, "Your pit 2, 4 stones");
  assert.equal(await page.getByRole("option", { name: "tuzdik" }).count(), 0);
  await site.leave(/status of 422/);
});

serverTest("through a network cut the solver's numbers and stones agree, and it goes on by itself", async () => {
  const page = await site.visit(ENDING);
  await see(page, "Every move");
  await page.route("**/api/**", (route) => route.abort());
  await play(page, "S4");
  await see(page, "Reconnecting…");
  await holds(page, "Your pit 4, 0 stones");
  assert.equal(await page.getByLabel("Stones in Your pit 4").inputValue(), "0");
  await page.unroute("**/api/**");
  await see(page, "Every move");
  assert.equal(await page.getByText("Reconnecting…").count(), 0);
  await site.leave(/ERR_FAILED/);
});

test("of equally good turns the solver keeps to the one that it announced", async () => {
  const position = "0,1,0,3,2,1/0,0,1,1,0,0 19-20 S";
  const lineAfter6 = async (plan) => (await site.api("analysis", { position, moves: [6], plan })).line;
  assert.deepEqual(await lineAfter6([2]), [2]);
  assert.deepEqual(await lineAfter6([5, 2]), [5, 2]);
  // Worse, unfinished, illegal, and running on into the opponent's turn.
  for (const plan of [[4, 2], [5], [1], [2, 3], []]) assert.deepEqual(await lineAfter6(plan), await lineAfter6(null));

  const page = await site.visit("#/solver?position=0,1,4,3,2,1/1,1,1,1,0,0 16-17 S");
  await see(page, "Every move");
  const announced = (await page.locator(".story .good").textContent()).match(/\d/g);
  assert.ok(announced.length > 3);
  for (const [at, pit] of announced.entries()) {
    await page.getByRole("button", { name: `Play ${pit}` }).waitFor();
    assert.deepEqual((await page.locator(".story .good").textContent()).match(/\d/g), announced.slice(at));
    await press(page, `Play ${pit}`);
  }
});

test("an avalanche's long turns leave the solver's table readable on a phone", async () => {
  const page = await site.visit("#/solver?rules=avalanche&position=1,2,1,3,2,1/1,0,1,0,0,2 17-17 S", SMALL_PHONE);
  await page.getByText("Every move").click();
  await see(page, /^Then \d, \d, \d/);
  const [table, why] = await Promise.all(
    [page.getByRole("table"), page.getByRole("columnheader", { name: "Why" })].map((part) => part.boundingBox()),
  );
  assert.ok(table.width <= 320 && why.width > 160, `${why.width} of ${table.width}`);
});

test("an estimate is said in words", async () => {
  const page = await site.visit("#/solver?rules=toguz&position=9,9,9,9,9,9,9,9,9/9,9,9,1,1,1,1,1,1 0-48 S");
  await page.getByText("Every move").click();
  await page
    .getByRole("cell", { name: /^about [−+]?\d+$/ })
    .first()
    .waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /~/);
});

for (const [width, height] of [
  [360, 600],
  [320, 568],
  [844, 340],
]) {
  test(`a review shows the whole board and its verdict together at ${width} by ${height}`, async () => {
    const page = await site.visit(REVIEW, sized(width, height));
    await see(page, /Move \d+:/);
    for (const part of [page.locator(".board"), page.getByText(/Move \d+:/), page.locator(".actions")]) {
      const box = await part.boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, JSON.stringify(box));
    }
    const sizes = await page
      .locator(".number")
      .evaluateAll((all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a));
    assert.ok(Math.min(...sizes) >= 12, `${sizes}`);
    assert.ok((await page.getByText("accuracy").first().boundingBox()).width > 20);
  });
}

test("a review tells of the best move while it plays it, and lists the moves to go to", async () => {
  const page = await site.visit(REVIEW);
  await see(page, /Move \d+:/);
  await press(page, "Play best");
  await see(page, /The best play for (Ada|Bo) at move/);
  assert.doesNotMatch(await page.locator(".story").textContent(), /played pit/);
  await press(page, /^Moves$/);
  await press(page, /^Start$/);
  await press(page, /^Review$/);
  await see(page, "Move 1: Ada played pit 4.");
});

test("a review of no moves says so, and offers the solver", async () => {
  const page = await site.visit("#/review?position=0,2,0,4,4,0/1,0,1,0,0,2 18-16 S");
  await see(page, "There are no moves to review");
  await press(page, "Try this board");
  await see(page, "It is a draw with best play.");
});

test("an unknown lesson's address opens no other lesson", async () => {
  const page = await site.visit("#/lesson/juggling");
  await see(page, "There is no such lesson.");
  await page.goto(`${site.url}/#/lesson/practice`);
  await see(page, "Counting practice");
});

test("Back undoes a change to the solver's board or game, and brings back the moves played", async () => {
  const page = await site.visit(`${ENDING}&moves=4`);
  await see(page, "Every move");
  const address = page.url();
  await page.getByLabel("Stones in Your pit 1").fill("3");
  await see(page, "brings back the moves played");
  await page.getByLabel("Game").selectOption("bestemshe");
  await page.waitForURL(/rules=bestemshe/);
  await press(page, /^Back$/);
  await holds(page, "Your pit 1, 3 stones");
  await press(page, /^Back$/);
  await holds(page, "Your pit 1, 0 stones");
  assert.equal(page.url(), address);
  await press(page, /^Back$/);
  await holds(page, "Your pit 4, 4 stones");
  await site.leave(/status of 422/);
});

test("whenever the solver says to play a pit, its button does", async () => {
  const page = await site.visit(ENDING);
  await see(page, "Every move");
  await page.evaluate(() => {
    globalThis.seen = new Set();
    const note = () => {
      const advised = document.querySelector(".story .good")?.textContent.match(/^Play [^\s.,]+/)?.[0];
      const offered = document.querySelector(".actions .primary:not([aria-disabled])")?.textContent;
      if (advised) globalThis.seen.add(advised === offered);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await page.getByLabel("Stones in Your pit 1").fill("3");
  await page.getByLabel("Game").selectOption("toguz");
  await page.getByRole("button", { name: "Think more" }).waitFor();
  assert.deepEqual(await page.evaluate(() => [...globalThis.seen]), [true]);
});
