// Advice in words, with worked examples. A set gives them in a note, with moves as they are typed.

/** @import { Tip } from "./types.js" */

import { smallDice } from "./boards/die.js";
import { h } from "./dom.js";
import { counted, capitalise, title } from "./words.js";

/** @param {Tip} tip */
export function drawTip(tip) {
  const filled = (tip.card ?? "")
    .split(",")
    .filter(Boolean)
    .map((entry) => title(entry.replace("=", " ")));
  const rolls = tip.rolls_left === 0 ? "No roll left" : `${counted(tip.rolls_left, "roll")} left`;
  const [best, tempting] = [tip.best, tip.tempting].map(readMove);
  return h(
    "article",
    { class: "entry" },
    h("div", {}, h("h3", {}, tip.title), h("p", {}, tip.text)),
    h(
      "div",
      { class: "worked" },
      smallDice([...tip.dice].map(Number), best.keeps),
      h(
        "p",
        { class: "faint" },
        `${rolls}. ${filled.length > 0 ? `Filled: ${filled.join(", ")}.` : "A blank card."}`,
      ),
      h(
        "p",
        {},
        h("b", {}, `${capitalise(best.words)}. `),
        `To ${tempting.words} costs ${tip.cost} expected points.`,
      ),
    ),
  );
}

/** @param {string} move Such as `keep:255` or `score:sixes`. */
function readMove(move) {
  const [verb, object = ""] = move.split(":");
  const keeps = /^\d+$/.test(object) ? [...object].map(Number) : [];
  return { keeps, words: `${verb} ${keeps.join(" ") || title(object) || "nothing"}` };
}
