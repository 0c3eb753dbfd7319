// The results of a playtest, which are updated as each batch of games comes in.

/** @import { Playtest, Section } from "./types.js" */

import { h, waiting } from "./dom.js";
import { drawTable } from "./figures.js";
import { title as titled } from "./words.js";

/**
 * Its parts stay in place from one batch of games to the next, so that they can be read and opened.
 */
export class PlaytestPanel {
  #results = h("div", {}, waiting("Playing games…"));
  #rules = h("div", { class: "minor" });
  #more = h("details", { hidden: true }, h("summary", {}, "More figures"), this.#rules);
  // A screen reader should not be interrupted twice a second.
  element = h("div", { class: "playtest", "aria-live": "off" }, this.#results, this.#more);

  showLearning() {
    this.#results.replaceChildren(waiting("The computers are learning the rules…"));
  }

  /**
   * @param {Playtest} playtest
   * @param {boolean} goesOn Whether more games are to come.
   */
  show({ summary, verdict, method, sections: [results, ...others] }, goesOn) {
    const [headline, ...remarks] = summary ? [summary.headline, ...summary.remarks] : verdict;
    this.#results.replaceChildren(
      h("p", { class: "verdict" }, headline),
      h(
        "p",
        { class: "remarks" },
        remarks.join(" ").replace(/`([^`]*)`/g, (_, id) => `“${titled(id)}”`),
      ),
      drawSection({ ...results, title: "" }),
      h("p", { class: "faint" }, `${method}${goesOn ? ", so far" : ""}, with 95% intervals.`),
    );
    this.#rules.replaceChildren(...others.map(drawSection));
    this.#more.hidden = false;
  }
}

/** @param {Playtest} playtest */
export function firstResult({ summary, settled, sections }) {
  if (!summary && !settled) return "It is not settled who is favoured.";
  const [name, figure] = sections[0].rows[0];
  return summary?.headline ?? `${name} ${figure}`;
}

/** @param {Section} section */
function drawSection({ title, rows }) {
  const drawn = rows.map(([name, ...cells]) => {
    const figures = cells.filter((_, index) => index % 2 === 0);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, titled(name)),
      figures.map((figure, set) => h("td", {}, figure, h("small", {}, cells[2 * set + 1]))),
    );
  });
  return drawTable(title, (rows[0].length - 1) / 2, drawn);
}
