// One bowler's line of the score sheet.

/** @import { Child } from "../dom.js" */
/** @import { BowlingBoard, Scene, Sheet, View } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { rovingFocus } from "../keyboard.js";
import { isPerson } from "../players.js";
import { title } from "../words.js";
import { drawName } from "./name.js";

const signed = new Intl.NumberFormat("en", { signDisplay: "always" });

/**
 * @param {BowlingBoard} board
 * @param {number} seat
 * @param {Scene} scene
 */
export function drawSheet({ sheets, length, best, keys }, seat, scene) {
  const sheet = sheets[seat];
  const { total, complete, adjustments = {}, notes = [] } = sheet;
  const outlook =
    best === "highest" ? `at most ${sheet.max_possible}` : `at least ${sheet.min_possible}`;
  const extras = Object.entries(adjustments).map(
    ([rule, points]) => `${title(rule)} ${signed.format(points)}`,
  );
  const mover = (scene.correction?.view ?? scene.view).mover;
  const keydown = rovingFocus(".marks button", { ArrowLeft: -1, ArrowRight: 1 });
  const line = h(
    "div",
    { class: classes("line", seat === mover && "mover"), keydown, click: touchFrame },
    h(
      "div",
      { class: "line-top" },
      h("h2", {}, drawName(seat, scene)),
      h("p", { class: "faint extras" }, [...extras, ...notes].join(" · ")),
      !complete && h("p", { class: "faint" }, outlook),
      h("b", { class: "pinfall" }, total),
    ),
    drawFrames(sheet, length, (marks, frame) => drawMarks(marks, frame, seat, scene)),
  );
  line.querySelector(".frame-row")?.classList.toggle(
    "wide",
    keys.some(({ pins }) => pins > 10),
  );
  [...line.querySelectorAll(".marks button")].at(-1)?.setAttribute("tabindex", "0");
  return line;
}

/**
 * A finger may miss a mark, so a click elsewhere in a frame counts as one on its first mark.
 * @param {MouseEvent} event
 */
function touchFrame({ target }) {
  if (!(target instanceof Element) || target.closest("button")) return;
  target.closest("li")?.querySelector("button")?.click();
}

/**
 * @param {Sheet} sheet
 * @param {number} length How many frames to draw.
 * @param {(marks: string[], frame: number) => Child[]} drawMarks
 */
export function drawFrames(
  { frames },
  length,
  drawMarks = (marks) => marks.map((mark) => h("b", {}, mark)),
) {
  const cells = Array.from({ length }, (_, index) => {
    const frame = frames.at(index);
    return h(
      "li",
      {},
      h("span", { class: "number" }, index + 1),
      h("span", { class: "marks" }, drawMarks(frame?.marks ?? [], index + 1)),
      h("span", { class: "running" }, frame?.settled && frame.total),
    );
  });
  return h("ol", { class: "frame-row" }, cells);
}

/**
 * A mark is a button that corrects its ball, if a person bowled it in this game.
 * @param {string[]} marks
 * @param {number} frame
 * @param {number} seat
 * @param {Scene} scene
 */
function drawMarks(marks, frame, seat, { game, view, correction, correct }) {
  const balls = game.record.filter(({ player, number }) => player === seat && number === frame);
  return marks.map((mark, index) => {
    const ball = balls[index - (marks.length - balls.length)];
    if (!ball || view !== game || !isPerson(game, seat)) return h("b", {}, mark);
    return button(
      {
        id: `ball-${ball.at}`,
        tabindex: -1,
        "aria-label": `Correct ${mark}, ball ${index + 1} of frame ${frame}`,
        "aria-pressed": ball.at === correction?.at,
        click: () => correct(ball.at, []),
      },
      h("b", {}, mark),
    );
  });
}

/**
 * The sheet for a spreadsheet, as `houserules score --file` reads it.
 * @param {BowlingBoard} board
 * @param {View} view
 */
export function bowlingRows({ sheets, length }, { players }) {
  const numbers = Array.from({ length }, (_, index) => index + 1);
  const extras = [...new Set(sheets.flatMap(({ adjustments = {} }) => Object.keys(adjustments)))];
  const lines = sheets.map(({ frames, adjustments, total }, seat) => [
    players[seat].name,
    ...numbers.map((number) => frames[number - 1]?.marks.join(" ") ?? ""),
    ...extras.map((rule) => adjustments?.[rule] ?? 0),
    total,
  ]);
  return [
    ["Name", ...numbers.map((number) => `Frame ${number}`), ...extras.map(title), "Total"],
    ...lines,
  ];
}
