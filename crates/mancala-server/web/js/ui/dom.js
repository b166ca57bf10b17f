/**
 * The one way to draw: make elements from the state with `html`, and give them to `draw`, which changes only what
 * differs. So the focus, a finger and half-typed text stay where they are. Text only ever becomes text nodes, so
 * nothing that a user typed can be markup.
 *
 * An element given to `draw` may only be copied from. So a handler is an attribute (`onclick: work`) and finds its
 * element as the event's `currentTarget`. Mark with `kept` whatever you hold on to. Tell a list's rows
 * apart by `data-key`.
 */

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/** What the user or `ui/taps.js` sets, and no view knows of. */
const MARKS = ["aria-busy", "data-settling", "open"];
const CONTROLS = "a, button, input, select, textarea";

/** @type {WeakSet<Node>} */
const keptNodes = new WeakSet();
/** The names of each element's handlers. @type {WeakMap<Element, string[]>} */
const handlers = new WeakMap();

/**
 * Marks an element that has a life of its own, such as a board. `draw` places that very element, and leaves its insides alone.
 * @template {Node} T
 * @param {T} node
 */
export function kept(node) {
  keptNodes.add(node);
  return node;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      handlers.set(element, [...(handlers.get(element) ?? []), name]);
      Reflect.set(element, name, value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes, ...children) => populate(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** What a control is known by, from one drawing to the next. @param {Element} control */
function nameOf(control) {
  const name = control.getAttribute("name") ?? control.getAttribute("aria-label") ?? control.textContent;
  return control.matches("[type=radio]") ? `${name}=${control.getAttribute("value")}` : name;
}

/** Two nodes with one key are the same thing. @param {Node} node */
function keyOf(node) {
  if (keptNodes.has(node)) return node;
  if (!(node instanceof Element)) return node.nodeName;
  const name = node.getAttribute("data-key") ?? (node.matches(CONTROLS) && nameOf(node));
  return `${node.nodeName} ${node.getAttribute("class")} ${name}`;
}

/**
 * Makes an element on the page like a fresh one.
 * @param {HTMLElement | SVGElement} shown
 * @param {HTMLElement | SVGElement} fresh
 */
function update(shown, fresh) {
  const isField = fresh instanceof HTMLInputElement || fresh instanceof HTMLTextAreaElement;
  // What is typed stays until the view gives another text.
  const isRetold = isField && Reflect.get(shown, "defaultValue") !== fresh.defaultValue;
  const value = (isRetold || fresh instanceof HTMLSelectElement) && { value: fresh.value };
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !MARKS.includes(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy allows no style attribute.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  const names = handlers.get(fresh) ?? [];
  for (const name of [...(handlers.get(shown) ?? []), ...names]) Reflect.set(shown, name, Reflect.get(fresh, name));
  handlers.set(shown, names);
  reconcile(shown, [...fresh.childNodes]);
  if (value && Reflect.get(shown, "value") !== value.value) Object.assign(shown, value);
  if (fresh instanceof HTMLInputElement) Object.assign(shown, { checked: fresh.defaultChecked });
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function reconcile(parent, wanted) {
  /** @type {Map<Node | string, ChildNode[]>} */
  const spare = new Map();
  for (const child of [...parent.childNodes].reverse()) {
    const key = keyOf(child);
    if (!spare.get(key)?.push(child)) spare.set(key, [child]);
  }
  const next = wanted.map((fresh) => {
    const shown = spare.get(keyOf(fresh))?.pop() ?? fresh;
    if (shown === fresh) return fresh;
    if (shown instanceof Element) update(/** @type {HTMLElement} */ (shown), /** @type {HTMLElement} */ (fresh));
    else if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return shown;
  });
  for (const child of [...spare.values()].flat()) if (child.parentNode === parent) child.remove();
  let place = parent.firstChild;
  for (const child of next) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

/**
 * Makes these the element's children, leaving out those that are nothing. If the control with the focus goes, one of
 * the same name gets it, or else the first. The element itself counts as `kept` from now on.
 * @param {Element} element
 * @param {Child[]} children
 */
export function draw(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const nodes = children.flatMap((child) => (typeof child === "string" && child ? new Text(child) : child || []));
  reconcile(kept(element), /** @type {Node[]} */ (nodes));
  if (!focused || focused === document.activeElement) return;
  const controls = [...element.querySelectorAll(CONTROLS)];
  const successor = focused.isConnected ? focused : controls.find((control) => nameOf(control) === nameOf(focused));
  /** @type {HTMLElement | undefined} */ (successor ?? controls[0])?.focus({ preventScroll: true });
}

/**
 * An element that shows what `render` makes of the state, now and at each `redraw`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(redraw: () => void) => Child[]} render
 */
export function view(tag, attributes, render) {
  const element = html(tag, attributes);
  const redraw = () => draw(element, ...render(redraw));
  redraw();
  return { element, redraw };
}
