// How a chess piece is drawn and named.

/** @import { ChessBoard, ChessSquare, Piece } from "../types.js" */

import { classes, h } from "../dom.js";
import { title } from "../words.js";

export const COLOURS = ["white", "black"];
/** Asks for the glyph as text: a pawn would otherwise be an emoji on some phones. */
const AS_TEXT = "\ufe0e";

/** @param {Piece} piece */
export function drawPiece({ name, player, symbol, glyph }) {
  return h("span", {
    class: classes("piece", COLOURS[player], !glyph && "token", symbol.length > 1 && "promoted"),
    title: title(name),
    "data-glyph": glyph ? glyph + AS_TEXT : symbol,
  });
}

/** @param {ChessBoard} board */
function drawNeutral({ neutral }) {
  return h("span", {
    class: "piece neutral",
    title: title(neutral.name),
    "data-glyph": neutral.glyph,
  });
}

/** @param {Piece} piece */
export function pieceName({ player, name }) {
  return `${COLOURS[player]} ${name}`;
}

/**
 * What is on a square, drawn and in words.
 * @param {ChessBoard} board
 * @param {ChessSquare} square
 */
export function contents(board, { piece, marks, neutral, hole }) {
  if (neutral) return { drawn: [drawNeutral(board)], words: board.neutral.name };
  if (!piece) return { drawn: [], words: hole ? "a hole" : "empty" };
  if (!marks) return { drawn: [drawPiece(piece)], words: pieceName(piece) };
  return {
    drawn: [drawPiece(piece), h("span", { class: "badge", "data-text": marks })],
    words: `${pieceName(piece)}, marked ${marks}`,
  };
}
