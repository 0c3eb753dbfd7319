// Ids, moves and numbers as people read them.

/** @import { Variant } from "./types.js" */

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} id */
export function title(id) {
  return sentence(id.replaceAll("-", " "));
}

/** @param {Variant} variant */
export function nameOf(variant) {
  return variant.name.trim() || title(variant.set);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}

/**
 * A move such as `keep:255` in words. One without a colon reads well as it is.
 * @param {string} label
 */
export function moveWords(label) {
  const [verb, object] = label.split(":");
  if (object === undefined) return label;
  return `${verb} ${/^\d+$/.test(object) ? [...object].join(" ") : title(object) || "nothing"}`;
}

/** @param {unknown} error */
export function reason(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}
