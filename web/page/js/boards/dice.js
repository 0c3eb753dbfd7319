// The dice. The library's dice have no order, so this file keeps track of where each one lies.

/** @import { DiceBoard, Drawing, Scene } from "../types.js" */

/**
 * @typedef {object} Tray
 * @property {number[]} faces A real die that is yet to be tapped in is 0.
 * @property {number[]} held The places of the dice that are held.
 */

import { button, classes, h } from "../dom.js";
import { capitalise, title } from "../words.js";
import { drawUnclaimed } from "./change-box.js";
import { die, placesOf } from "./die.js";
import { drawScoreCards, focusScoreCard } from "./score-card.js";

/** More would not fit a phone; the words beside them always give the count. */
const MAX_LAMPS = 10;

/**
 * @param {DiceBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawDice(board, scene) {
  const { view, hand, lastHand } = scene;
  const tray = isTray(hand, board)
    ? hand
    : arrange(board, view.record.at(-1)?.keeps ?? [], lastHand);
  if (tray !== hand) scene.saveHand(tray);
  const stage = [
    drawTray(board, tray, tray !== hand, scene),
    view.real_dice && drawFaces(board, tray, scene),
    drawRollControls(board, tray, scene),
  ];
  const { bar } = board;
  return {
    stage,
    sheet: drawScoreCards(board, scene),
    offer: drawUnclaimed(scene),
    spoken:
      board.dice.length < board.count || view.outcome
        ? ""
        : `Roll ${board.roll}: ${tray.faces.join(" ")}`,
    help: view.awaits_roll
      ? "Tap in what your dice show, or write the points straight into a box."
      : "Pick the dice to hold and roll the rest, or fill a box.",
    warning: bar ? `${title(bar.rule ?? "rule")}: ${capitalise(bar.text)}.` : undefined,
    readKey: (key) => key.toLowerCase() === "f" && focusScoreCard(),
  };
}

/**
 * @param {DiceBoard} board
 * @param {Tray} tray
 * @param {boolean} isFresh
 * @param {Scene} scene
 */
function drawTray(board, { faces, held }, isFresh, scene) {
  const { view, isPlayable, hinted } = scene;
  const advised = placesOf(faces, hinted?.keeps ?? [], held);
  const lastTapped = faces.findLastIndex((face, place) => face > 0 && !held.includes(place));
  const dice = faces.map((face, place) => {
    const isHeld = held.includes(place);
    const mayTouch = isPlayable && (view.awaits_roll ? face > 0 && !isHeld : board.may_roll);
    const click = () => {
      if (!mayTouch) return;
      if (view.awaits_roll) scene.saveHand({ faces: faces.with(place, 0), held });
      else
        scene.saveHand({
          faces,
          held: isHeld ? held.filter((it) => it !== place) : [...held, place],
        });
      scene.redraw();
    };
    const isThrown = isFresh && !isHeld && !view.real_dice && face > 0;
    return button(
      {
        id: `die-${place}`,
        class: classes("hold", isThrown && "thrown", advised.has(place) && "hinted"),
        "data-key": view.awaits_roll ? place === lastTapped && "backspace" : (place + 1) % 10,
        "aria-label": `Die ${place + 1} ${face > 0 ? `shows ${face}` : "is not rolled"}`,
        "aria-pressed": isHeld,
        "aria-disabled": !mayTouch,
        click,
      },
      die(face, isHeld),
    );
  });
  return h("div", { class: "tray", style: `--dice: ${faces.length}` }, dice);
}

/**
 * A key for each face of a real die. The roll is made once every die is tapped in.
 * @param {DiceBoard} board
 * @param {Tray} tray
 * @param {Scene} scene
 */
function drawFaces(board, { faces, held }, scene) {
  const isDue = scene.isPlayable && scene.view.awaits_roll && faces.includes(0);
  const keys = Array.from({ length: board.faces }, (_, index) => {
    const face = index + 1;
    const click = () => {
      if (!isDue) return;
      const tapped = faces.with(faces.indexOf(0), face);
      scene.saveHand({ faces: tapped, held });
      scene.redraw();
      if (!tapped.includes(0)) scene.play(`roll:${tapped.join("")}`);
    };
    const attributes = { id: `face-${face}`, "data-key": isDue && face, "aria-disabled": !isDue };
    return button({ ...attributes, "aria-label": `A die shows ${face}`, click }, die(face));
  });
  return h(
    "div",
    { class: "faces", role: "group", "aria-label": "Your dice", "data-words": isDue },
    keys,
  );
}

/**
 * @param {DiceBoard} board
 * @param {Tray} tray
 * @param {Scene} scene
 */
function drawRollControls({ roll, rolls, may_roll }, { faces, held }, { view, isPlayable, play }) {
  const mayRoll = isPlayable && may_roll && held.length < faces.length;
  const number = view.awaits_roll ? roll + 1 : Math.max(roll, 1);
  const lamps = Array.from({ length: rolls > MAX_LAMPS ? 0 : rolls }, (_, index) =>
    h("i", { class: classes(index < number && "lit") }),
  );
  const count = view.outcome ? "No roll left" : `Roll ${number} of ${rolls}`;
  const keys = view.awaits_roll ? "Number keys tap in the dice" : "Number keys hold, R rolls";
  return h(
    "div",
    { class: "cup" },
    h("p", { id: "roll-count" }, h("span", { class: "lamps" }, lamps), count),
    button(
      {
        id: "roll",
        class: "primary",
        "data-key": "r",
        "data-once": true,
        "aria-keyshortcuts": "R",
        "aria-disabled": !mayRoll,
        click: () => {
          if (mayRoll) play(`keep:${held.map((place) => faces[place]).join("")}`);
        },
      },
      "Roll again",
    ),
    h("p", { class: "help keys" }, `${keys}, and F goes to the card.`),
  );
}

/**
 * A hand comes from storage, and so may be anything.
 * @param {any} hand
 * @param {DiceBoard} board
 * @returns {hand is Tray}
 */
function isTray(hand, { count, faces }) {
  /** @type {(list: unknown, most: number) => boolean} */
  const areUpTo = (list, most) =>
    Array.isArray(list) && list.every((it) => Number.isInteger(it) && it >= 0 && it <= most);
  return (
    areUpTo(hand?.faces, faces) && areUpTo(hand.held, count - 1) && hand.faces.length === count
  );
}

/**
 * Leaves the `kept` dice where they lay, and puts the others in the other places.
 * @param {DiceBoard} board
 * @param {number[]} kept
 * @param {unknown} lastHand
 * @returns {Tray}
 */
function arrange(board, kept, lastHand) {
  const dice = Array.from({ length: board.count }, (_, place) => board.dice[place] ?? 0);
  const last = isTray(lastHand, board) ? lastHand : { faces: [], held: [] };
  const stayed = placesOf(dice, kept);
  const held = placesOf(last.faces, kept, last.held);
  if (last.faces.length === 0 || held.size !== kept.length)
    return { faces: dice, held: [...stayed] };
  if (placesOf(last.faces, dice).size === dice.length)
    return { faces: last.faces, held: [...held] };
  const thrown = dice.filter((_, place) => !stayed.has(place));
  const faces = last.faces.map((face, place) =>
    held.has(place) ? face : (thrown.shift() ?? face),
  );
  return { faces, held: [...held] };
}
