// Small tools for the document. Text only ever enters it as text.

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} piece */
export const pieceImage = (piece) =>
  element("img", { src: `pieces/${piece}.svg`, alt: "", draggable: "false", decoding: "sync" });

/** Leaves equal text alone, which a screen reader would read again. @type {(id: string, text: string) => void} */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {(id: string, shown: boolean) => void} */
export function setShown(id, shown) {
  byId(id).hidden = !shown;
}

/** Unlike `disabled`, this lets a button keep the focus. @type {(target: Element, enabled: boolean) => void} */
export function setEnabled(target, enabled) {
  target.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Replaces the children if they differ. The focus stays on the one with the same `data-path`.
 * @param {Element} parent
 * @param {Element[]} children
 * @returns {boolean} whether they did
 */
export function fill(parent, children) {
  const old = [...parent.children];
  if (old.length === children.length && old.every((child, i) => child.isEqualNode(children[i]))) return false;
  const focused = parent.querySelector(":focus")?.getAttribute("data-path");
  parent.replaceChildren(...children);
  const heir = [...parent.querySelectorAll("button")].find((button) => button.dataset.path === focused);
  heir?.focus({ preventScroll: true });
  return true;
}

/** Scrolls back up to them, if any has left by the top of the window. @param {Element[]} targets */
export function reveal(...targets) {
  const top = Math.min(...targets.map((target) => target.getBoundingClientRect().top));
  if (top < 0) scrollBy(0, top - 4);
}

/**
 * Redraws. If that takes away the control that had the focus, the heir gets it.
 * @type {(heir: HTMLElement, redraw: () => void) => void}
 */
export function keepingFocus(heir, redraw) {
  const before = document.activeElement;
  redraw();
  const gone = before && (!before.isConnected || before.closest("[hidden]"));
  const replaced = document.activeElement !== before && document.activeElement !== document.body;
  if (gone && !replaced) heir.focus({ preventScroll: true });
}
