// The dialog that lists the games and the house rules that are kept, and opens a file.

/** @import { StoredGame } from "./storage.js" */
/** @import { Variant } from "./types.js" */

import { ask } from "./ask.js";
import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { readLink } from "./link.js";
import { randomSeed } from "./players.js";
import { download, fileName } from "./sharing.js";
import { amendGame, deleteGame, label } from "./shelf.js";
import { forget, stored } from "./storage.js";
import { reason, title } from "./words.js";

/** A larger file might not fit in a request to the library. */
const MAX_BYTES = 2 << 20;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const dialog = dialogById("shelf");
const file = typedById("file", HTMLInputElement);
/** @type {{ variant: Variant, open: (game: StoredGame) => void, deleted: (id: string) => void }} */
let table;

/** @param {typeof table} callbacks */
export async function openShelf(callbacks) {
  table = callbacks;
  fill("shelf-note");
  draw();
  dialog.showModal();
  // An earlier release stored only the save, so the library is asked what it holds.
  for (const game of stored().games.filter(({ link }) => !link)) {
    const opened = await engine
      .ask("open", { name: "", text: game.save, variant: table.variant })
      .catch(() => null);
    if (opened) amendGame(game, label(opened.variant, opened.view));
    draw();
  }
}

/** The stored house rules whose links can be read. */
export function namedRules() {
  return stored().rules.flatMap(({ key: link }) => {
    try {
      const { name, set } = readLink(link);
      return { name, link, description: `House rules for ${title(set)}` };
    } catch {
      return [];
    }
  });
}

function draw() {
  const games = Map.groupBy(stored().games, ({ stage = "playing" }) => stage);
  /** @type {[string, Node[], string][]} */
  const sections = [
    [
      "Games in progress",
      games.get("playing")?.map(drawGame) ?? [],
      "A game is kept from its first move.",
    ],
    ["House rules", namedRules().map(drawRules), "House rules are kept once they have a name."],
    ["Finished games", games.get("over")?.map(drawGame) ?? [], "The latest 50 are kept."],
  ];
  fill(
    "shelves",
    sections.flatMap(([name, rows, ifEmpty]) => [
      h("h3", {}, name),
      rows.length > 0 ? h("ul", { class: "kept" }, rows) : h("p", { class: "faint" }, ifEmpty),
    ]),
  );
}

/** @param {StoredGame} game */
function drawGame(game) {
  const { id, link, save, time, title = "A game that cannot be opened", standing } = game;
  const open = () => {
    if (!link) return download(`${fileName(title)}.json`, save, "application/json");
    dialog.close();
    table.open(game);
  };
  const about = [standing ?? "Download it", time && dates.format(time)].filter(Boolean).join(" · ");
  return drawRow(button({ click: open }, drawName(title, about)), title, () => {
    deleteGame(id);
    table.deleted(id);
  });
}

/** @param {ReturnType<typeof namedRules>[number]} rules */
function drawRules({ name, description, link }) {
  const opener = h("a", { href: link, click: () => dialog.close() }, drawName(name, description));
  return drawRow(opener, name, () => forget("rules", link));
}

/**
 * @param {string} name
 * @param {string} about
 */
function drawName(name, about) {
  return [h("b", {}, name), " ", h("span", { class: "faint" }, about)];
}

/**
 * @param {Node} opener
 * @param {string} name
 * @param {() => void} remove
 */
function drawRow(opener, name, remove) {
  const click = async () => {
    if ((await ask(`Delete ${name}?`, "Delete")) === null) return;
    remove();
    draw();
    byId("shelves").focus();
  };
  return h("li", {}, opener, button({ "aria-label": `Delete ${name}`, click }, "Delete"));
}

async function openFile() {
  const chosen = file.files?.[0];
  if (!chosen) return;
  try {
    if (chosen.size > MAX_BYTES) throw new Error("it is larger than any one game");
    const { variant, view } = await engine.ask("open", {
      name: chosen.name,
      text: await readText(chosen),
      variant: table.variant,
    });
    dialog.close();
    const known = stored().games.find(({ save }) => save === view.save);
    const game = known ?? { id: randomSeed(), key: "", save: view.save, ranked: false };
    table.open({ ...game, ...label(variant, view) });
  } catch (error) {
    fill("shelf-note", `${chosen.name} cannot be opened. ${reason(error)}`);
  }
  file.value = "";
}

/**
 * Editors also save as UTF-16, and PGN is often in Latin-1.
 * @param {File} chosen
 */
async function readText(chosen) {
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

byId("open-file").addEventListener("click", () => file.click());
file.addEventListener("change", openFile);
