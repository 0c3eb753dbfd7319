// The message beside the board. Its space has a fixed size, so that it never moves the board.

/** @import { Child } from "./dom.js" */
/** @import { Drawing, RuleEvent, Scene, View } from "./types.js" */

import { button, h } from "./dom.js";
import { Unreachable } from "./engine.js";
import { isPerson } from "./players.js";
import { reason, capitalise, title } from "./words.js";

/**
 * @param {Scene} scene
 * @param {Drawing} drawing
 * @returns {Child[]}
 */
export function drawNotice(scene, { help, warning, ending, offer }) {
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
  if (view !== game) {
    const ways = [
      button({ "data-key": "escape", click: back }, "Back to the game"),
      button({ click: scene.branch }, "Play from here"),
    ];
    return [
      ...(message.length > 0 ? message : [drawLatest(view, 1)]),
      h("div", { class: "ways" }, ways),
    ];
  }
  if (message.length > 0) return message;
  if (view.outcome) {
    const playAgain = { id: "again", class: "primary", "data-once": true, click: scene.playAgain };
    const ways = [offer, drawSend(scene), button(playAgain, "Play again")];
    return [drawEnding(scene, ending), h("div", { class: "ways" }, ways)];
  }
  if (isPaused) {
    return [h("p", {}, "The computer waits."), button({ click: scene.unpause }, "Let it move")];
  }
  if (warning) return [h("p", { class: "warning" }, warning)];
  const words = view.record.length > 0 ? drawLatest(view, 2) : h("p", { class: "help" }, help);
  return [words, offer || drawSend(scene)];
}

/**
 * It is here whenever a link is due, and when someone far away could still take the next seat.
 * @param {Scene} scene
 */
function drawSend({ game, isByLink, isLinkDue, send }) {
  const { record, mover, real_dice } = game;
  const isSecondTurn =
    isPerson(game, mover) &&
    record.length > 0 &&
    record.every(
      ({ player }) => player !== mover && player === record[0].player && isPerson(game, player),
    );
  const isDue = isByLink ? isLinkDue : isSecondTurn && !real_dice;
  const attributes = {
    id: "send-now",
    class: isLinkDue && "primary",
    "data-once": true,
    click: () => send(),
  };
  return isDue && button(attributes, "Send my move");
}

/**
 * @param {() => void} restore
 * @param {() => void} startAgain
 */
export function drawDeleted(restore, startAgain) {
  const ways = [
    button({ click: restore }, "Restore it"),
    button({ click: startAgain }, "Start another"),
  ];
  return [
    h("p", { class: "warning" }, "This game was deleted in another tab."),
    h("div", { class: "ways" }, ways),
  ];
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
 * The latest `count` moves, each with its last few events. A move's first event is left out, since
 * it only repeats the move.
 * @param {View} view
 * @param {number} count
 */
function drawLatest({ record, players, outcome }, count) {
  const told = (/** @type {RuleEvent[]} */ events) =>
    events
      .slice(1)
      .filter(({ rule }) => rule !== outcome?.rule)
      .map(({ text }) => `${capitalise(text)}. `);
  const lines = record
    .slice(-count)
    .map(({ player, words, events = [] }) =>
      h(
        "p",
        {},
        `${players[player].name}: `,
        h("b", {}, words),
        ". ",
        [...new Set(told(events))].slice(outcome ? -4 : -2),
      ),
    );
  return h("div", { class: "latest" }, lines.length > 0 ? lines : h("p", {}, "The start."));
}

/**
 * The last move, and why the game ended: in the words of its rule, or else of the board.
 * @param {Scene} scene
 * @param {string} [ending]
 */
function drawEnding({ book, view }, ending) {
  const rule = book.rules.find(({ id, on }) => on && id === view.outcome?.rule);
  const why = rule ? [h("b", {}, `${title(rule.id)}. `), rule.text[0]] : ending;
  const isAMove = view.record.length > 0 && view.record.at(-1)?.words !== title(rule?.id ?? "");
  return h("div", {}, isAMove && drawLatest(view, 1), why && h("p", { class: "ending" }, why));
}
