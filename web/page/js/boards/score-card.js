// The score card, with a column for each player.

/** @import { Child } from "../dom.js" */
/** @import { Box, DiceBoard, Scene, View } from "../types.js" */

import { ask } from "../ask.js";
import { button, classes, h } from "../dom.js";
import { rovingFocus } from "../keyboard.js";
import { isPerson } from "../players.js";
import { title } from "../words.js";
import { drawName } from "./name.js";

/**
 * The card's rows in order. The boxes of a section come before its sum.
 * @param {DiceBoard} board
 * @param {View} view
 * @returns {{ kind: string, name: string, cells: (number | string | null)[], box?: Box }[]}
 */
function rowsOf({ boxes, upper, lower, bonuses }, { scores }) {
  /** @type {(name: string, isUpper: boolean, cells: number[]) => ReturnType<typeof rowsOf>} */
  const section = (name, isUpper, cells) => {
    const own = boxes.filter((box) => box.upper === isUpper);
    const rows = own.map((box) => ({ kind: "box", name: title(box.name), cells: box.points, box }));
    return rows.length > 0 ? [...rows, { kind: "sum", name, cells }] : [];
  };
  return [
    ...section("Upper section", true, upper),
    ...section("Lower section", false, lower),
    ...bonuses.map(({ name, standings }) => ({
      kind: "bonus",
      name: title(name),
      cells: standings.map(({ points, progress }) => progress ?? points),
    })),
    { kind: "total", name: "Total", cells: scores },
  ];
}

/**
 * The card for a spreadsheet.
 * @param {DiceBoard} board
 * @param {View} view
 */
export function cardRows(board, view) {
  const rows = rowsOf(board, view).map(({ name, cells }) => [
    name,
    ...cells.map((cell) => cell ?? ""),
  ]);
  return [["Box", ...view.players.map(({ name }) => name)], ...rows];
}

/**
 * @param {DiceBoard} board
 * @param {Scene} scene
 */
export function drawScoreCard(board, scene) {
  const { players, mover } = scene.view;
  const rows = rowsOf(board, scene.view).map(({ kind, name, cells, box }) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, name),
      cells.map((cell, seat) => {
        const shown = typeof cell === "string" ? h("small", {}, cell) : cell;
        return h(
          "td",
          { class: classes(seat === mover && "mover") },
          box ? drawBox(box, seat, scene) : shown,
        );
      }),
    ),
  );
  const names = players.map((_, seat) =>
    h("th", { scope: "col", class: classes(seat === mover && "mover") }, drawName(seat, scene)),
  );
  const card = h(
    "table",
    {
      class: classes("score-card", players.length > 3 && "crowded"),
      "aria-label": "Score card",
      style: `--players: ${players.length}; --rows: ${rows.length + 1}`,
      keydown: rovingFocus(".offer, .points", { ArrowUp: -1, ArrowDown: 1 }),
    },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Box"), names)),
    h("tbody", {}, rows),
  );
  (card.querySelector(".hinted") ?? card.querySelector(".offer, .points"))?.setAttribute(
    "tabindex",
    "0",
  );
  return card;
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
  if (!isPlayable || !offer) return offer && h("span", { class: "faint" }, offer.points);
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
      "aria-label": `Score ${offer.points} in ${title(name)}`,
      click: () => play(offer.move),
    },
    offer.points,
  );
}

/**
 * With real dice, the points can be written in, as on paper.
 * @param {string} name
 * @param {Scene} scene
 */
function drawField(name, { view, play }) {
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
    "aria-label": `Points in ${title(name)}`,
    change: () => {
      if (field.isConnected && field.value.trim()) play(`${name}=${field.value}`);
    },
  });
  return field;
}

/**
 * What a person wrote in a box can be changed or moved, which replaces that whole turn.
 * @param {string} name
 * @param {number} points
 * @param {number} seat
 * @param {Scene} scene
 */
function drawFilled(name, points, seat, { game, view, correct }) {
  const own = game.record.filter(({ player }) => player === seat);
  const turn = own.find(({ box }) => box === name)?.number;
  const first = own.find(({ number }) => number === turn);
  if (!first || !game.real_dice || view !== game || !isPerson(game, seat)) return points;
  const click = async () => {
    const { boxes } = /** @type {DiceBoard} */ (game.layout);
    const choices = boxes
      .filter((box) => box.name === name || box.points[seat] === null)
      .map((box) => h("option", { value: box.name, selected: box.name === name }, title(box.name)));
    const box = h("select", { "aria-label": "Box" }, choices);
    const typed = await ask(
      `${game.players[seat].name}'s points in turn ${turn}`,
      "Change",
      points,
      box,
    );
    const isSame = box.value === name && typed === String(points);
    if (typed !== null && !isSame) correct(first.at, [`${box.value}=${typed}`]);
  };
  return button(
    {
      class: "written-in",
      "data-once": true,
      "aria-label": `Change ${points} in ${title(name)}`,
      click,
    },
    points,
  );
}
