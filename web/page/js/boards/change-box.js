// With real dice, changes what was written in a box: its points, its dice, or which box it is.

/** @import { DiceBoard, RecordLine, Scene } from "../types.js" */

import { ask } from "../ask.js";
import { button, h } from "../dom.js";
import { engine } from "../engine.js";
import { title } from "../words.js";
import { timesOf, writtenMove } from "./card-rows.js";

/**
 * Points alone earn no bonus that depends on the dice, so the page asks about one that they could.
 * @param {Scene} scene
 */
export function drawUnclaimed(scene) {
  const line = scene.game.record.at(-1);
  if (!line?.unclaimed || !scene.isHere(line.player)) return false;
  const { rule, dice } = line.unclaimed;
  return button({ click: () => changeBox(line, scene, dice) }, `${title(rule)}?`);
}

/**
 * The dice are kept for as long as they score the points, so that no bonus is lost.
 * @param {RecordLine} line The move that filled the box.
 * @param {Scene} scene
 * @param {number[]} [suggested] The dice to begin with.
 */
export async function changeBox(line, { book, game, correct }, suggested = line.dice ?? []) {
  const { player: seat, number: turn, box: name = "" } = line;
  const { boxes } = /** @type {DiceBoard} */ (game.layout);
  const written = (boxes.find((box) => box.name === name)?.points[seat] ?? 0) / timesOf(book, name);
  const choices = boxes
    .filter((box) => box.name === name || box.points[seat] === null)
    .map((box) => h("option", { value: box.name, selected: box.name === name }, title(box.name)));
  const box = h("select", { "aria-label": "Box" }, choices);
  const field = h("input", { type: "text", inputmode: "numeric", value: suggested.join("") });
  const typed = await ask(`${game.players[seat].name}'s points in turn ${turn}`, "Change", {
    value: written,
    more: [box, h("label", { class: "field" }, "The dice, if a bonus depends on them", field)],
  });
  if (typed === null) return;

  const dice = field.value.replace(/[\s,]/g, "");
  const areDiceNew = dice !== (line.dice ?? []).join("");
  const arePointsNew = typed !== "" && typed !== String(written);
  if (box.value === name && !areDiceNew && !arePointsNew) return;
  const first =
    game.record.find(({ player, number }) => player === seat && number === turn) ?? line;
  const byDice = { at: areDiceNew ? first.at : line.at, moves: [`${box.value}:${dice}`] };
  const scoresThePoints = async () => {
    const answer = await engine.ask("correct", { save: game.save, ...byDice }).catch(() => null);
    const after = /** @type {DiceBoard | undefined} */ (answer?.view.layout);
    const points = after?.boxes.find(({ name }) => name === box.value)?.points[seat];
    return points === Number(typed) * timesOf(book, box.value);
  };
  if (dice && (areDiceNew || !arePointsNew || (await scoresThePoints()))) {
    correct(byDice.at, byDice.moves);
  } else correct(first.at, [writtenMove(book, box.value, typed)]);
}
