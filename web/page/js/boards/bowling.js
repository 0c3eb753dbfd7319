// A key for each count of pins, above a score sheet for each bowler.

/** @import { BowlingBoard, BowlingKey, Drawing, Scene, View } from "../types.js" */

import { button, h } from "../dom.js";
import { typeKey } from "../keyboard.js";
import { isPerson } from "../players.js";
import { title } from "../words.js";
import { drawSheet } from "./bowling-sheet.js";

/** After a 1 is typed, how long to wait for a 0 that would make it 10. */
const PAUSE_MS = 800;
/** A made-up key, which is queued when that wait ends. */
const PAUSE = "Pause";

/**
 * The word, such as a foul, that is to go with the next ball of this view.
 * @type {{ view: View, word: string } | null}
 */
let pendingWord = null;
/** The digits that may be the beginning of a longer number. */
let digits = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

/**
 * @param {BowlingBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawBowling(board, scene) {
  const { correction } = scene;
  // While a ball is being corrected, the keypad shows the pins that stood before that ball.
  const view = correction?.view ?? scene.view;
  const { keys: allKeys } = /** @type {BowlingBoard} */ (view.layout);
  const isPlayable = correction ? isPerson(view, view.mover) : scene.isPlayable;
  const word = pendingWord?.view === view ? pendingWord.word : null;
  const keys = allKeys.filter((key) => key.word === word);
  const keypad = {
    class: "keypad",
    role: "group",
    "aria-label": "Pins knocked down",
    "data-words": true,
  };
  return {
    stage: [
      h(
        "div",
        keypad,
        keys.map((key) => drawKey(key, isPlayable, scene)),
        drawWords(allKeys, word, view, isPlayable, scene),
      ),
    ],
    sheet: board.sheets.map((_, seat) => drawSheet(board, seat, scene)),
    help: correction
      ? correctionPrompt(view)
      : "Tap or type the pins knocked down. Tap a frame to correct it.",
    warning: word ? `${title(word)}: how many pins went down?` : undefined,
    readKey: (key) => isPlayable && readKey(key, keys, scene),
  };
}

/** @param {View} view */
function correctionPrompt({ players, mover, layout }) {
  const { frames, finished } = /** @type {BowlingBoard} */ (layout).sheets[mover ?? 0];
  const ball = (frames[finished]?.marks.length ?? 0) + 1;
  return `${players[mover ?? 0].name}, frame ${finished + 1}: how many pins on ball ${ball}?`;
}

/**
 * Reads a ball as it is written on a sheet. A ball that cannot be bowled is still sent, so that the
 * rules can say why not.
 * @param {string} typed
 * @param {BowlingKey[]} keys
 * @param {Scene} scene
 */
function readKey(typed, keys, scene) {
  clearTimeout(pause);
  const keyOf = (/** @type {string} */ number) => keys.find(({ pins }) => String(pins) === number);
  const send = (/** @type {string} */ ball) => {
    digits = "";
    scene.playNext(keyOf(ball)?.move ?? ball);
  };
  if (/^\d$/.test(typed) && (digits === "" || keyOf(digits + typed))) {
    digits += typed;
    const longer = keys.filter(
      ({ pins }) => String(pins).startsWith(digits) && String(pins) !== digits,
    );
    const isLegalAsItIs = Boolean(keyOf(digits)?.mark);
    const mayGoOn = longer.some(({ mark }) => mark !== null || !isLegalAsItIs);
    if (mayGoOn) {
      pause = setTimeout(() => typeKey(PAUSE), PAUSE_MS);
      scene.showMessage(h("p", {}, h("b", {}, digits), "…"));
    } else send(digits);
  } else if (digits) {
    send(digits);
    typeKey(typed);
  } else if (/^[x/-]$/i.test(typed)) {
    const key = keys.find(({ mark }) => mark?.toLowerCase() === typed.toLowerCase());
    send(key ? String(key.pins) : typed);
  } else return false;
  return true;
}

/**
 * @param {BowlingKey} key
 * @param {boolean} isPlayable
 * @param {Scene} scene
 */
function drawKey({ move, pins, word, mark }, isPlayable, { playNext }) {
  const hasOwnMark = !word && mark !== move && mark !== null;
  return button(
    {
      id: `pins-${pins}`,
      "data-once": true,
      "aria-disabled": !isPlayable || mark === null,
      click: () => {
        if (isPlayable) playNext(move);
      },
    },
    pins,
    hasOwnMark && h("small", { "aria-hidden": true }, mark),
  );
}

/**
 * A switch for each special move.
 * @param {BowlingKey[]} keys
 * @param {string | null} chosen
 * @param {View} view
 * @param {boolean} isPlayable
 * @param {Scene} scene
 */
function drawWords(keys, chosen, view, isPlayable, { redraw }) {
  const words = [...new Set(keys.flatMap(({ word }) => word ?? []))];
  return words.map((word) => {
    const isLegal = isPlayable && keys.some((key) => key.word === word && key.mark !== null);
    return button(
      {
        id: `word-${word}`,
        class: "word",
        "aria-pressed": word === chosen,
        "aria-disabled": !isLegal,
        click: () => {
          if (!isLegal) return;
          pendingWord = word === chosen ? null : { view, word };
          redraw();
        },
      },
      title(word),
    );
  });
}
