/** Whether a screen fits: its main action is in view, and none of its text is clipped. */

export const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 600 },
  { width: 390, height: 720 },
  { width: 568, height: 320 },
  { width: 667, height: 320 },
  { width: 844, height: 340 },
];

/** As long as a name may be: one of words, and one that has nowhere to break. */
export const LONG_NAMES = ["The Grandmother Who Always Wins At Games", "Grandfatherwhoneverremembershisownmove40"];

/** Runs in the page, and gives nothing while a control is settling. */
function findFaults() {
  if (document.querySelector("[data-settling]")) return null;
  const [SLACK, MENU_ARROW] = [1.5, 20];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const main = document.querySelector("main");
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];
  const quote = (node) => `"${(node.textContent.trim() || node.ariaLabel || "").slice(0, 50)}"`;
  const isOutAcross = (box, room) => box.left < room.left - SLACK || box.right > room.right + SLACK;
  const isOutDown = (box, room, slack = SLACK) => box.top < room.top - slack || box.bottom > room.bottom + slack;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");

  for (const element of document.querySelectorAll("*")) element.scrollTo(0, 0);
  for (const box of [document.documentElement, main, root]) {
    if (box && box.scrollWidth > box.clientWidth) faults.push(`${box.localName} scrolls sideways`);
  }

  // A page of words, a dialog and a study's notes are for scrolling through. Nothing else is.
  const mayScroll = (box) =>
    box.matches("dialog, main:not(:has(> .stage:not(.study))), .study :is(.story, .scroller, .words)") &&
    getComputedStyle(box).overflowY === "auto";
  const isDocument = !main?.querySelector(".stage") && document.documentElement.scrollHeight > innerHeight;
  const isClipped = (box, parent) => {
    // A line's box is taller than its letters.
    const slack = box.height / 5;
    let isScrolledTo = isDocument;
    for (let around = parent; around && around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around);
      const holdsItsText = around.matches(".button, .card, .player");
      if (!holdsItsText && overflowX === "visible" && overflowY === "visible") continue;
      const room = around.getBoundingClientRect();
      isScrolledTo ||= mayScroll(around);
      if (isOutAcross(box, room) || (!isScrolledTo && isOutDown(box, room, slack))) return true;
    }
    return isOutAcross(box, screen) || (!isScrolledTo && isOutDown(box, screen, slack));
  };
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.closest("option, textarea, noscript")) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    // A range knows nothing of the squeezing of a drawing's text.
    const boxes = parent instanceof SVGElement ? [parent.getBoundingClientRect()] : [...range.getClientRects()];
    if (boxes.some((box) => isClipped(box, parent))) faults.push(`${quote(text)} is clipped`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const menu of [...root.querySelectorAll("select")].filter(isShown)) {
    const { fontWeight, fontSize, fontFamily, paddingLeft } = getComputedStyle(menu);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = menu.clientWidth - 2 * Number.parseFloat(paddingLeft) - MENU_ARROW;
    const chosen = menu.selectedOptions[0];
    if (ruler.measureText(chosen.text).width > room + SLACK) faults.push(`${quote(chosen)} is clipped`);
  }

  const [story, actions] = [".story", ".actions"].map((part) => main?.querySelector(part)?.getBoundingClientRect());
  const overlap = (from, to) => Math.min(story[to], actions[to]) - Math.max(story[from], actions[from]) > SLACK;
  if (story && overlap("left", "right") && overlap("top", "bottom")) faults.push("the buttons lie on the words");
  const card = main?.querySelector(".overlay");
  if (card && card.scrollHeight > card.clientHeight + SLACK) faults.push("a card is cut off");

  const scope = root === document.body ? (main ?? root) : root;
  const primary = [...scope.querySelectorAll(".primary")].find(isShown);
  const table = ".stage:not(.study) :is(.hit, .actions .button), .overlay .button";
  for (const action of [primary, ...scope.querySelectorAll(table)]) {
    if (!action || !isShown(action) || action.closest("[inert]")) continue;
    const box = action.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (isOutAcross(box, screen) || isOutDown(box, screen)) faults.push(`${quote(action)} is out of view`);
    else if (!action.contains(onTop)) faults.push(`${quote(action)} is covered`);
  }
  return faults;
}

/** What is wrong with the screen at its present size, once it has come to rest. */
export async function faultsOf(page) {
  await page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
  return (await page.waitForFunction(findFaults)).jsonValue();
}

/** The same at every size, each fault with its size. */
export async function faultsAtEverySize(page) {
  const faults = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    faults.push(...(await faultsOf(page)).map((fault) => `${size.width}x${size.height}: ${fault}`));
  }
  return faults;
}
