import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { compressedFiles, MESSAGES, sizeByLanguage } from "../download.js";
import { holds, openPits, PHONE, play, press, Site, see } from "../harness.js";
import { PSEUDO } from "../wording.js";

const BUILT = process.env.MANCALA_SITE;
const VERSION = readdirSync(BUILT).find((name) => statSync(join(BUILT, name)).isDirectory());
const NEXT = "next-version";

let site;
before(async () => {
  site = await Site.open("device");
});
afterEach(() => {
  site.host.folder = BUILT;
  return site.leave();
});
after(() => site.close());

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const versionOf = (page) => page.evaluate(() => document.querySelector("script[src]").src.split("/").at(-3));
const versionsKept = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));

/** Replaces the host's files by a later version's. */
function publish() {
  const folder = join(site.home, "next");
  rmSync(folder, { recursive: true, force: true });
  cpSync(BUILT, folder, { recursive: true });
  renameSync(join(folder, VERSION), join(folder, NEXT));
  for (const name of ["index.html", "service-worker.js"]) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(VERSION, NEXT));
  }
  site.host.folder = folder;
  return folder;
}

/** As a browser does now and then. Gives the state that the new version ends in. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((wake) => worker.addEventListener("statechange", wake));
    return worker.state;
  });

test("the site stays inside its folder, offers nothing that needs a server, and can be installed", async () => {
  const page = await site.visit("index.html", PHONE);
  await isKept(page);
  assert.equal(await page.getByText(/Invite a friend|For programmers/).count(), 0);
  await press(page, /^Play/);
  await press(page, /^More$/);
  await see(page, "Download the record");
  assert.equal(await page.getByText(/another device|Let others watch/).count(), 0);
  assert.deepEqual(
    site.host.asked.filter((path) => !path.startsWith(new URL(site.url).pathname)),
    [],
  );
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(join(BUILT, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser is a private window, and those install nothing.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("the site with any one language is under 1.5 MB compressed", () => {
  const compressed = compressedFiles(BUILT);
  assert.ok([...compressed.keys()].some((name) => name.endsWith(".wasm")));
  for (const [code, size] of sizeByLanguage(compressed)) assert.ok(size < 1_500_000, `${size} bytes in ${code}`);
});

test("only the language in use is fetched and kept, also by an update, and it works with no network", async (t) => {
  site.host.asked.length = 0;
  const page = await site.visit("", { ...PHONE, language: PSEUDO });
  await isKept(page);
  publish();
  assert.equal(await lookForUpdate(page), "installed");
  await Promise.all([page.waitForEvent("load"), press(page, "A new version is ready")]);
  assert.equal(await versionOf(page), NEXT);
  assert.deepEqual([...new Set(site.host.asked.flatMap((path) => path.match(MESSAGES)?.[1] ?? []))], [PSEUDO]);

  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await site.kill();
  t.after(() => site.start());
  await page.reload();
  await press(page, /^Play/);
  await play(page, "S1");
  await see(page, "Pip plays");
  assert.equal(await page.locator("html").getAttribute("lang"), PSEUDO);
});

test("after one visit, it starts and plays with no network", async (t) => {
  const first = await site.visit("", PHONE);
  const context = first.context();
  await isKept(first);
  await (await context.newCDPSession(first)).send("Network.clearBrowserCache");
  await first.close();
  await site.kill();
  t.after(() => site.start());
  await context.setOffline(true);
  const page = await site.tab(context, "?from=home-screen");
  await press(page, /^Play/);
  await play(page, "S1");
  await see(page, "Pip plays");
  await page.goto(`${site.url}/#/solver?position=0,2,0,4,4,0/1,0,1,0,0,2 18-16 S`);
  await see(page, "It is a draw with best play.");
});

for (const [lost, lose] of [
  ["whole cache", async () => caches.delete((await caches.keys())[0])],
  [
    "module",
    async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm")));
    },
  ],
]) {
  test(`after the ${lost} is lost, one more visit brings flight mode back`, async (t) => {
    const page = await site.visit("", PHONE);
    const count = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await isKept(page);
    const files = await count();
    assert.ok(await page.evaluate(lose));
    await page.reload();
    for (let looks = 0; looks < 300 && (await count()) < files; looks++) await page.waitForTimeout(100);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await site.kill();
    t.after(() => site.start());
    await page.reload();
    await press(page, /^Play/);
    await play(page, "S1");
    await see(page, "Pip plays");
  });
}

test("an update in mid-game interrupts nothing, mixes nothing and keeps the game", async () => {
  const page = await site.seated({ opponent: "local" });
  await isKept(page);
  await play(page, "S1");
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  publish();
  assert.equal(await lookForUpdate(page), "installed");
  await play(page, "N1");

  const other = await site.tab(page.context(), "");
  assert.equal(await versionOf(other), VERSION);
  await Promise.all([other.waitForEvent("load"), press(other, "A new version is ready")]);
  assert.equal(await versionOf(other), NEXT);

  // The host no longer has the old version, whose searching worker has yet to be loaded.
  await press(page, "Hint");
  await see(page, /^Play \d/);
  assert.ok(await page.evaluate(() => window.isSamePage));
  assert.ok(page.workers().length === 2 && page.workers().every((worker) => worker.url().includes(VERSION)));
  await press(other, "Two players here");
  await holds(other, "North's pit 1, 0 stones");
  assert.ok(other.workers().every((worker) => worker.url().includes(NEXT)));
});

test("a half-published update is not taken, and a whole one replaces the old", async () => {
  const page = await site.visit("");
  await isKept(page);
  writeFileSync(join(publish(), NEXT, "js/main.js"), "// cut off");
  assert.equal(await lookForUpdate(page), "redundant");
  await page.reload();
  await press(page, /^Play/);
  await openPits(page).first().waitFor();
  assert.equal(await versionOf(page), VERSION);

  publish();
  await press(page, "Home");
  await Promise.all([page.waitForEvent("load"), press(page, "A new version is ready")]);
  await see(page, "With Pip");
  assert.deepEqual([await versionOf(page), await versionsKept(page)], [NEXT, [NEXT]]);
});
