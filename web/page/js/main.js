// Opens the rules that the address names, and wires the controls around the table.

/** @import { StoredGame } from "./storage.js" */
/** @import { RuleBook, SetName } from "./types.js" */

import { button, byId, fill, h } from "./dom.js";
import { Unreachable, engine, isExported } from "./engine.js";
import { openHouseRules } from "./house-rules.js";
import { inTurn } from "./input.js";
import { onKeyDown } from "./keyboard.js";
import { readLink, unchanged, writeLink } from "./link.js";
import { openNewGame } from "./new-game.js";
import { openPicker } from "./picker.js";
import { openRules } from "./rules-panel.js";
import { openShelf } from "./shelf-panel.js";
import { keepRules, latestGame } from "./shelf.js";
import { recall, remember, watchStorage } from "./storage.js";
import { Table } from "./table.js";
import { openTakeAway } from "./take-away.js";
import { nameOf, reason, title } from "./words.js";

/** @type {SetName[]} */
let sets = [];
/** @type {Table | undefined} */
let table;

/**
 * Lays the table for the rules in the address.
 * @param {StoredGame} [game] Without one, the latest game under those rules.
 */
function open(game) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
  byId("main").ariaBusy = "true";
  table?.leave();
  inTurn(async () => {
    fill("problem");
    try {
      await layTable(game);
    } catch (error) {
      byId("table").hidden = byId("toolbar").hidden = true;
      fill("problem", reason(error), " ", button({ click: () => open(game) }, "Try again"));
    }
    byId("main").ariaBusy = "false";
  });
}

/** @param {StoredGame} [chosen] */
async function layTable(chosen) {
  if (sets.length === 0) sets = await engine.ask("sets", {});
  const address = location.hash;
  const book = await chooseRules();
  // The address has changed meanwhile, and the new one is next in the queue.
  if (address !== location.hash) return;
  history.replaceState(null, "", writeLink(book.variant));
  remember("links", { key: book.game, link: writeLink(book.variant) });
  keepRules(book.variant);
  table?.leave();
  table = new Table(book);
  introduce(book);
  const game = chosen ?? latestGame(book);
  try {
    if (game) return await table.resume(game);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    fill("problem", `The stored game cannot be opened, so this is a new one. ${reason(error)}`);
  }
  await table.startAfresh();
}

/** The rules in the address, or else the last ones played, or else the first set. */
async function chooseRules() {
  for (const link of [location.hash, recall("links")?.link]) {
    try {
      if (link) return await engine.ask("rules", { variant: readLink(link) });
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      if (link === location.hash) fill("problem", `This link cannot be opened. ${reason(error)}`);
    }
  }
  return engine.ask("rules", { variant: unchanged(sets[0].name) });
}

/**
 * A set's own description may not hold for house rules, so they are told by their changes.
 * @param {RuleBook} book
 */
function introduce({ variant, game, description, changes }) {
  document.title = `${nameOf(variant)} · houserules`;
  fill("title", nameOf(variant));
  fill(
    "description",
    changes.length === 0 ? description : `${title(variant.set)}, with house rules: `,
    changes.map((change) => h("strong", { class: "tag" }, change)),
  );
  const games = [...new Set(sets.map((set) => set.game))];
  fill(
    "games",
    games.map((name) => gameLink(name, name === game)),
  );
  byId("toolbar").hidden = false;
}

/**
 * @param {string} game
 * @param {boolean} isCurrent
 */
function gameLink(game, isCurrent) {
  const usual = sets.filter((set) => set.game === game)[0];
  const href = recall("links", game)?.link ?? writeLink(unchanged(usual.name));
  return h("a", { id: `game-${game}`, href, "aria-current": isCurrent && "page" }, title(game));
}

/** @param {StoredGame} game */
function takeFromShelf(game) {
  if (game.link !== location.hash) history.pushState(null, "", game.link);
  open(game);
}

/** @type {Record<string, (table: Table) => unknown>} */
const CONTROLS = {
  "open-picker": ({ book }) => openPicker(sets, book.game),
  "open-rules": ({ book }) => openRules(book),
  "open-house-rules": ({ book }) => openHouseRules(book),
  "open-new-game": openNewGame,
  "open-take-away": ({ book, view, shown }) =>
    view && shown && void openTakeAway(book, view, shown),
  hint: (table) => table.hint(),
  undo: (table) => table.undo(),
  redo: (table) => table.redo(),
  "first-move": (table) => table.look(() => 0),
  "previous-move": (table) => table.look((shown) => shown - 1),
  "next-move": (table) => table.look((shown) => shown + 1),
  "latest-move": (table) => table.look(() => Infinity),
};
for (const [id, act] of Object.entries(CONTROLS)) {
  byId(id).addEventListener("click", () => inTurn(() => table && act(table)));
}
byId("open-shelf").addEventListener("click", () =>
  openShelf({
    variant: table?.book.variant ?? unchanged(""),
    open: takeFromShelf,
    deleted: (id) => id === table?.id && table.clear(),
  }),
);
document.addEventListener("keydown", onKeyDown);
window.addEventListener("hashchange", () => open());
watchStorage(
  () => table?.catchUp(),
  (warning) => byId("unsaved").textContent === warning || fill("unsaved", warning || null),
);
// On a phone the card's names stay in sight below the dice.
new ResizeObserver(([{ target }]) =>
  document.body.style.setProperty("--felt-height", `${target.clientHeight}px`),
).observe(byId("felt"));
// Without the worker, the site still works while it can be reached.
if (isExported) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
open();
