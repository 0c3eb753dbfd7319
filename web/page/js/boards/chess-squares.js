// The squares of a chess board: to play on, to set up, or small, as a picture.

/** @import { Attributes } from "../dom.js" */
/** @import { ChessBoard, ChessSquare } from "../types.js" */

import { button, classes, h } from "../dom.js";
import { rovingFocus } from "../keyboard.js";
import { contents } from "./chess-pieces.js";

/**
 * A button for each square. Tab stops at one, and the arrow keys go on from there.
 * @param {ChessBoard} board
 * @param {string} prefix Of each button's id.
 * @param {boolean} isFlipped Whether Black's side is the near one.
 * @param {(square: ChessSquare) => Attributes} behaviour Its `class` and its `remark` are added to the square's own.
 */
export function drawSquares(board, prefix, isFlipped, behaviour) {
  const width = board.files.length;
  const height = board.ranks.length;
  const squares = isFlipped ? board.squares.toReversed() : board.squares;
  const isFocused = (/** @type {ChessSquare} */ { name }) =>
    document.activeElement?.id === `${prefix}-${name}`;
  const tabStop = squares.find(isFocused) ?? squares[width * (height - 1)];
  const drawn = squares.map((square, place) => {
    const row = Math.floor(place / width);
    const column = place % width;
    const [file, rank] = isFlipped ? [width - 1 - column, row] : [column, height - 1 - row];
    const { drawn, words } = contents(board, square);
    const { class: more, remark, ...attributes } = behaviour(square);
    return button(
      {
        ...attributes,
        id: `${prefix}-${square.name}`,
        class: classes(squareClasses(square, file, rank), typeof more === "string" && more),
        tabindex: square === tabStop ? 0 : -1,
        "aria-label": [square.name, words, square.check && "in check", remark]
          .filter(Boolean)
          .join(", "),
        "data-square": square.name,
        "data-rank": column === 0 && board.ranks[rank],
        "data-file": row === height - 1 && board.files[file],
      },
      drawn,
    );
  });
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
  const keydown = rovingFocus(".square", arrows);
  return h(
    "div",
    { class: "squares", style: sizeOf(board), role: "group", "aria-label": "Board", keydown },
    drawn,
  );
}

/**
 * @param {ChessBoard} board
 * @param {string[]} targets The squares to put a dot on.
 */
export function smallBoard(board, targets = []) {
  const width = board.files.length;
  const drawn = board.squares.map((square, place) => {
    const own = squareClasses(
      square,
      place % width,
      board.ranks.length - 1 - Math.floor(place / width),
    );
    return h(
      "span",
      { class: classes(own, targets.includes(square.name) && "target") },
      contents(board, square).drawn,
    );
  });
  const pieces = board.squares
    .filter(({ piece }) => piece)
    .map((it) => `${contents(board, it).words} on ${it.name}`);
  const words = [...pieces, targets.length > 0 && `it can go to ${targets.join(" ")}`]
    .filter(Boolean)
    .join(", ");
  return h(
    "div",
    {
      class: "squares small",
      style: sizeOf(board),
      role: "img",
      "aria-label": words || "An empty board",
    },
    drawn,
  );
}

/** @param {Element | null} element */
export function squareUnder(element) {
  return element?.closest("[data-square]")?.getAttribute("data-square") ?? null;
}

/**
 * @param {ChessSquare} square
 * @param {number} file
 * @param {number} rank
 */
function squareClasses({ hole, last, check }, file, rank) {
  return (
    classes(
      "square",
      (file + rank) % 2 === 0 && "dark",
      hole && "hole",
      last && "last",
      check && "check",
    ) ?? ""
  );
}

/** @param {ChessBoard} board */
function sizeOf({ files, ranks }) {
  return `--files: ${files.length}; --ranks: ${ranks.length}`;
}
