/** A tournament's files, in and out. */

/** @import { Desk } from "./desk.js" */
import { post } from "../api.js";
import { html } from "../ui/dom.js";
import { attempt, inform } from "../ui/notices.js";
import { say } from "../words.js";
import { addTournament, keepTournament, keptTournaments } from "./desk.js";

/** @param {(file: File) => unknown} use */
export function pickFile(use) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target: { files } }) =>
    attempt(() => files?.[0] && use(files[0]));
  html("input", { type: "file", onchange }).click();
}

/**
 * @param {Desk} desk
 * @param {"json" | "csv" | "trf" | "html"} format
 */
export async function saveAs(desk, format) {
  const { text, media_type: type } =
    format === "json"
      ? { text: JSON.stringify(desk.file()), media_type: "application/json" }
      : await post("tournament/export", { file: desk.file(), format });
  const { title, settings } = desk.view();
  const name = [title, settings.date].filter(Boolean).join(" ");
  html("a", { href: URL.createObjectURL(new Blob([text], { type })), download: `${name}.${format}` }).click();
}

/** @type {(file: {steps?: unknown}, start: {steps?: unknown}) => boolean} */
const goesOnFrom = (file, start) =>
  Array.isArray(start.steps) &&
  start.steps.length > 0 &&
  `${JSON.stringify(file.steps)?.slice(0, -1)},`.startsWith(`${JSON.stringify(start.steps).slice(0, -1)},`);

/** A file that comes back is the same tournament, or its games would count twice in the ratings. @param {Blob} source */
export async function openTournament(source) {
  const reply = await post("tournament/import", source);
  const all = await keptTournaments();
  const later = all.find(({ body }) => goesOnFrom(Object(body), reply.file));
  const earlier = all.find(({ body, local }) => !local?.live && goesOnFrom(reply.file, Object(body)));
  if (later) inform(say("desk-file-known"));
  else if (earlier) {
    await keepTournament(earlier.id, reply);
    inform(say("desk-file-newer"));
  }
  const { id } = later ?? earlier ?? (await addTournament(reply));
  location.assign(`#/tournament/${id}`);
}
