// A switch for each rule, and a field for each of its parameters.

/** @import { WrittenRule } from "./stored-format.js" */
/** @import { Change, Parameter, Rule, RuleBook } from "./types.js" */

import { button, byId, fill, h, typedById } from "./dom.js";
import { matches, title } from "./words.js";
import { fileIn, writtenRules } from "./written-rules.js";

/**
 * @typedef {object} Controls
 * @property {(change: Change, field?: HTMLInputElement) => void} applyChange
 * @property {(parameter: string, ruleId: string) => void} showCurve
 * @property {(rule: WrittenRule) => void} edit
 * @property {(file: string) => void} editFile
 */

/**
 * Draws every switch. Rules that replace one another are grouped, under the first one's role.
 * @param {RuleBook} book
 * @param {Controls} controls
 */
export function drawSwitches(book, controls) {
  const isScript = (/** @type {Rule} */ rule) => Object.hasOwn(book.variant.scripts, rule.switch);
  const places = Map.groupBy(book.rules, (rule) => (isScript(rule) ? rule.switch : rule.place));
  const roles = Map.groupBy(places.values(), ([rule]) =>
    isScript(rule) ? "your rules" : rule.role,
  );
  const drawPlace = (/** @type {Rule[]} */ alternatives) =>
    h(
      "div",
      { class: alternatives.length > 1 ? "rivals" : "alone" },
      alternatives.length > 1 && h("p", { class: "faint" }, "One of these at a time"),
      alternatives.map((rule) => drawSwitch(rule, isScript(rule), controls)),
    );
  const hasSwitch = (/** @type {string | undefined} */ file) =>
    book.rules.some((rule) => rule.switch === file);
  const drafts = writtenRules(book).filter(
    (rule) => rule.draft || !hasSwitch(fileIn(book.variant, rule)),
  );
  fill(
    "switches",
    drafts.length > 0 &&
      h(
        "fieldset",
        { id: "drafts" },
        h("legend", {}, "Your drafts"),
        drafts.map((rule) => drawDraft(rule, controls)),
      ),
    [...roles].map(([role, own]) =>
      h("fieldset", {}, h("legend", {}, title(role)), own.map(drawPlace)),
    ),
    h("p", { id: "no-rule", class: "faint" }, "No rule has those words."),
  );
}

/**
 * Updates the switches without redrawing them, since the player may already be using another.
 * @param {RuleBook} book
 * @param {Controls} controls
 */
export function updateSwitches({ rules }, controls) {
  for (const rule of rules) {
    const { switch: id, on, parameters } = rule;
    typedById(`switch-${id}`, HTMLInputElement).checked = on;
    if (byId(`values-${id}`).childElementCount !== parameters.length) {
      fill(
        `values-${id}`,
        parameters.map((parameter) => drawField(rule, parameter, controls)),
      );
    }
    for (const { name, value } of parameters) {
      const input = typedById(`value-${id}-${name}`, HTMLInputElement);
      if (typeof value === "boolean") input.checked = value;
      else if (!input.dataset.typing && input.ariaInvalid !== "true") input.value = String(value);
    }
  }
}

/**
 * Hides the rules that lack some word of a search.
 * @param {RuleBook} book
 * @param {string} search
 */
export function filterSwitches({ rules }, search) {
  for (const { id, switch: key, role, text } of rules) {
    byId(`rule-${key}`).hidden = !matches(search, `${id} ${role} ${text[0]}`);
  }
  document.getElementById("drafts")?.toggleAttribute("hidden", search.trim() !== "");
  byId("no-rule").hidden = rules.some((rule) => !byId(`rule-${rule.switch}`).hidden);
}

/**
 * @param {WrittenRule} rule
 * @param {Controls} controls
 */
function drawDraft(rule, { edit }) {
  const name = rule.name || "My rule";
  const attributes = { class: "edit", "aria-label": `Go on with ${name}`, click: () => edit(rule) };
  return h("div", { class: "rule draft" }, h("b", {}, name), button(attributes, "Go on"));
}

/**
 * @param {Rule} rule
 * @param {boolean} isScript
 * @param {Controls} controls
 */
function drawSwitch(rule, isScript, { applyChange, editFile }) {
  const { switch: id, text } = rule;
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id: `switch-${id}`,
    type: "checkbox",
    role: "switch",
    "aria-describedby": `about-${id}`,
    change: () => applyChange({ rule: id, on: input.checked }),
  });
  return h(
    "div",
    { id: `rule-${id}`, class: "rule" },
    h("label", {}, input, title(rule.id)),
    isScript &&
      button(
        { class: "edit", "aria-label": `Edit ${title(rule.id)}`, click: () => editFile(id) },
        "Edit",
      ),
    h("p", { id: `about-${id}`, class: "faint" }, text[0]),
    h("div", { id: `values-${id}`, class: "values" }),
  );
}

/**
 * @param {Rule} rule
 * @param {Parameter} parameter
 * @param {Controls} controls
 */
function drawField(rule, { name, text, range, value }, { applyChange, showCurve }) {
  const parameter = `${rule.id}.${name}`;
  const spoken = `${title(rule.id)} ${name.replaceAll("-", " ")}`;
  const isFlag = typeof value === "boolean";
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id: `value-${rule.switch}-${name}`,
    type: isFlag ? "checkbox" : range ? "number" : "text",
    min: range?.start,
    max: range?.end,
    title: text,
    "aria-label": spoken,
    input: () => (input.dataset.typing = "yes"),
    blur: () => delete input.dataset.typing,
    change: () => {
      delete input.dataset.typing;
      if (isFlag) applyChange({ parameter, value: String(input.checked) });
      else applyChange({ parameter, value: input.value }, input);
    },
  });
  const click = () => showCurve(parameter, `rule-${rule.switch}`);
  return h(
    "span",
    {},
    h("label", {}, title(name), input),
    range && button({ title: `Plot the game against ${spoken}`, click }, "Curve"),
  );
}
