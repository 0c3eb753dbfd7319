// A game with someone far away. Each browser keeps its own copy, and links bring them up to date.

/** @import { Child } from "./dom.js" */
/** @import { Remote, StoredGame } from "./stored-format.js" */
/** @import { View } from "./types.js" */

import { choose } from "./ask.js";
import { h } from "./dom.js";
import { engine } from "./engine.js";
import { isPerson, randomSeed } from "./players.js";
import { gameOf } from "./shelf.js";
import { stored } from "./storage.js";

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
 * This browser's part once it has sent the game. The first time, it keeps whoever has moved so far.
 * @param {View} view
 * @param {string} id
 * @param {Remote | undefined} remote
 * @returns {Remote}
 */
export function afterSending(view, id, remote) {
  const movers = [...new Set(view.record.map(({ player }) => player))];
  const seats = movers.filter((seat) => seat !== view.mover && isPerson(view, seat));
  // A draw can be taken back, in case the other player has not agreed to it.
  const isFinal = view.is_concluded && !isAgreedDraw(view);
  return {
    id,
    seats,
    ...remote,
    fixed: Math.max(remote?.fixed ?? 0, isFinal ? ALL : view.settled),
  };
}

/**
 * @param {{ id: string, code: string }} link
 * @returns {Promise<Arrival>}
 */
export async function receive({ id, code }) {
  const kept = stored().games.find(({ remote }) => remote?.id === id);
  const sent = await engine.ask("receive", { code, seed: randomSeed(), kept: kept?.save });
  const { variant, standing, known } = sent;
  if (kept && standing === "same") return { game: kept };
  if (kept && standing === "older") {
    return { game: kept, warning: "That link is older than your game, so nothing has changed." };
  }
  if (kept && standing === "rewritten") {
    const warning = "That link rewrites the past of your game, so nothing has changed.";
    return { game: kept, warning, other: gameOf(variant, sent.view) };
  }

  const view = await withConsent(sent.view);
  const lines = view.record.filter(({ at }) => at >= known);
  const own = kept?.remote?.seats ?? [];
  const seats = own.length > 0 || view.mover === null ? own : [view.mover];
  const remote = { id, seats, fixed: view.is_concluded ? ALL : view.settled };
  const isForUs = lines.some(({ player }) => own.includes(player));
  return {
    game: gameOf(variant, view, { ...kept, ranked: false, hand: null, remote }),
    news: view.outcome ? [] : drawNews(view, lines, seats),
    warning: isForUs ? "That link has moves for you that were not made in this browser." : "",
  };
}

/** @param {View} view */
function isAgreedDraw({ is_concluded, outcome }) {
  return is_concluded && outcome?.winners.length === 0;
}

/**
 * One player cannot agree a draw alone.
 * @param {View} view
 */
async function withConsent(view) {
  if (
    !isAgreedDraw(view) ||
    (await choose("This link ends the game in a draw.", "Agree", "Play on"))
  ) {
    return view;
  }
  return engine.ask("resume", { save: view.save, moves: view.settled });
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
  return turns.length > 0 ? [h("div", { class: "news" }, turns)] : [];
}
