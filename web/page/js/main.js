// Opens the rules that the address names, and wires the controls around the table.

/** @import { RuleBook, SetName } from "./types.js" */

import { byId, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { openHouseRules } from "./house-rules.js";
import { pressShortcut } from "./keyboard.js";
import { readLink, unchanged, writeLink } from "./link.js";
import { openNewGame } from "./new-game.js";
import { openRules } from "./rules-panel.js";
import { recall, remember } from "./storage.js";
import { Table } from "./table.js";
import { counted, nameOf, reason, title } from "./words.js";

const picker = typedById("sets", HTMLSelectElement);
/** @type {SetName[]} */
let sets = [];
/** @type {Table} */
let table;

/** The rules in the address, or else the last ones played, or else the first set. */
async function chooseRules() {
  for (const link of [location.hash, recall("links")?.link]) {
    try {
      if (link) return await engine.ask("rules", { variant: readLink(link) });
    } catch (error) {
      if (link === location.hash) fill("problem", `This link cannot be opened. ${reason(error)}`);
    }
  }
  return engine.ask("rules", { variant: unchanged(sets[0].name) });
}

async function open() {
  byId("main").ariaBusy = "true";
  table?.leave();
  fill("problem");
  try {
    if (sets.length === 0) sets = await engine.ask("sets", {});
    const address = location.hash;
    const book = await chooseRules();
    // The address has changed meanwhile, and a later call is opening the new one.
    if (address !== location.hash) return;
    history.replaceState(null, "", writeLink(book.variant));
    remember("links", { key: book.game, link: writeLink(book.variant) });
    table?.leave();
    table = new Table(book);
    introduce(book);
    await table.resume();
  } catch (error) {
    fill("problem", reason(error));
  }
  byId("main").ariaBusy = "false";
}

/** @param {RuleBook} book */
function introduce({ variant, game, description, differences }) {
  const isChanged = differences.length > 0;
  document.title = `${nameOf(variant)} · houserules`;
  fill("title", nameOf(variant));
  fill(
    "description",
    description,
    " ",
    isChanged &&
      h(
        "strong",
        { class: "tag" },
        `${title(variant.set)} with ${counted(differences.length, "house rule")}`,
      ),
  );
  fill(
    "games",
    [...new Set(sets.map((set) => set.game))].map((name) => gameLink(name, name === game)),
  );
  const options = sets
    .filter((set) => set.game === game)
    .map(({ name }) => h("option", { value: writeLink(unchanged(name)) }, title(name)));
  const link = writeLink(variant);
  const isListed = options.some((option) => option.value === link);
  fill(
    "sets",
    !isListed && h("option", { value: link }, variant.name || "Your house rules"),
    options,
  );
  picker.value = link;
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

picker.addEventListener("change", () => (location.hash = picker.value));
byId("open-rules").addEventListener("click", () => openRules(table.book));
byId("open-house-rules").addEventListener("click", () => openHouseRules(table.book));
byId("open-new-game").addEventListener("click", () => openNewGame(table));
byId("hint").addEventListener("click", () => table.hint());
byId("undo").addEventListener("click", () => table.undo());
byId("again").addEventListener("click", () => table.again());
document.addEventListener("keydown", pressShortcut);
window.addEventListener("hashchange", open);
open();
