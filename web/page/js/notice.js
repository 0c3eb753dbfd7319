// The message beside the board. Its space has a fixed size, so that it never moves the board.

/** @import { Child } from "./dom.js" */
/** @import { Drawing, Scene, View } from "./types.js" */

import { button, h } from "./dom.js";
import { Unreachable } from "./engine.js";
import { reason, capitalise, title } from "./words.js";

/**
 * @param {Scene} scene
 * @param {Drawing} drawing
 * @returns {Child[]}
 */
export function drawNotice(scene, { help, warning }) {
  const { game, view, message, correction, isPaused } = scene;
  const back = () => scene.showAfter(Infinity);
  if (correction) {
    const prompt = message.length > 0 ? message : [h("p", {}, help)];
    return [
      ...prompt,
      drawSkip(scene, correction.at),
      button({ "data-key": "escape", click: back }, "Cancel"),
    ];
  }
  if (message.length > 0) return message;
  if (view !== game) {
    return [drawLatest(view, 1), button({ "data-key": "escape", click: back }, "Back to the game")];
  }
  if (view.outcome) {
    const playAgain = { id: "again", class: "primary", "data-once": true, click: scene.playAgain };
    return [drawEnding(scene), button(playAgain, "Play again")];
  }
  if (isPaused) {
    return [h("p", {}, "The computer waits."), button({ click: scene.unpause }, "Let it move")];
  }
  if (warning) return [h("p", { class: "warning" }, warning)];
  return [view.record.length > 0 ? drawLatest(view, 2) : h("p", { class: "help" }, help)];
}

/**
 * Goes on to correct the next move of the same frame, whose mark may be too small to touch.
 * @param {Scene} scene
 * @param {number} at
 */
function drawSkip({ game, correct }, at) {
  const [line, next] = game.record.filter((line) => line.at >= at);
  const isSameFrame = next?.player === line.player && next.number === line.number;
  return isSameFrame && button({ click: () => correct(next.at, []) }, "Next");
}

/**
 * Why something was not done. If the library could not be reached, it can be tried again.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function drawError(error, retry) {
  return [
    h("p", { class: "refusal" }, reason(error)),
    error instanceof Unreachable && button({ click: retry }, "Try again"),
  ];
}

/**
 * The latest `count` moves, each with its last two events. A move's first event is left out, since
 * it only repeats the move.
 * @param {View} view
 * @param {number} count
 */
function drawLatest({ record, players }, count) {
  const lines = record
    .slice(-count)
    .map(({ player, words, events = [] }) =>
      h(
        "p",
        {},
        `${players[player].name}: `,
        h("b", {}, words),
        ". ",
        [...new Set(events.slice(1).map(({ text }) => `${capitalise(text)}. `))].slice(-2),
      ),
    );
  return h("div", { class: "latest" }, lines.length > 0 ? lines : h("p", {}, "The start."));
}

/**
 * The rule that ended the game, in its own words.
 * @param {Scene} scene
 */
function drawEnding({ book, view }) {
  const rule = book.rules.find(({ id, on }) => on && id === view.outcome?.rule);
  if (!rule) return drawLatest(view, 1);
  return h("p", { class: "ending" }, h("b", {}, `${title(rule.id)}. `), rule.text[0]);
}
