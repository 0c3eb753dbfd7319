// Who sits down, and what they are called when nobody has said.

/** @import { Player, RuleBook, View } from "./types.js" */

import { recall } from "./storage.js";

/**
 * Whoever last played this game. Or else one person, and computers of a middling level in any other
 * seats that must be filled.
 * @param {RuleBook} book
 * @returns {Player[]}
 */
export function usualPlayers({ game, players, levels }) {
  const last = recall("seats", game)?.players;
  const isSound = Array.isArray(last) && last.every((player) => typeof player?.name === "string");
  if (isSound && last.length >= players.start && last.length <= players.end) return last;
  const level = levels[Math.floor(levels.length / 2)];
  const seats = Array.from({ length: Math.max(players.start, 1) }, (_, seat) =>
    seat === 0 ? { name: "" } : { name: "", level },
  );
  return named(seats);
}

/**
 * Gives a name to each seat that has none, and a number to any name that is taken.
 * @param {Player[]} players
 */
export function named(players) {
  const computers = players.filter(({ level }) => level !== undefined).length;
  /** @type {Set<string>} */
  const taken = new Set();
  return players.map(({ name, level }, seat) => {
    const computer = computers > 1 ? `Computer ${seat + 1}` : "Computer";
    let unique = name.trim() || (level === undefined ? `Player ${seat + 1}` : computer);
    while (taken.has(unique)) unique += ` (${seat + 1})`;
    taken.add(unique);
    return { name: unique, level };
  });
}

/**
 * Takes away the names that were given by seat, so that they can follow the seats.
 * @param {Player[]} players
 */
export function unnamed(players) {
  return players.map(({ name, level }) => ({
    name: /^(Player \d+|Computer( \d+)?)$/.test(name) ? "" : name,
    level,
  }));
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
