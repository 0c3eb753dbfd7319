// The dialog in which a rule is written as a script, and tried as it is typed.

/** @import { Draft, RoleGuide, RuleBook, Tried } from "./types.js" */

import { drawAtHand, withCode } from "./at-hand.js";
import { code, goToLine, markLine, type } from "./code-field.js";
import { button, byId, closing, dialogById, fill, h, typedById } from "./dom.js";
import { Line, engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { addressOf, copyLink, download } from "./sharing.js";
import { recall, remember } from "./storage.js";
import { counted, reason, sentence, title } from "./words.js";

const EXTENSION = ".rhai";
/** How long typing must pause before the script is tried. */
const PAUSE_MS = 300;

const dialog = dialogById("write-rule");
const name = typedById("rule-name", HTMLInputElement);
const picker = typedById("role", HTMLSelectElement);
const link = typedById("rule-link", HTMLInputElement);
const checker = new Line();

/** @type {{ book: RuleBook, roles: RoleGuide[], replaces?: string, key: string }} */
let subject;
/**
 * The rules with the script as it was last tried, if they make a game.
 * @type {RuleBook | null}
 */
let result = null;
/** One try at a time, and of those that wait only the latest. */
let tries = Promise.resolve();
let latest = 0;

/**
 * Resolves, when the dialog closes, with the rules that the script was added to, if it was.
 * @param {RuleBook} book
 * @param {string} [replaces] The file of a script to edit.
 * @returns {Promise<RuleBook | null>}
 */
export async function writeRule(book, replaces) {
  const roles = await engine.ask("guide", { game: book.game });
  const original = replaces && book.variant.scripts[replaces];
  subject = { book, roles, replaces, key: `${book.game}\n${original ?? ""}` };
  const draft = unfinished(subject.key, book);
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
  tryOut(0, true);
  await closing(dialog);
  latest += 1;
  return dialog.returnValue ? result : null;
}

/**
 * What was typed last time, unless these rules have it. Rules that were never played are not stored,
 * so a draft outlasts being added.
 * @param {string} key
 * @param {RuleBook} book
 */
function unfinished(key, book) {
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
  return subject.roles[picker.selectedIndex];
}

function showRole() {
  fill("at-hand", drawAtHand(role()));
  byId("use-sample").ariaDisabled = String(code.value === role().sample);
}

/** The author's own text is replaced only on request. */
function changeRole() {
  if (subject.roles.some(({ sample }) => sample === code.value)) {
    code.value = role().sample;
    markLine(null);
    edited();
  }
  showRole();
}

function edited() {
  remember("drafts", { key: subject.key, name: name.value, text: code.value });
  byId("use-sample").ariaDisabled = String(code.value === role().sample);
  tryOut(PAUSE_MS);
}

/**
 * @param {number} pause
 * @param {boolean} findsTheRole Whether to turn to the role that the script has.
 */
function tryOut(pause, findsTheRole = false) {
  const ticket = (latest += 1);
  const paused = new Promise((resolve) => setTimeout(resolve, pause));
  byId("tried").ariaBusy = "true";
  tries = tries.then(async () => {
    await paused;
    if (ticket !== latest) return;
    const draft = await ask();
    if (ticket !== latest) return;
    if (findsTheRole && draft.roles?.some((name) => subject.roles.some((r) => r.name === name))) {
      picker.value = draft.roles[0];
      showRole();
    }
    show(draft);
  });
}

/** @returns {Promise<Draft>} */
async function ask() {
  const { book, replaces } = subject;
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
    fault
      ? withCode(sentence(fault.message))
      : failed > 0
        ? `${counted(failed, "example")} failed.`
        : "The rule works.",
  );
  link.value = book ? addressOf(book.variant) : "";
  for (const id of ["add-rule", "copy-rule-link"]) byId(id).ariaDisabled = String(!book);
  if (book) return showForecast(book, "draft-forecast");
  stopForecast();
  byId("draft-forecast").ariaBusy = "false";
  fill("draft-forecast-headline");
  fill("draft-forecast", h("p", { class: "faint" }, "This waits until the rule makes a game."));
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
  tries.then(() => result && act()).catch((error) => fill("write-rule-note", reason(error)));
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
