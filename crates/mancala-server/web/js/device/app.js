/** The game as an installed app: its service worker, and the offers to install it and to update it. */

/** @import { Transport } from "../api.js" */
import { entry } from "../ui/controls.js";
import { view } from "../ui/dom.js";
import { say } from "../words.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt?: () => void}) | null} */
let installOffer = null;
const news = new EventTarget();
const announce = () => news.dispatchEvent(new Event("change"));

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event;
  announce();
});

/** Those that this page has spoken. @type {Set<string>} */
const languages = new Set();

/** Has a language stored for use with no network, also by a version that is on its way. @param {string} code */
export function keepLanguage(code) {
  languages.add(code);
  tellLanguages();
}

function tellLanguages() {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.postMessage({ languages: [...languages] });
  }
}

/** Browsers have service workers only over HTTPS and on loopback. Without one the game needs its host to load. */
export async function keepOffline() {
  registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  tellLanguages();
  registration?.installing?.addEventListener("statechange", announce);
  registration?.addEventListener("updatefound", () =>
    registration?.installing?.addEventListener("statechange", announce),
  );
  announce();
}

/** Only this tab loads the new version. Any other keeps its own files until it is closed. */
function update() {
  const { waiting } = registration ?? {};
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}

function install() {
  installOffer?.prompt?.();
  installOffer = null;
  announce();
}

/** @type {Transport["offers"]} */
export function offers(signal) {
  const { element, redraw } = view("div", { class: "stack offers" }, () => [
    registration?.active &&
      registration.waiting &&
      entry("download", say("offline-update"), say("offline-update-detail"), update, "offer"),
    installOffer && entry("phone", say("offline-install"), say("offline-install-detail"), install),
  ]);
  news.addEventListener("change", redraw, { signal });
  // An installed app may stay open for weeks. With no network, the next visit here asks again.
  if (navigator.onLine) registration?.update().catch(() => {});
  return element;
}
