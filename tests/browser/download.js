/** What a visitor to the offline game downloads. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { TRANSLATIONS } from "./wording.js";

export const MESSAGES = /messages.([\w-]+)\.\w+$/;

/** Each file of a built site, compressed, by its path. */
export function compressedFiles(built) {
  const files = readdirSync(built, { recursive: true }).filter((name) => statSync(join(built, name)).isFile());
  return new Map(files.map((name) => [name, gzipSync(readFileSync(join(built, name)))]));
}

/** Each language's code and bytes, English first. A visitor gets the messages of one language only. */
export function sizeByLanguage(compressed) {
  const sizes = [...compressed].map(([name, bytes]) => [name.match(MESSAGES)?.[1], bytes.length]);
  const sizeIn = (code) => sizes.reduce((sum, [language = code, length]) => sum + (language === code ? length : 0), 0);
  return ["en", ...TRANSLATIONS].map((code) => [code, sizeIn(code)]);
}
