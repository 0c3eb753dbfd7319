// A game that the page has no board for: its picture for the terminal, and a button for each move.

/** @import { Drawing, Move, PlainBoard, Scene } from "../types.js" */

import { button, classes, h } from "../dom.js";

/**
 * @param {Omit<PlainBoard, "kind">} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawPlain({ picture, moves }, scene) {
  const position = h(
    "pre",
    { class: "picture", role: "group", "aria-label": "Position", tabindex: 0 },
    picture,
  );
  return { stage: [position, moveButtons(moves, scene)] };
}

/**
 * @param {Move[]} moves
 * @param {Scene} scene
 */
export function moveButtons(moves, { isPlayable, hinted, play }) {
  const buttons = moves.map(({ move, label }) =>
    button({ class: classes(move === hinted?.move && "hinted"), click: () => play(move) }, label),
  );
  return h("div", { class: "moves" }, isPlayable && buttons);
}
