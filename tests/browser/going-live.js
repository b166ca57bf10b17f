/** What a teacher and pupils do to play a tournament on screens. */

import { named, press, see, worded } from "./harness.js";
import { openTab, pairNames } from "./organising.js";

export async function openOptions(teacher) {
  await openTab(teacher, "Players");
  await teacher.locator(".qr path").waitFor();
  await teacher.locator("summary", { hasText: worded(teacher, "links and devices") }).click();
}

/** With the first round paired, and the code on show. */
export async function teacherWith(site, device, names) {
  const page = await site.visit("#/tournaments", device);
  await pairNames(page, names);
  await openTab(page, "Players");
  await press(page, "Play on screens");
  await openOptions(page);
  return page;
}

export const joinLinkOf = (teacher) => teacher.getByRole("textbox", { name: worded(teacher, "Link") }).inputValue();

export async function pickName(page, name) {
  await page.getByRole("button", { name }).click();
  await named(page, "button", "Yes, that is me").click();
}

export async function pupilAt(site, device, link, name) {
  const page = await site.visit(link, device);
  await see(page, "Who are you?");
  await pickName(page, name);
  return page;
}
