// The entry point: opens the rules that the address names, and connects the page's buttons.
//
// The page holds no game logic. One move goes like this:
// 1. A click or a key joins the queue in input.js.
// 2. table.js has kept-game.js send the saved game and the move to the library, through engine.js.
// 3. The library answers with a `View` of the game after the move (see types.d.ts).
// 4. shelf.js stores the game, and scene.js draws the view with one of the boards in boards/.

/** @import { Arrival } from "./by-link.js" */
/** @import { StoredGame, WrittenRule } from "./stored-format.js" */
/** @import { RuleBook, SetName } from "./types.js" */

import { receive } from "./by-link.js";
import { button, byId, fill, h } from "./dom.js";
import { Unreachable, engine, isExported } from "./engine.js";
import { openHouseRules } from "./house-rules.js";
import { enqueue } from "./input.js";
import { onKeyDown } from "./keyboard.js";
import { readGameLink, readLink, unchanged, writeLink } from "./link.js";
import { adoptRules } from "./named-rules.js";
import { openNewGame } from "./new-game.js";
import { openPicker } from "./picker.js";
import { openRules } from "./rules-panel.js";
import { openShelf } from "./shelf-panel.js";
import { gameFor } from "./shelf.js";
import { recall, remember, watchStorage } from "./storage.js";
import { Table } from "./table.js";
import { openTakeAway } from "./take-away.js";
import { nameOf, reason, title } from "./words.js";
import { isForGame } from "./written-rules.js";

/** @type {SetName[]} */
let sets = [];
/** @type {Table | undefined} */
let table;

/**
 * Shows a game under the rules in the address.
 * @param {Arrival} [arrival] By default, this tab's game under those rules, or else the latest.
 */
function open(arrival) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
  byId("main").ariaBusy = "true";
  table?.close();
  enqueue(async () => {
    fill("problem");
    try {
      await openTable(arrival);
    } catch (error) {
      byId("table").hidden = byId("toolbar").hidden = true;
      fill("problem", reason(error), " ", button({ click: () => open(arrival) }, "Try again"));
    }
    byId("main").ariaBusy = "false";
  });
}

/** @param {Arrival} [chosen] */
async function openTable(chosen) {
  if (sets.length === 0) sets = await engine.ask("sets", {});
  const address = location.hash;
  const arrival = chosen ?? (await openGameLink(address));
  const { book, isWanted } = await chooseRules(
    arrival?.game.link ?? (arrival === null ? "" : address),
  );
  // The address has changed meanwhile, and the new one is next in the queue.
  if (address !== location.hash) return;
  history.replaceState(history.state, "", writeLink(book.variant));
  remember("links", { key: book.game, link: writeLink(book.variant) });
  adoptRules(book);
  table?.close();
  table = new Table(book, takeFromShelf);
  drawHeading(book);
  if (arrival?.warning) drawWarning(arrival);
  // A game that was put on a table of other rules would be filed under them.
  const arrived = isWanted ? arrival : null;
  const game = arrived?.game ?? gameFor(book, history.state?.game);
  try {
    if (game) return await table.resume(game, arrived?.news);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    fill("problem", `The stored game cannot be opened, so this is a new one. ${reason(error)}`);
  }
  await table.startAfresh();
}

/**
 * Resolves with nothing if the address is not a game's link, and with null if it is a bad one.
 * @param {string} address
 */
async function openGameLink(address) {
  try {
    const link = readGameLink(address);
    return link ? await receive(link) : undefined;
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    fill("problem", `This link cannot be opened. ${reason(error)}`);
    return null;
  }
}

/** @param {Arrival} arrival */
function drawWarning({ warning, other }) {
  const apart =
    other &&
    button({ class: "edit", click: () => takeFromShelf(other) }, "Open it as another game");
  const dismiss = button({ class: "edit", click: () => fill("problem") }, "Dismiss");
  fill("problem", warning, " ", apart, " ", dismiss);
}

/**
 * The rules of a link, or else the last ones played, or else the first set.
 * @param {string} wanted
 */
async function chooseRules(wanted) {
  for (const link of [wanted, recall("links")?.link]) {
    try {
      if (!link) continue;
      const book = await engine.ask("rules", { variant: readLink(link) });
      return { book, isWanted: link === wanted };
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      if (link === wanted) fill("problem", `This link cannot be opened. ${reason(error)}`);
    }
  }
  return { book: await engine.ask("rules", { variant: unchanged(sets[0].name) }), isWanted: false };
}

/**
 * A set's description may be untrue of house rules, so those show a list of their changes instead.
 * @param {RuleBook} book
 */
function drawHeading({ variant, game, description, changes }) {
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

/**
 * @param {StoredGame} game
 * @param {string} [warning]
 */
function takeFromShelf(game, warning) {
  if (game.link !== location.hash) history.pushState(null, "", game.link);
  open({ game, warning });
}

/**
 * Opens a written rule in the editor, under the rules on the table if they are of its game.
 * @param {WrittenRule} rule
 */
function editFromShelf(rule) {
  const home =
    sets.find(({ name }) => name === rule.set) ?? sets.find(({ game }) => game === rule.game);
  if (home && !(table && isForGame(table.book, rule))) {
    history.pushState(null, "", writeLink(unchanged(home.name)));
  }
  open();
  enqueue(() => table && openHouseRules(table, rule));
}

/** @type {Record<string, (table: Table) => unknown>} */
const CONTROLS = {
  "open-picker": ({ book }) => openPicker(sets, book.game),
  "open-rules": ({ book }) => openRules(book),
  "open-house-rules": (table) => openHouseRules(table),
  "open-new-game": openNewGame,
  "open-take-away": ({ book, view, shown }) => {
    // Not returned, so that the input queue does not wait for it.
    if (view && shown) openTakeAway(book, view, shown);
  },
  "open-send": (table) => table.send(),
  hint: (table) => table.hint(),
  undo: (table) => table.undo(),
  redo: (table) => table.redo(),
  "first-move": (table) => table.showAfter(() => 0),
  "previous-move": (table) => table.showAfter((shown) => shown - 1),
  "next-move": (table) => table.showAfter((shown) => shown + 1),
  "latest-move": (table) => table.showAfter(() => Infinity),
};
for (const [id, act] of Object.entries(CONTROLS)) {
  byId(id).addEventListener("click", () => enqueue(() => table && act(table)));
}
byId("open-shelf").addEventListener("click", () =>
  openShelf({
    variant: table?.book.variant ?? unchanged(""),
    open: takeFromShelf,
    edit: editFromShelf,
    deleted: (id) => {
      if (id === table?.game?.id) table.restart();
    },
  }),
);
document.addEventListener("keydown", onKeyDown);
window.addEventListener("hashchange", () => open());
watchStorage(
  () => table?.catchUp(),
  (warning) => {
    if (byId("unsaved").textContent !== warning) fill("unsaved", warning || null);
  },
);
// The style sheet needs this height to keep the players' names in sight below the dice on a phone.
new ResizeObserver(([{ target }]) =>
  document.body.style.setProperty("--felt-height", `${target.clientHeight}px`),
).observe(byId("felt"));
// If the service worker fails, the site still works online.
if (isExported) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
open();
