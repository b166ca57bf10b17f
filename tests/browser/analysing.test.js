/** The analysis board: variations and notes, keeping and passing on a study, and practising it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { addBackup, saveBackup } from "./backups.js";
import { ask, holds, isAccessible, named, PHONE, play, press, Site, see, sharedLink } from "./harness.js";
import { goTo, passDays, WITH_A_MISTAKE } from "./household.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

const OWARE = '[Variant "Oware Abapa"]\n[Event "Club night"]\n\n';
const BRANCHED = `${OWARE}1. F f 2. B (2. C {side line} e (2... d 3. A) 3. B) e`;

async function open(page, text) {
  await goTo(page, "studies");
  await press(page, "Paste or open");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a file")]);
  await picker.setFiles({ name: "study.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".move[aria-current]").waitFor();
}

/** Waits until the list of moves has these lines, each as its depth and its moves, with the current one in brackets. */
async function lists(page, ...expected) {
  const read = (expected) => {
    const written = (move) => (move.ariaCurrent ? `[${move.lastChild.data}]` : move.lastChild.data);
    const lines = [...document.querySelectorAll(".line")].map((line) =>
      [line.className.match(/\d/), ...[...line.querySelectorAll(".move")].map(written)].join(" "),
    );
    return (!expected || `${lines}` === `${expected}`) && lines;
  };
  await page.waitForFunction(read, expected, { timeout: 20_000 }).catch(() => {});
  assert.deepEqual(await page.evaluate(read), expected);
}

async function downloaded(page, entry) {
  await press(page, /^More$/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, entry)]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

test("a move in a review branches, and the line is promoted, noted, deleted, brought back and kept", async () => {
  const page = await site.visit(`#/review?position=${WITH_A_MISTAKE}&moves=4 5 2&south=Ada&north=Bo&ply=0`, PHONE);
  await see(page, "Move 1: Ada played pit 4.");
  await play(page, "S1");
  await lists(page, "0 Start 4", "1 [1]", "0 5 2");
  await page.keyboard.press("ArrowUp");
  await lists(page, "0 Start [4]", "1 1", "0 5 2");
  await page.keyboard.press("ArrowDown");
  await see(page, /^Proven best: \d/);
  await press(page, "Edit");
  await page.getByLabel("Note").fill("<b>Quiet</b> {and} safe");
  await page.getByLabel("Mark").selectOption("!?");
  await press(page, "Promote");
  await lists(page, "0 Start [1!?]", "1 4 5 2");
  await press(page, /^Review$/);
  await see(page, "The game is unfinished.");
  await press(page, "Back");
  await see(page, "Move 1: Ada played pit 1.");
  await press(page, /^Moves$/);
  await page.locator(".depth-1 .move").first().click();
  await page.keyboard.press("Delete");
  await lists(page, "0 [Start] 1!?");
  await press(page, "Undo");
  await lists(page, "0 Start 1!?", "1 [4] 5 2");
  await goTo(page, "");
  await page.reload();
  await press(page, "Studies");
  await press(page, /Ada and Bo\s*Mancala, 4 moves/);
  await lists(page, "0 Start 1!?", "1 [4] 5 2");
  await see(page, "<b>Quiet</b> {and} safe");
  await isAccessible(page);
});

test("with full storage a change is shown, said to be unkept, and kept once there is room", async () => {
  const page = await site.visit("#/study?rules=oware", PHONE);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "parts" && !globalThis.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, values);
    };
  });
  await play(page, "S6");
  await see(page, "storage is full, so this was not kept");
  await lists(page, "0 Start [F]");
  await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }).hasRoom);
  await press(page, "Not kept");
  await page.waitForURL(/#\/study\/\w+$/);
  await page.reload();
  await lists(page, "0 Start [F]");
});

test("the keys reach every variation, and the engine's line is added to the study", async () => {
  const page = await site.visit("");
  await open(page, BRANCHED);
  for (const key of ["End", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "End"]) await page.keyboard.press(key);
  await lists(page, "0 Start F f B", "1 C e", "2 d [A]", "1 B", "0 e");
  await holds(page, "South's pit A, 0 stones");
  await see(page, /^Looks best: [a-f]/);
  assert.equal(await page.getByText("Proven best").count(), 0);

  await goTo(page, "study?position=0,0,0,0,1,1/0,0,0,0,0,1 25-20 S");
  await see(page, "Proven best: 6 5 6");
  await press(page, "Add this line");
  await lists(page, "0 Start 6 5 [6]");
  await page.keyboard.press("Control+z");
  await lists(page, "0 [Start]");
  await page.keyboard.press("Control+Shift+z");
  await lists(page, "0 Start 6 5 [6]");
});

test("a study leaves whole as a link, as a file and in the backup, and another tab follows its changes", async () => {
  const page = await site.visit("", PHONE);
  await open(page, BRANCHED);
  await press(page, /^More$/);
  await press(page, "Keep as a study");
  await page.getByRole("textbox", { name: "The study's name" }).fill("Тоғыз & co");
  await press(page, "Save");
  await page.waitForURL(/#\/study\/\w+$/);
  const record = await downloaded(page, "Download the record");
  assert.match(record, /Club night/);
  await press(page, /^More$/);
  await press(page, "Share this study");
  const friend = await site.visit(await sharedLink(page));
  assert.equal(await downloaded(friend, "Download the record"), record);
  await open(friend, await downloaded(page, "Download as OGN"));
  await lists(friend, "0 [Start] F f B", "1 C e", "2 d A", "1 B", "0 e");
  await goTo(friend, "studies");
  await addBackup(friend, await saveBackup(page));
  await press(friend, /^Тоғыз & co/);
  assert.equal(await downloaded(friend, "Download the record"), record);

  await play(await site.tab(page.context(), page.url()), "S1");
  await lists(page, "0 [Start] F", "1 A", "0 f B", "1 C e", "2 d A", "1 B", "0 e");
  await goTo(page, "studies");
  await press(page, "Remove Тоғыз");
  await press(page, /^Remove$/);
  await see(page, "A study is a game or an opening");
});

test("practice plays every reply once, and a miss comes back the next day", async () => {
  const page = await site.visit("", PHONE);
  await open(page, `${OWARE}1. F (1. A a) 1... f (1... e? {too slow}) 2. B`);
  await press(page, /^More$/);
  await press(page, "Practise a line");
  await press(page, "The side of North");
  for (const left of ["2 lines to go", "1 line to go"]) {
    await see(page, left);
    const reply = await page.getByText(/^The other side plays/).textContent();
    if (reply.includes("F")) {
      await play(page, "N5");
      await see(page, "too slow");
    }
    await play(page, reply.includes("F") ? "N6" : "N1");
    await see(page, "The line ends here.");
    if (left.startsWith("2")) await press(page, "Next line");
  }
  await see(page, "1 move will come back");
  await goTo(page, "mistakes");
  await see(page, "Nothing to try again today");
  await passDays(page, 1);
  await goTo(page, "");
  await press(page, "Try it again");
  await holds(page, "Opponent's pit F, 0 stones");
  await play(page, "N6");
  await press(page, /^Next$/);
  await see(page, "The next one comes back on");
});

test("the explorer follows the board, and opens a game where it reached it", async () => {
  const page = await site.visit("#/study?rules=oware", PHONE);
  await press(page, "Openings");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Add files")]);
  const buffer = Buffer.from(BRANCHED.replace("[Event", '[South "Ama"]\n[North "Kofi"]\n[Event'));
  await picker.setFiles({ name: "club.ogn", mimeType: "text/plain", buffer });
  await named(page, "button", /Ama/).waitFor();
  await play(page, "S6");
  await page.waitForURL(/#\/study\/\w+$/);
  await page.locator(".tag.best").waitFor();
  await press(page, /Ama/);
  await lists(page, "0 Start [F] f B", "1 C e", "2 d A", "1 B", "0 e");
});

test("a long study is drawn in parts, and each part leads to the next", async () => {
  const page = await site.visit("#/rules");
  /** Four ways at each of three moves, and five at the fourth. */
  const branch = async (moves) => {
    const { previews } = await ask(page, "position", { rules: "oware", moves });
    const lines = [];
    for (const { pit, notation } of previews.slice(0, 4 + Number(moves.length === 3)))
      lines.push([notation, moves.length < 3 ? await branch([...moves, pit]) : ""]);
    const [[first, rest], ...others] = lines;
    return `${first} ${others.map((line) => `(${line.join(" ")})`).join(" ")} ${rest}`;
  };
  await open(page, OWARE + (await branch([])));
  assert.equal(await page.locator(".move").count(), 250);
  await press(page, "Later moves");
  await page.getByRole("button", { name: "Earlier moves" }).waitFor();
  assert.equal(await page.locator(".move").count(), 1 + 4 + 16 + 64 + 320 - 250);
});
