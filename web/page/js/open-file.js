// Opens a file or some pasted text: a game, one game of several, a link, rules, or a whole shelf.

/** @import { Owner } from "./shelf-panel.js" */
/** @import { GameList } from "./types.js" */

import { merge, newId, save } from "./documents.js";
import { button, byId, described, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { writeLink } from "./link.js";
import { gameOf } from "./shelf.js";
import { stored } from "./storage.js";
import { readStored } from "./stored-format.js";
import { capitalise, matches, reason } from "./words.js";
import { fileOf, nameOfFile } from "./written-rules.js";

/** The library's own limit, which is checked here before a file is read. */
const MAX_MIB = 16;

const file = typedById("file", HTMLInputElement);
const [pasting, choosing] = ["paste", "choose-game"].map(dialogById);
const pasted = typedById("pasted", HTMLTextAreaElement);
const search = typedById("find-game", HTMLInputElement);
/** @type {Owner & { changed: () => void }} */
let table;

/** @param {typeof table} owner */
export function openFilesFor(owner) {
  table = owner;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {number} [chosen] Which game of several.
 * @returns {Promise<void>}
 */
async function openText(name, text, chosen) {
  const shelf = readStored(text);
  if (shelf.isLater) throw new Error("it is the shelf of a later release");
  if (shelf.isOurs) {
    const count = merge(shelf.lists);
    table.changed();
    pasting.close();
    return fill(
      "shelf-note",
      count > 0 ? `Added to the shelf: ${count}.` : "The shelf has all of that already.",
    );
  }
  const opened = await engine.ask("open", { name, text, chosen, variant: table.variant });
  if (opened.kind === "list") return offer(opened, (index) => openText(name, text, index));
  if (opened.kind === "rules") return goTo(writeLink(opened.variant));
  if (opened.kind === "script") return editScript(name, text, opened.game);
  const { variant, view, warnings } = opened;
  const known = stored().games.find((game) => game.save === view.save);
  const warning = warnings.map((words) => `${capitalise(words)}.`).join(" ");
  table.open(gameOf(variant, view, known), warning);
}

/** @param {string} link */
function goTo(link) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  location.hash = link;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} game
 */
function editScript(name, text, game) {
  const known = stored().scripts.find((rule) => rule.text.trim() === text.trim());
  const rule = known ?? { id: newId(), game, name: nameOfFile(fileOf(name)), text, draft: true };
  save("scripts", rule);
  table.edit(rule);
}

/**
 * @param {GameList} list
 * @param {(index: number) => Promise<void>} open
 */
function offer({ games, has_more }, open) {
  const rows = games.map(({ title, about }, index) => {
    const click = () => open(index).catch((error) => fill("choose-game-note", reason(error)));
    return h("li", {}, button({ click }, described(`${index + 1}. ${title}`, about)));
  });
  search.value = "";
  fill("file-games", rows);
  fill("choose-game-note", has_more && `Only the first ${games.length} are listed.`);
  choosing.showModal();
}

function filterGames() {
  const rows = [...byId("file-games").querySelectorAll("li")];
  for (const row of rows) row.hidden = !matches(search.value, row.textContent ?? "");
  fill("choose-game-note", rows.every(({ hidden }) => hidden) && "No game has those words.");
}

async function openFile() {
  const chosen = file.files?.[0];
  if (!chosen) return;
  try {
    if (chosen.size > MAX_MIB << 20) throw new Error(`it is larger than ${MAX_MIB} MiB`);
    await openText(chosen.name, await engine.ask("text", { bytes: await inBase64(chosen) }));
  } catch (error) {
    fill("shelf-note", `${chosen.name} cannot be opened. ${reason(error)}`);
  }
  file.value = "";
}

/**
 * @param {File} chosen
 * @returns {Promise<string>}
 */
function inBase64(chosen) {
  const reader = new FileReader();
  reader.readAsDataURL(chosen);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}

/** A link may be of another copy of the site, as when it was made by `serve`. */
async function openPasted() {
  const link = pasted.value.trim().match(/^\S*?(#v=\S+)$/)?.[1];
  try {
    if (link) goTo(link);
    else await openText("", pasted.value);
  } catch (error) {
    fill("paste-note", `This cannot be opened. ${reason(error)}`);
  }
}

byId("open-file").addEventListener("click", () => file.click());
file.addEventListener("change", openFile);
byId("open-paste").addEventListener("click", () => {
  pasted.value = "";
  fill("paste-note");
  pasting.showModal();
  pasted.focus();
});
byId("open-pasted").addEventListener("click", openPasted);
search.addEventListener("input", filterGames);
