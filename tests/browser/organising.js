/** What a teacher does to run a tournament. */

import { press, see, worded } from "./harness.js";

const FIRST =
  "Ada Ben Çağla Dias Efua Femi Gül Hana Işık Jude Kofi Lena Mert Nana Omar Pia Rui Sana Tomás Umut Vera Wanjiru Yaw Zoë";
export const CLASS = FIRST.split(" ");

/** From the form to the first round. */
export async function pairNames(page, names) {
  await page.locator("textarea").fill(names.join("\n"));
  await press(page, "Pair round 1");
  await see(page, "Results: 0 of");
}

export const openTab = (page, name) =>
  page
    .getByRole("navigation")
    .getByRole("link", { name: worded(page, name) })
    .click();
