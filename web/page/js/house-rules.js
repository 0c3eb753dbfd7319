// The dialog in which rules are switched on and off, and the result is shared.

/** @import { Change, Variant, Parameter, Rule, RuleBook } from "./types.js" */

import { byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { unchanged, writeLink } from "./link.js";
import { reason, title } from "./words.js";

const dialog = dialogById("house-rules");
const name = typedById("set-name", HTMLInputElement);
const link = typedById("link", HTMLInputElement);
/** @type {RuleBook} */
let book;
/** Each step starts from the rules that the one before it left. */
let steps = Promise.resolve();

/** @param {RuleBook} current */
export function openHouseRules(current) {
  book = current;
  name.value = book.variant.name;
  name.placeholder = title(book.variant.set);
  fill("house-rules-note", book.warnings.join(" "));
  fill("switches");
  draw();
  dialog.showModal();
}

/**
 * @param {() => unknown} step
 */
function inTurn(step) {
  steps = steps.then(step).then(
    () => {},
    (error) => fill("house-rules-note", reason(error)),
  );
}

/** @returns {Variant} */
function variant() {
  return { ...book.variant, name: name.value.trim() };
}

/**
 * Asks for the changed rules. If they make no game, the controls go back to what they were.
 * @param {Change} [change] Without one, back to the original.
 */
function revise(change) {
  inTurn(async () => {
    fill("house-rules-note");
    try {
      book = await engine.ask("rules", {
        variant: change ? variant() : unchanged(book.variant.set),
        change,
      });
      fill("house-rules-note", book.warnings.join(" "));
    } finally {
      draw();
    }
  });
}

function draw() {
  const roles = Map.groupBy(book.rules, (rule) => rule.role);
  // Controls are updated in place, since another may be in use by the time an answer comes.
  if (!byId("switches").hasChildNodes()) {
    fill(
      "switches",
      [...roles].map(([role, rules]) =>
        h("fieldset", {}, h("legend", {}, title(role)), rules.map(drawSwitch)),
      ),
    );
  }
  book.rules.forEach(update);
  fill(
    "differences",
    book.differences.map((line) => h("li", { class: "tag" }, line)),
  );
  drawLink();
  showForecast(book);
}

function drawLink() {
  link.value = new URL(writeLink(variant()), location.href).href;
}

/** @param {Rule} rule */
function drawSwitch({ id, text }) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id: `switch-${id}`,
    type: "checkbox",
    role: "switch",
    "aria-describedby": `about-${id}`,
    change: () => revise({ rule: id, on: input.checked }),
  });
  return h(
    "div",
    { class: "rule" },
    h("label", {}, input, title(id)),
    h("p", { id: `about-${id}`, class: "faint" }, text[0]),
    h("div", { id: `values-${id}`, class: "values" }),
  );
}

/** @param {Rule} rule */
function update({ id, on, parameters }) {
  typedById(`switch-${id}`, HTMLInputElement).checked = on;
  if (byId(`values-${id}`).childElementCount !== parameters.length) {
    fill(
      `values-${id}`,
      parameters.map((parameter) => drawField(id, parameter)),
    );
  }
  for (const { name, value } of parameters) {
    const input = typedById(`value-${id}-${name}`, HTMLInputElement);
    if (typeof value === "boolean") input.checked = value;
    else if (!input.dataset.typing) input.value = String(value);
  }
}

/**
 * @param {string} rule
 * @param {Parameter} parameter
 */
function drawField(rule, { name, text, range, value }) {
  const isFlag = typeof value === "boolean";
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id: `value-${rule}-${name}`,
    type: isFlag ? "checkbox" : range ? "number" : "text",
    min: range?.start,
    max: range?.end,
    title: text,
    "aria-label": `${title(rule)} ${name.replaceAll("-", " ")}`,
    input: () => (input.dataset.typing = "yes"),
    blur: () => delete input.dataset.typing,
    change: () => {
      delete input.dataset.typing;
      revise({ parameter: `${rule}.${name}`, value: isFlag ? String(input.checked) : input.value });
    },
  });
  return h("label", {}, title(name), input);
}

async function copyLink() {
  link.select();
  if (!navigator.clipboard) throw new Error("the link is selected, ready to copy");
  await navigator.clipboard.writeText(link.value);
  fill("house-rules-note", "The link is copied.");
}

async function download() {
  const { file } = await engine.ask("rules", { variant: variant() });
  const stem =
    variant()
      .name.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "house-rules";
  const href = URL.createObjectURL(new Blob([file], { type: "application/toml" }));
  h("a", { href, download: `${stem}.toml` }).click();
  URL.revokeObjectURL(href);
  fill("house-rules-note", `In a terminal: houserules play ${stem}.toml`);
}

function play() {
  location.hash = writeLink(variant());
  dialog.close();
}

name.addEventListener("input", drawLink);
dialog.addEventListener("close", stopForecast);
byId("reset-rules").addEventListener("click", () => revise());
byId("copy-link").addEventListener("click", () => inTurn(copyLink));
byId("download").addEventListener("click", () => inTurn(download));
byId("play-rules").addEventListener("click", () => inTurn(play));
