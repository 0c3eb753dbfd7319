// Two rows of pits, with a store at each end.

/** @import { Drawing, MancalaBoard, Scene } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { counted, title } from "../words.js";
import { moveButtons } from "./plain.js";

/** More would only hide each other; the number is always there. */
const MOST_DRAWN = 24;
/** Each stone turns by this from the last, as seeds do in a sunflower, so that none overlap. */
const GOLDEN_ANGLE = 137.5;

/**
 * @param {MancalaBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawMancala({ bins, legal, special, marks, notes }, scene) {
  const { view, live, hinted, play } = scene;
  const pits = bins.length / 2 - 1;
  const drawn = bins.map((stones, bin) => {
    const [side, place, move] = [bin > pits ? 1 : 0, bin % (pits + 1), String(bin)];
    // Sowing goes anticlockwise: along the near row to the right, and back along the far one.
    const style = `--along: ${side === 0 ? place + 2 : pits + 1 - place}; --side: ${side}`;
    const contents = [heap(stones), h("b", {}, stones)];
    if (place === pits) {
      const label = `Store of ${view.players[side].name}, ${counted(stones, "stone")}`;
      return h("div", { class: "bin store", style, role: "img", "aria-label": label }, contents);
    }
    const mark = marks.find((mark) => mark.bin === bin);
    const marked = mark ? `, ${title(mark.rule)} of ${view.players[mark.player].name}` : "";
    return button(
      {
        id: `bin-${bin}`,
        class: classes(
          "bin",
          marked !== "" && "marked",
          move === hinted && "hinted",
          move === view.log[0]?.move && "last",
        ),
        style,
        "data-number": bin,
        "aria-label": `Pit ${bin}, ${counted(stones, "stone")}${marked}`,
        "aria-disabled": !(live && legal.includes(move)),
        // A pit that may not be played still asks, so that the rules can say why not.
        click: () => live && play(move),
      },
      contents,
    );
  });
  /** @param {number} seat */
  const name = (seat) =>
    h(
      "p",
      { class: classes("nameplate", `side-${seat}`, seat === view.mover && "mover") },
      view.players[seat].name,
      [
        ...marks
          .filter(({ player }) => player === seat)
          .map(({ rule, bin }) => `${rule} in pit ${bin}`),
        ...notes[seat],
      ].map((note) => h("small", {}, ` · ${note}`)),
    );
  const board = h("div", { class: "pits", style: `--pits: ${pits}` }, drawn);
  return {
    stage: [
      h("div", { class: classes("mancala", pits > 8 && "long") }, name(1), board, name(0)),
      special.length > 0 && moveButtons(special, scene),
    ],
  };
}

/** @param {number} stones */
function heap(stones) {
  const count = Math.min(stones, MOST_DRAWN);
  const drawn = Array.from({ length: count }, (_, index) => {
    const out = count === 1 ? 0 : Math.sqrt((index + 0.5) / Math.max(count, 9));
    return h("i", { style: `--turn: ${(index + count) * GOLDEN_ANGLE}deg; --out: ${out}` });
  });
  return h("span", { class: "heap" }, drawn);
}
