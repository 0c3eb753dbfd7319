// The rules, in their own words, and the strategy if the game has one.

/** @import { Child } from "./dom.js" */
/** @import { Example, Rule, RuleBook, Tip } from "./types.js" */

import { button, byId, dialogById, fill, h } from "./dom.js";
import { engine } from "./engine.js";
import { drawExample, drawReach, drawRolls, hasAPicture } from "./examples.js";
import { drawTip } from "./strategy.js";
import { reason, title } from "./words.js";

const LONGEST_VALUE = 20;

const dialog = dialogById("rules");
/** @type {{ name: string, draw: () => Child[] }[]} */
let chapters = [];
let current = 0;

/** @param {RuleBook} book */
export async function openRules(book) {
  const { strategy, variant } = book;
  const examples = await engine.ask("examples", { variant }).catch(reason);
  chapters = [{ name: "Rules", draw: () => drawRules(book, examples) }];
  if (strategy) {
    const caution = `This is written for ${title(strategy.set)}. Hint knows the rules that you are playing.`;
    /** @param {Tip[]} tips */
    const drawTips = (tips) => [
      !strategy.exact && h("p", { class: "caution" }, caution),
      ...tips.map(drawTip),
    ];
    chapters.push(
      { name: "Basic strategy", draw: () => drawTips(strategy.basic) },
      { name: "Advanced strategy", draw: () => drawTips(strategy.advanced) },
    );
  }
  dialog.showModal();
  showChapter(0);
}

/** @param {number} chapter */
function showChapter(chapter) {
  current = chapter;
  const tabs = chapters.map(({ name }, index) =>
    button(
      {
        id: `tab-${index}`,
        role: "tab",
        tabindex: index === current ? 0 : -1,
        "aria-selected": index === current,
        "aria-controls": "chapter",
        click: () => showChapter(index),
      },
      name,
    ),
  );
  fill("tabs", tabs);
  fill("chapter", chapters[current].draw());
  byId("chapter").setAttribute("aria-labelledby", tabs[current].id);
  byId("chapter").scrollTop = 0;
  tabs[current].focus();
}

byId("tabs").addEventListener("keydown", ({ key }) => {
  const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[key];
  // Adding the length makes -1 the last tab.
  if (wanted !== undefined) showChapter((wanted + chapters.length) % chapters.length);
});

/**
 * @param {RuleBook} book
 * @param {Record<string, Example[]> | string} examples Or why there are none.
 */
function drawRules(book, examples) {
  const { description, rules, changes, variant } = book;
  const isMissing = typeof examples === "string";
  return [
    h(
      "p",
      { class: "lead" },
      changes.length === 0 ? description : `${title(variant.set)}, with house rules.`,
    ),
    isMissing && h("p", { class: "caution" }, `The examples are missing. ${examples}`),
    ...rules
      .filter((rule) => rule.on)
      .map((rule) => drawRule(rule, isMissing ? [] : (examples[rule.id] ?? []), book)),
  ];
}

/**
 * @param {Rule} rule
 * @param {Example[]} examples
 * @param {RuleBook} book
 */
function drawRule({ id, text, parameters }, examples, book) {
  const { boxes, pieces, start } = book.guide ?? {};
  const box = boxes?.find(({ rule }) => rule === id);
  const piece = pieces?.find(({ rule }) => rule === id);
  const own = box?.examples.length ? drawRolls(box) : piece && start && drawReach(piece, start);
  // A long text, such as a whole board's, is better seen in the example.
  const values = parameters.filter(({ value }) => String(value).length < LONGEST_VALUE);
  return h(
    "article",
    { class: own ? "entry" : "entry stacked" },
    h(
      "div",
      {},
      h(
        "h3",
        {},
        title(box?.name ?? id),
        " ",
        box && h("span", { class: "tag" }, `best ${box.best}`),
      ),
      text.map((paragraph) => h("p", {}, paragraph)),
      values.map(({ text, value }) =>
        h(
          "p",
          { class: "faint" },
          `${text.replace(/\.$/, "")}: `,
          h("b", {}, typeof value === "boolean" ? (value ? "yes" : "no") : value),
        ),
      ),
    ),
    h(
      "div",
      { class: "examples" },
      own ?? examples.filter(hasAPicture).map((example) => drawExample(example, book)),
    ),
  );
}
