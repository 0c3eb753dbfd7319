// The dialog that lists all that is kept.

/** @import { Documents, StoredGame, WrittenRule } from "./stored-format.js" */
/** @import { Variant } from "./types.js" */
/** @typedef {{ id: string, list: Documents, name: string, about: string, open: () => void }} Row */

import { ask } from "./ask.js";
import { MAX_DELETED, drop, remove, restore } from "./documents.js";
import { button, byId, described, dialogById, fill, h } from "./dom.js";
import { engine } from "./engine.js";
import { variantOf } from "./link.js";
import { changesIn, describeRules } from "./named-rules.js";
import { openFilesFor } from "./open-file.js";
import { download, fileName } from "./sharing.js";
import { amendGame, label } from "./shelf.js";
import { stored, willLast } from "./storage.js";
import { writeStored } from "./stored-format.js";
import { title } from "./words.js";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const dialog = dialogById("shelf");
/**
 * @typedef {object} Owner
 * @property {Variant} variant The rules on the table.
 * @property {(game: StoredGame, warning?: string) => void} open
 * @property {(rule: WrittenRule) => void} edit
 * @property {(id: string) => void} deleted
 */
/** @type {Owner} */
let table;

/** @param {Owner} owner */
export async function openShelf(owner) {
  table = owner;
  openFilesFor({ ...owner, changed: draw });
  fill("shelf-note");
  draw();
  dialog.showModal();
  willLast().then((lasts) => (byId("may-be-cleared").hidden = lasts));
  // An earlier release stored only the save, so the library is asked what it holds.
  for (const game of stored().games.filter(({ link }) => !link)) {
    const opened = await engine
      .ask("open", { name: "", text: game.save, variant: table.variant })
      .catch(() => null);
    if (opened?.kind === "game") amendGame(game, label(opened.variant, opened.view));
    draw();
  }
}

/** @type {Record<Documents, (entry: any) => Omit<Row, "id" | "list">>} */
const ROWS = {
  games: (/** @type {StoredGame} */ game) => {
    const { link, save, title = "A game that cannot be opened", standing = "Download it" } = game;
    const open = () =>
      link ? table.open(game) : download(`${fileName(title)}.json`, save, "application/json");
    return {
      name: title,
      about: joined(standing, game.remote && "by link", changesOf(game), dateOf(game)),
      open,
    };
  },
  rules: (rules) => {
    const { name, description } = describeRules(rules);
    const open = () => {
      dialog.close();
      location.hash = rules.link;
    };
    return { name, about: joined(description, dateOf(rules)), open };
  },
  scripts: (/** @type {WrittenRule} */ rule) => {
    const kind = rule.of ? "Changes that are not kept yet" : rule.draft && "Draft";
    const about = joined(kind, title(rule.game ?? rule.set ?? ""), dateOf(rule));
    return { name: rule.name || "My rule", about, open: () => table.edit(rule) };
  },
  damaged: ({ text }) => ({
    name: "Damaged entry",
    about: `Download it: ${text.slice(0, 60)}`,
    open: () => download("damaged-entry.txt", text, "text/plain"),
  }),
};

function draw() {
  const { games, rules, scripts, damaged, deleted } = stored();
  const played = games.filter(({ stage }) => stage !== "unplayed");
  /** @type {(list: Documents, entries: { id: string }[]) => Node[]} */
  const drawAll = (list, entries) => numbered(entries.map((it) => rowOf(list, it))).map(drawRow);
  const [playing, over] = [false, true].map((isOver) =>
    drawAll(
      "games",
      played.filter(({ stage }) => (stage === "over") === isOver),
    ),
  );
  /** @type {[string, Node[], string?][]} */
  const sections = [
    ["Games in progress", playing, "A game is kept from its first move."],
    ["House rules", drawAll("rules", rules), "House rules are kept once they have a name."],
    ["Written rules", drawAll("scripts", scripts), "A rule is kept from its first letter."],
    ["Finished games", over],
    ["Cannot be read", drawAll("damaged", damaged)],
    [
      `Deleted, the latest ${MAX_DELETED}`,
      deleted.map(({ list, entry }) => drawDeleted(rowOf(list, entry))),
    ],
  ];
  fill(
    "shelves",
    sections.flatMap(([name, rows, ifEmpty]) => {
      if (rows.length > 0) return [h("h3", {}, name), h("ul", { class: "kept" }, rows)];
      return ifEmpty ? [h("h3", {}, name), h("p", { class: "faint" }, ifEmpty)] : [];
    }),
  );
}

/**
 * @param {Documents} list
 * @param {{ id: string }} entry
 * @returns {Row}
 */
function rowOf(list, entry) {
  return { id: entry.id, list, ...ROWS[list](entry) };
}

/**
 * Rows of one name are numbered, from the oldest.
 * @param {Row[]} rows
 */
function numbered(rows) {
  const namesakes = Map.groupBy(rows, ({ name }) => name);
  return rows.map((row) => {
    const older = namesakes.get(row.name)?.filter(({ id }) => id < row.id).length;
    return older ? { ...row, name: `${row.name} (${older + 1})` } : row;
  });
}

/** @param {Row} row */
function drawRow({ id, list, name, about, open }) {
  const click = () => {
    remove(list, id);
    table.deleted(id);
    changed(
      `${name} is deleted. `,
      button({ class: "edit", click: () => bringBack(id, name) }, "Undo"),
    );
  };
  return h(
    "li",
    {},
    button({ click: open }, described(name, about)),
    button({ "aria-label": `Delete ${name}`, "data-once": true, click }, "Delete"),
  );
}

/** @param {Row} row */
function drawDeleted({ id, name, about }) {
  const erase = async () => {
    if ((await ask(`Erase ${name} for good?`, "Erase")) === null) return;
    drop("deleted", id);
    changed();
  };
  return h(
    "li",
    { class: "deleted" },
    h("p", {}, described(name, about)),
    button(
      { "aria-label": `Restore ${name}`, "data-once": true, click: () => bringBack(id, name) },
      "Restore",
    ),
    button({ "aria-label": `Erase ${name}`, "data-once": true, click: erase }, "Erase"),
  );
}

/**
 * @param {string} id
 * @param {string} name
 */
function bringBack(id, name) {
  restore(id);
  changed(`${name} is back on the shelf.`);
}

/** @param {(string | Node)[]} note */
function changed(...note) {
  draw();
  fill("shelf-note", note);
  byId("shelves").focus();
}

/** @param {StoredGame} game */
function changesOf({ link = "" }) {
  const variant = variantOf(link);
  return variant ? changesIn(variant).join(", ") : "";
}

/** @param {{ time?: number }} entry */
function dateOf({ time = NaN }) {
  return !Number.isNaN(new Date(time).valueOf()) && dates.format(new Date(time));
}

/** @param {(string | false | undefined)[]} parts */
function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}

byId("download-shelf").addEventListener("click", () =>
  download("houserules-shelf.json", writeStored({ ...stored(), deleted: [] }), "application/json"),
);
