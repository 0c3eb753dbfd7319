// The dialog in which a rule is written as a script, and tried as it is typed.

/** @import { Draft, RoleGuide, RuleBook, Tried } from "./types.js" */

import { drawAtHand, withCode } from "./at-hand.js";
import { code, goToLine, markLine, type } from "./code-field.js";
import { button, byId, closing, dialogById, fill, h, typedById } from "./dom.js";
import { Connection, engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { addressOf, copyLink, download } from "./sharing.js";
import { recall, remember } from "./storage.js";
import { counted, reason, capitalise, title } from "./words.js";

const EXTENSION = ".rhai";
/** How long typing must pause before the script is tried. */
const PAUSE_MS = 300;

const dialog = dialogById("write-rule");
const name = typedById("rule-name", HTMLInputElement);
const picker = typedById("role", HTMLSelectElement);
const link = typedById("rule-link", HTMLInputElement);
const checker = new Connection();

/** @type {{ book: RuleBook, roles: RoleGuide[], replaces?: string, key: string }} */
let editing;
/**
 * The rules with the script as it was last tried, if they make a game.
 * @type {RuleBook | null}
 */
let result = null;
/** Checks run one at a time. Of those that are waiting, only the latest is run. */
let checks = Promise.resolve();
let latestRequestId = 0;

/**
 * Resolves when the dialog closes: with the rules and the script if it was added, or else with
 * null.
 * @param {RuleBook} book
 * @param {string} [replaces] The file of a script to edit.
 * @returns {Promise<RuleBook | null>}
 */
export async function writeRule(book, replaces) {
  const roles = await engine.ask("guide", { game: book.game });
  const original = replaces && book.variant.scripts[replaces];
  editing = { book, roles, replaces, key: `${book.game}\n${original ?? ""}` };
  const draft = storedDraft(editing.key, book);
  name.value = draft?.name ?? replaces?.slice(0, -EXTENSION.length) ?? freeName(book);
  code.value = draft?.text ?? original ?? roles[0].sample;
  fill(
    "role",
    roles.map((role) => h("option", { value: role.name }, title(role.name))),
  );
  for (const id of ["tried", "draft-forecast", "draft-forecast-headline"]) fill(id);
  byId("add-rule").textContent = replaces ? "Keep the changes" : "Add to house rules";
  showRole();
  markLine(null);
  stopForecast();
  dialog.returnValue = "";
  dialog.showModal();
  checkScript(0, true);
  await closing(dialog);
  latestRequestId += 1;
  return dialog.returnValue ? result : null;
}

/**
 * What was typed last time, unless these rules already have it. A draft is kept even after it is
 * added, in case those rules are never stored.
 * @param {string} key
 * @param {RuleBook} book
 */
function storedDraft(key, book) {
  const draft = recall("drafts", key);
  /** @param {string} text */
  const isIt = (text) => text.replace(/\s/g, "") === draft?.text.replace(/\s/g, "");
  return Object.values(book.variant.scripts).some(isIt) ? undefined : draft;
}

/** @param {RuleBook} book */
function freeName(book) {
  let number = 1;
  const numbered = () => (number === 1 ? "my-rule" : `my-rule-${number}`);
  while (book.rules.some((rule) => rule.id === numbered())) number += 1;
  return numbered();
}

function role() {
  return editing.roles[picker.selectedIndex];
}

function showRole() {
  fill("at-hand", drawAtHand(role()));
  byId("use-sample").ariaDisabled = String(code.value === role().sample);
}

/** The author's own text is replaced only on request. */
function changeRole() {
  if (editing.roles.some(({ sample }) => sample === code.value)) {
    code.value = role().sample;
    markLine(null);
    edited();
  }
  showRole();
}

function edited() {
  remember("drafts", { key: editing.key, name: name.value, text: code.value });
  byId("use-sample").ariaDisabled = String(code.value === role().sample);
  checkScript(PAUSE_MS);
}

/**
 * @param {number} pause
 * @param {boolean} findsTheRole Whether to select the role that the script turns out to have.
 */
function checkScript(pause, findsTheRole = false) {
  latestRequestId += 1;
  const requestId = latestRequestId;
  const paused = new Promise((resolve) => setTimeout(resolve, pause));
  byId("tried").ariaBusy = "true";
  checks = checks.then(async () => {
    await paused;
    if (requestId !== latestRequestId) return;
    const draft = await ask();
    if (requestId !== latestRequestId) return;
    const isKnown = (/** @type {string} */ name) => editing.roles.some((it) => it.name === name);
    if (findsTheRole && draft.roles?.some(isKnown)) {
      picker.value = draft.roles[0];
      showRole();
    }
    show(draft);
  });
}

/** @returns {Promise<Draft>} */
async function ask() {
  const { book, replaces } = editing;
  const file = name.value.trim().replace(/\.rhai$/i, "") + EXTENSION;
  try {
    return await checker.ask("draft", { variant: book.variant, file, text: code.value, replaces });
  } catch (error) {
    return { examples: [], fault: { line: null, message: reason(error) }, book: null };
  }
}

/** @param {Draft} draft */
function show({ examples, fault, book, within }) {
  const failed = examples.filter(({ passed }) => !passed).length;
  const line = fault?.line ?? null;
  result = book;
  markLine(line);
  fill(
    "tried",
    examples.length > 0 &&
      h("p", { class: "faint" }, `The examples are tried in ${title(within ?? "")}.`),
    h("ul", {}, examples.map(drawExample)),
    !fault && examples.length === 0 && h("p", { class: "faint" }, "It has no example yet."),
  );
  byId("tried").ariaBusy = "false";
  byId("write-rule-note").classList.toggle("good", !fault && failed === 0);
  fill(
    "write-rule-note",
    line !== null && button({ class: "edit", click: () => goToLine(line) }, `Line ${line}`),
    verdict(fault, failed),
  );
  link.value = book ? addressOf(book.variant) : "";
  for (const id of ["add-rule", "copy-rule-link"]) byId(id).ariaDisabled = String(!book);
  if (book) return showForecast(book, "draft-forecast");
  stopForecast();
  byId("draft-forecast").ariaBusy = "false";
  fill("draft-forecast-headline");
  fill("draft-forecast", h("p", { class: "faint" }, "This waits until the rule makes a game."));
}

/**
 * @param {Draft["fault"]} fault
 * @param {number} failed How many examples did.
 */
function verdict(fault, failed) {
  if (fault) return withCode(capitalise(fault.message));
  if (failed > 0) return `${counted(failed, "example")} failed.`;
  return "The rule works.";
}

/** @param {Tried} example */
function drawExample({ given, expected, actual, passed, reason }) {
  return h(
    "li",
    { class: passed ? "written passed" : "written failed" },
    h("b", {}, passed ? "Passes" : "Fails"),
    " ",
    h("code", {}, given || "at the start"),
    passed ? " gives " : " should give ",
    h("code", {}, expected),
    !passed && [", but gives ", h("code", {}, actual), reason && ` (${reason})`],
  );
}

/**
 * Waits for the latest text to be tried, and acts if it makes a game.
 * @param {() => unknown} act
 */
function ifItWorks(act) {
  checks.then(() => result && act()).catch((error) => fill("write-rule-note", reason(error)));
}

function downloadScript() {
  const stem =
    name.value
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("_") ?? "my_rule";
  download(stem + EXTENSION, code.value, "text/plain");
}

code.addEventListener("input", edited);
name.addEventListener("input", edited);
picker.addEventListener("change", changeRole);
byId("use-sample").addEventListener("click", () => {
  code.select();
  type(role().sample);
});
byId("add-rule").addEventListener("click", () => ifItWorks(() => dialog.close("added")));
byId("download-rule").addEventListener("click", downloadScript);
byId("copy-rule-link").addEventListener("click", () =>
  ifItWorks(async () => fill("write-rule-note", await copyLink(link))),
);
