// The only module that touches `localStorage`.

/** @import { Stored } from "./stored-format.js" */

import { readStored, writeStored } from "./stored-format.js";

/** Sites on one host share its storage, and may hold different rules. */
const ITEM = `houserules:${new URL(".", location.href).pathname}`;
/** These lists only save some typing, so their oldest entries may go. */
const MAX_ENTRIES = { links: 50, edits: 20, seats: 50 };
const UNSAVED = "so games last only until this page closes. Download the shelf to keep them.";

/**
 * The changes that the browser refused to store. They are applied again on each read.
 * @type {((stored: Stored) => void)[]}
 */
let unsaved = [];
/** @type {(warning: string) => void} */
let warn = () => {};
let hasAskedToLast = false;

/**
 * @param {() => void} onChange Called when another tab has changed something.
 * @param {typeof warn} onWarning Told why nothing can be stored, and told "" when it can again.
 */
export function watchStorage(onChange, onWarning) {
  window.addEventListener("storage", ({ key }) => {
    if (key === ITEM) onChange();
  });
  warn = onWarning;
}

/** @returns {Stored} */
export function stored() {
  return read().lists;
}

/**
 * Reads before it writes, so that nothing stored by another tab is lost.
 * @param {(stored: Stored) => void} change
 */
export function update(change) {
  unsaved.push(change);
  const { lists, isLater } = read();
  if (isLater) return warn(`This browser's games were stored by a later release, ${UNSAVED}`);
  try {
    localStorage.setItem(ITEM, writeStored(lists));
    unsaved = [];
    warn("");
  } catch {
    warn(`This browser's storage is full or switched off, ${UNSAVED}`);
  }
}

/** A browser may clear a site that has not been visited for a while, unless it agrees not to. */
export function askToLast() {
  if (!hasAskedToLast) navigator.storage?.persist?.().catch(() => {});
  hasAskedToLast = true;
}

export async function willLast() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/**
 * @template {keyof typeof MAX_ENTRIES} List
 * @param {List} list
 * @param {string} [key] Without one, the latest entry.
 * @returns {Stored[List][number] | undefined}
 */
export function recall(list, key) {
  return stored()[list].find((entry) => key === undefined || entry.key === key);
}

/**
 * @template {keyof typeof MAX_ENTRIES} List
 * @param {List} list
 * @param {Stored[List][number]} entry
 */
export function remember(list, entry) {
  update((lists) => {
    const others = lists[list].filter(({ key }) => key !== entry.key);
    Object.assign(lists, { [list]: [entry, ...others].slice(0, MAX_ENTRIES[list]) });
  });
}

/**
 * @param {keyof typeof MAX_ENTRIES} list
 * @param {string} key
 */
export function forget(list, key) {
  update((lists) => Object.assign(lists, { [list]: lists[list].filter((it) => it.key !== key) }));
}

function read() {
  const file = readStored(storedText());
  for (const change of unsaved) change(file.lists);
  return file;
}

function storedText() {
  try {
    return localStorage.getItem(ITEM);
  } catch {
    return null;
  }
}
