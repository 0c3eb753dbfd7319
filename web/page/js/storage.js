// The only module that touches `localStorage`. docs/page.md gives the format, which every later
// release must still read.

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} key The `key` of its `RuleBook`.
 * @property {string} save
 * @property {boolean} ranked Whether it can set a high score.
 * @property {string} [set] The built-in set that its rules come from.
 * @property {string} [link]
 * @property {string} [title]
 * @property {string} [standing] Who is playing and how far they are, in words.
 * @property {"unplayed" | "playing" | "over"} [stage]
 * @property {number} [time] When it was last on the table.
 * @property {unknown} [hand] A move that is half made, such as the dice that are held.
 */

/**
 * Each list has its latest entry first.
 * @typedef {object} Stored
 * @property {{ key: string, link: string }[]} links The rules last played in each game.
 * @property {StoredGame[]} games
 * @property {{ key: string, name: string, score: number, set?: string, game?: string }[]} scores
 * @property {{ key: string, name: string, text: string }[]} drafts Scripts that are being written.
 * @property {{ key: string }[]} rules The links of named house rules.
 * @property {{ key: string, link: string }[]} edits Unplayed changes, by their original's link.
 * @property {{ key: string, players: import("./types.js").Player[] }[]} seats Who last played each game.
 */

const FORMAT = "houserules-page";
const VERSION = 3;
/** Sites on one host share its storage, and may hold different rules. */
const ITEM = `houserules:${new URL(".", location.href).pathname}`;
const MAX_ENTRIES = { links: 50, drafts: 20, edits: 20, seats: 50 };
const FIELDS = {
  links: { key: "string", link: "string" },
  games: { key: "string", save: "string", ranked: "boolean" },
  scores: { key: "string", name: "string", score: "number" },
  drafts: { key: "string", name: "string", text: "string" },
  rules: { key: "string" },
  edits: { key: "string", link: "string" },
  seats: { key: "string", players: "object" },
};
const UNSAVED = "so games last only until this page closes. Download a game to keep it.";

/**
 * The changes that the browser refused to store. They are applied again on each read.
 * @type {((stored: Stored) => void)[]}
 */
let unsaved = [];
/** @type {(warning: string) => void} */
let warn = () => {};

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
  const lists = readLists(parse());
  for (const change of unsaved) change(lists);
  return lists;
}

/**
 * Reads before it writes, so that nothing stored by another tab is lost.
 * @param {(stored: Stored) => void} change
 */
export function update(change) {
  unsaved.push(change);
  if (isFromALaterRelease(parse())) {
    return warn(`This browser's games were stored by a later release, ${UNSAVED}`);
  }
  try {
    localStorage.setItem(ITEM, JSON.stringify({ format: FORMAT, version: VERSION, ...stored() }));
    unsaved = [];
    warn("");
  } catch {
    warn(`This browser's storage is full or switched off, ${UNSAVED}`);
  }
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
 * @param {keyof typeof MAX_ENTRIES | "rules"} list
 * @param {string} key
 */
export function forget(list, key) {
  update((lists) => Object.assign(lists, { [list]: lists[list].filter((it) => it.key !== key) }));
}

/**
 * Reads any version of the format into today's lists, and drops damaged entries.
 * @param {any} file
 * @returns {Stored}
 */
function readLists(file) {
  const known = isFromALaterRelease(file) ? null : file;
  const valid = Object.entries(FIELDS).map(([list, fields]) => {
    const entries = Array.isArray(known?.[list]) ? known[list] : [];
    return [list, entries.filter((entry) => hasFields(entry, fields))];
  });
  /** @type {Stored} */
  const lists = Object.fromEntries(valid);
  // Before version 3 there was one game for each key, and named rules were only among the links.
  for (const game of lists.games) game.id ??= game.key;
  if (known?.version < 3) {
    lists.rules = lists.links.flatMap(({ link }) => (link.includes("&name=") ? { key: link } : []));
  }
  return lists;
}

/**
 * @param {any} entry
 * @param {Record<string, string>} fields The type of each.
 */
function hasFields(entry, fields) {
  return Object.entries(fields).every(
    ([field, type]) => entry?.[field] !== null && typeof entry?.[field] === type,
  );
}

/** @param {any} file */
function isFromALaterRelease(file) {
  return file?.format === FORMAT && file.version > VERSION;
}

function parse() {
  try {
    return JSON.parse(localStorage.getItem(ITEM) ?? "null");
  } catch {
    return null;
  }
}
