// The ways to end a game of chess without a move.

/** @import { ChessBoard, Scene } from "../types.js" */

import { ask } from "../ask.js";
import { AGREED_DRAW } from "../by-link.js";
import { button, h } from "../dom.js";
import { isPerson } from "../players.js";
import { title } from "../words.js";

/**
 * A claim that gives the game away, such as resignation, is open to a player at any time.
 * @param {ChessBoard} board
 * @param {number} seat
 * @param {Scene} scene
 */
export function drawConcessions({ claims }, seat, scene) {
  const { game, play, conclude } = scene;
  const { name } = game.players[seat];
  const open =
    isInPlay(scene) && scene.isHere(seat) ? claims.filter(({ concedes }) => concedes) : [];
  const buttons = open.map(({ move, label }) => {
    const act = () =>
      seat === game.mover ? play(move) : conclude({ winners: [1 - seat], reason: label });
    const click = confirming(`End the game by ${name}'s ${title(label).toLowerCase()}?`, act);
    return button({ "aria-label": `${title(label)} by ${name}`, click }, title(label));
  });
  return h("div", { class: "moves" }, buttons);
}

/**
 * The mover's other claims, and a draw that two people agree. By link, one offers it with a move.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
export function drawClaims({ claims }, scene) {
  const { game, isPlayable, play, conclude } = scene;
  const buttons = claims
    .filter(({ concedes }) => isPlayable && !concedes)
    .map(({ move, label }) => {
      const click = confirming(`End the game by ${title(label).toLowerCase()}?`, () => play(move));
      return button({ click }, title(label));
    });
  if (!isInPlay(scene) || !game.players.every((_, seat) => isPerson(game, seat))) return buttons;
  if (!scene.isByLink) {
    const click = confirming("Do both players agree a draw?", () => conclude(AGREED_DRAW));
    buttons.push(button({ click }, "Agree a draw"));
  } else if (scene.isWaiting) {
    buttons.push(button({ click: () => scene.send(true) }, "Offer a draw"));
  }
  return buttons;
}

/** @param {Scene} scene */
function isInPlay({ game, view }) {
  return view === game && game.outcome === null;
}

/**
 * @param {string} question
 * @param {() => void} act
 */
function confirming(question, act) {
  return async () => {
    if ((await ask(question, "End the game")) !== null) act();
  };
}
