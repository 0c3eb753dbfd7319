// Links and files that leave the page.

/** @import { Variant } from "./types.js" */

import { h } from "./dom.js";
import { writeLink } from "./link.js";

/** @param {Variant} variant */
export function addressOf(variant) {
  return new URL(writeLink(variant), location.href).href;
}

/**
 * Copies the link that a field holds.
 * @param {HTMLInputElement} field
 */
export async function copyLink(field) {
  field.select();
  if (!navigator.clipboard) throw new Error("the link is selected, ready to copy");
  await navigator.clipboard.writeText(field.value);
  return "The link is copied.";
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type Its media type.
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
