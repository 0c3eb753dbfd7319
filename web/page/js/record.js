// Every move of the game, numbered, with what the rules did in the one that is shown.

/** @import { RecordLine, Scene, View } from "./types.js" */

import { smallDice } from "./boards/die.js";
import { button, byId, classes, fill, h } from "./dom.js";
import { capitalise, title } from "./words.js";

/** @param {Scene} scene */
export function drawRecord(scene) {
  const { game, view } = scene;
  const shown = view.record.length;
  const rounds = chunkBy([...game.record.entries()], ([, line]) => line.number);
  fill(
    "record",
    rounds.map((round) =>
      h(
        "li",
        {},
        h("span", { class: "faint" }, round[0][1].number),
        h(
          "div",
          { class: classes(scene.book.sides.length > 0 && "by-side") },
          chunkBy(round, ([, line]) => line.player).map((turn) => drawTurn(turn, scene)),
        ),
      ),
    ),
    rounds.length === 0 && h("li", { class: "faint" }, `No move yet. The seed is ${game.seed}.`),
  );
  for (const id of ["first-move", "previous-move"]) byId(id).ariaDisabled = String(shown === 0);
  for (const id of ["next-move", "latest-move"]) byId(id).ariaDisabled = String(view === game);
  const events = view.record.at(-1)?.events ?? [];
  fill(
    "events",
    events.map(({ rule, text }) => h("li", {}, h("b", {}, title(rule)), " ", capitalise(text))),
  );
  // `scrollIntoView` would move the page as well.
  const list = byId("record");
  const current = document.getElementById(`move-${shown}`);
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

/**
 * What a record says of the game, if that is more than its date.
 * @param {View} game
 */
export function drawTags({ tags }) {
  const rows = tags.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
  return (
    tags.length > 1 && h("details", {}, h("summary", {}, "About this game"), h("dl", {}, rows))
  );
}

/**
 * @param {[number, RecordLine][]} turn One player's moves in a row, each with its index.
 * @param {Scene} scene
 */
function drawTurn(turn, { book, game, view, showAfter }) {
  const { player } = turn[0][1];
  const isNamed = game.players.length > 1 && book.sides.length === 0;
  const moves = turn.map(([index, { words, dice, keeps }]) => {
    const isShown = index + 1 === view.record.length;
    return button(
      {
        id: `move-${index + 1}`,
        "aria-current": isShown && "step",
        tabindex: isShown ? 0 : -1,
        click: () => showAfter(index + 1),
      },
      dice && dice.length > 0 && smallDice(dice, keeps),
      h("span", { class: "said" }, words),
    );
  });
  return h(
    "p",
    { style: `--seat: ${player + 1}` },
    isNamed && h("span", { class: "faint" }, game.players[player].name),
    moves,
  );
}

/**
 * Splits a list wherever its items' `key` changes.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} key
 */
function chunkBy(items, key) {
  /** @type {T[][]} */
  const found = [];
  for (const item of items) {
    const run = found.at(-1);
    if (run && key(run[0]) === key(item)) run.push(item);
    else found.push([item]);
  }
  return found;
}
