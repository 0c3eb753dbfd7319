// What people make: games, named house rules and written rules. Each has an id, changes only when it
// is saved over, and stays until it is deleted.

/** @import { Documents, Stored } from "./stored-format.js" */

import { askToLast, stored, update } from "./storage.js";
import { DOCUMENTS } from "./stored-format.js";

/** How many deletions can be undone. */
export const MAX_DELETED = 50;

/** Ids sort in the order that they were made. */
export function newId() {
  const [luck] = crypto.getRandomValues(new Uint32Array(1));
  return Date.now().toString(36) + luck.toString(36);
}

/**
 * Puts an entry first in its list, in place of any with its id.
 * @template {"rules" | "scripts"} List
 * @param {List} list
 * @param {Stored[List][number]} entry
 */
export function save(list, entry) {
  const dated = { ...entry, time: Date.now() };
  update((lists) => put(lists, list, dated));
  askToLast();
}

/**
 * Removes an entry that another has made needless.
 * @param {Documents | "deleted"} list
 * @param {string} id
 */
export function drop(list, id) {
  update((lists) => take(lists, list, id));
}

/**
 * Deletes an entry, so that it can be restored.
 * @param {Documents} list
 * @param {string} id
 */
export function remove(list, id) {
  update((lists) => {
    const entry = take(lists, list, id);
    if (entry) put(lists, "deleted", { id, list, entry });
    lists.deleted.splice(MAX_DELETED);
  });
}

/** @param {string} id */
export function restore(id) {
  update((lists) => {
    const deleted = take(lists, "deleted", id);
    if (deleted) put(lists, deleted.list, deleted.entry);
  });
}

/** @param {string} id */
export function isDeleted(id) {
  return stored().deleted.some((entry) => entry.id === id);
}

/**
 * Adds what another shelf has and this one lacks. An entry that differs on the two is kept twice.
 * Returns how many were added.
 * @param {Stored} other
 */
export function merge(other) {
  const own = stored();
  const added = DOCUMENTS.map((list) => {
    const known = new Set(own[list].map(contents));
    const isTaken = (/** @type {string} */ id) => own[list].some((entry) => entry.id === id);
    const entries = other[list].filter((entry) => !known.has(contents(entry)));
    return entries.map((entry) => (isTaken(entry.id) ? { ...entry, id: newId() } : entry));
  });
  const scores = new Set(own.scores.map((score) => JSON.stringify(score)));
  update((lists) => {
    for (const [index, list] of DOCUMENTS.entries()) {
      Object.assign(lists, { [list]: [...lists[list], ...added[index]] });
      for (const { id } of added[index]) take(lists, "deleted", id);
    }
    lists.scores.push(...other.scores.filter((score) => !scores.has(JSON.stringify(score))));
  });
  askToLast();
  return added.flat().filter((entry) => !("stage" in entry && entry.stage === "unplayed")).length;
}

/** @param {{ id: string, save?: string, link?: string, name?: string, text?: string }} entry */
function contents({ save, link, name, text }) {
  return save ?? JSON.stringify([link, name, text]);
}

/**
 * @template {{ id: string }} Entry
 * @param {Stored} lists
 * @param {Documents | "deleted"} list
 * @param {Entry} entry
 */
function put(lists, list, entry) {
  take(lists, list, entry.id);
  Object.assign(lists, { [list]: [entry, ...lists[list]] });
}

/**
 * @template {Documents | "deleted"} List
 * @param {Stored} lists
 * @param {List} list
 * @param {string} id
 * @returns {Stored[List][number] | undefined}
 */
function take(lists, list, id) {
  const place = lists[list].findIndex((entry) => entry.id === id);
  return place < 0 ? undefined : lists[list].splice(place, 1)[0];
}
