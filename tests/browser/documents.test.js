/** Named documents: in two tabs, in the backup and in the server's copy. */

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { addBackup, keyOf, saveBackup, useKey } from "./backups.js";
import { Site, serverTest } from "./harness.js";

let site;
before(async () => {
  site = await Site.open();
});
afterEach(() => site.leave());
after(() => site.close());

async function call(page, name, ...values) {
  await page.locator("header").waitFor();
  return page.evaluate(
    async ([name, values]) => {
      const documents = await import(new URL("memory/documents.js", document.querySelector("script[src]").src));
      return documents[name]("note", ...values);
    },
    [name, values],
  );
}

async function bodies(page) {
  const read = async ({ id, name }) => [name, (await call(page, "readDocument", id)).body];
  return Object.fromEntries(await Promise.all((await call(page, "listDocuments")).map(read)));
}

test("of two tabs that change one document, neither loses its work", async () => {
  const one = await site.visit("#/rules");
  const other = await site.tab(one.context(), "#/rules");
  const first = await call(one, "writeDocument", { name: "A", body: 1 });
  const second = await call(other, "writeDocument", { ...first, body: 2 });
  await call(other, "writeDocument", { ...second, body: 3 });
  assert.deepEqual(await bodies(one), { A: 3 });
  await call(one, "writeDocument", { ...first, body: 4 });
  assert.deepEqual(await bodies(other), { A: 4, "A (other version)": 3 });
  await assert.rejects(call(one, "writeDocument", { ...first, body: "x".repeat(25e6) }), /limit is 25 MB/);
  assert.equal((await bodies(one)).A, 4);
});

test("a backup replaces an earlier state, leaves a later one, and keeps both of two rivals", async () => {
  const [old, fresh] = [await site.visit("#/rules"), await site.visit("#/rules")];
  assert.equal(JSON.parse(await saveBackup(old)).version, 1);
  const { id } = await call(old, "writeDocument", { name: "A", body: 1, local: "secret" });
  const change = async (page, body) => call(page, "writeDocument", { ...(await call(page, "readDocument", id)), body });
  const early = await saveBackup(old);
  assert.doesNotMatch(early, /secret/);
  await change(old, 2);
  for (const file of [early, await saveBackup(old), early]) await addBackup(fresh, file);
  assert.deepEqual(await bodies(fresh), { A: 2 });
  await change(old, 3);
  await change(fresh, 4);
  const rival = await saveBackup(old);
  for (const file of [rival, rival]) await addBackup(fresh, file);
  assert.deepEqual(await bodies(fresh), { A: 4, "A (other version)": 3 });
  assert.equal((await call(fresh, "listDocuments")).length, 2);
});

serverTest("a key brings the documents that were not removed, and again at the next address", async () => {
  // Chromium shows a request's body only while it is intercepted.
  const watched = { before: (context) => context.route("**/copy/write*", (route) => route.continue()) };
  const old = await site.visit("", watched);
  const sent = (page, text) => page.waitForResponse((reply) => reply.request().postData()?.includes(text));
  await call(old, "writeDocument", { id: "a", name: "A", body: "Тоғыз" });
  await Promise.all([sent(old, "note.b"), call(old, "writeDocument", { id: "b", name: "B", body: 2 })]);
  await Promise.all([sent(old, 'note.b":null'), call(old, "removeDocument", "b")]);
  const key = await keyOf(old);
  for (let moves = 0; moves < 2; moves++) {
    const page = await site.visit("", watched);
    await Promise.all([sent(page, "note.a"), useKey(page, key)]);
    assert.deepEqual(await bodies(page), { A: "Тоғыз" });
  }
});
