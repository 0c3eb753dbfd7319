// The rules, in their own words, and the strategy if the game has one.

/** @import { BoxGuide, Rule, RuleBook, Tip } from "./types.js" */

import { keptBy, smallDice } from "./boards/die.js";
import { button, byId, dialogById, fill, h } from "./dom.js";
import { counted, moveWords, sentence, title } from "./words.js";

const dialog = dialogById("rules");
/** @type {{ name: string, draw: () => (Node | false)[] }[]} */
let chapters = [];
let current = 0;

/** @param {RuleBook} book */
export function openRules(book) {
  const { strategy } = book;
  chapters = [{ name: "Rules", draw: () => drawRules(book) }];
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
  turnTo(0);
}

/** @param {number} chapter */
function turnTo(chapter) {
  current = chapter;
  const tabs = chapters.map(({ name }, index) =>
    button(
      {
        id: `tab-${index}`,
        role: "tab",
        tabindex: index === current ? 0 : -1,
        "aria-selected": index === current,
        "aria-controls": "chapter",
        click: () => turnTo(index),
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
  if (wanted !== undefined) turnTo((wanted + chapters.length) % chapters.length);
});

/** @param {RuleBook} book */
function drawRules({ description, rules, boxes, differences }) {
  const caution =
    "The numbers are those of your house rules. Words, and examples in letters, are as each rule was written.";
  return [
    h("p", { class: "lead" }, description),
    differences.length > 0 && h("p", { class: "caution" }, caution),
    ...rules
      .filter((rule) => rule.on)
      .map((rule) =>
        drawRule(
          rule,
          boxes?.find((box) => box.rule === rule.id),
        ),
      ),
  ];
}

/**
 * @param {Rule} rule
 * @param {BoxGuide} [box]
 */
function drawRule({ id, text, parameters, examples, assuming }, box) {
  const shown = box
    ? box.examples.map(({ dice, points }) => h("p", {}, smallDice(dice), h("b", {}, points)))
    : examples.map(({ given, expected }) =>
        h(
          "p",
          { class: "written" },
          h("code", {}, given || "at the start"),
          " gives ",
          h("code", {}, expected),
          assuming.length > 0 && ` with ${assuming.join(", ")}`,
        ),
      );
  return h(
    "article",
    { class: box ? "entry" : "entry stacked" },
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
      parameters.map(({ text, value }) =>
        h("p", { class: "faint" }, `${text.replace(/\.$/, "")}: `, h("b", {}, String(value))),
      ),
    ),
    h("div", { class: "examples" }, shown),
  );
}

/** @param {Tip} tip */
function drawTip(tip) {
  const filled = (tip.card ?? "")
    .split(",")
    .filter(Boolean)
    .map((entry) => title(entry.replace("=", " ")));
  const rolls = tip.rolls_left === 0 ? "No roll left" : `${counted(tip.rolls_left, "roll")} left`;
  return h(
    "article",
    { class: "entry" },
    h("div", {}, h("h3", {}, tip.title), h("p", {}, tip.text)),
    h(
      "div",
      { class: "worked" },
      smallDice([...tip.dice].map(Number), keptBy(tip.best)),
      h(
        "p",
        { class: "faint" },
        `${rolls}. ${filled.length > 0 ? `Filled: ${filled.join(", ")}.` : "A blank card."}`,
      ),
      h(
        "p",
        {},
        h("b", {}, `${sentence(moveWords(tip.best))}. `),
        `To ${moveWords(tip.tempting)} costs ${tip.cost} expected points.`,
      ),
    ),
  );
}
