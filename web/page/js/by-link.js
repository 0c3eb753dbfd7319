// A game with someone far away. Each browser keeps its own copy, and links bring them up to date.

/** @import { Child } from "./dom.js" */
/** @import { Remote, StoredGame } from "./stored-format.js" */
/** @import { GameLink } from "./link.js" */
/** @import { Received, View } from "./types.js" */

import { ask } from "./ask.js";
import { restore } from "./documents.js";
import { h } from "./dom.js";
import { engine } from "./engine.js";
import { isPerson, randomSeed } from "./players.js";
import { gameOf } from "./shelf.js";
import { stored } from "./storage.js";

export const AGREED_DRAW = { winners: [], reason: "agreement" };
/** As the number of fixed moves, it fixes the game's end too. */
const ALL = Number.MAX_SAFE_INTEGER;

/**
 * @typedef {object} Arrival
 * @property {StoredGame} game The game to show.
 * @property {Child[]} [news] What has been played since the shelf's copy.
 * @property {string} [warning]
 * @property {StoredGame} [other] The link's own game, if the shelf's was kept in its place.
 */

/**
 * Whether a person moves for this seat in this browser.
 * @param {View} view
 * @param {number | null} seat
 * @param {Remote | undefined} remote
 */
export function isHere(view, seat, remote) {
  return seat !== null && isPerson(view, seat) && (remote?.seats.includes(seat) ?? true);
}

/**
 * How many moves are fixed once the game has been in a link.
 * @param {View} view
 */
export function fixedBy({ outcome, settled }) {
  return outcome ? ALL : settled;
}

/**
 * When a game is first sent, this browser keeps whoever has moved so far.
 * @param {View} view
 */
export function firstSeats(view) {
  const movers = [...new Set(view.record.map(({ player }) => player))];
  return movers.filter((seat) => seat !== view.mover && isPerson(view, seat));
}

/**
 * @param {GameLink} link
 * @returns {Promise<Arrival>}
 */
export async function receive({ id, code, offersDraw }) {
  const isIt = (/** @type {StoredGame} */ { remote }) => remote?.id === id;
  const deleted = stored().games.some(isIt)
    ? undefined
    : stored().deleted.find(({ entry }) => isIt(entry));
  if (deleted) restore(deleted.id);
  const kept = stored().games.find(isIt);
  const sent = await engine.ask("receive", { code, seed: randomSeed(), kept: kept?.save });
  const refusal = kept && refuse(kept, sent);
  if (refusal) return refusal;

  const own = kept?.remote?.seats ?? [];
  /** @type {Arrival} */
  const arrival = kept && sent.standing === "same" ? { game: kept } : await follow(id, kept, sent);
  if (sent.view.record.some(({ at, player }) => at >= sent.known && own.includes(player))) {
    arrival.warning = "That link has moves for you that were not made in this browser.";
  }
  if (deleted) arrival.warning = "That link's game had been deleted, and is back on the shelf.";
  return offersDraw ? answerOffer(arrival, sent) : arrival;
}

/**
 * Keeps the shelf's game as it is, unless the link follows from it.
 * @param {StoredGame} game
 * @param {Received} sent
 * @returns {Arrival | null}
 */
function refuse(game, { standing, variant, view }) {
  const unchanged = (/** @type {string} */ why) => ({
    game,
    warning: `That link ${why}, so it changed nothing.`,
  });
  const other = gameOf(variant, view);
  if (standing === "older") return unchanged("was older than your game");
  if (standing === "rewritten") return { ...unchanged("rewrites the past of your game"), other };
  const { seats = [], offersDraw } = game.remote ?? {};
  const winners = view.outcome?.winners ?? [];
  const isWelcome = winners.length > 0 ? winners.some((seat) => seats.includes(seat)) : offersDraw;
  const isImposed = game.stage !== "over" && view.is_concluded && seats.length > 0 && !isWelcome;
  return isImposed
    ? { ...unchanged("ends the game in a way that you did not agree to"), other }
    : null;
}

/**
 * A browser that has no seat yet takes the one that is to move.
 * @param {string} id
 * @param {StoredGame | undefined} kept
 * @param {Received} sent
 * @returns {Promise<Arrival>}
 */
async function follow(id, kept, { variant, view: sent, known }) {
  const own = kept?.remote?.seats ?? [];
  // Those who play here may have changed their names since the last link.
  const before = kept && (await engine.ask("resume", { save: kept.save })).players;
  const players = sent.players.map((player, seat) =>
    before && own.includes(seat) ? before[seat] : player,
  );
  const view = await engine.ask("resume", { save: sent.save, players });
  const seats = own.length > 0 || view.mover === null ? own : [view.mover];
  const remote = { id, seats, fixed: fixedBy(view) };
  const lines = view.record.filter(({ at }) => at >= known);
  return {
    game: gameOf(variant, view, { ...kept, ranked: false, hand: null, remote }),
    news: view.outcome ? [] : drawNews(view, lines, seats),
  };
}

/**
 * @param {Arrival} arrival
 * @param {Received} sent
 * @returns {Promise<Arrival>}
 */
async function answerOffer(arrival, { variant, view: sent }) {
  const { game } = arrival;
  const last = sent.record.at(-1);
  const isOpen = last && isHere(sent, sent.mover, game.remote) && !game.remote?.offersDraw;
  const question =
    isOpen && `${sent.players[last.player].name} played ${last.words}, and offers a draw.`;
  if (!question || (await ask(question, "Agree")) === null) return arrival;
  const view = await engine.ask("conclude", { save: game.save, conclusion: AGREED_DRAW });
  return { game: gameOf(variant, view, game) };
}

/**
 * The new moves that others have made since the last one here.
 * @param {View} view
 * @param {View["record"]} lines
 * @param {number[]} seats
 */
function drawNews({ players }, lines, seats) {
  const latest = lines.slice(lines.findLastIndex(({ player }) => seats.includes(player)) + 1);
  const turns = [...Map.groupBy(latest, ({ player }) => player)].map(([seat, own]) =>
    h(
      "p",
      {},
      `${players[seat].name} played `,
      h("b", {}, own.map(({ words }) => words).join(", ")),
      ".",
    ),
  );
  return turns.length > 0 ? [h("div", {}, turns)] : [];
}
