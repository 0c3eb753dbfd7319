// How a game stands, in a line.

/** @import { Scene, View } from "./types.js" */

import { counted, title } from "./words.js";

const list = new Intl.ListFormat("en");

/** @param {Scene} scene */
export function status({ game, view, isPlayable, isPaused, isWaiting, correction }) {
  if (correction) return "Correcting";
  if (view !== game) return `After ${view.record.length} of ${counted(game.record.length, "move")}`;
  if (view.outcome) return result(view);
  const { name } = view.players[view.mover ?? 0];
  if (isWaiting) return `Waiting for ${name}`;
  if (view.awaits_roll) return `${name} to roll`;
  return `${name} ${isPlayable || isPaused ? "to play" : "is thinking…"}`;
}

/**
 * For the shelf.
 * @param {View} view
 */
export function standing(view) {
  const { players, scores, record } = view;
  const sides = players
    .map(({ name }, seat) => (seat < scores.length ? `${name}: ${scores[seat]}` : name))
    .join(", ");
  return `${sides} · ${view.outcome ? result(view) : counted(record.length, "move")}`;
}

/** @param {View} view */
function result({ players, outcome, scores, is_concluded }) {
  const { winners = [], rule = null } = outcome ?? {};
  const names = winners.map((winner) => players[winner].name);
  const score = is_concluded ? undefined : scores[winners[0]];
  const how = score === undefined ? (rule ? ` · ${title(rule)}` : "") : ` with ${score}`;
  if (players.length === 1) return `Game over${how}`;
  if (names.length === 0) return `A draw${how}`;
  return `${list.format(names)} ${names.length === 1 ? "wins" : "tie"}${how}`;
}
