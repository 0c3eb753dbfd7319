// The score card, with a column for each player.

/** @import { Child } from "../dom.js" */
/** @import { Box, DiceBoard, Scene } from "../types.js" */
/** @import { Row } from "./card-rows.js" */

import { button, classes, h } from "../dom.js";
import { rovingFocus } from "../keyboard.js";
import { title } from "../words.js";
import { rowsInColumns, timesOf, writtenMove } from "./card-rows.js";
import { changeBox } from "./change-box.js";
import { drawName } from "./name.js";

/** More would not fit across a phone. */
const MAX_COLUMNS = 6;

/**
 * One table, or several if the players have too many columns between them.
 * @param {DiceBoard} board
 * @param {Scene} scene
 */
export function drawScoreCards(board, scene) {
  const rows = rowsInColumns(board, scene.view, scene.book);
  const columns = rows[0].cells.length;
  const abreast = columns === 1 ? Infinity : Math.max(Math.floor(MAX_COLUMNS / columns), 1);
  const groups = Map.groupBy(scene.view.players.keys(), (seat) => Math.floor(seat / abreast));
  return [...groups.values()].map((seats) => drawScoreCard(rows, seats, scene));
}

/**
 * @param {Row[]} rows
 * @param {number[]} seats
 * @param {Scene} scene
 */
function drawScoreCard(rows, seats, scene) {
  const columns = rows[0].cells.length;
  const times = rows[0].cells.map(({ box }) => timesOf(scene.book, box?.name ?? ""));
  const headings = times.map((each, column) => (new Set(times).size > 1 ? `×${each}` : column + 1));
  const names = seats.map((seat) =>
    h(
      "th",
      { scope: "col", colspan: columns, class: classes(seat === scene.view.mover && "mover") },
      drawName(seat, scene),
      columns > 1 &&
        h(
          "span",
          { class: "columns" },
          headings.map((text) => h("span", {}, text)),
        ),
    ),
  );
  const width = seats.length * columns;
  const card = h(
    "table",
    {
      class: classes("score-card", width > 3 && "crowded"),
      "aria-label": "Score card",
      style: `--players: ${width}; --rows: ${rows.length + 1}`,
      keydown: rovingFocus(".offer, .points", { ArrowUp: -1, ArrowDown: 1 }),
    },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Box"), names)),
    h(
      "tbody",
      {},
      rows.map((row) => drawRow(row, seats, columns, scene)),
    ),
  );
  (card.querySelector(".hinted") ?? card.querySelector(".offer, .points"))?.setAttribute(
    "tabindex",
    "0",
  );
  return card;
}

/**
 * @param {Row} row
 * @param {number[]} seats
 * @param {number} columns
 * @param {Scene} scene
 */
function drawRow({ kind, name, cells }, seats, columns, scene) {
  const drawn = seats.flatMap((seat) =>
    cells.map(({ values: { [seat]: value }, box }, column) => {
      const isMover = seat === scene.view.mover;
      const attributes = {
        colspan: columns / cells.length,
        class: classes(isMover && "mover", columns > 1 && column === 0 && "first"),
      };
      const shown = typeof value === "string" ? h("small", {}, value) : value;
      return h("td", attributes, box ? drawBox(box, seat, scene) : shown);
    }),
  );
  return h("tr", { class: kind }, h("th", { scope: "row" }, name), drawn);
}

/** Returns whether there is a box to fill. */
export function focusScoreCard() {
  const box = document.querySelector(".score-card :is(.offer, .points)[tabindex='0']");
  if (box instanceof HTMLElement) box.focus();
  return box !== null;
}

/**
 * @param {Box} box
 * @param {number} seat
 * @param {Scene} scene
 * @returns {Child}
 */
function drawBox(box, seat, scene) {
  const { name, points, offer } = box;
  const { view, isPlayable, hinted, play } = scene;
  if (points[seat] !== null) return drawFilled(name, points[seat], seat, scene);
  if (seat !== view.mover) return null;
  if (isPlayable && view.awaits_roll) return drawField(name, scene);
  if (!isPlayable || !offer)
    return offer && h("span", { class: "faint" }, asWritten(name, offer.points, scene));
  return button(
    {
      id: `box-${name}`,
      class: classes(
        "offer",
        offer.points === 0 && "nothing",
        offer.move === hinted?.move && "hinted",
      ),
      tabindex: -1,
      "data-once": true,
      "aria-label": `Score ${asWritten(name, offer.points, scene)} in ${title(name)}`,
      click: () => play(offer.move),
    },
    asWritten(name, offer.points, scene),
  );
}

/**
 * With real dice, the points can be written in, as on paper.
 * @param {string} name
 * @param {Scene} scene
 */
function drawField(name, { book, view, play }) {
  const times = timesOf(book, name);
  /** @type {HTMLInputElement} */
  const field = h("input", {
    id: `points-${view.mover}-${name}`,
    class: "points",
    type: "text",
    inputmode: "numeric",
    enterkeyhint: "done",
    autocomplete: "off",
    maxlength: 5,
    tabindex: -1,
    placeholder: times > 1 && `×${times}`,
    "aria-label": `Points in ${title(name)}${times > 1 ? `, before ×${times}` : ""}`,
    change: () => {
      if (field.isConnected && field.value.trim())
        play(writtenMove(book, name, field.value.trim()));
    },
  });
  return field;
}

/**
 * What a person wrote in a box can be changed.
 * @param {string} name
 * @param {number} points
 * @param {number} seat
 * @param {Scene} scene
 */
function drawFilled(name, points, seat, scene) {
  const { game, view, isHere } = scene;
  const line = game.record.find(({ player, box }) => player === seat && box === name);
  const shown = asWritten(name, points, scene);
  if (!line || !game.real_dice || view !== game || !isHere(seat)) return shown;
  return button(
    {
      class: "written-in",
      "data-once": true,
      "aria-label": `Change ${shown} in ${title(name)}`,
      click: () => changeBox(line, scene),
    },
    shown,
  );
}

/**
 * A box that is multiplied shows the sum, as in 15×3.
 * @param {string} name
 * @param {number} points
 * @param {Scene} scene
 */
function asWritten(name, points, { book }) {
  const times = timesOf(book, name);
  if (times === 1 || points === 0 || points % times !== 0) return points;
  return `${points / times}×${times}`;
}
