// The solver's figures for one set of rules, or for two side by side.

/** @import { Solution, Solved } from "./types.js" */

import { h } from "./dom.js";
import { drawHistogram } from "./histogram.js";
import { number, capitalise } from "./words.js";

const NAMES = ["Original", "Yours"];

/** @param {Solved[]} solved */
export function drawSolved(solved) {
  const solutions = solved.map(mainSolution);
  const distributions = solutions.flatMap(({ distribution }) => distribution ?? []);
  const average = solved[0].exact?.average ?? null;
  return [
    drawFigures("", solutions),
    distributions.length > 0 && drawHistogram(distributions, NAMES, average),
    solved[0].for_average &&
      h("div", { class: "minor" }, drawFigures("Of all possible games", solved)),
  ];
}

/**
 * The first figure, for a screen too narrow to show the others beside the switches.
 * @param {(Solution | Solved)[]} solved
 */
export function firstFigure(solved) {
  const first = solved.map((one) => mainSolution(one).figures[0]);
  return [
    capitalise(first[0].label),
    ...first.flatMap(({ value }, index) => [index > 0 ? " → " : " ", h("b", {}, figure(value))]),
  ];
}

/**
 * @param {string} title
 * @param {number} sets How many columns of figures there are.
 * @param {HTMLElement[]} rows
 */
export function drawTable(title, sets, rows) {
  const heads = NAMES.slice(0, sets).map((name, index) =>
    h("th", { scope: "col", class: `series-${index}` }, name),
  );
  return h(
    "table",
    { class: "figures" },
    h("thead", {}, h("tr", {}, h("td", {}, title), heads)),
    h("tbody", {}, rows),
  );
}

/**
 * An ordinary player's mean and spread come before the figures of all games.
 * @param {Solution & { for_average?: Solution | null }} solved
 * @returns {Solution}
 */
function mainSolution({ figures, distribution, for_average }) {
  if (!for_average) return { figures, distribution };
  return { ...for_average, figures: for_average.figures.slice(0, 2) };
}

/**
 * @param {string} title
 * @param {Solution[]} solved
 */
function drawFigures(title, solved) {
  const labels = new Set(solved.flatMap(({ figures }) => figures.map(({ label }) => label)));
  const rows = [...labels].map((label) => {
    const values = solved.map(
      ({ figures }) => figures.find((figure) => figure.label === label)?.value,
    );
    const [before, after] = values;
    const change = typeof before === "number" && typeof after === "number" ? after - before : 0;
    const note =
      change !== 0 && h("small", {}, ` ${change > 0 ? "+" : "−"}${number(Math.abs(change))}`);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, capitalise(label)),
      values.map((value, index) => h("td", {}, figure(value), index > 0 && note)),
    );
  });
  return drawTable(title, solved.length, rows);
}

/** @param {number | boolean | string | undefined} value */
function figure(value) {
  if (typeof value === "number") return number(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  // A count that is too large for a number comes as text.
  if (!value || !/^\d{11,}$/.test(value)) return value ?? "–";
  const leading = (Number(value.slice(0, 5)) / 1e4).toFixed(2);
  return h("span", { title: value }, `${leading}×10`, h("sup", {}, value.length - 1));
}
