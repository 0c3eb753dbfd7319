// A score sheet for each bowler, and a key for each count of pins.

/** @import { BowlingBoard, Drawing, Scene, Sheet, View } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { title } from "../words.js";

/**
 * The word, such as a foul, that is to go with the next ball of this view.
 * @type {{ view: View, word: string } | null}
 */
let armed = null;

/**
 * @param {BowlingBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawBowling(board, scene) {
  const { view } = scene;
  const word = armed?.view === view ? armed.word : null;
  const keys = board.keys.filter((key) => key.word === word).map((key) => drawKey(key, scene));
  const controls = [
    h("div", { class: "keypad", role: "group", "aria-label": "Pins felled" }, keys),
    drawWords(board, word, scene),
    h(
      "p",
      { class: "help" },
      word ? `${title(word)}: what did that ball fell? ` : "What did the ball fell? ",
      h("span", { class: "keys" }, "Digits, X and / work too."),
    ),
  ];
  return {
    stage: view.outcome ? [] : controls,
    sheet: board.sheets.map((sheet, seat) =>
      drawSheet(sheet, board, view.players[seat].name, seat === view.mover),
    ),
  };
}

/**
 * @param {BowlingBoard["keys"][number]} key
 * @param {Scene} scene
 */
function drawKey({ move, pins, word, mark }, { live, play }) {
  const isLegal = live && mark !== null;
  const hasOwnMark = !word && mark !== move && mark !== null;
  return button(
    {
      id: `pins-${pins}`,
      "data-key": `${pins} ${hasOwnMark ? mark : ""}`.toLowerCase(),
      "aria-disabled": !isLegal,
      click: () => isLegal && play(move),
    },
    pins,
    hasOwnMark && h("small", { "aria-hidden": true }, mark),
  );
}

/**
 * A switch for each special move.
 * @param {BowlingBoard} board
 * @param {string | null} chosen
 * @param {Scene} scene
 */
function drawWords({ keys }, chosen, { view, live, redraw }) {
  const words = [...new Set(keys.flatMap(({ word }) => word ?? []))];
  const switches = words.map((word) => {
    const isLegal = live && keys.some((key) => key.word === word && key.mark !== null);
    return button(
      {
        id: `word-${word}`,
        "aria-pressed": word === chosen,
        "aria-disabled": !isLegal,
        click: () => {
          if (!isLegal) return;
          armed = word === chosen ? null : { view, word };
          redraw();
        },
      },
      title(word),
    );
  });
  return words.length > 0 && h("div", { class: "moves words" }, switches);
}

/**
 * @param {Sheet} sheet
 * @param {BowlingBoard} board
 * @param {string} name
 * @param {boolean} isMover
 */
function drawSheet(sheet, { length, best }, name, isMover) {
  const { frames, total, complete, adjustments = {}, notes = [] } = sheet;
  const outlook =
    best === "highest" ? `at most ${sheet.max_possible}` : `at least ${sheet.min_possible}`;
  const signed = new Intl.NumberFormat("en", { signDisplay: "always" });
  const extras = Object.entries(adjustments).map(
    ([rule, points]) => `${title(rule)} ${signed.format(points)}`,
  );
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
        !complete && h("span", { class: "faint" }, `${outlook} `),
        h("b", { class: "pinfall" }, total),
      ),
    ),
    h("ol", { class: "frame-row" }, cells),
    extras.length + notes.length > 0 &&
      h("p", { class: "faint extras" }, [...extras, ...notes].join(" · ")),
  );
}
