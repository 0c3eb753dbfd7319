// What outlives the page. docs/page.md gives the format, which is kept for good.

/**
 * Each list has its latest entry first.
 * @typedef {object} Stored
 * @property {{ key: string, link: string }[]} links The rules last played in each game.
 * @property {{ key: string, save: string, ranked: boolean }[]} games One for each set of rules.
 * @property {{ key: string, name: string, score: number }[]} scores One for each set of rules.
 * @property {{ key: string, name: string, text: string }[]} drafts Scripts that are being written.
 */

const FORMAT = "houserules-page";
const VERSION = 2;
/** Sites on one host share its storage, and may hold different rules. */
const ITEM = `houserules:${new URL(".", location.href).pathname}`;
const MOST = { links: 50, games: 20, scores: 500, drafts: 20 };
const FIELDS = {
  links: { key: "string", link: "string" },
  games: { key: "string", save: "string", ranked: "boolean" },
  scores: { key: "string", name: "string", score: "number" },
  drafts: { key: "string", name: "string", text: "string" },
};

/**
 * Takes the place of storage that is switched off, full, or written by a later release.
 * @type {Stored | null}
 */
let standIn = null;

/**
 * @template {keyof Stored} List
 * @param {List} list
 * @param {string} [key] Without one, the latest entry.
 * @returns {Stored[List][number] | undefined}
 */
export function recall(list, key) {
  return read()[list].find((entry) => key === undefined || entry.key === key);
}

/**
 * Reads before it writes, so that nothing stored by another tab is lost.
 * @template {keyof Stored} List
 * @param {List} list
 * @param {Stored[List][number]} entry
 */
export function remember(list, entry) {
  const before = read();
  const others = before[list].filter(({ key }) => key !== entry.key);
  write({ ...before, [list]: [entry, ...others].slice(0, MOST[list]) });
}

/**
 * Moves a game and a high score from an older key to the present one, unless that has its own.
 * @param {string} older
 * @param {string} key
 */
export function refile(older, key) {
  const stored = read();
  for (const list of [stored.games, stored.scores]) {
    const entry = list.find((entry) => entry.key === older);
    if (!entry || list.some((entry) => entry.key === key)) continue;
    entry.key = key;
    write(stored);
  }
}

/** @param {Stored} stored */
function write(stored) {
  try {
    if (standIn) standIn = stored;
    else localStorage.setItem(ITEM, JSON.stringify(inTheOldestVersion(stored)));
  } catch {
    standIn = stored;
  }
}

/**
 * Version 1 is enough while there is no script, and an earlier release can read it.
 * @param {Stored} stored
 */
function inTheOldestVersion(stored) {
  const { drafts, ...lists } = stored;
  const hasAScript =
    drafts.length > 0 ||
    stored.links.some(({ link }) => link.startsWith("#v=2")) ||
    [...stored.games, ...stored.scores].some(({ key }) => key.includes(".rhai"));
  return { format: FORMAT, ...(hasAScript ? { version: 2, ...stored } : { version: 1, ...lists }) };
}

/** @returns {Stored} */
function read() {
  const file = parse();
  if (file?.format === FORMAT && file.version > VERSION) {
    standIn ??= { links: [], games: [], scores: [], drafts: [] };
  }
  /** @param {keyof Stored} list */
  const sound = (list) =>
    (Array.isArray(file?.[list]) ? file[list] : []).filter((entry) =>
      Object.entries(FIELDS[list]).every(([field, type]) => typeof entry?.[field] === type),
    );
  return (
    standIn ?? {
      links: sound("links"),
      games: sound("games"),
      scores: sound("scores"),
      drafts: sound("drafts"),
    }
  );
}

function parse() {
  try {
    return JSON.parse(localStorage.getItem(ITEM) ?? "null");
  } catch {
    return null;
  }
}
