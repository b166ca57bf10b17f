/**
 * A tap acts only on what was there, and settled, when the finger came down.
 *
 * A control is known by its look: its name, its state and its place. So one that is drawn again as it was stays
 * settled, and one that appears, changes, moves or is uncovered has to settle first. So has one that was just
 * tapped, unless it lies in `.repeats`. Keys are never held back, since they follow the focus and not a place.
 */

/** Longer than the gap in a double tap, and about as long as it takes to see something and reach for it. */
export const SETTLING = 300;
/** After a touch of this length, or one that has slid this many pixels, a browser may send no click. */
const [SLOW_PRESS, WOBBLE] = [400, 8];
/** An event that seems older has its time from another clock, as in Safari after a sleep. */
const OLDEST_EVENT = 2000;
const SCROLL_REST = 50;
const CONTROLS = "a[href], button, input, select, textarea, summary, label";
const PRESSABLE = "button, a.button";

/** When each look that is on the page will have settled. @type {Map<string, number>} */
let settlesAt = new Map();
/** @type {Map<Element, string>} */
let looks = new Map();
/** The finger that is down, or was until this click. @type {{at: number, x: number, y: number, isSpent: boolean} | null} */
let press = null;
let timer = 0;

/** When the finger came down for the click that is being handled. */
export const pressedAt = () => press?.at ?? performance.now();

/** @param {HTMLElement} control */
function lookOf(control) {
  let [x, y] = [0, 0];
  // Offsets, unlike a bounding box, take no account of scrolling or of an animation.
  for (let /** @type {Element | null} */ part = control; part instanceof HTMLElement; part = part.offsetParent) {
    [x, y] = [x + part.offsetLeft, y + part.offsetTop];
  }
  const name = control.dataset.place ?? control.getAttribute("aria-label") ?? control.textContent;
  const card = control.closest("[data-card]")?.getAttribute("data-card");
  return [control.tagName, name, control.getAttribute("aria-disabled"), card, x, y].join("|");
}

/** Marks the controls that are settling, so that they do not even seem to take a tap. */
function markSettling() {
  const now = performance.now();
  for (const [control, look] of looks) control.toggleAttribute("data-settling", (settlesAt.get(look) ?? 0) > now);
  const waits = [...settlesAt.values()].map((at) => at - now).filter((wait) => wait > 0);
  clearTimeout(timer);
  if (waits.length > 0) timer = setTimeout(markSettling, Math.ceil(Math.min(...waits)));
}

/** @param {boolean} [isUsersDoing] A control that the user has moved, by scrolling or turning the phone, stays settled. */
function survey(isUsersDoing = false) {
  const [oldLooks, oldTimes, fresh] = [looks, settlesAt, performance.now() + SETTLING];
  [looks, settlesAt] = [new Map(), new Map()];
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
    if (!(control instanceof HTMLElement) || control.closest("[inert]")) continue;
    const look = lookOf(control);
    looks.set(control, look);
    settlesAt.set(look, oldTimes.get((isUsersDoing && oldLooks.get(control)) || look) ?? fresh);
  }
  for (const control of oldLooks.keys()) if (!looks.has(control)) control.removeAttribute("data-settling");
  markSettling();
}

/** @param {Event} event */
function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp <= now && timeStamp > now - OLDEST_EVENT ? timeStamp : now;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const targetOf = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Says whether the tap may act on this control. @param {Element} control */
function admit(control) {
  const look = looks.get(control);
  if (look === undefined) return true;
  if ((settlesAt.get(look) ?? 0) > pressedAt()) return false;
  if (control.matches(PRESSABLE) && !control.closest(".repeats")) {
    settlesAt.set(look, performance.now() + SETTLING);
    markSettling();
  }
  return true;
}

/** @param {MouseEvent} event */
function judgeClick(event) {
  // A key's or a program's.
  if (event.detail === 0) return;
  const control = targetOf(event, CONTROLS);
  if (press?.isSpent || (control && !admit(control))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  const ended = press;
  setTimeout(() => {
    if (press === ended) press = null;
  });
}

/** A slow or unsteady press that ends on its button is a tap too. @param {PointerEvent} event */
function finishPress(event) {
  const [control, { clientX: x, clientY: y }] = [targetOf(event, PRESSABLE), event];
  if (!press || event.pointerType === "mouse" || !(control instanceof HTMLElement)) return;
  if (timeOf(event) - press.at < SLOW_PRESS && Math.hypot(x - press.x, y - press.y) < WOBBLE) return;
  press.isSpent = true;
  if (control.contains(document.elementFromPoint(x, y)) && admit(control)) control.click();
}

export function guardTaps() {
  const first = { capture: true };
  new MutationObserver(() => survey()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-disabled", "class", "hidden", "inert", "open"],
  });
  addEventListener("resize", () => survey(true), first);
  let resting = 0;
  // A survey at every frame would make a list of hundreds of controls stutter.
  const surveyAtRest = () => {
    clearTimeout(resting);
    resting = setTimeout(survey, SCROLL_REST, true);
  };
  addEventListener("scroll", surveyAtRest, { ...first, passive: true });
  addEventListener(
    "pointerdown",
    (event) => {
      press = { at: timeOf(event), x: event.clientX, y: event.clientY, isSpent: false };
    },
    first,
  );
  addEventListener("pointercancel", () => {
    press = null;
  });
  addEventListener("pointerup", finishPress, first);
  addEventListener("click", judgeClick, first);
  addEventListener("contextmenu", (event) => {
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    if (isTouch && targetOf(event, PRESSABLE)) event.preventDefault();
  });
  // Enter that is held down would click again and again.
  addEventListener("keydown", (event) => {
    const isHeld = event.repeat && event.key === "Enter" && !targetOf(event, ".repeats");
    if (isHeld && targetOf(event, PRESSABLE)) event.preventDefault();
  });
}
