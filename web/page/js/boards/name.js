// A player's name, which is changed by touching it.

/** @import { Scene } from "../types.js" */

import { button } from "../dom.js";

/**
 * @param {number} seat
 * @param {Scene} scene
 */
export function drawName(seat, { game, changePlayer }) {
  const { name } = game.players[seat];
  const attributes = { id: `name-of-${seat}`, class: "name", title: `Change the name ${name}` };
  return button({ ...attributes, click: () => changePlayer(seat) }, name);
}
