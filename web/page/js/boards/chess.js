// The chess board. A move is made by picking something up, and putting it down on a square.

/** @import { ChessBoard, ChessTrace, Drawing, Scene, View } from "../types.js" */

import { button, byId, classes, h } from "../dom.js";
import { title } from "../words.js";
import { drawClaims, drawConcessions } from "./chess-claims.js";
import { COLOURS, drawPiece, pieceName } from "./chess-pieces.js";
import { drawSquares, squareUnder } from "./chess-squares.js";
import { draggable } from "./drag.js";
import { drawName } from "./name.js";
import { moveButtons } from "./plain.js";

/** What a neutral piece's move has as its `from`. */
const NEUTRAL = "@";
const SLIDE_MS = 220;

/**
 * The move being made. It has a `to` only while the player must choose among several moves to that
 * square, as in a promotion.
 * @type {{ view?: View, from?: string, to?: string }}
 */
let selection = {};
/** A piece that was dragged to its square need not slide there. */
let wasDragged = false;
/** Whether the board has been turned round from the side that it would be seen from. */
let isTurned = false;

/**
 * @param {ChessBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawChess(board, scene) {
  const { view, isPlayable } = scene;
  if (selection.view !== view) selection = { view };
  if (isPlayable && isNeutralDue(board)) selection.from = NEUTRAL;
  // A person who plays only Black sees the board from Black's side.
  const near = (!scene.isHere(0) && scene.isHere(1)) === isTurned ? 0 : 1;
  const trace = /** @type {ChessTrace | null} */ (view.trace);
  const squares = drawPlayingSquares(board, near === 1, scene);
  squares.append(drawChoices(board, scene) ?? "");
  for (const { square, lost } of trace?.changed ?? []) {
    const mark = h(
      "span",
      { class: classes("blast", scene.isNew && "new") },
      lost && drawPiece(lost),
    );
    squares.querySelector(`[data-square="${CSS.escape(square)}"]`)?.append(mark);
  }
  const chess = h(
    "div",
    { class: classes("chess", board.pockets !== null && "with-pockets") },
    h(
      "div",
      { class: "beside" },
      drawSide(board, 1 - near, scene),
      drawConcessions(board, 1 - near, scene),
    ),
    squares,
    h(
      "div",
      { class: "beside near" },
      drawSide(board, near, scene),
      drawConcessions(board, near, scene),
    ),
    drawButtons(board, scene),
  );
  return {
    stage: [chess],
    help: "Drag a piece, or touch it and then a square.",
    spoken: board.squares.some(({ check }) => check) ? "Check" : "",
    readKey: (key) => key === "Escape" && cancelSelection(scene),
    animateMove: () => slide(trace),
  };
}

/**
 * @param {ChessBoard} board
 * @param {boolean} isFlipped
 * @param {Scene} scene
 */
function drawPlayingSquares(board, isFlipped, scene) {
  const hint = board.moves.find(({ move }) => move === scene.hinted?.move);
  return drawSquares(board, "square", isFlipped, ({ name, piece }) => {
    const isOwn = piece?.player === scene.view.mover;
    const isTarget = movesTo(board, name).length > 0;
    const mayDrag =
      scene.isPlayable && !selection.to && (isOwn || board.moves.some(({ from }) => from === name));
    return {
      class: classes(
        isTarget && "target",
        mayDrag && "movable",
        (name === hint?.from || name === hint?.to) && "hinted",
      ),
      remark: isTarget && "a legal move",
      "aria-pressed": name === selection.from,
      click: () => {
        if (scene.isPlayable) pickUpOrPutDown(board, name, isOwn, scene);
      },
      pointerdown: mayDrag && dragFrom(board, name, scene),
    };
  });
}

/**
 * @param {ChessBoard} board
 * @param {string} from
 * @param {Scene} scene
 */
function dragFrom(board, from, scene) {
  const markTargets = () => {
    for (const square of document.querySelectorAll(".chess [data-square]")) {
      const isTarget = board.moves.some(
        (move) => move.from === from && move.to === squareUnder(square),
      );
      square.classList.toggle("target", isTarget);
    }
  };
  return draggable((under) => {
    const to = squareUnder(under);
    selection = { view: scene.view, from: to ? from : undefined };
    if (to) pickUpOrPutDown(board, to, false, scene, true);
    else scene.redraw();
  }, markTargets);
}

/**
 * A player's name and pocket.
 * @param {ChessBoard} board
 * @param {number} seat
 * @param {Scene} scene
 */
function drawSide(board, seat, scene) {
  const { view, isPlayable, hinted } = scene;
  const isMover = seat === view.mover;
  const hint = board.moves.find(({ move }) => move === hinted?.move);
  const pocket = board.pockets?.[seat].map(({ name, piece, count }) =>
    button(
      {
        id: `pocket-${seat}-${piece.letter}`,
        class: classes(
          isPlayable && isMover && "movable",
          isMover && name === hint?.from && "hinted",
        ),
        "aria-label": `${title(pieceName(piece))}, ${count} in the pocket`,
        "aria-pressed": isMover && name === selection.from,
        "aria-disabled": !(isPlayable && isMover),
        click: () => {
          if (isPlayable && isMover) pickUpOrPutDown(board, name, true, scene);
        },
        pointerdown: isPlayable && isMover && dragFrom(board, name, scene),
      },
      drawPiece(piece),
      count > 1 && h("span", { class: "badge", "data-text": count }),
    ),
  );
  const words = [title(COLOURS[seat]), ...board.notes[seat]];
  if (isMover && isNeutralDue(board)) words.push(`place the ${board.neutral.name}`);
  return [
    h(
      "p",
      { class: classes("nameplate", isMover && "mover") },
      drawName(seat, scene),
      ` · ${words.join(" · ")}`,
    ),
    pocket && h("div", { class: "pocket" }, pocket),
  ];
}

/**
 * Passes and claims, a way to pick up a neutral piece, and one to turn the board.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawButtons(board, scene) {
  const words = board.moves
    .filter(({ to }) => !to)
    .map(({ move }) => ({ move, label: title(move) }));
  const buttons = moveButtons(words, scene);
  const flip = () => {
    isTurned = !isTurned;
    scene.redraw();
  };
  buttons.append(
    ...drawClaims(board, scene),
    button({ id: "flip", click: flip }, "Flip the board"),
  );
  if (!scene.isPlayable) return buttons;
  const placings = board.moves.filter(({ from }) => from === NEUTRAL);
  if (placings.length > 0 && !isNeutralDue(board)) {
    const attributes = {
      id: "place-neutral",
      class: classes(placings.some(({ move }) => move === scene.hinted?.move) && "hinted"),
      "aria-pressed": selection.from === NEUTRAL,
      click: () => pickUpOrPutDown(board, NEUTRAL, true, scene),
    };
    buttons.prepend(button(attributes, `Place the ${board.neutral.name}`));
  }
  return buttons;
}

/**
 * Picks a piece up, or puts it down. A move that is not legal is still sent, so that the rules
 * can say why not.
 * @param {ChessBoard} board
 * @param {string} place A square, or a piece that is off the board.
 * @param {boolean} isOwn
 * @param {Scene} scene
 */
function pickUpOrPutDown(board, place, isOwn, { view, play, redraw }, isDrop = false) {
  const { from } = selection;
  const moves = movesTo(board, place);
  const mayPickUp = !isDrop && (isOwn || board.moves.some((move) => move.from === place));
  wasDragged = isDrop;
  if (selection.to) {
    // A touch outside the chooser only closes it.
    selection = { view };
  } else if (moves.length > 1) {
    selection = { view, from, to: place };
  } else if (moves.length === 1 || (from && (!mayPickUp || isNeutralDue(board)))) {
    selection = { view };
    play(moves[0]?.move ?? from + place);
  } else {
    selection = { view, from: mayPickUp && place !== from ? place : undefined };
  }
  redraw();
  if (selection.to) byId("promotion-0").focus();
}

/**
 * Returns whether anything was selected.
 * @param {Scene} scene
 */
function cancelSelection({ view, redraw }) {
  const { from } = selection;
  if (!from) return false;
  selection = { view };
  redraw();
  document.getElementById(`square-${from}`)?.focus();
  return true;
}

/** @param {ChessTrace | null} trace */
async function slide(trace) {
  const slides = (wasDragged ? [] : (trace?.moved ?? [])).map(({ from, to }) => {
    const [start, end] = [from, to].map((name) => byId(`square-${name}`).getBoundingClientRect());
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
    const piece = byId(`square-${to}`).querySelector(":scope > .piece");
    return piece?.animate({ translate, zIndex: [1, 1] }, { duration: SLIDE_MS, easing: "ease-out" })
      .finished;
  });
  wasDragged = false;
  await Promise.allSettled(slides);
}

/**
 * The moves that the same two clicks could mean. They are usually promotions. A move that
 * changes no piece is shown as the piece that moves.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawChoices(board, { play, view }) {
  if (!selection.to) return null;
  const moves = movesTo(board, selection.to);
  const mover =
    board.squares.find(({ name }) => name === selection.from)?.piece ??
    board.pockets?.[view.mover ?? 0].find(({ name }) => name === selection.from)?.piece;
  const pieces = moves.map(({ becomes, brings }) => brings?.piece ?? becomes ?? mover);
  const arePieces = new Set(pieces.map((piece) => piece?.letter)).size === moves.length;
  const choices = moves.map(({ move }, index) => {
    const piece = arePieces ? pieces[index] : null;
    return button(
      {
        id: `promotion-${index}`,
        value: move,
        "aria-label": piece && title(piece.name),
        click: () => play(move),
      },
      piece ? drawPiece(piece) : move,
    );
  });
  const label = arePieces && moves.every(({ becomes }) => becomes) ? "Promote to" : "Which move";
  return h("div", { class: "promotions", role: "group", "aria-label": label }, choices);
}

/**
 * The legal moves of the selected piece to `square`.
 * @param {ChessBoard} board
 * @param {string} square
 */
function movesTo(board, square) {
  return board.moves.filter(({ from, to }) => from === selection.from && to === square);
}

/** @param {ChessBoard} board */
function isNeutralDue({ moves }) {
  return moves.length > 0 && moves.every(({ from }) => from === NEUTRAL);
}
