// The chess board. A move's text is the names of its two squares, and perhaps a promotion.

/** @import { ChessBoard, Drawing, Piece, Scene, View } from "../types.js" */

import { button, byId, classes, h } from "../dom.js";
import { title } from "../words.js";
import { moveButtons } from "./plain.js";

const WIDTH = 8;
const COLOURS = ["white", "black"];
/** Asks for the glyph as text: a pawn would otherwise be an emoji on some phones. */
const AS_TEXT = "\ufe0e";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WIDTH, ArrowDown: WIDTH };

/**
 * The move being made. It has a `to` only while a promotion is to be chosen.
 * @type {{ view?: View, from?: string, to?: string }}
 */
let hand = {};
/** The one square that Tab stops at; the arrow keys move it. */
let cursor = WIDTH * (WIDTH - 1);

/**
 * @param {ChessBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawChess(board, scene) {
  const { view, hinted } = scene;
  if (hand.view !== view) hand = { view };
  const near = view.players[0].level !== undefined && view.players[1].level === undefined ? 1 : 0;
  const squares = near === 0 ? board.squares : board.squares.toReversed();
  const files = near === 0 ? board.files : board.files.toReversed();
  const ranks = near === 0 ? board.ranks.toReversed() : board.ranks;

  const drawn = squares.map(({ name, piece }, place) => {
    const [row, column] = [Math.floor(place / WIDTH), place % WIDTH];
    const isTarget = movesTo(board, name).length > 0;
    const holds = piece ? `${COLOURS[piece.player]} ${piece.name}` : "empty";
    return button(
      {
        id: `square-${name}`,
        class: classes(
          "square",
          (row + column) % 2 === 1 && "dark",
          isTarget && "target",
          touches(view.log[0]?.move, name) && "last",
          touches(hinted, name) && "hinted",
        ),
        tabindex: place === cursor ? 0 : -1,
        "aria-label": `${name}, ${holds}${isTarget ? ", a legal move" : ""}`,
        "aria-pressed": name === hand.from,
        "data-rank": column === 0 && ranks[row],
        "data-file": row === WIDTH - 1 && files[column],
        click: () => {
          cursor = place;
          if (scene.live) touch(board, name, piece?.player === view.mover, scene);
        },
        keydown: (/** @type {KeyboardEvent} */ event) => {
          const next = place + ARROWS[event.key];
          if (!squares[next]) return;
          event.preventDefault();
          cursor = next;
          scene.redraw();
          byId(`square-${squares[next].name}`).focus();
        },
      },
      piece && drawPiece(piece),
    );
  });
  /** @param {number} seat */
  const name = (seat) =>
    h(
      "p",
      { class: classes("nameplate", seat === view.mover && "mover") },
      `${view.players[seat].name} · ${title(COLOURS[seat])}`,
      board.tallies && ` · ${board.tallies[seat]} to go`,
    );
  const claims = board.claims.map(({ move, label }) => ({ move, label: title(label) }));
  const grid = h(
    "div",
    { class: "squares", role: "group", "aria-label": "Board" },
    drawn,
    drawPromotions(board, scene),
  );
  return {
    stage: [
      h(
        "div",
        { class: "chess" },
        name(1 - near),
        grid,
        h("div", { class: "near" }, name(near), moveButtons(claims, scene)),
      ),
    ],
  };
}

/**
 * Picks a piece up, or puts it down. A move that is not legal is still sent, so that the rules
 * can say why not.
 * @param {ChessBoard} board
 * @param {string} square
 * @param {boolean} isOwn
 * @param {Scene} scene
 */
function touch(board, square, isOwn, { view, play, redraw }) {
  const [{ from }, moves] = [hand, movesTo(board, square)];
  if (moves.length > 1) {
    hand = { view, from, to: square };
  } else if (moves.length === 1 || (from && !isOwn)) {
    hand = { view };
    play(moves[0]?.move ?? from + square);
  } else {
    hand = { view, from: isOwn && square !== from ? square : undefined };
  }
  redraw();
  if (hand.to) byId("promotion-0").focus();
}

/**
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawPromotions(board, { play }) {
  if (!hand.to) return null;
  const choices = movesTo(board, hand.to).map(({ move, becomes }, index) =>
    button(
      {
        id: `promotion-${index}`,
        "aria-label": becomes && title(becomes.name),
        click: () => play(move),
      },
      becomes ? drawPiece(becomes) : move,
    ),
  );
  return h("div", { class: "promotions", role: "group", "aria-label": "Promote to" }, choices);
}

/** @param {Piece} piece */
function drawPiece({ name, player, letter, glyph }) {
  return h("span", {
    class: classes("piece", COLOURS[player], !glyph && "token"),
    title: title(name),
    "data-glyph": glyph ? glyph + AS_TEXT : letter,
  });
}

/**
 * The legal moves of the piece in hand to `square`.
 * @param {ChessBoard} board
 * @param {string} square
 */
function movesTo(board, square) {
  const { from } = hand;
  return from ? board.moves.filter(({ move }) => move.startsWith(from + square)) : [];
}

/**
 * @param {string | null | undefined} move
 * @param {string} square
 */
function touches(move, square) {
  return Boolean(move?.startsWith(square) || move?.startsWith(square, square.length));
}
