/** Which language the page speaks, and that every screen can speak another. `site/app.test.js` has flight mode. */

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { addBackup, saveBackup } from "./backups.js";
import { faultsOf, LONG_NAMES } from "./fitting.js";
import { HAS_SERVER, named, PHONE, play, press, Site, SMALL_PHONE, see, serverTest } from "./harness.js";
import { addPlayer, finish, rename, stored, WON } from "./household.js";
import { CLASS } from "./organising.js";
import { PLAYERS_SCENES, SCENES, TO_CHECK } from "./scenes.js";
import { textsOf } from "./texts.js";
import { inLanguage, PSEUDO, TRANSLATIONS } from "./wording.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const [OTHER] = TRANSLATIONS;
const TRANSLATED = { skip: !OTHER && "there is no translation" };

const speaks = (page, code) => page.locator(`html[lang="${code}"][dir]`).waitFor();
const seeIn = (page, code, text) => page.getByText(inLanguage(text, code)).first().waitFor();

/** A browser with these languages, whose requests for messages are added to `fetched`. */
const wishing = (languages, fetched = []) => ({
  ...PHONE,
  before(context) {
    context.on("request", (request) => fetched.push(...(request.url().match(/(?<=\/messages\/).*/) ?? [])));
    return context.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
  },
});

async function choose(page, code) {
  await page.locator("header button").click();
  await page.getByRole("dialog").getByRole("combobox").selectOption(code);
}

/** A message gets the reader as the name `you`, which English alone may print. */
const NAME_WORDS = [...LONG_NAMES, ...CLASS, "Ada Bo Zoë Grandpa Pip Momo Tuli Zara Kibo Oba you"].flatMap((name) =>
  name.match(/[a-z]+/gi),
);
/** Links, and what `Intl` says in English: months and the words that join a list. */
const NOT_MESSAGES = /https?:\S+|--lost-key|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|and|or|am|pm)\b/g;

/** The texts with words that have no accents. Codes are in capitals, a move is one letter, and a name may be cut short. */
async function bypassing(page) {
  const isName = (word) =>
    NAME_WORDS.some((name) => (word.endsWith("…") ? name.startsWith(word.slice(0, -1)) : name === word));
  const isEnglish = (word) => /[a-z]/.test(word) && !isName(word);
  const wordsOf = (text) => text.replace(NOT_MESSAGES, "").match(/[a-z]{2,}…?/gi) ?? [];
  return (await textsOf(page)).filter((text) => wordsOf(text).some(isEnglish));
}

test("a browser whose languages are all unknown gets English, as does an unknown one in the address", async () => {
  const fetched = [];
  const page = await site.visit("?lang=constructor", wishing(["tlh", "zu-ZA"], fetched));
  await see(page, "Never played?");
  await speaks(page, "en");
  assert.deepEqual([...new Set(fetched)], ["en.json"]);
});

test("the browser's first language that there is counts, and no other is fetched", TRANSLATED, async () => {
  const fetched = [];
  const page = await site.visit("#/new", wishing(["tlh", `${OTHER}-CA`, "en"], fetched));
  await seeIn(page, OTHER, "Who with?");
  await speaks(page, OTHER);
  assert.deepEqual([...new Set(fetched)].sort(), HAS_SERVER ? [`${OTHER}.json`] : [`${OTHER}.ftl`, `${OTHER}.json`]);
});

test("the address overrides the browser, until a language is chosen in the settings", async () => {
  const page = await site.visit(`?lang=${PSEUDO}#/rules`, PHONE);
  await seeIn(page, PSEUDO, "How to play");
  assert.deepEqual(await bypassing(page), []);
  await choose(page, "en");
  await speaks(page, "en");
  await page.reload();
  await see(page, "How to play");
  await speaks(page, "en");
});

test("each player keeps a language of their own, which a saved file carries", TRANSLATED, async () => {
  const page = await site.visit("", PHONE);
  await rename(page, "Ada");
  await addPlayer(page, "Bo", "Frog");
  await choose(page, OTHER);
  await speaks(page, OTHER);
  await page.reload();
  await seeIn(page, OTHER, "Never played?");
  await page.getByRole("button", { name: /Ada/ }).click();
  await speaks(page, "en");
  await see(page, "Never played?");

  const other = await site.visit("", PHONE);
  await addBackup(other, await saveBackup(page));
  await press(other, "Change to Bo");
  await speaks(other, OTHER);
});

test("a language that cannot be fetched says so, and the present one stays", TRANSLATED, async () => {
  const page = await site.visit("", { ...PHONE, serviceWorkers: "block" });
  await see(page, "Never played?");
  await page.route(`**/messages/${OTHER}.*`, (route) => route.abort());
  await choose(page, OTHER);
  await see(page, "cannot be fetched just now");
  assert.equal(await named(page, "combobox", "Language").inputValue(), "en");
  await page.unroute(`**/messages/${OTHER}.*`);
  await named(page, "combobox", "Language").selectOption(OTHER);
  await speaks(page, OTHER);
  await site.leave(/ERR_FAILED/);
});

test("a page whose messages do not arrive says so, and starts once they do", async () => {
  const before = (context) => context.route("**/messages/*", (route) => route.abort());
  const page = await site.visit("", { ...PHONE, before });
  await see(page, "has not finished loading");
  await page.context().unroute("**/messages/*");
  await see(page, "Never played?");
  await site.leave(/ERR_FAILED/);
});

test("a game is stored with no word of its language, and is listed in today's", async () => {
  const page = await site.seated({ opponent: "computer", position: WON }, { ...PHONE, language: PSEUDO });
  await play(page, "S6");
  await see(page, "You win!");
  assert.doesNotMatch(JSON.stringify(await stored(page)), /[À-ỿ]/);
  await page.goto(`${site.url}/#/games`);
  await page.locator(".about", { hasText: /^Mancala/ }).waitFor();

  await finish(page, { opponent: "computer", position: WON });
  await site.go(page, "#/games");
  await page.locator(".about", { hasText: /^Ṁá/ }).nth(1).waitFor();
});

test("İsmail and ismail are one child, and so are Ian and ian", async () => {
  const page = await site.visit("", PHONE);
  await rename(page, "İsmail");
  await addPlayer(page, "Ian", "Frog");
  await press(page, "Add a player");
  for (const [typed, known] of Object.entries({ ismail: "İsmail", ian: "Ian" })) {
    await page.getByLabel("Your name").fill(typed);
    await press(page, /^Add$/);
    await see(page, `${known} plays here already`);
  }
});

for (const route of ["#/rules", "#/lesson/sowing"]) {
  test(`${route} is read aloud only once there is a voice of its language`, async () => {
    const page = await site.visit(route, { ...PHONE, voices: ["fr-FR"] });
    await see(page, /How to play|On your turn/);
    assert.equal(await named(page, "button", "Read aloud").count(), 0);
    await page.evaluate(() => {
      speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    await named(page, "button", "Read aloud").first().waitFor();
  });
}

serverTest("two people in one game each read their own language", async () => {
  const ada = await site.seated({ name: "Ada" }, PHONE);
  const bo = await site.visit(await named(ada, "textbox", "Link").inputValue(), { ...PHONE, language: PSEUDO });
  await bo.getByRole("textbox").fill("Bo");
  await press(bo, "Join");
  await play(ada, "S1");
  await see(bo, "Ada plays");
  assert.deepEqual(await bypassing(bo), []);
  await play(bo, "N1");
  await see(ada, "Bo plays");
  assert.doesNotMatch((await textsOf(ada)).join(" "), /[áéíóú]/);
});

test("the check finds a text and a label that have bypassed the messages", async () => {
  const page = await SCENES.missing(site, { ...PHONE, language: PSEUDO });
  await page.locator("main .button").evaluate((button) => {
    button.append("Go on, Ada");
    button.setAttribute("aria-label", "Ĥóɱé page");
  });
  assert.deepEqual(await bypassing(page), ["Ĥóɱé page", "Go on, Ada"]);
});

for (const name of TO_CHECK.filter((each) => PLAYERS_SCENES.includes(each))) {
  test(`${name} has all its words from the messages, and fits the smallest phone when they are longer`, async () => {
    const page = await SCENES[name](site, { ...SMALL_PHONE, language: PSEUDO });
    const upright = await faultsOf(page);
    await page.setViewportSize({ width: 568, height: 320 });
    const sideways = await faultsOf(page);
    // The titles of stored games come a moment after their list.
    for (let looks = 0; looks < 20 && (await bypassing(page)).length > 0; looks++) await page.waitForTimeout(100);
    assert.deepEqual({ upright, sideways, english: await bypassing(page) }, { upright: [], sideways: [], english: [] });
  });
}
