// The dialog in which rules are switched on and off, and the result is shared.

/** @import { WrittenRule } from "./stored-format.js" */
/** @import { Table } from "./table.js" */
/** @import { Change, RuleBook, Variant } from "./types.js" */

import { choose } from "./ask.js";
import { hideCurve, toggleCurve } from "./curve.js";
import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { enqueue } from "./input.js";
import { readLink, unchanged, writeLink } from "./link.js";
import { Naming } from "./named-rules.js";
import { downloadReport } from "./report.js";
import { setUp } from "./set-up.js";
import { addressOf, copyLink, download, fileName } from "./sharing.js";
import { pieceOf, startingFrom, unplacedPieces, takeOffStartingBoard } from "./starting-board.js";
import { forget, recall, remember } from "./storage.js";
import { drawSwitches, filterSwitches, updateSwitches } from "./switches.js";
import { reason, title } from "./words.js";
import { writeRule } from "./write-rule.js";
import { ruleOfFile, withWrittenRules } from "./written-rules.js";

const dialog = dialogById("house-rules");
const name = typedById("set-name", HTMLInputElement);
const link = typedById("link", HTMLInputElement);
const search = typedById("find-rule", HTMLInputElement);
const controls = {
  applyChange,
  showCurve: (/** @type {string} */ parameter, /** @type {string} */ ruleId) =>
    attempt(() => void toggleCurve(book.variant, parameter, ruleId)),
  edit: editScript,
  editFile: (/** @type {string} */ file) => editScript(ruleOfFile(book, file)),
};
/** @type {Table} */
let table;
/** @type {RuleBook} The rules of the game being played. */
let played;
/** @type {RuleBook} The same, with the changes so far. */
let book;
/** @type {Naming} */
let naming;

/**
 * Opens the dialog, with any changes that were made last time and not played.
 * @param {Table} current
 * @param {WrittenRule} [rule] One to open in the editor.
 */
export async function openHouseRules(current, rule) {
  const unplayed = recall("edits", writeLink(current.book.variant));
  const rulesOf = async (/** @type {string} */ link) =>
    engine.ask("rules", { variant: readLink(link) });
  const edited = unplayed && (await rulesOf(unplayed.link).catch(() => null));
  table = current;
  played = table.book;
  search.value = "";
  await startFrom(edited ?? played);
  if (edited) {
    const discard = button(
      { class: "edit", click: () => attempt(() => startFrom(played)) },
      "Discard them",
    );
    fill("house-rules-note", "These changes have not been played yet. ", discard);
  }
  dialog.showModal();
  // Not awaited, so that the input queue does not wait for the editor to close.
  if (rule) editScript(rule);
}

/** @param {RuleBook} bare */
async function startFrom(bare) {
  const rules = await engine.ask("rules", { variant: withWrittenRules(bare) });
  naming = new Naming(rules.variant, played.variant);
  name.value = rules.variant.name;
  name.placeholder = title(rules.variant.set);
  drawSwitches(rules, controls);
  show(rules);
}

/** @param {RuleBook} rules */
function show(rules) {
  book = rules;
  hideCurve();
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
  naming.follow(variant());
  byId("save-rules").ariaDisabled = String(!variant().name);
}

function save() {
  if (!variant().name) return fill("house-rules-note", "Give the rules a name first.");
  if (naming.isUnsaved(variant())) naming.save(variant());
  fill("house-rules-note", `${variant().name} is saved on the shelf.`);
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
 * Runs `step`. If some field is invalid, it points to that field instead.
 * @param {() => unknown} step
 */
function ifValid(step) {
  attempt(async () => {
    const field = dialog.querySelector("[aria-invalid=true]");
    if (!(field instanceof HTMLInputElement)) {
      naming.settle(variant());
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
  const named = variant();
  const isKept = named.name && !naming.isUnsaved(named);
  await startFrom({ ...book, variant: { ...unchanged(named.set), scripts: named.scripts } });
  if (isKept) fill("house-rules-note", `${named.name} is still on the shelf.`);
}

/** @param {WrittenRule} [rule] Without one, a new rule is begun. */
async function editScript(rule) {
  try {
    const added = await writeRule({ ...book, variant: variant() }, rule);
    if (!dialog.open) return;
    drawSwitches(added?.book ?? book, controls);
    show(added?.book ?? book);
    byId("open-write-rule").focus();
    const piece = added && pieceOf(book, added.file);
    if (piece && !piece.placed) setUpStart(piece.rule);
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

/** Changes that are not saved are played without the name, which stays with what is on the shelf. */
async function play() {
  const rules = variant();
  const isChanged = writeLink(rules) !== writeLink(played.variant);
  if (isChanged && naming.isUnsaved(rules)) {
    const saves = await choose(
      `Save these changes over ${rules.name}?`,
      "Save and play",
      "Just play",
    );
    if (saves === null) return;
    if (saves) naming.save(rules);
    else rules.name = "";
  }
  forget("edits", writeLink(played.variant));
  const isSameGame = book.key_for_any_players === played.key_for_any_players;
  const isInPlay = !table.game?.isByLink && table.view?.outcome === null;
  if (isSameGame && book.key !== played.key && isInPlay) table.amend(rules);
  else location.hash = writeLink(rules);
  dialog.close();
}

name.addEventListener("input", keepEdits);
search.addEventListener("input", () => filterSwitches(book, search.value));
dialog.addEventListener("close", () =>
  enqueue(() => {
    if (dialog.open) return;
    stopForecast();
    hideCurve();
  }),
);
byId("save-rules").addEventListener("click", () => ifValid(save));
byId("reset-rules").addEventListener("click", () => attempt(reset));
byId("copy-link").addEventListener("click", () =>
  ifValid(async () => fill("house-rules-note", await copyLink(link))),
);
byId("download").addEventListener("click", () => ifValid(downloadSet));
byId("download-report").addEventListener("click", () =>
  ifValid(() => void downloadReport(variant(), "house-rules-note")),
);
byId("open-write-rule").addEventListener("click", () => enqueue(() => void editScript()));
byId("open-start").addEventListener("click", () => attempt(() => setUpStart(null)));
byId("play-rules").addEventListener("click", () => ifValid(() => void play()));
