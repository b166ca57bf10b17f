/** Storage that is full, may be deleted, or holds very much. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { BACKUP, copied, saveBackup, useKey } from "./backups.js";
import { HAS_SERVER, isAccessible, openPits, PHONE, play, press, Site, see } from "./harness.js";
import { addPlayer, finish, goTo, stored, tally, WON } from "./household.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const withScript = (script, argument) => ({ ...PHONE, before: (context) => context.addInitScript(script, argument) });
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1";

test("with localStorage full, a player still has their seat after a reload", async () => {
  const page = await site.visit("", PHONE);
  await page.evaluate(() => {
    for (let [size, count] = [1 << 20, 0]; size > 0; count++) {
      try {
        localStorage.setItem(`${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, /^Play/);
  await play(page, "S1");
  await see(page, "Pip plays");
  await page.reload();
  await openPits(page).first().waitFor();
  assert.equal(await page.getByText("Not saved").count(), 0);
});

test("a refused write is said until it has been made good, with nothing else written", async () => {
  const refuse = () => {
    for (const [{ prototype }, name] of [
      [IDBObjectStore, "put"],
      [Storage, "setItem"],
    ]) {
      const write = prototype[name];
      prototype[name] = function (...values) {
        if (globalThis.isFull) throw new DOMException("no room", "QuotaExceededError");
        return write.apply(this, values);
      };
    }
  };
  const page = await site.visit("", withScript(refuse));
  await page.route("**/copy/take?*", () => {});
  await page.evaluate(() => Object.assign(globalThis, { isFull: true }));
  await addPlayer(page, "Bo", "Frog");
  await page.locator("main").getByText("storage is full").waitFor();
  assert.deepEqual(await stored(page), {});
  await page.evaluate(() => Object.assign(globalThis, { isFull: false }));
  await page.getByText("Not saved").waitFor({ state: "detached" });
  await page.reload();
  await page.locator(".me").getByText("Bo").waitFor();
});

test("two tabs keep each other's games", async () => {
  const one = await site.visit("", PHONE);
  const two = await site.tab(one.context(), "");
  for (const page of [one, two, one]) await finish(page, { opponent: "computer", level: 1, position: WON });
  await goTo(two, "player");
  assert.deepEqual(await tally(two, "Pip"), [3, 0, 0]);
});

test("what a closing tab wrote outlasts an earlier write that is still on its way to the disk", async () => {
  const page = await site.visit("#/rules", PHONE);
  await page.evaluate(async () => {
    const { changeSettings, settings } = await import(new URL("memory.js", document.querySelector("script[src]").src));
    const tabs = new BroadcastChannel("mancala.kept");
    const saved = new Promise((resolve) => {
      tabs.onmessage = ({ data }) => data.some(({ text }) => text.includes('"light"')) && resolve();
    });
    changeSettings({ theme: "light" });
    localStorage.setItem("mancala.settings", JSON.stringify({ ...settings(), theme: "dark" }));
    await saved;
  });
  await page.reload();
  assert.equal(JSON.parse((await stored(page))["mancala.settings"]).theme, "dark");
});

test("the browser is asked to keep the games, and its answer is shown", async () => {
  for (const [answer, words] of [
    [true, "has agreed to keep them"],
    [false, "may delete them"],
  ]) {
    const answering = (answer) => Object.assign(navigator.storage, { persist: async () => answer });
    const page = await site.visit("", withScript(answering, answer));
    await finish(page, { opponent: "computer", level: 1, position: WON });
    assert.equal(await page.getByText("Add to the home screen").count(), 0);
    await press(page, "Settings");
    await see(page, words);
  }
});

test("an iPhone's user is led to the home screen, with their players and games", async () => {
  const safari = await site.visit("", { ...PHONE, userAgent: IPHONE });
  await addPlayer(safari, "Bo", "Frog");
  await finish(safari, { opponent: "computer", level: 1, position: WON });
  if (HAS_SERVER) await copied(safari);
  await goTo(safari, "player");
  await see(safari, "after seven days without a visit");
  await goTo(safari, "");
  await press(safari, "Add to the home screen");
  await see(safari, "“Add to Home Screen”");
  await isAccessible(safari);

  const installed = withScript(() => Object.assign(navigator, { standalone: true }));
  const app = await site.visit("", { ...installed, userAgent: IPHONE });
  if (HAS_SERVER) await useKey(app, await safari.locator(".key").textContent());
  else {
    const [file] = await Promise.all([safari.waitForEvent("download"), press(safari, "Save to a file")]);
    await press(app, "Been here before?");
    const [picker] = await Promise.all([app.waitForEvent("filechooser"), press(app, "Add from a file")]);
    await picker.setFiles(await file.path());
    await press(app, /^Add$/);
  }
  await app.locator(".me").getByText("Bo").waitFor();
  await see(app, "You won");
  assert.equal(await app.getByText("Add to the home screen").count(), 0);
});

test("50,000 games are added, kept, counted and saved", async () => {
  const backup = JSON.parse(BACKUP);
  const [won] = backup.games;
  const moves = Array.from({ length: 40 }, (_, ply) => 1 + (ply % 6));
  const games = Array.from({ length: 50_000 }, (_, at) => ({ ...won, id: `g${at}`, at: won.at + at, moves }));
  const path = join(site.home, "large.json");
  writeFileSync(path, JSON.stringify({ ...backup, games, seats: [], rooms: [] }));

  const page = await site.visit("", PHONE);
  page.setDefaultTimeout(300_000);
  await press(page, "Settings");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add from a file")]);
  await picker.setFiles(path);
  await press(page, /^Add$/);
  await see(page, "All is here.");
  await page.reload();
  await page.locator(".me").getByText("Ada").waitFor();
  await finish(page, { opponent: "computer", level: 1, position: WON });
  await goTo(page, "player");
  assert.deepEqual(await tally(page, "Pip"), [50_001, 0, 0]);
  assert.equal(JSON.parse(await saveBackup(page)).games.length, 50_001);
});
