// What house rules do to a game. It is solved if it can be, and otherwise played by computers.

/** @import { Variant, Forecast, RuleBook } from "./types.js" */

import { button, byId, fill, h, waiting } from "./dom.js";
import { Line } from "./engine.js";
import { drawSolved, firstFigure } from "./figures.js";
import { unchanged, writeLink } from "./link.js";
import { PlaytestPanel, firstResult } from "./playtest.js";
import { reason } from "./words.js";

/** Each edit of a script is a new game, so only the latest forecasts are kept. */
const KEPT = 50;
/** In milliseconds. A page that is left open should not keep its machine busy. */
const LONGEST_PLAYTEST = 180_000;

const solver = new Line();
/** A worker has one thread, so another solves the original at the same time. */
const secondSolver = new Line();
/** @type {Map<string, Forecast>} */
const known = new Map();
let latest = 0;

/**
 * @param {RuleBook} book
 * @param {string} place The id of the element to show it in.
 * @param {boolean} patient Whether to solve a game that may take minutes.
 */
export async function showForecast(book, place, patient = false) {
  stopForecast();
  const ticket = latest;
  const isWanted = () => ticket === latest;
  byId(place).ariaBusy = "true";
  fill(place, waiting("Solving…"));
  fill(`${place}-headline`, waiting("Solving…"));
  try {
    const forecasts = await showSolutions(book, place, patient, isWanted);
    if (isWanted() && !forecasts.every((it) => it.kind === "solved" && it.exact?.is_whole)) {
      const last = forecasts.at(-1);
      if (last?.kind === "solved" && !last.exact) proveMeanwhile(book, place, forecasts, isWanted);
      await showPlaytest(book, place, forecasts, isWanted);
    }
  } catch (error) {
    if (!isWanted()) return;
    fill(place, h("p", { class: "note" }, reason(error)));
    fill(`${place}-headline`);
  }
  if (isWanted()) byId(place).ariaBusy = "false";
}

export function stopForecast() {
  latest += 1;
  solver.interrupt();
  secondSolver.interrupt();
}

/**
 * Shows the exact figures if the original and the house rules both have them, and any proven result.
 * @param {RuleBook} book
 * @param {string} place
 * @param {boolean} patient
 * @param {() => boolean} isWanted
 */
async function showSolutions(book, place, patient, isWanted) {
  const variants = [unchanged(book.variant.set)];
  if (book.differences.length > 0) variants.push({ ...book.variant, name: "" });
  /** @type {Forecast[]} */
  const forecasts = [];
  // Two large solves at once could run out of memory.
  const early = patient
    ? []
    : [solve(variants[0], false, secondSolver), variants[1] && solve(variants[1], false, solver)];
  // One that is given up is no fault.
  Promise.allSettled(early);
  for (const [index, variant] of variants.entries()) {
    if (isWanted()) forecasts.push(await (early[index] ?? solve(variant, true, solver)));
    if (!isWanted()) break;
    const solved = forecasts.flatMap((it) => (it.kind === "solved" && it.exact ? it : []));
    const [before, after] = solved.map(({ exact }) => exact);
    const summary = before && after && (await solver.ask("compare", { before, after }));
    if (!isWanted()) break;
    const [isPending, isWhole] = [
      forecasts.length < variants.length,
      solved.length === forecasts.length,
    ];
    fill(
      place,
      drawResult(forecasts),
      summary && h("p", { class: "verdict" }, summary.headline),
      isWhole && drawSolved(solved),
      isPending && waiting("Solving your rules…"),
    );
    if (!isPending && isWhole) fill(`${place}-headline`, firstFigure(solved));
    if (forecasts.some(({ kind }) => kind !== "solved")) {
      solver.interrupt();
      break;
    }
  }
  return forecasts;
}

/**
 * A slow or busy machine may need longer for a proof, which is then sought while computers play.
 * @param {RuleBook} book
 * @param {string} place
 * @param {Forecast[]} forecasts
 * @param {() => boolean} isWanted
 */
async function proveMeanwhile(book, place, forecasts, isWanted) {
  const question = secondSolver.ask("forecast", { variant: book.variant, patient: true });
  // If this fails, the playtest still says what the rules do.
  const forecast = await question.catch(() => null);
  if (forecast && isWanted()) byId(place).prepend(drawResult(forecasts.with(-1, forecast)) || "");
}

/**
 * Who wins under the last rules that have been solved, if that is proven.
 * @param {Forecast[]} forecasts
 */
function drawResult(forecasts) {
  const last = forecasts.at(-1);
  const whose = forecasts.length > 1 ? "Under your rules, with" : "With";
  return (
    last?.kind === "solved" &&
    last.result &&
    h("p", { class: "verdict" }, `${whose} the best play: ${last.result}.`)
  );
}

/**
 * @param {Variant} variant
 * @param {boolean} patient
 * @param {Line} line
 */
async function solve(variant, patient, line) {
  const key = writeLink(variant);
  const forecast = known.get(key) ?? (await line.ask("forecast", { variant, patient }));
  known.delete(key);
  if (forecast.kind !== "large") known.set(key, forecast);
  for (const oldest of [...known.keys()].slice(0, -KEPT)) known.delete(oldest);
  return forecast;
}

/**
 * @param {RuleBook} book
 * @param {string} place
 * @param {Forecast[]} forecasts
 * @param {() => boolean} isWanted
 */
async function showPlaytest(book, place, forecasts, isWanted) {
  const large = forecasts.some(({ kind }) => kind === "large");
  if (large) {
    const warning = "This game is large: solving it may take minutes and up to 1 GiB of memory.";
    const insist = button({ click: () => showForecast(book, place, true) }, "Solve it anyway");
    fill(place, h("p", { class: "faint" }, warning), insist);
  }
  const panel = new PlaytestPanel();
  byId(place).append(panel.element);
  const end = performance.now() + LONGEST_PLAYTEST;
  /** @type {unknown[]} */
  let tallies = [];
  for (let goesOn = true; goesOn;) {
    const playtest = await solver.ask("playtest", { variant: book.variant, tallies, large });
    if (!isWanted()) return;
    tallies = playtest.tallies;
    goesOn = !playtest.finished && performance.now() < end;
    panel.show(playtest, goesOn);
    fill(`${place}-headline`, firstResult(playtest));
    byId(place).ariaBusy = "false";
  }
}
