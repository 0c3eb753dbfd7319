// What house rules do to a game: the solver's figures, beside the original's.

/** @import { Variant, Forecast, RuleBook, Solved } from "./types.js" */

import { button, byId, fill, h, waiting } from "./dom.js";
import { Line } from "./engine.js";
import { drawHistogram } from "./histogram.js";
import { unchanged, writeLink } from "./link.js";
import { number, reason, sentence } from "./words.js";

const NAMES = ["Original", "Yours"];
/** Each edit of a script is a new game, so only the latest forecasts are kept. */
const KEPT = 50;

const solver = new Line();
/** @type {Map<string, Forecast>} */
const known = new Map();
/** A server cannot be interrupted, so it is given one solve at a time, and only the latest. */
let solves = Promise.resolve();
let latest = 0;

/**
 * @param {RuleBook} book
 * @param {string} place The id of the element to show it in.
 * @param {boolean} patient Whether to solve a game that may take minutes.
 */
export function showForecast(book, place, patient = false) {
  stopForecast();
  const ticket = latest;
  const variants = [unchanged(book.variant.set)];
  if (book.differences.length > 0) variants.push({ ...book.variant, name: "" });
  /** @type {Forecast[]} */
  const forecasts = [];
  byId(place).ariaBusy = "true";
  fill(place, waiting("Solving…"));
  fill(`${place}-headline`, waiting("Solving…"));
  solves = solves.then(async () => {
    try {
      for (const variant of variants) {
        if (ticket === latest) forecasts.push(await solve(variant, patient));
        if (ticket !== latest) return;
        const isPending = forecasts.length < variants.length;
        fill(
          place,
          draw(forecasts, () => showForecast(book, place, true)),
          isPending && waiting("Solving your rules…"),
        );
      }
    } catch (error) {
      if (ticket !== latest) return;
      fill(place, h("p", { class: "note" }, reason(error)));
    }
    fill(`${place}-headline`, forecasts.length === variants.length && headline(forecasts));
    byId(place).ariaBusy = "false";
  });
}

export function stopForecast() {
  latest += 1;
  solver.interrupt();
}

/**
 * @param {Variant} variant
 * @param {boolean} patient
 */
async function solve(variant, patient) {
  const key = writeLink(variant);
  const forecast = known.get(key) ?? (await solver.ask("forecast", { variant, patient }));
  known.delete(key);
  if (forecast.kind !== "large") known.set(key, forecast);
  for (const oldest of [...known.keys()].slice(0, -KEPT)) known.delete(oldest);
  return forecast;
}

/**
 * @param {Forecast[]} forecasts
 * @param {() => void} insist Solves a large game after all.
 */
function draw(forecasts, insist) {
  const solved = forecasts.filter((forecast) => forecast.kind === "solved");
  if (solved.length === forecasts.length) {
    const spreads = solved.flatMap(({ distribution }) => distribution ?? []);
    return [drawFigures(solved), spreads.length > 0 && drawHistogram(spreads, NAMES)];
  }
  if (forecasts.some(({ kind }) => kind === "unsupported")) {
    return [
      h(
        "p",
        { class: "faint" },
        "This game has no solver, so the way to judge a change is to play it.",
      ),
    ];
  }
  return [
    h(
      "p",
      { class: "faint" },
      "This game is large: solving it may take minutes and up to 1 GiB of memory.",
    ),
    button({ click: insist }, "Solve it anyway"),
  ];
}

/**
 * The first figure, for a screen too narrow to show the others beside the switches.
 * @param {Forecast[]} forecasts
 */
function headline(forecasts) {
  const first = forecasts.flatMap((forecast) =>
    forecast.kind === "solved" ? forecast.figures.slice(0, 1) : [],
  );
  if (first.length < forecasts.length) return [];
  return [
    sentence(first[0].label),
    ...first.flatMap(({ value }, index) => [index > 0 ? " → " : " ", h("b", {}, figure(value))]),
  ];
}

/** @param {Solved[]} solved */
function drawFigures(solved) {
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
      h("th", { scope: "row" }, sentence(label)),
      values.map((value, index) => h("td", {}, figure(value), index > 0 && note)),
    );
  });
  const heads = solved.map((_, index) =>
    h("th", { scope: "col", class: `series-${index}` }, NAMES[index]),
  );
  return h(
    "table",
    { class: "figures" },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h("tbody", {}, rows),
  );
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
