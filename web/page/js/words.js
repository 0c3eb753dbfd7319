// Ids and numbers as people read them.

/** @import { Variant } from "./types.js" */

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} id */
export function title(id) {
  return capitalise(id.replaceAll("-", " "));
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
 * Whether `text` has every word of a search.
 * @param {string} search
 * @param {string} text
 */
export function matches(search, text) {
  /** @param {string} words */
  const plain = (words) => words.toLowerCase().replace(/[-'’]/g, "");
  const words = plain(search).split(/\s+/);
  const joined = plain(text).replace(/\s/g, "");
  return words.every((word) => joined.includes(word));
}

/** @param {unknown} error */
export function reason(error) {
  return capitalise(error instanceof Error ? error.message : String(error));
}

/** As a game's record writes it: 2001.02.03. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}
