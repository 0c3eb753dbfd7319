// Builds elements. A string only ever becomes a text node, so no text is ever read as HTML.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an element: `h("p", { class: "note" }, "Hello")`. An attribute that is a function listens
 * for the event of that name. A child that is `false`, `null` or `undefined` is left out, so
 * `isOver && h(…)` makes an optional child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    // The content security policy forbids the attribute, but not the property.
    else if (name === "style") element.style.cssText = String(value);
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (value === true && !name.startsWith("aria-")) element.setAttribute(name, "");
    else if (isShown(value)) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function button(attributes, ...children) {
  return h("button", { type: "button", ...attributes }, ...children);
}

/** @param {(string | false)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ") || null;
}

/** @param {string} id */
export function byId(id) {
  return typedById(id, HTMLElement);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedById(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/**
 * Replaces what an element holds. The focus stays with the control of the same id.
 * @param {string} id
 * @param {(Child | Child[])[]} children
 */
export function fill(id, ...children) {
  const element = byId(id);
  const focused = document.activeElement;
  const hadFocus = element.contains(focused);
  element.replaceChildren(...nodes(children));
  if (hadFocus && focused?.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * Finds a dialog, and connects its close button.
 * @param {string} id
 */
export function dialogById(id) {
  const dialog = typedById(id, HTMLDialogElement);
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  return dialog;
}

/**
 * Resolves when the dialog next closes.
 * @param {HTMLDialogElement} dialog
 */
export function closing(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/**
 * A name in bold, then some faint words about it.
 * @param {string} name
 * @param {string} about
 */
export function described(name, about) {
  return [h("b", {}, name), " ", h("span", { class: "faint" }, about)];
}

/** @param {string} doing */
export function waiting(doing) {
  return h("p", { class: "waiting" }, doing);
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter(isShown)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** @param {unknown} value */
function isShown(value) {
  return value !== false && value !== null && value !== undefined;
}
