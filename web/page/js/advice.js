// The hint, and the review at the end.

/** @import { Hint, Player, Slip } from "./types.js" */

import { h } from "./dom.js";
import { counted, moveWords, number, sentence, title } from "./words.js";

const SLIPS_SHOWN = 5;

/** @param {Hint} hint */
export function drawHint({ moves, meaning, proven, left_out, chances }) {
  const choices = moves.map(({ label, value, note }) =>
    h(
      "li",
      {},
      h("b", {}, note.startsWith(label) ? note : `${moveWords(label)} ${note}`.trim()),
      " ",
      chances ? `${number(100 * value)}%` : number(value),
    ),
  );
  return [
    h("ol", { class: "hints" }, choices),
    h(
      "p",
      { class: "meaning" },
      sentence(meaning),
      !proven && ", not proven",
      left_out.length > 0 && `, leaving out ${left_out.map(title).join(" and ")}`,
    ),
  ];
}

/**
 * @param {Slip[]} slips The dearest first.
 * @param {Player[]} players
 */
export function drawReview(slips, players) {
  return players.flatMap(({ name, level }, seat) => {
    if (level !== undefined) return [];
    const own = slips.filter((slip) => slip.player === seat);
    if (own.length === 0) return [h("p", {}, `${name} made the best choice every time.`)];
    const lost = own.reduce((sum, slip) => sum + slip.cost, 0);
    return [
      h(
        "p",
        {},
        `${name} gave away ${number(lost)} expected points in ${counted(own.length, "move")}.`,
      ),
      h("ol", { class: "slips" }, own.slice(0, SLIPS_SHOWN).map(drawSlip)),
    ];
  });
}

/** @param {Slip} slip */
function drawSlip({ after, chosen, best, cost }) {
  return h(
    "li",
    {},
    h("span", { class: "cost" }, `−${cost.toFixed(2)}`),
    h(
      "span",
      {},
      after && h("span", { class: "faint" }, `After ${moveWords(after)}: `),
      h("b", {}, moveWords(best)),
      `, not ${moveWords(chosen)}`,
    ),
  );
}
