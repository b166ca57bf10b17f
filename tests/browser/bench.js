/**
 * The static site's figures, for `cargo xtask bench site`: `node bench.js NATIVE_BINARY`.
 *
 * Chromium's own throttle leaves workers at full speed. So the processor is slowed by stopping the pages'
 * processes for three quarters of the time, which needs Unix.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { compressedFiles, sizeByLanguage } from "./download.js";
import { ask, PHONE, press, Site, see } from "./harness.js";

const RUNS = 5;
const GAMES = 10;
const BYTES_A_MILLISECOND = 10e6 / 8 / 1000;
const BUILT = process.env.MANCALA_SITE;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

const compressed = compressedFiles(BUILT);
const site = await Site.open("device");

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Runs some work while this browser's renderers get 4 ms in every 16. */
async function slowed(work) {
  const session = await site.browser.newBrowserCDPSession();
  let isOver = false;
  const signal = (processes, name) => {
    for (const { id } of processes) {
      try {
        process.kill(id, name);
      } catch {
        // It has ended since it was listed.
      }
    }
  };
  const brake = async () => {
    for (let owed = 0; !isOver; ) {
      const began = performance.now();
      const [{ processInfo }] = await Promise.all([session.send("SystemInfo.getProcessInfo"), sleep(4)]);
      const renderers = processInfo.filter(({ type }) => type === "renderer");
      signal(renderers, "SIGSTOP");
      owed += 3 * (performance.now() - began);
      owed -= await timed(() => sleep(owed));
      signal(renderers, "SIGCONT");
    }
  };
  const braking = brake();
  try {
    return await work();
  } finally {
    isOver = true;
    await braking;
  }
}

/** The modules' memories, which never shrink, so this is their peak. */
async function mibOf(page) {
  const size = async () =>
    (await (await import(new URL("service.js", location.href))).default()).memory.buffer.byteLength;
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate(size)));
  return Math.ceil(sizes.reduce((sum, each) => sum + each) / 2 ** 20);
}

/** In a new worker, within the budget that the page gives its own. */
async function solveInChromium() {
  const page = await site.visit("#/rules");
  const budget = await page.evaluate(async () => {
    const { BUDGETS } = await import(new URL("device/workers.js", document.querySelector("script[src]").src));
    return BUDGETS[0];
  });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await ask(page, "rules");
  const solve = async (budget) => (await import(new URL("service.js", location.href))).solve_the_start(budget);
  const time = await timed(async () => assert.equal(await page.workers()[0].evaluate(solve, budget), 8));
  await site.leave();
  return { time, budget };
}

function solveNatively(...flags) {
  const env = { ...process.env, MANCALA_HOME: site.home };
  const command = ["solve", "--no-book", "--threads", "1", "--json", ...flags];
  return timed(() => assert.equal(JSON.parse(execFileSync(process.argv[2], command, { env, stdio: "pipe" })).value, 8));
}

async function solving() {
  const [wasm, native, alike] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const { time, budget } = await solveInChromium();
    wasm.push(time);
    native.push(await solveNatively());
    alike.push(await solveNatively("--memory", `${budget}`));
  }
  const [ours, theirs, same] = [wasm, native, alike].map((times) => quantile(times, 0.5));
  const ratio = (time) => `${(ours / time).toFixed(2)} times native (${seconds(time)})`;
  return `${seconds(ours)}: ${ratio(theirs)}, or ${ratio(same)} given the same memory`;
}

/**
 * All replies share one line of 10 Mbit/s, and are compressed as most hosts do.
 * @param {number} rest The milliseconds that the new window gets first. Opening one keeps two cores busy for a while.
 */
async function firstVisit(rest) {
  const { deliver } = site.host;
  let freeAt = 0;
  site.host.deliver = async (reply, _, path) => {
    const bytes = compressed.get(path.slice(new URL(site.url).pathname.length + 1));
    reply.setHeader("content-encoding", "gzip");
    for (let at = 0; at < bytes.length; at += 8192) {
      const piece = bytes.subarray(at, at + 8192);
      freeAt = Math.max(freeAt, performance.now() - 2) + piece.length / BYTES_A_MILLISECOND;
      await sleep(freeAt - performance.now());
      reply.write(piece);
    }
    reply.end();
  };
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await (await site.browser.newContext({ ...PHONE, locale: "en-US" })).newPage();
    await sleep(rest);
    // The page presses Play and takes the time itself, since the driver's own polling would add to it.
    await page.addInitScript(() => {
      const look = () => {
        if (document.querySelector('.hit[aria-disabled="false"]:not([data-settling])'))
          globalThis.readyAt ??= performance.now();
      };
      const watch = new MutationObserver(() => {
        const play = globalThis.hasPressed ? null : document.querySelector(".primary.go");
        globalThis.hasPressed ||= Boolean(play);
        if (play) queueMicrotask(() => play.click());
        // In a task of its own, so that the page has marked the pits that take no tap yet.
        setTimeout(look);
      });
      watch.observe(document, { childList: true, subtree: true, attributes: true });
    });
    await slowed(() => page.goto(`${site.url}/`).then(() => page.waitForFunction(() => globalThis.readyAt)));
    times.push(await page.evaluate(() => globalThis.readyAt));
    await page.context().close();
  }
  site.host.deliver = deliver;
  const [fastest, median, slowest] = [1 / RUNS, 0.5, 1].map((share) => seconds(quantile(times, share)));
  return `${median} (${fastest} to ${slowest})`;
}

/** Each game is in a new browser, so with empty tables. South plays by a fixed sequence of random numbers. */
async function levelSix() {
  const [moves, peaks] = [[], []];
  let seed = 1;
  for (let number = 0; number < GAMES; number++) {
    const page = await site.visit("#/rules");
    await page.evaluate(() => navigator.serviceWorker.ready);
    const { id } = await ask(page, "games", { opponent: "computer", level: 6, first: number % 2 ? "me" : "opponent" });
    await slowed(async () => {
      for (;;) {
        const game = await ask(page, `games/${id}`);
        if (!game.mover) return;
        seed = (seed * 48271) % 2147483647;
        if (game.mover === "S") {
          await ask(page, `games/${id}/moves`, { ply: game.ply, pit: game.legal[seed % game.legal.length] });
          continue;
        }
        const time = await timed(() => ask(page, `games/${id}/due`, {}));
        const { messages } = await ask(page, `games/${id}/socket?after=${game.seq}`);
        moves.push({ time, isUnproven: messages[1].unproven });
      }
    });
    peaks.push(await mibOf(page));
    await site.leave();
  }
  const times = moves.map(({ time }) => time);
  const unproven = moves.filter(({ isUnproven }) => isUnproven).length;
  const speed = `95% of ${moves.length} moves within ${seconds(quantile(times, 0.95))}, longest ${seconds(quantile(times, 1))}`;
  return { text: `${speed}; ${unproven} unproven`, mib: Math.max(...peaks) };
}

/** A board that uses up all the time and memory that it is given. */
async function solverMib() {
  const page = await site.visit("#/solver?rules=kalah,stones=7");
  await press(page, "Think more");
  await see(page, "Still thinking");
  await page.getByRole("button", { name: "Think more" }).waitFor();
  await ask(page, "analysis", { rules: "kalah,stones=7", time: 60 });
  const mib = await mibOf(page);
  await site.leave();
  return mib;
}

/** How much the brake really slows a fixed piece of work. */
async function slowdown() {
  const page = await site.visit("#/rules");
  const count = () => {
    let sum = 0;
    for (let step = 0; step < 5e8; step++) sum = (sum * 31 + step) | 0;
    return sum;
  };
  const work = () => timed(() => page.evaluate(count));
  await work();
  const ratio = (await slowed(work)) / (await work());
  await site.leave();
  return ratio.toFixed(1);
}

try {
  const sizes = sizeByLanguage(compressed).map(([code, size]) => `${code} ${Math.ceil(size / 1000)} KB`);
  console.log(`Chromium ${site.browser.version()}; slowed 4 times means ${await slowdown()} times, as measured.\n`);
  row("work", "result", "must reach", "aim for");
  console.log("|---|---|---|---|");
  row("solve `kalah` from nothing", await solving(), "1.5 times native", "1.3");
  row("the site with one language, compressed", sizes.join(", "), "1.5 MB", "800 KB");
  const six = await levelSix();
  row("memory, in play at level 6 and in the solver", `${six.mib} and ${await solverMib()} MiB`, "256 MiB", "128 MiB");
  row("first visit until a pit can be tapped, at 10 Mbit/s, slowed 4 times", await firstVisit(3000), "3 s", "1 s");
  row("the same while the browser is still opening its window", await firstVisit(0), "3 s", "1 s");
  row("level 6 in `kalah`, slowed 4 times", six.text, "95% within 2 s", "all proven");
} finally {
  await site.close();
}
