// A score sheet for each bowler, and a key for each count of pins.

/** @import { BowlingBoard, Drawing, Scene, Sheet } from "../types.js" */

import { button, classes, h } from "../dom.js";

/**
 * @param {BowlingBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawBowling(board, { view, live, play }) {
  const keys = board.keys.map(({ move, mark }) => {
    const isLegal = live && mark !== null;
    return button(
      {
        id: `pins-${move}`,
        "data-key": `${move} ${mark ?? ""}`.toLowerCase(),
        "aria-disabled": !isLegal,
        click: () => isLegal && play(move),
      },
      move,
      mark !== move && mark !== null && h("small", { "aria-hidden": true }, mark),
    );
  });
  return {
    stage: view.outcome
      ? []
      : [
          h("div", { class: "keypad", role: "group", "aria-label": "Pins felled" }, keys),
          h(
            "p",
            { class: "help" },
            "What did the ball fell? ",
            h("span", { class: "keys" }, "Digits, X and / work too."),
          ),
        ],
    sheet: board.sheets.map((sheet, seat) =>
      drawSheet(sheet, board.length, view.players[seat].name, seat === view.mover),
    ),
  };
}

/**
 * @param {Sheet} sheet
 * @param {number} length
 * @param {string} name
 * @param {boolean} isMover
 */
function drawSheet({ frames, total, complete, max_possible }, length, name, isMover) {
  const cells = Array.from({ length }, (_, index) => {
    const frame = frames.at(index);
    return h(
      "li",
      {},
      h("span", { class: "number" }, index + 1),
      h(
        "span",
        { class: "marks" },
        frame?.marks.map((mark) => h("b", {}, mark)),
      ),
      h("span", { class: "running" }, frame?.settled && frame.total),
    );
  });
  return h(
    "div",
    { class: classes("line", isMover && "mover") },
    h(
      "div",
      { class: "paper-top" },
      h("h2", {}, name),
      h(
        "p",
        {},
        !complete && h("span", { class: "faint" }, `at most ${max_possible} `),
        h("b", { class: "pinfall" }, total),
      ),
    ),
    h("ol", { class: "frame-row" }, cells),
  );
}
