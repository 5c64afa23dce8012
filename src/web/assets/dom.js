// Finding elements, updating a screen in place, and what browsers differ in: dialogs and storage.

/** The attributes that an update from the server leaves alone. */
const PAGES_OWN = ["open", "data-new"];

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement | null}
 */
export const one = (selector, within = document) => within.querySelector(selector);

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Sets an attribute, or removes it if the value is undefined.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
export function set(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Makes the children of `old` like those of `next`. Replacing them instead would lose the focus,
 * the scroll, an open dialog and a tap under way whenever the opponent moves.
 * @param {Element} old
 * @param {ParentNode} next
 */
export function morph(old, next) {
  const wanted = [...next.childNodes];
  const ids = new Set(wanted.map(idOf));
  for (const node of [...old.childNodes]) if (idOf(node) && !ids.has(idOf(node))) node.remove();
  wanted.forEach((node, index) => {
    const here = old.childNodes[index];
    if (here?.nodeName !== node.nodeName || idOf(here) !== idOf(node)) {
      if (here && !idOf(here)) here.replaceWith(node);
      else old.insertBefore(node, here ?? null);
    } else if (here instanceof Element && node instanceof Element) {
      for (const name of new Set([...here.getAttributeNames(), ...node.getAttributeNames()])) {
        if (!PAGES_OWN.includes(name)) set(here, name, node.getAttribute(name) ?? undefined);
      }
      morph(here, node);
    } else if (here.nodeValue !== node.nodeValue) {
      here.nodeValue = node.nodeValue;
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/* eslint-disable tscompat/tscompat -- Before 15.4 iOS has no dialogs, and gets the attribute alone. */
/**
 * @param {HTMLElement | null} dialog
 * @param {boolean} isOpen
 */
export function showDialog(dialog, isOpen) {
  if (!dialog || dialog.hasAttribute("open") === isOpen) return;
  const native = /** @type {HTMLDialogElement} */ (dialog);
  if (typeof native.showModal !== "function") dialog.toggleAttribute("open", isOpen);
  else if (isOpen) native.showModal();
  else native.close();
}
/* eslint-enable tscompat/tscompat */

/**
 * What this device has kept under a key, or null.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps a value on this device, or drops it if it is undefined.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A browser may refuse storage to a frame. Then the value lasts as long as the page.
  }
}
