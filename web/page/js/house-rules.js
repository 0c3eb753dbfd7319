// The dialog in which rules are switched on and off, and the result is shared.

/** @import { Change, RuleBook, Variant } from "./types.js" */

import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { enqueue } from "./input.js";
import { readLink, unchanged, writeLink } from "./link.js";
import { setUp } from "./set-up.js";
import { addressOf, copyLink, download, fileName } from "./sharing.js";
import { keepRules } from "./shelf.js";
import { pieceOf, startingFrom, unplacedPieces, takeOffStartingBoard } from "./starting-board.js";
import { forget, recall, remember } from "./storage.js";
import { drawSwitches, filterSwitches, updateSwitches } from "./switches.js";
import { reason, title } from "./words.js";
import { writeRule } from "./write-rule.js";

const dialog = dialogById("house-rules");
const name = typedById("set-name", HTMLInputElement);
const link = typedById("link", HTMLInputElement);
const search = typedById("find-rule", HTMLInputElement);
const controls = { applyChange, edit: editScript };
/** @type {RuleBook} The rules of the game being played. */
let played;
/** @type {RuleBook} The same, with the changes so far. */
let book;
/** @type {Variant} The same, as they were last saved on the shelf. */
let shelved;

/**
 * Opens the dialog, with any changes that were made last time and not played.
 * @param {RuleBook} current
 */
export async function openHouseRules(current) {
  const unplayed = recall("edits", writeLink(current.variant));
  const rulesOf = async (/** @type {string} */ link) =>
    engine.ask("rules", { variant: readLink(link) });
  const edited = unplayed && (await rulesOf(unplayed.link).catch(() => null));
  played = current;
  search.value = "";
  startFrom(edited ?? played);
  if (edited) {
    const discard = button({ class: "edit", click: () => startFrom(played) }, "Discard them");
    fill("house-rules-note", "These changes have not been played yet. ", discard);
  }
  dialog.showModal();
}

/** @param {RuleBook} rules */
function startFrom(rules) {
  shelved = rules.variant;
  name.value = rules.variant.name;
  name.placeholder = title(rules.variant.set);
  drawSwitches(rules, controls);
  show(rules);
}

/** @param {RuleBook} rules */
function show(rules) {
  book = rules;
  byId("open-write-rule").hidden = !book.scriptable;
  byId("open-start").hidden = !book.guide?.setup;
  updateSwitches(book, controls);
  filterSwitches(book, search.value);
  fill(
    "differences",
    book.changes.map((change) => h("li", { class: "tag" }, change)),
  );
  fill("house-rules-note", [...book.warnings, ...unplacedPieces(book)].join(" "));
  keepEdits();
  showForecast(book, "forecast");
}

/** @returns {Variant} */
function variant() {
  return { ...book.variant, name: name.value.trim() };
}

function keepEdits() {
  const [key, edited] = [played.variant, variant()].map(writeLink);
  link.value = addressOf(variant());
  if (edited === key) forget("edits", key);
  else remember("edits", { key, link: edited });
}

function saveToShelf() {
  keepRules(variant(), shelved);
  shelved = variant();
}

/** @param {() => unknown} step */
function attempt(step) {
  enqueue(async () => {
    try {
      await step();
    } catch (error) {
      fill("house-rules-note", reason(error));
    }
  });
}

/**
 * Saves the rules and runs `step`. If some field is invalid, it points to that field instead.
 * @param {() => unknown} step
 */
function ifValid(step) {
  attempt(async () => {
    const field = dialog.querySelector("[aria-invalid=true]");
    if (!(field instanceof HTMLInputElement)) {
      saveToShelf();
      return step();
    }
    search.value = "";
    filterSwitches(book, "");
    field.focus();
    fill("house-rules-note", field.validationMessage);
  });
}

/**
 * Makes one change. If the library refuses it, a switch is put back, or a field is marked invalid.
 * @param {Change} change
 * @param {HTMLInputElement} [field]
 */
function applyChange(change, field) {
  /** @param {string} fault */
  const mark = (fault) => {
    field?.setCustomValidity(fault);
    field?.setAttribute("aria-invalid", String(fault !== ""));
  };
  attempt(async () => {
    try {
      const named = { ...book, variant: variant() };
      const isOff = "on" in change && !change.on;
      const before = isOff ? await takeOffStartingBoard(named, change.rule) : named;
      const changed = await engine.ask("rules", { variant: before.variant, change });
      mark("");
      show(changed);
    } catch (error) {
      mark(reason(error));
      updateSwitches(book, controls);
      throw error;
    }
    const piece = "on" in change && pieceOf(book, change.rule);
    if (piece && !piece.placed) setUpStart(piece.rule);
  });
}

/** @param {string | null} piece */
function setUpStart(piece) {
  if (!book.guide?.setup) return;
  setUp(book, null, piece, async ({ placement }) =>
    show(await startingFrom({ ...book, variant: variant() }, placement)),
  );
}

/** Goes back to the built-in set. Any named rules stay on the shelf. */
async function reset() {
  const { set, scripts } = book.variant;
  startFrom(await engine.ask("rules", { variant: { ...unchanged(set), scripts } }));
}

/** @param {string} [file] The script to edit. Without one, a new rule is begun. */
async function editScript(file) {
  try {
    const changed = (await writeRule({ ...book, variant: variant() }, file)) ?? book;
    if (!dialog.open) return;
    drawSwitches(changed, controls);
    show(changed);
    byId("open-write-rule").focus();
  } catch (error) {
    fill("house-rules-note", reason(error));
  }
}

async function downloadSet() {
  const { file } = await engine.ask("rules", { variant: variant() });
  const stem = fileName(variant().name);
  download(`${stem}.toml`, file, "application/toml");
  fill("house-rules-note", `In a terminal: houserules play ${stem}.toml`);
}

function play() {
  forget("edits", writeLink(played.variant));
  location.hash = writeLink(variant());
  dialog.close();
}

name.addEventListener("input", keepEdits);
search.addEventListener("input", () => filterSwitches(book, search.value));
dialog.addEventListener("close", () =>
  enqueue(() => {
    if (!dialog.open) stopForecast();
    // Unplayed changes must not take the place of the named rules that they began from.
    if (variant().name !== played.variant.name) saveToShelf();
  }),
);
byId("reset-rules").addEventListener("click", () => attempt(reset));
byId("copy-link").addEventListener("click", () =>
  ifValid(async () => fill("house-rules-note", await copyLink(link))),
);
byId("download").addEventListener("click", () => ifValid(downloadSet));
byId("open-write-rule").addEventListener("click", () => enqueue(() => void editScript()));
byId("open-start").addEventListener("click", () => attempt(() => setUpStart(null)));
byId("play-rules").addEventListener("click", () => ifValid(play));
