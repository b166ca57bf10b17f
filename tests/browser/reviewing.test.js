/** A review says what is known, whose it is, and how the game ended; and the game can be passed on from it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { faultsOf, SIZES } from "./fitting.js";
import { HAS_SERVER, openPits, PHONE, play, playOut, press, Site, see, sharedLink } from "./harness.js";
import { addPlayer, finish, goTo, sitAt, stored, WITH_A_MISTAKE, WON } from "./household.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const kept = async (page, kind) =>
  Object.entries(await stored(page)).flatMap(([key, text]) =>
    key.startsWith(`mancala.${kind}.`) ? JSON.parse(text) : [],
  );

/** Stores a value as the page closes, so that none of the page's own writes comes after it. */
async function store(page, key, value) {
  await page.evaluate(
    ([key, text]) => addEventListener("pagehide", () => localStorage.setItem(key, text)),
    [`mancala.${key}`, JSON.stringify(value)],
  );
  await page.reload();
}

async function resignAfter(page, game, place) {
  const seat = await sitAt(page, { opponent: "computer", level: 1, ...game });
  await play(page, place);
  await page.locator('.hit[aria-label^="Pip"][aria-label*="just played"]').first().waitFor();
  await press(page, "Resign");
  await press(page, "I resign");
  await press(page, /^Review$/);
  await see(page, /Move \d+:/);
  return seat;
}

async function downloaded(page) {
  await press(page, /^More$/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the record")]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path());
}

async function open(page, buffer) {
  await goTo(page, "");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a record")]);
  await picker.setFiles({ name: "game.mancala", mimeType: "text/plain", buffer });
}

test("a resignation is told by the review, by its link and by its file", async () => {
  const page = await site.visit("", PHONE);
  await resignAfter(page, { name: "Ada", position: WITH_A_MISTAKE }, "S1");
  await see(page, "You resign.");
  await press(page, /^More$/);
  await press(page, "Share this game");
  const friend = await site.visit(await sharedLink(page));
  await see(friend, "Ada resigns.");
  const record = await downloaded(page);
  await open(friend, record);
  await see(friend, "Ada resigns.");
  assert.deepEqual(await downloaded(friend), record);
});

test("a link tells of a loss on time", async () => {
  const page = await site.visit(`#/review?position=${WITH_A_MISTAKE}&moves=1&south=Ada&north=Bo&timeout=N`);
  await see(page, /Bo .*time.* Ada wins/);
});

test("what is only estimated is said to be, and is kept so until a review proves it", async () => {
  const page = await site.visit("", PHONE);
  await resignAfter(page, { rules: "toguz" }, "S1");
  await page.getByRole("slider").fill("0");
  await see(page, "Move 1:");
  assert.equal(await page.getByText(/^about \d+% accuracy$/).count(), 2);
  assert.equal(await page.locator(".tag.best").textContent(), "best?");
  assert.doesNotMatch(await page.locator(".story").textContent(), /The best move|was the turning point/);
  await press(page, "Play best");
  await see(page, "This looks best for you at move 1");
  assert.deepEqual((await kept(page, "player"))[0].mistakes, []);
  await goTo(page, "games");
  await see(page, /about \d+% accuracy/);

  const { id } = await resignAfter(page, { position: WITH_A_MISTAKE }, "S1");
  const [proven] = await kept(page, "game").then((games) => games.filter((game) => game.id === id));
  assert.equal(proven.isAccuracyExact, true);
  const guessed = { ...proven, accuracy: { south: 1, north: 1 }, isAccuracyExact: undefined };
  await goTo(page, "games");
  await store(page, `game.${id}`, guessed);
  await press(page, "about 1% accuracy");
  await page.getByText("about 1% accuracy").waitFor({ state: "detached" });
  await goTo(page, `review/${id}`);
  await see(page, new RegExp(`^${proven.accuracy.south}% accuracy$`));
  assert.deepEqual((await kept(page, "game")).find((game) => game.id === id).accuracy, proven.accuracy);
});

test("after a game of two children, each one's review opens on a move of their own", async () => {
  const page = await site.visit("", PHONE);
  await addPlayer(page, "Ada", "Frog");
  await addPlayer(page, "Bo", "Panda");
  const players = await kept(page, "player");
  const [south, north] = ["Ada", "Bo"].map((name) => players.find((player) => player.name === name).id);
  const game = { opponent: "local", name: "Ada", opponent_name: "Bo", position: WITH_A_MISTAKE };
  const { id } = await sitAt(page, game, { south, north });
  await playOut(page, () => openPits(page).first().click());
  for (const [name, player] of Object.entries({ Ada: south, Bo: north })) {
    await goTo(page, "rules");
    await store(page, "current", player);
    await goTo(page, `review/${id}`);
    assert.match(await page.locator(".story .bad").textContent(), new RegExp(`^Move \\d+: ${name} played`));
  }
});

test("a review leads on to another game, and in a game by link sends the last turn", async () => {
  const page = await site.visit("", PHONE);
  const { id } = await finish(page, { opponent: HAS_SERVER ? "computer" : "link", position: WON });
  await goTo(page, `review/${id}`);
  await press(page, /^More$/);
  if (!HAS_SERVER) {
    await press(page, "Send turn");
    assert.match(await sharedLink(page), /#\/turn\//);
    await press(page, /^More$/);
  }
  await press(page, "Play again");
  await page.waitForURL(/#\/game\//);
  await see(page, "You win!");
});

test("on every phone the better move is in view, and the chart keeps clear of its labels", async () => {
  const page = await site.visit(`#/review?position=${WITH_A_MISTAKE}&moves=4 5 2 6 5 1`, PHONE);
  await see(page, "Better was");
  for (const size of SIZES) {
    await page.setViewportSize(size);
    assert.deepEqual(await faultsOf(page), []);
    const [story, better, above, plot, below] = await Promise.all(
      [".story", ".story p:has-text('Better was')", ".chart small >> nth=0", ".chart svg", ".chart small >> nth=1"].map(
        (part) => page.locator(part).boundingBox(),
      ),
    );
    const bottom = ({ y, height }) => y + height;
    assert.ok(bottom(better) <= bottom(story), JSON.stringify(size));
    assert.ok(bottom(above) <= plot.y + 1 && bottom(plot) <= below.y + 1);
  }
});
