// The dialog in which pieces are put on a board by hand.

/** @import { Arranged, ChessBoard, Piece, RuleBook, View } from "./types.js" */

import { ask } from "./ask.js";
import { drawPiece, pieceName } from "./boards/chess-pieces.js";
import { drawSquares, squareUnder } from "./boards/chess-squares.js";
import { draggable } from "./boards/drag.js";
import { button, byId, closing, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { piecesOn, takesAnyBoard } from "./starting-board.js";
import { reason, title } from "./words.js";

const dialog = dialogById("set-up");
const mirror = typedById("mirror", HTMLInputElement);
const turn = typedById("first-to-move", HTMLSelectElement);
/** @type {{ book: RuleBook, position: string | null, accept: (arranged: Arranged) => Promise<void> }} */
let task;
/** @type {ChessBoard} */
let board;
/** @type {Piece | null} What a touch puts on a square. */
let brush = null;

/**
 * Resolves when the dialog closes.
 * @param {RuleBook} book
 * @param {View | null} from A position to change. Without one, it is the rules' own start.
 * @param {string | null} rule The rule of the piece that is selected at first.
 * @param {typeof task.accept} accept If it throws, the dialog stays open and says why.
 */
export async function setUp(book, from, rule, accept) {
  const start = from?.layout ?? book.guide?.start;
  if (start?.kind !== "chess") return;
  task = { book, position: from?.position ?? null, accept };
  show(start);
  brush = book.guide?.pieces?.find((piece) => piece.rule === rule)?.sides[0] ?? null;
  mirror.checked = from === null;
  byId("fixed-start").hidden = from !== null || takesAnyBoard(book);
  byId("first-to-move-row").hidden = from === null;
  fill(
    "first-to-move",
    book.sides.map((side, seat) => h("option", { selected: seat === from?.mover }, side)),
  );
  fill("set-up-title", brush ? `Place the ${brush.name}` : "Set up the board");
  draw();
  dialog.showModal();
  await closing(dialog);
}

/** @param {ChessBoard} start */
function show(start) {
  const squares = start.squares.map((square) => ({
    ...square,
    marks: "",
    last: false,
    check: false,
  }));
  board = { ...start, squares };
}

function draw() {
  const pieces = task.book.guide?.pieces ?? [];
  const palette = [0, 1].map((side) =>
    h(
      "div",
      {},
      pieces.map(({ sides }) => drawBrush(sides[side])),
    ),
  );
  fill("palette", palette);
  byId("eraser").ariaPressed = String(brush === null);
  const squares = drawSquares(board, "place", false, ({ name, piece }) => ({
    click: () => put(name, isSame(piece, brush) ? null : brush),
    pointerdown: piece && dragOf(piece, name),
  }));
  fill("set-up-board", squares);
  fill("set-up-note", missingRoyals());
}

/** A warning, if a side has lost the piece that can be put in check. */
function missingRoyals() {
  const { pieces = [], start } = task.book.guide ?? {};
  const royals = pieces.filter(({ royal }) => royal).flatMap(({ sides }) => sides);
  /** @type {(on: ChessBoard | undefined, royal: Piece) => boolean} */
  const stands = (on, royal) => on?.squares.some(({ piece }) => isSame(piece, royal)) ?? false;
  const missing = royals.filter((royal) => stands(start, royal) && !stands(board, royal));
  if (missing.length === 0) return false;
  const sides = missing.map(({ player }) => task.book.sides[player]).join(" and ");
  return `${sides} ${missing.length > 1 ? "have" : "has"} no ${missing[0].name}.`;
}

/** @param {Piece} piece */
function drawBrush(piece) {
  const attributes = {
    id: `brush-${piece.player}-${piece.letter}`,
    "aria-label": title(pieceName(piece)),
    "aria-pressed": isSame(piece, brush),
    pointerdown: dragOf(piece, null),
    click: () => {
      brush = piece;
      draw();
    },
  };
  return button(attributes, drawPiece(piece));
}

/**
 * A piece that is dragged off the board is taken away.
 * @param {Piece} piece
 * @param {string | null} from
 */
function dragOf(piece, from) {
  return draggable((under) => {
    const to = squareUnder(under);
    if (from) put(from, null);
    if (to) put(to, piece);
  });
}

/**
 * @param {Piece | null} one
 * @param {Piece | null} other
 */
function isSame(one, other) {
  return one?.letter === other?.letter && one?.player === other?.player;
}

/**
 * @param {string} name
 * @param {Piece | null} piece
 */
function put(name, piece) {
  const width = board.files.length;
  const place = board.squares.findIndex((it) => it.name === name);
  const across = (board.ranks.length - 1 - Math.floor(place / width)) * width + (place % width);
  const rival = piece && { ...piece, player: 1 - piece.player };
  if (mirror.checked) putAt(across, rival);
  putAt(place, piece);
  draw();
}

/**
 * @param {number} place
 * @param {Piece | null} piece
 */
function putAt(place, piece) {
  const square = board.squares[place];
  if (!square.hole && !square.neutral) square.piece = piece;
}

async function finish() {
  const { book, position, accept } = task;
  const pieces = piecesOn(board);
  // The library refuses such a position, but rules may start that way on purpose.
  const warning = position === null && missingRoyals();
  if (warning && (await ask(`${warning} Play without?`, "Play without")) === null) return;
  try {
    const wanted = { pieces, turn: position === null ? 0 : turn.selectedIndex };
    await accept(await engine.ask("arrange", { variant: book.variant, position, board: wanted }));
    dialog.close();
  } catch (error) {
    fill("set-up-note", reason(error));
  }
}

byId("eraser").addEventListener("click", () => {
  brush = null;
  draw();
});
byId("clear-board").addEventListener("click", () => {
  board.squares.forEach((_, place) => putAt(place, null));
  draw();
});
byId("start-board").addEventListener("click", () => {
  show(task.book.guide?.start ?? board);
  draw();
});
byId("use-board").addEventListener("click", finish);
