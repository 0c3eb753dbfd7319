// Links and files that leave the page.

/** @import { Variant } from "./types.js" */

import { h } from "./dom.js";
import { writeLink } from "./link.js";

/** @param {Variant} variant */
export function addressOf(variant) {
  return new URL(writeLink(variant), location.href).href;
}

/** @param {string} text */
export async function copy(text) {
  if (!navigator.clipboard) throw new Error("this browser will not copy here");
  await navigator.clipboard.writeText(text);
}

/**
 * Copies the link that a field holds. If that fails, it is left selected.
 * @param {HTMLInputElement} field
 */
export async function copyLink(field) {
  field.select();
  await copy(field.value);
  return "The link is copied.";
}

/**
 * A name as a file's name, without an extension.
 * @param {string} name
 */
export function fileName(name) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "house-rules";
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
