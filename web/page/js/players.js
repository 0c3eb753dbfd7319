// The default players, and their default names.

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
  const isValid = Array.isArray(last) && last.every((player) => typeof player?.name === "string");
  if (isValid && last.length >= players.start && last.length <= players.end) return last;
  const level = levels[Math.floor(levels.length / 2)];
  const seats = Array.from({ length: Math.max(players.start, 1) }, (_, seat) =>
    seat === 0 ? { name: "" } : { name: "", level },
  );
  return withDefaultNames(seats);
}

/**
 * Gives a name to each seat that has none, and a number to any name that is taken.
 * @param {Player[]} players
 */
export function withDefaultNames(players) {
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
 * Clears the default names, so that they are numbered afresh if the seats change.
 * @param {Player[]} players
 */
export function withoutDefaultNames(players) {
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

/**
 * A complaint, if two players have one name.
 * @param {Player[]} players
 */
export function repeatedName(players) {
  const names = players.map(({ name }) => name.trim()).filter(Boolean);
  const compare = new Intl.Collator("en", { sensitivity: "accent" }).compare;
  const twice = names.find((name, seat) =>
    names.slice(0, seat).some((it) => compare(it, name) === 0),
  );
  return twice !== undefined && `Two players are called ${twice}. Give each a name of their own.`;
}
