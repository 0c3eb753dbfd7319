// Asks for a player's name, and for any numbers that the rules give them.

/** @import { RuleBook, View } from "./types.js" */

import { ask } from "./ask.js";
import { drawNumbers, numbersOf } from "./player-numbers.js";
import { repeatedName } from "./players.js";

/**
 * Resolves with all the players and their numbers, or with null if nothing is to change.
 * @param {RuleBook} book
 * @param {View} view
 * @param {number} seat
 * @param {boolean} mayChangeNumbers
 */
export async function askAboutPlayer(book, { players }, seat, mayChangeNumbers) {
  const numbers = numbersOf(book, players.length);
  const more = mayChangeNumbers ? drawNumbers(book, numbers[seat], seat) : [];
  const renamed = (/** @type {string} */ name) => players.with(seat, { ...players[seat], name });
  const name = await ask("Change a name", "Change", {
    value: players[seat].name,
    more,
    check: (name) => name !== players[seat].name && repeatedName(renamed(name)),
  });
  return name ? { players: renamed(name), numbers } : null;
}
