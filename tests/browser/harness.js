/** A real server and the system's Chromium. `cargo xtask browser` says where they are. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true };
export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 760 } };

export class Site {
  home = mkdtempSync(join(tmpdir(), "mancala-"));
  /** Whatever any page has logged as an error. */
  errors = [];
  #contexts = [];

  static async open() {
    const site = new Site();
    site.browser = await chromium.launch({
      executablePath: process.env.MANCALA_CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
    });
    await site.start("127.0.0.1:0");
    return site;
  }

  async start(address = new URL(this.url).host) {
    const env = { ...process.env, MANCALA_HOME: this.home };
    this.server = spawn(process.env.MANCALA_SERVER, ["--listen", address], {
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.url = line.replace("listening on ", "");
  }

  async kill() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  async close() {
    await this.browser.close();
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** A browser that has never been here, with no animation unless the options ask for it. */
  async visit(route, options = DESKTOP) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...options });
    this.#contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => request.url().startsWith(this.url) || this.errors.push(`loads ${request.url()}`));
    await page.goto(new URL(route, this.url).href);
    return page;
  }

  /** Closes all pages, and fails if any logged an error other than those expected. */
  async leave(expected = /^$/) {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(
      this.errors.splice(0).filter((error) => !expected.test(error)),
      [],
    );
  }

  async api(route, body, token) {
    const init = body && { method: "POST", body: JSON.stringify(body), headers: { authorization: `Bearer ${token}` } };
    const reply = await fetch(`${this.url}/api/v1/${route}`, init);
    assert.ok(reply.ok, route);
    return reply.json();
  }

  /** A page with South's seat in a game that the menus could not set up. */
  async seated(game, options) {
    const seat = await this.api("games", game);
    const page = await this.visit("#/rules", options);
    await page.evaluate((seat) => localStorage.setItem(`mancala.seat.${seat.id}`, JSON.stringify(seat)), seat);
    await page.goto(`${this.url}/#/game/${seat.id}`);
    return page;
  }
}

export const press = (page, name) =>
  page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();
export const see = (page, text) => page.getByText(text).first().waitFor();
export const openPits = (page) => page.locator('.hit[aria-disabled="false"]');
export const play = (page, place) => page.locator(`[data-place="${place}"][aria-disabled="false"]`).click();
export const holds = (page, label) => page.locator(`.hit[aria-label^="${label}"]`).waitFor();

export async function isAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes.map((node) => node.html)}`),
    [],
  );
}
