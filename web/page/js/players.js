// Who sits down when nobody has said.

/** @import { Player, RuleBook, View } from "./types.js" */

/**
 * One person, and computers of a middling level in any other seats that must be filled.
 * @param {RuleBook} book
 * @returns {Player[]}
 */
export function usualPlayers({ players, levels }) {
  const level = levels[Math.floor(levels.length / 2)];
  return Array.from({ length: Math.max(players.start, 1) }, (_, seat) =>
    seat === 0 ? person(seat) : { name: seat === 1 ? "Computer" : `Computer ${seat}`, level },
  );
}

/**
 * @param {number} seat
 * @returns {Player}
 */
export function person(seat) {
  return { name: `Player ${seat + 1}` };
}

/**
 * @param {View} view
 * @param {number | null} seat
 */
export function isPerson(view, seat) {
  return seat !== null && view.players[seat].level === undefined;
}

export function randomSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
