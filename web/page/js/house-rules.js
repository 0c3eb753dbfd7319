// The dialog in which rules are switched on and off, and the result is shared.

/** @import { Change, Variant, Parameter, Rule, RuleBook } from "./types.js" */

import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { showForecast, stopForecast } from "./forecast.js";
import { unchanged, writeLink } from "./link.js";
import { addressOf, copyLink, download } from "./sharing.js";
import { reason, title } from "./words.js";
import { writeRule } from "./write-rule.js";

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
        variant: change
          ? variant()
          : { ...unchanged(book.variant.set), scripts: book.variant.scripts },
        change,
      });
      fill("house-rules-note", book.warnings.join(" "));
    } finally {
      draw();
    }
  });
}

/** @param {string} [file] The script to edit. Without one, a new rule is begun. */
function write(file) {
  inTurn(async () => {
    book = (await writeRule({ ...book, variant: variant() }, file)) ?? book;
    fill("house-rules-note", book.warnings.join(" "));
    fill("switches");
    draw();
    byId("open-write-rule").focus();
  });
}

/** @param {Rule} rule */
function isScript(rule) {
  return Object.hasOwn(book.variant.scripts, rule.switch);
}

function draw() {
  const roles = Map.groupBy(book.rules, (rule) => (isScript(rule) ? "your rules" : rule.role));
  byId("invitation").hidden = !book.scriptable;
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
  showForecast(book, "forecast");
}

function drawLink() {
  link.value = addressOf(variant());
}

/** @param {Rule} rule */
function drawSwitch(rule) {
  const { switch: id, text } = rule;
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
    h("label", {}, input, title(rule.id)),
    isScript(rule) &&
      button(
        { class: "edit", "aria-label": `Edit ${title(rule.id)}`, click: () => write(id) },
        "Edit",
      ),
    h("p", { id: `about-${id}`, class: "faint" }, text[0]),
    h("div", { id: `values-${id}`, class: "values" }),
  );
}

/** @param {Rule} rule */
function update(rule) {
  const { switch: id, on, parameters } = rule;
  typedById(`switch-${id}`, HTMLInputElement).checked = on;
  if (byId(`values-${id}`).childElementCount !== parameters.length) {
    fill(
      `values-${id}`,
      parameters.map((parameter) => drawField(rule, parameter)),
    );
  }
  for (const { name, value } of parameters) {
    const input = typedById(`value-${id}-${name}`, HTMLInputElement);
    if (typeof value === "boolean") input.checked = value;
    else if (!input.dataset.typing) input.value = String(value);
  }
}

/**
 * @param {Rule} rule
 * @param {Parameter} parameter
 */
function drawField(rule, { name, text, range, value }) {
  const isFlag = typeof value === "boolean";
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id: `value-${rule.switch}-${name}`,
    type: isFlag ? "checkbox" : range ? "number" : "text",
    min: range?.start,
    max: range?.end,
    title: text,
    "aria-label": `${title(rule.id)} ${name.replaceAll("-", " ")}`,
    input: () => (input.dataset.typing = "yes"),
    blur: () => delete input.dataset.typing,
    change: () => {
      delete input.dataset.typing;
      revise({
        parameter: `${rule.id}.${name}`,
        value: isFlag ? String(input.checked) : input.value,
      });
    },
  });
  return h("label", {}, title(name), input);
}

async function downloadSet() {
  const { file } = await engine.ask("rules", { variant: variant() });
  const stem =
    variant()
      .name.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "house-rules";
  download(`${stem}.toml`, file, "application/toml");
  fill("house-rules-note", `In a terminal: houserules play ${stem}.toml`);
}

function play() {
  location.hash = writeLink(variant());
  dialog.close();
}

name.addEventListener("input", drawLink);
dialog.addEventListener("close", stopForecast);
byId("reset-rules").addEventListener("click", () => revise());
byId("copy-link").addEventListener("click", () =>
  inTurn(async () => fill("house-rules-note", await copyLink(link))),
);
byId("download").addEventListener("click", () => inTurn(downloadSet));
byId("open-write-rule").addEventListener("click", () => write());
byId("play-rules").addEventListener("click", () => inTurn(play));
