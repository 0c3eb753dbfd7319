// The games and the scores on the shelf, and which rules each belongs to.

/** @import { Stored, StoredGame } from "./stored-format.js" */
/** @import { RuleBook, Variant, View } from "./types.js" */

import { newId } from "./documents.js";
import { writeLink } from "./link.js";
import { isPerson } from "./players.js";
import { standing } from "./status.js";
import { askToLast, stored, update } from "./storage.js";
import { nameOf } from "./words.js";

/** A game that nobody has moved in is kept only for its players and its dice. */
const MAX_UNPLAYED = 20;
/** For each set of rules. The next best takes over when a game's last move is taken back. */
const MAX_SCORES = 5;

/**
 * A test of whether a stored entry belongs to these rules. An entry from before version 3 has no
 * set, and may have an older key.
 * @param {RuleBook} book
 */
function isFor({ key, older_key, variant }) {
  return (/** @type {{ key: string, set?: string }} */ entry) =>
    entry.set === undefined
      ? entry.key === key || entry.key === older_key
      : entry.key === key && entry.set === variant.set;
}

/**
 * The same for a score, which outlives a change to its set.
 * @param {RuleBook} book
 */
function isScoreFor(book) {
  return (/** @type {{ key: string, set?: string }} */ entry) =>
    isFor(book)(entry) || isFor({ ...book, key: book.first_key })(entry);
}

/**
 * The game that a tab had on its table, or else the latest under these rules.
 * @param {RuleBook} book
 * @param {string} [id]
 */
export function gameFor(book, id) {
  return stored().games.find((game) => isFor(book)(game) && (id === undefined || game.id === id));
}

/** @param {string} id */
export function storedGame(id) {
  return stored().games.find((game) => game.id === id);
}

/**
 * What the shelf says of a game.
 * @param {Variant} variant
 * @param {View} view
 * @param {StoredGame["remote"]} [remote]
 */
export function label(variant, view, remote) {
  const hasMoved = view.record.some(({ player }) => isPerson(view, player));
  const isBegun = hasMoved || view.set_up !== null || remote !== undefined;
  /** @type {StoredGame["stage"]} */
  const stage = view.outcome ? "over" : isBegun ? "playing" : "unplayed";
  return { link: writeLink(variant), title: nameOf(variant), standing: standing(view), stage };
}

/**
 * Puts a game first on the shelf, and brings its high score up to date.
 * @param {RuleBook} book
 * @param {Pick<StoredGame, "id" | "ranked" | "hand" | "remote">} game
 * @param {View} view
 */
export function keepGame(book, game, view) {
  const { key, variant } = book;
  const filing = { key, set: variant.set, save: view.save, time: Date.now() };
  const entry = { ...game, ...filing, ...label(variant, view, game.remote) };
  // Where it takes two to play, a loser's score is nothing to be proud of.
  const counts = (/** @type {number} */ seat) =>
    book.players.start === 1 || view.outcome?.winners.includes(seat);
  const scores = view.scores.flatMap((score, seat) =>
    view.outcome && game.ranked && isPerson(view, seat) && counts(seat)
      ? { key, set: variant.set, game: game.id, name: view.players[seat].name, score }
      : [],
  );
  update((lists) => {
    const isReplaced = (/** @type {StoredGame} */ other) =>
      other.id === game.id || (other.stage === "unplayed" && isFor(book)(other));
    const games = [entry, ...lists.games.filter((other) => !isReplaced(other))];
    const surplus = games.filter(({ stage }) => stage === "unplayed").slice(MAX_UNPLAYED);
    lists.games = games.filter((other) => !surplus.includes(other));
    lists.deleted = lists.deleted.filter(({ id }) => id !== game.id);
    keepScores(lists, book, game.id, scores);
  });
  if (entry.stage !== "unplayed") askToLast();
}

/**
 * @param {Stored} lists
 * @param {RuleBook} book
 * @param {string} id The game that earned the scores. They replace any that it had before.
 * @param {Stored["scores"]} earned
 */
function keepScores(lists, book, id, earned) {
  const others = lists.scores.filter(({ game }) => game !== id);
  const isOwn = isScoreFor(book);
  const best = bestFirst([...others.filter(isOwn), ...earned], book).slice(0, MAX_SCORES);
  lists.scores = [
    ...best.map((entry) => ({ ...entry, key: book.key })),
    ...others.filter((entry) => !isOwn(entry)),
  ];
}

/**
 * @param {Stored["scores"]} scores
 * @param {RuleBook} book
 */
function bestFirst(scores, { best }) {
  return scores.toSorted((a, b) => (best === "highest" ? b.score - a.score : a.score - b.score));
}

/** @param {RuleBook} book */
export function highScore(book) {
  return bestFirst(stored().scores.filter(isScoreFor(book)), book).at(0);
}

/**
 * Changes a stored game, unless it has moved on from `save`.
 * @param {{ id: string, save: string }} game
 * @param {Partial<StoredGame>} fields
 */
export function amendGame({ id, save }, fields) {
  update(({ games }) => {
    const game = games.find((game) => game.id === id && game.save === save);
    if (game) Object.assign(game, fields);
  });
}

/**
 * A game that is new to the shelf, and is filed there once it is on the table.
 * @param {Variant} variant
 * @param {View} view
 * @param {Partial<StoredGame>} [fields]
 * @returns {StoredGame}
 */
export function gameOf(variant, view, fields) {
  return {
    id: newId(),
    ranked: false,
    ...fields,
    key: "",
    save: view.save,
    ...label(variant, view),
  };
}
