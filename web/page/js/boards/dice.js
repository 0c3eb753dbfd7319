// The dice on the felt. The library's dice have no order, so their places are kept here.

/** @import { DiceBoard, Drawing, Scene, View } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { die, keptBy, pick } from "./die.js";
import { drawScoreCard } from "./score-card.js";

/** More would not fit a phone; the words beside them always give the count. */
const MOST_LAMPS = 10;

/** @type {{ view?: View, faces: number[], held: Set<number> }} */
let tray = { faces: [], held: new Set() };

/**
 * @param {DiceBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawDice(board, scene) {
  const { view, live, hinted } = scene;
  const sheet = [drawScoreCard(board, scene)];
  if (view.outcome) return { stage: [], sheet };

  const isFresh = tray.view !== view;
  if (isFresh) tray = { view, ...arrange(board.dice, keptBy(view.log[0]?.move)) };
  const { faces, held } = tray;
  const mayHold = live && board.may_roll;
  const advised = pick(faces, keptBy(hinted), held);
  const dice = faces.map((face, place) =>
    button(
      {
        id: `die-${place}`,
        class: classes(
          "hold",
          isFresh && !held.has(place) && "thrown",
          advised.has(place) && "hinted",
        ),
        "data-key": (place + 1) % 10,
        "aria-label": `Die ${place + 1} shows ${face}`,
        "aria-pressed": held.has(place),
        "aria-disabled": !mayHold,
        click: () => {
          if (!mayHold) return;
          if (!held.delete(place)) held.add(place);
          scene.redraw();
        },
      },
      die(face, held.has(place)),
    ),
  );
  const stage = [
    h("div", { class: "tray", style: `--dice: ${faces.length}` }, dice),
    drawCup(board, scene, mayHold),
  ];
  return { stage, sheet, spoken: `Roll ${board.roll}: ${faces.join(" ")}` };
}

/**
 * @param {DiceBoard} board
 * @param {Scene} scene
 * @param {boolean} mayHold
 */
function drawCup({ roll, rolls }, { live, play }, mayHold) {
  const kept = tray.faces.filter((_, place) => tray.held.has(place));
  const mayRoll = mayHold && kept.length < tray.faces.length;
  const lamps = Array.from({ length: rolls > MOST_LAMPS ? 0 : rolls }, (_, index) =>
    h("i", { class: classes(index < roll && "lit") }),
  );
  const help = mayRoll
    ? "Pick the dice to hold and roll the rest, or fill a box."
    : "Fill a box on the card.";
  return h(
    "div",
    { class: "cup" },
    h("p", { id: "roll-count" }, h("span", { class: "lamps" }, lamps), `Roll ${roll} of ${rolls}`),
    button(
      {
        id: "roll",
        class: "primary",
        "data-key": "r",
        "aria-keyshortcuts": "R",
        "aria-disabled": !mayRoll,
        click: () => mayRoll && play(`keep:${kept.join("")}`),
      },
      "Roll again",
    ),
    h(
      "p",
      { class: "help" },
      live ? [help, " ", h("span", { class: "keys" }, "Number keys hold; R rolls.")] : [],
    ),
  );
}

/**
 * Leaves the `kept` dice where they lay, and puts the rest of `dice` in the other places.
 * @param {number[]} dice
 * @param {number[]} kept
 */
function arrange(dice, kept) {
  const [stayed, held] = [pick(dice, kept), pick(tray.faces, kept, tray.held)];
  if (tray.faces.length !== dice.length || held.size !== kept.length) {
    return { faces: dice, held: stayed };
  }
  const thrown = dice.filter((_, place) => !stayed.has(place));
  return {
    faces: tray.faces.map((face, place) => (held.has(place) ? face : (thrown.shift() ?? face))),
    held,
  };
}
