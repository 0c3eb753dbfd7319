// The dialog in which a rule is written as a script, and tried as it is typed.

/** @import { WrittenRule } from "./stored-format.js" */
/** @import { Draft, PieceGuide, RoleGuide, RuleBook, Tried } from "./types.js" */

import { drawAtHand, withCode } from "./at-hand.js";
import { code, goToLine, markLine, type } from "./code-field.js";
import { button, byId, closing, dialogById, fill, h, typedById } from "./dom.js";
import { Connection, engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { Manuscript } from "./manuscript.js";
import { setUp } from "./set-up.js";
import { addressOf, copyLink, download } from "./sharing.js";
import { pieceOf, startingFrom } from "./starting-board.js";
import { counted, reason, capitalise, title } from "./words.js";
import { fileOf } from "./written-rules.js";

/** How long typing must pause before the script is tried. */
const PAUSE_MS = 300;

const dialog = dialogById("write-rule");
const name = typedById("rule-name", HTMLInputElement);
const picker = typedById("role", HTMLSelectElement);
const link = typedById("rule-link", HTMLInputElement);
const checker = new Connection();

/** @type {{ book: RuleBook, roles: RoleGuide[] }} */
let editing;
/** @type {Manuscript} */
let manuscript;
/** @type {string | null} The starting board on which the rule's piece was put. */
let placement = null;
/**
 * The rules with the script as it was last tried, if they make a game.
 * @type {RuleBook | null}
 */
let result = null;
/** Checks run one at a time. Of those that are waiting, only the latest is run. */
let checks = Promise.resolve();
let latestRequestId = 0;

/**
 * Resolves when the dialog closes: with the rules and the script's file if it was added, or else
 * with null.
 * @param {RuleBook} book
 * @param {WrittenRule} [rule] Without one, it is the latest draft, or else a new rule.
 */
export async function writeRule(book, rule) {
  const roles = await engine.ask("guide", { game: book.game });
  editing = { book, roles };
  fill(
    "role",
    roles.map((role) => h("option", { value: role.name }, title(role.name))),
  );
  dialog.returnValue = "";
  dialog.showModal();
  begin(new Manuscript(book, rule ?? Manuscript.latestDraft(book)));
  await closing(dialog);
  latestRequestId += 1;
  if (!dialog.returnValue || !result) return null;
  const file = fileOf(manuscript.freeName(name.value));
  manuscript.finish(name.value, code.value);
  return { book: result, file };
}

/** @param {Manuscript} next */
function begin(next) {
  manuscript = next;
  placement = null;
  name.value = manuscript.start?.name ?? manuscript.newName();
  code.value = manuscript.start?.text ?? role().sample;
  for (const id of ["tried", "draft-forecast", "draft-forecast-headline"]) fill(id);
  fill("add-rule", manuscript.replaces ? "Keep the changes" : "Add to house rules");
  fill("start-over", manuscript.replaces ? "Drop the changes" : "Start another");
  showRole();
  markLine(null);
  stopForecast();
  checkScript(0, true);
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
    edited(manuscript.hasDraft);
  }
  showRole();
}

/** @param {boolean} isOwn Whether there is anything of the author's to keep. */
function edited(isOwn = true) {
  if (isOwn) manuscript.keepDraft(name.value, code.value);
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
  const [{ variant }, { replaces }] = [editing.book, manuscript];
  const file = fileOf(manuscript.freeName(name.value));
  try {
    const draft = await checker.ask("draft", { variant, file, text: code.value, replaces });
    const { book } = draft;
    // A board that no longer fits the rule is left out, and the author is asked for another.
    if (book && placement) draft.book = await startingFrom(book, placement).catch(() => book);
    return draft;
  } catch (error) {
    return { examples: [], fault: { line: null, message: reason(error) }, book: null };
  }
}

/** @param {Draft} draft */
function show({ examples, fault, book, within }) {
  const failed = examples.filter(({ passed }) => !passed).length;
  // The end of a script counts as the line after its last.
  const line = fault?.line ? Math.min(fault.line, code.value.split("\n").length) : null;
  const free = manuscript.freeName(name.value);
  const isTaken = name.value.trim() !== "" && free !== name.value.trim();
  const piece = book && pieceOf(book, fileOf(free));
  result = book;
  markLine(line);
  fill(
    "tried",
    examples.length > 0 &&
      h("p", { class: "faint" }, `The examples are tried in ${title(within ?? "")}.`),
    h("ul", {}, examples.map(drawExample)),
    !fault && examples.length === 0 && h("p", { class: "faint" }, "It has no example yet."),
    book && drawDisplaced(book),
  );
  byId("tried").ariaBusy = "false";
  byId("write-rule-note").classList.toggle("good", !fault && failed === 0);
  fill(
    "write-rule-note",
    line !== null && button({ class: "edit", click: () => goToLine(line) }, `Line ${line}`),
    verdict(fault, failed),
    isTaken && ` Its name is taken, so it will be ${free}.`,
  );
  link.value = book ? addressOf(book.variant) : "";
  for (const id of ["add-rule", "copy-rule-link"]) byId(id).ariaDisabled = String(!book);
  if (book && (!piece || piece.placed)) return showForecast(book, "draft-forecast");
  stopForecast();
  byId("draft-forecast").ariaBusy = "false";
  fill("draft-forecast-headline");
  if (book && piece) fill("draft-forecast", drawPlacing(book, piece));
  else fill("draft-forecast", h("p", { class: "faint" }, "This waits until the rule works."));
}

/** @param {RuleBook} book The rules with the script. */
function drawDisplaced({ rules }) {
  const isOn = (/** @type {string} */ key) => rules.some((rule) => rule.on && rule.switch === key);
  const gone = editing.book.rules.filter(
    (rule) => rule.on && rule.switch !== manuscript.replaces && !isOn(rule.switch),
  );
  const names = gone.map(({ id }) => title(id)).join(" and ");
  return names !== "" && h("p", { class: "caution" }, `It takes the place of ${names}.`);
}

/**
 * @param {RuleBook} book
 * @param {PieceGuide} piece
 */
function drawPlacing(book, { rule, sides: [{ name }] }) {
  const click = () =>
    setUp(book, null, rule, async (arranged) => {
      await startingFrom(book, arranged.placement);
      placement = arranged.placement;
      checkScript(0);
    });
  return [
    h("p", { class: "faint" }, `The ${name} is not on the board, so it changes nothing yet.`),
    button({ click }, `Place the ${name}`),
  ];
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
  download(fileOf(name.value).replaceAll("-", "_"), code.value, "text/plain");
}

for (const field of [code, name]) field.addEventListener("input", () => edited());
byId("start-over").addEventListener("click", () => begin(manuscript.startOver()));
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
