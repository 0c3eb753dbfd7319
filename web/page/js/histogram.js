// How final scores are spread, for one set of rules or two side by side.

/** @import { Distribution } from "./types.js" */

import { h } from "./dom.js";
import { number } from "./words.js";

const MAX_BARS = 32;
const STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

/**
 * @param {Distribution[]} distributions
 * @param {string[]} names
 * @param {number | null} average That of the player whose scores they are, if there is one.
 */
export function drawHistogram(distributions, names, average) {
  const { first, step, count } = scale(distributions);
  const series = distributions.map(({ scores }) => {
    const shares = new Array(count).fill(0);
    for (const { score, share } of scores) {
      shares[Math.min(Math.max(Math.floor((score - first) / step), 0), count - 1)] += share;
    }
    return shares;
  });
  const tallest = Math.max(...series.flat());
  const every = count > 8 ? 5 : 1;
  const columns = series[0].map((_, bar) => {
    const from = first + bar * step;
    const shares = series.map((shares, index) => `${names[index]} ${number(100 * shares[bar])}%`);
    return h(
      "div",
      { title: `From ${from}: ${shares.join(", ")}` },
      series.map((shares, index) =>
        h("i", { class: `series-${index}`, style: `height: ${(100 * shares[bar]) / tallest}%` }),
      ),
      (from / step) % every === 0 && h("span", {}, from),
    );
  });
  const peaks = series.map(
    (shares, index) =>
      `${names[index]} peaks at ${first + step * shares.indexOf(Math.max(...shares))}`,
  );
  const { sampled } = distributions[0];
  let whose = sampled ? `${number(sampled)} perfectly played games` : "all possible games";
  if (average !== null) whose = `a player who averages ${average} under the usual rules`;
  return h(
    "figure",
    {},
    h(
      "div",
      { class: "histogram", role: "img", "aria-label": `Histogram. ${peaks.join(". ")}.` },
      columns,
    ),
    h("figcaption", { class: "faint" }, `Final scores of ${whose}`),
  );
}

/**
 * Round steps over the common scores of every set. The first and last bars take in the long tails.
 * @param {Distribution[]} distributions
 */
function scale(distributions) {
  const common = distributions
    .flatMap(({ scores }) => {
      const likeliest = scores.reduce((most, { share }) => Math.max(most, share), 0);
      return scores.filter(({ share }) => share >= likeliest / 50).map(({ score }) => score);
    })
    .sort((a, b) => a - b);
  const low = common[0];
  const high = common[common.length - 1];
  const step = STEPS.find((step) => (high - low) / step < MAX_BARS) ?? high;
  const first = Math.floor(low / step) * step;
  return { first, step, count: Math.floor((high - first) / step) + 1 };
}
