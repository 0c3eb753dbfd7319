// The score card, with a column for each player.

/** @import { Child } from "../dom.js" */
/** @import { Box, DiceBoard, Scene } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { title } from "../words.js";

/**
 * @param {DiceBoard} board
 * @param {Scene} scene
 */
export function drawScoreCard(board, scene) {
  const { players, mover, scores } = scene.view;
  /** @type {(kind: string, name: string, cell: (seat: number) => Child) => Node} */
  const row = (kind, name, cell) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, name),
      players.map((_, seat) => h("td", { class: classes(seat === mover && "mover") }, cell(seat))),
    );
  /** @type {(name: string, upper: boolean, sums: number[]) => Child} */
  const section = (name, upper, sums) => {
    const boxes = board.boxes.filter((box) => box.upper === upper);
    const rows = boxes.map((box) =>
      row("box", title(box.name), (seat) => drawBox(box, seat, scene)),
    );
    return (
      rows.length > 0 &&
      h(
        "tbody",
        {},
        rows,
        row("sum", name, (seat) => sums[seat]),
      )
    );
  };
  const bonuses = board.bonuses.map(({ name, standings }) =>
    row("bonus", title(name), (seat) => {
      const { points, progress } = standings[seat];
      return progress ? h("small", {}, progress) : points;
    }),
  );
  const names = players.map(({ name }, seat) =>
    h("th", { scope: "col", class: classes(seat === mover && "mover"), title: name }, name),
  );
  return h(
    "table",
    {
      class: classes("score-card", players.length > 3 && "crowded"),
      "aria-label": "Score card",
      style: `--players: ${players.length}`,
    },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Box"), names)),
    section("Upper section", true, board.upper),
    section("Lower section", false, board.lower),
    h(
      "tfoot",
      {},
      bonuses,
      row("total", "Total", (seat) => scores[seat]),
    ),
  );
}

/**
 * @param {Box} box
 * @param {number} seat
 * @param {Scene} scene
 */
function drawBox({ name, points, offer }, seat, { view, live, hinted, play }) {
  if (!offer || seat !== view.mover) return points[seat];
  if (!live) return h("span", { class: "faint" }, offer.points);
  return button(
    {
      class: classes("offer", offer.points === 0 && "nothing", offer.move === hinted && "hinted"),
      "aria-label": `Score ${offer.points} in ${title(name)}`,
      click: () => play(offer.move),
    },
    offer.points,
  );
}
