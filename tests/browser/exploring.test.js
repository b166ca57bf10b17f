/** The opening explorer, in the analysis board. */

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { holds, isAccessible, named, play, press, Site, SMALL_PHONE, see } from "./harness.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const game = (south, north, moves, date = "2026.01.02") =>
  `[South "${south}"]\n[North "${north}"]\n[Date "${date}"]\n${moves}\n\n`;

async function explore(page, query = "rules=kalah") {
  await site.go(page, `#/study?${query}`);
  await press(page, "Openings");
  return page;
}

async function add(page, label, files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await picker.setFiles(files);
}

const file = (name, text, encoding) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });
const row = (page, move) => page.getByRole("row").filter({ has: named(page, "button", `Play ${move}`) });

test("a folder is read past a bad game, counts a duplicate once, is filtered, and stays until it is removed", async () => {
  const folder = join(mkdtempSync(join(site.home, "games-")), "club");
  mkdirSync(folder);
  const first = game("<b>Ada</b>", "Ben", "3 6 {a note} 2 1-0", "2026.03.04");
  writeFileSync(join(folder, "a.txt"), first + game("Ben", "Cy", "3 3") + game("Ben", "Cy", "3 1 2 1/2-1/2"));
  writeFileSync(join(folder, "b.txt"), Buffer.from(`\ufeff${first.replaceAll("\n", "\r\n")}`, "utf16le"));
  const page = await explore(await site.visit("#/rules", SMALL_PHONE));
  await see(page, "There are no games here yet");
  await add(page, "Add a folder", folder);
  await see(page, "club/a.txt, game 2: line 9");
  await press(page, "Close");
  await page.reload();
  await press(page, "Openings");
  await see(page, "2 games reached this position");
  await row(page, 3).getByText("75%").waitFor();
  await row(page, 3).getByText("+8", { exact: true }).waitFor();

  await page.getByText("Filter by player").click();
  await page.getByLabel("Player", { exact: true }).fill("BEN");
  await named(page, "radio", "North").check();
  await see(page, "1 game reached this position");
  await page.getByText("Games to look in").click();
  await isAccessible(page);
  await press(page, "Play 3");
  await holds(page, "South's pit 3, 0 stones");
  await row(page, 6).getByText("100%").waitFor();

  await press(page, "<b>Ada</b> – Ben");
  await press(page, /^Moves$/);
  await see(page, "a note");
  await explore(page);
  await page.getByText("Games to look in").click();
  await press(page, "Remove club");
  await press(page, /^Remove$/);
  await see(page, "There are no games here yet");
});

test("a file of many parts is read whole, under the rules that its moves show", async () => {
  const games = Array.from({ length: 1500 }, (_, at) =>
    game(`Әли ${at} 😀`, "Ben", at % 3 ? "1. F f 1-0" : "1. A a 0-1"),
  );
  const page = await explore(await site.visit("#/rules"), "rules=oware");
  await add(page, "Add files", [
    file("many.txt", games.join("")),
    file("other.txt", game("Di", "Ed", "1. 76(10) 98 *")),
  ]);
  await see(page, "1500 games reached this position");
  assert.deepEqual((await row(page, "F").getByRole("cell").allInnerTexts()).slice(0, 2), ["1,000", "100%"]);
  await explore(page, "rules=toguz");
  await see(page, "1 game reached this position");
});

test("the games that were played here count, in a position however it is reached", async () => {
  const page = await site.seated({ opponent: "local", name: "Ada", opponent_name: "Ben" });
  await play(page, "S3");
  await play(page, "S6");
  await holds(page, "Ada's pit 6, 0 stones");
  await explore(page, "rules=kalah&position=4,4,0,5,5,5/4,4,4,4,4,4 1-0 S");
  await named(page, "button", /No result, played 6/).waitFor();
  await page.getByText("Games to look in").click();
  await named(page, "checkbox", "Games played here").uncheck();
  await see(page, "No game reached this position");
});
