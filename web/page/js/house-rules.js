// The dialog in which rules are switched on and off, and the result is shared.

/** @import { Change, RuleBook, Variant } from "./types.js" */

import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { inTurn } from "./input.js";
import { readLink, unchanged, writeLink } from "./link.js";
import { setUp } from "./set-up.js";
import { addressOf, copyLink, download, fileName } from "./sharing.js";
import { keepRules } from "./shelf.js";
import { pieceOf, startingFrom, unplacedPieces, withoutPlacing } from "./starting-board.js";
import { forget, recall, remember } from "./storage.js";
import { drawSwitches, findSwitches, updateSwitches } from "./switches.js";
import { reason, title } from "./words.js";
import { writeRule } from "./write-rule.js";

const dialog = dialogById("house-rules");
const name = typedById("set-name", HTMLInputElement);
const link = typedById("link", HTMLInputElement);
const search = typedById("find-rule", HTMLInputElement);
const controls = { revise, edit: write };
/** @type {RuleBook} The rules on the table. */
let played;
/** @type {RuleBook} The same, with the changes so far. */
let book;
/** @type {Variant} What the shelf has of them. */
let shelved;

/**
 * Changes that were left unplayed are taken up again.
 * @param {RuleBook} current
 */
export async function openHouseRules(current) {
  const unplayed = recall("edits", writeLink(current.variant));
  const rulesOf = async (/** @type {string} */ link) =>
    engine.ask("rules", { variant: readLink(link) });
  const edited = unplayed && (await rulesOf(unplayed.link).catch(() => null));
  played = current;
  search.value = "";
  begin(edited ?? played);
  if (edited) {
    const discard = button({ class: "edit", click: () => begin(played) }, "Discard them");
    fill("house-rules-note", "These changes have not been played yet. ", discard);
  }
  dialog.showModal();
}

/** @param {RuleBook} rules */
function begin(rules) {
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
  findSwitches(book, search.value);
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

function shelve() {
  keepRules(variant(), shelved);
  shelved = variant();
}

/** @param {() => unknown} step */
function attempt(step) {
  inTurn(async () => {
    try {
      await step();
    } catch (error) {
      fill("house-rules-note", reason(error));
    }
  });
}

/**
 * For whatever uses the rules: it stops at a field whose value they would not take.
 * @param {() => unknown} step
 */
function ifSound(step) {
  attempt(async () => {
    const field = dialog.querySelector("[aria-invalid=true]");
    if (!(field instanceof HTMLInputElement)) {
      shelve();
      return step();
    }
    findSwitches(book, (search.value = ""));
    field.focus();
    fill("house-rules-note", field.validationMessage);
  });
}

/**
 * Asks for the changed rules. If they make no game, a switch goes back and a field is marked.
 * @param {Change} change
 * @param {HTMLInputElement} [field]
 */
function revise(change, field) {
  /** @param {string} fault */
  const mark = (fault) => {
    field?.setCustomValidity(fault);
    field?.setAttribute("aria-invalid", String(fault !== ""));
  };
  attempt(async () => {
    try {
      const named = { ...book, variant: variant() };
      const isOff = "on" in change && !change.on;
      const before = isOff ? await withoutPlacing(named, change.rule) : named;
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

/** The shelf keeps the named rules that these were. */
async function reset() {
  const { set, scripts } = book.variant;
  begin(await engine.ask("rules", { variant: { ...unchanged(set), scripts } }));
}

/** @param {string} [file] The script to edit. Without one, a new rule is begun. */
async function write(file) {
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
search.addEventListener("input", () => findSwitches(book, search.value));
dialog.addEventListener("close", () =>
  inTurn(() => {
    if (!dialog.open) stopForecast();
    // Unplayed changes must not take the place of the named rules that they began from.
    if (variant().name !== played.variant.name) shelve();
  }),
);
byId("reset-rules").addEventListener("click", () => attempt(reset));
byId("copy-link").addEventListener("click", () =>
  ifSound(async () => fill("house-rules-note", await copyLink(link))),
);
byId("download").addEventListener("click", () => ifSound(downloadSet));
byId("open-write-rule").addEventListener("click", () => inTurn(() => void write()));
byId("open-start").addEventListener("click", () => attempt(() => setUpStart(null)));
byId("play-rules").addEventListener("click", () => ifSound(play));
