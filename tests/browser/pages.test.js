import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { faultsAtEverySize } from "./fitting.js";
import { DESKTOP, isAccessible, openPits, Site, SMALL_PHONE, serverTest } from "./harness.js";
import { SCENES, TO_CHECK } from "./scenes.js";
import { TYPES, typesOf } from "./schema.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const overflow = (page) =>
  page.evaluate(() => {
    const boxes = [document.documentElement, document.querySelector("main")];
    return {
      x: boxes.some((box) => box.scrollWidth > box.clientWidth),
      y: boxes.some((box) => box.scrollHeight > box.clientHeight),
    };
  });

for (const name of TO_CHECK) {
  test(`${name} is accessible in light and dark, and fits every phone`, async () => {
    const page = await SCENES[name](site, { ...DESKTOP, colorScheme: "dark" });
    await isAccessible(page);
    await page.setViewportSize(SMALL_PHONE.viewport);
    await page.emulateMedia({ colorScheme: "light" });
    await isAccessible(page);
    assert.deepEqual(await faultsAtEverySize(page), []);
  });
}

for (const viewport of [SMALL_PHONE.viewport, { width: 568, height: 320 }, { width: 768, height: 1024 }]) {
  test(`play at ${viewport.width} by ${viewport.height} needs no scrolling, and has targets of 44 px`, async () => {
    const page = await site.seated({ opponent: "computer" }, { viewport });
    await openPits(page).first().waitFor();
    assert.deepEqual(await overflow(page), { x: false, y: false });
    for (const target of await page.locator(".hit, .button").all()) {
      const { width, height } = await target.boundingBox();
      assert.ok(Math.min(width, height) >= 44, `${width} by ${height}`);
    }
    const [mine, theirs, store] = await Promise.all(
      ["S1", "N6", "S"].map((place) => page.locator(`[data-place="${place}"]`).boundingBox()),
    );
    const isUpright = mine.x < theirs.x && store.y > mine.y;
    assert.equal(isUpright, viewport.height > viewport.width);
  });
}

serverTest("the page's types are those of the API", async () => {
  assert.equal(readFileSync(TYPES, "utf8"), await typesOf(site), "run `cargo xtask types`");
});

/** The compressed size of these files and of all that they refer to, which is added to them. */
async function weigh(files, reference) {
  let size = 0;
  // A set's loop also visits what is added on the way.
  for (const address of files) {
    const reply = await fetch(address);
    assert.ok(reply.ok, address);
    const text = await reply.text();
    size += gzipSync(text).length;
    for (const [, name] of text.matchAll(RegExp(`(?:${reference})"([\\w./-]+\\.(?:js|css|svg))"`, "gm"))) {
      files.add(new URL(name, address).href);
    }
  }
  return size;
}

serverTest(
  "the game is under 150 KB compressed in English, or 220 with studies and tournaments, all its own",
  async () => {
    const files = new Set([`${site.url}/`, `${site.url}/docs`, `${site.url}/messages/en.json`]);
    const atOnce = "href=|src=|url\\(|^(?:import .*|export .*|\\}) from ";
    const size = await weigh(files, atOnce);
    const withLaterPages = await weigh(files, `${atOnce}|import\\(`);
    assert.ok(withLaterPages < 220_000, `${withLaterPages} bytes`);
    const scripts = readdirSync(new URL("../../crates/mancala-server/web/js", import.meta.url), { recursive: true });
    const isServed = (name) => name.endsWith(".js") && !name.startsWith("device");
    assert.deepEqual(
      scripts.filter((name) => isServed(name) && !files.has(`${site.url}/js/${name.replaceAll("\\", "/")}`)),
      [],
    );
    assert.ok(size < 150_000, `${size} bytes`);
    const { headers } = await fetch(site.url);
    assert.equal(headers.get("content-encoding"), "gzip");
    assert.match(headers.get("content-security-policy"), /^default-src 'none'; script-src 'self'; style-src 'self';/);
  },
);
