// Draws the table: the game's own board, and what every game has around it.

/** @import { RuleBook, Scene, View } from "./types.js" */

import { drawBowling } from "./boards/bowling.js";
import { drawChess } from "./boards/chess.js";
import { drawDice } from "./boards/dice.js";
import { drawMancala } from "./boards/mancala.js";
import { drawPlain } from "./boards/plain.js";
import { drawSvg } from "./boards/svg.js";
import { byId, fill, h } from "./dom.js";
import { keepingFocus } from "./keyboard.js";
import { recall } from "./storage.js";
import { moveWords, title } from "./words.js";

/**
 * @param {RuleBook} book
 * @param {Scene} scene
 */
export function drawScene(book, scene) {
  const { view, live } = scene;
  const { stage, sheet, spoken } = drawBoard(scene);
  const best = recall("scores", book.key);
  keepingFocus(() => {
    byId("table").hidden = false;
    byId("table").dataset.board = view.layout.kind;
    byId("hint").hidden = view.outcome !== null;
    byId("hint").ariaDisabled = String(!live);
    byId("undo").ariaDisabled = String(!view.undoable);
    byId("again").hidden = view.outcome === null;
    announce(status(scene), spoken ?? "");
    fill("stage", stage);
    fill("sheet", sheet);
    fill(
      "high-score",
      best && `${book.best === "highest" ? "High" : "Best"} score ${best.score} · ${best.name}`,
    );
    fill("log", log(view));
  }, byId("status"));
}

/** @param {Scene} scene */
function drawBoard(scene) {
  const board = scene.view.layout;
  switch (board.kind) {
    case "dice":
      return drawDice(board, scene);
    case "bowling":
      return drawBowling(board, scene);
    case "mancala":
      return drawMancala(board, scene);
    case "chess":
      return drawChess(board, scene);
    case "svg":
      return drawSvg(board, scene);
    case "plain":
      return drawPlain(board, scene);
  }
}

/**
 * A screen reader says the line each time it is written, so it is written only when it changes.
 * @param {string} shown
 * @param {string} spoken
 */
function announce(shown, spoken) {
  if (byId("status").textContent === `${shown} ${spoken}`) return;
  fill("status", h("span", {}, shown), " ", h("span", { class: "spoken" }, spoken));
}

/** @param {Scene} scene */
function status({ view: { players, mover, outcome, scores }, live }) {
  if (!outcome) return `${players[mover ?? 0].name} ${live ? "to play" : "is thinking…"}`;
  const names = outcome.winners.map((winner) => players[winner].name);
  const score = scores[outcome.winners[0]];
  // A rule that decides a game is named, unless the highest score would have won anyway.
  const isOnPoints =
    scores.length > 1 &&
    scores.every((other, seat) => outcome.winners.includes(seat) || other < score);
  const points = score === undefined ? "" : ` with ${score}`;
  const how = outcome.rule && !isOnPoints ? `${points} · ${title(outcome.rule)}` : points;
  if (players.length === 1) return `Game over${how}`;
  if (names.length === 0) return `A draw${how}`;
  return `${new Intl.ListFormat("en").format(names)} ${names.length === 1 ? "wins" : "tie"}${how}`;
}

/** @param {View} view */
function log({ log, players, seed }) {
  if (log.length === 0) {
    return [
      h(
        "li",
        { class: "faint" },
        `Each move shows here, with what every rule did. The seed is ${seed}.`,
      ),
    ];
  }
  return log.map(({ player, label, events }) =>
    h(
      "li",
      {},
      h(
        "p",
        {},
        h("span", { class: "faint" }, `${players[player].name}:`),
        " ",
        h("b", {}, moveWords(label)),
      ),
      events.map(({ rule, text }) => h("p", { class: "event" }, h("code", {}, rule), " ", text)),
    ),
  );
}
