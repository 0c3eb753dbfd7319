// The chess board. A move is made by picking something up, and putting it down on a square.

/** @import { ChessBoard, ChessTrace, Drawing, Move, Scene, View } from "../types.js" */

import { ask } from "../ask.js";
import { button, byId, classes, h } from "../dom.js";
import { title } from "../words.js";
import { COLOURS, drawPiece, pieceName } from "./chess-pieces.js";
import { drawSquares, squareUnder } from "./chess-squares.js";
import { draggable } from "./drag.js";
import { drawName } from "./name.js";
import { moveButtons } from "./plain.js";

/** What a neutral piece's move has as its `from`. */
const NEUTRAL = "@";
const SLIDE_MS = 220;

/**
 * The move being made. It has a `to` only while one of several moves there is to be chosen.
 * @type {{ view?: View, from?: string, to?: string }}
 */
let hand = {};
/** A piece that was dragged to its square need not slide there. */
let wasDragged = false;

/**
 * @param {ChessBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawChess(board, scene) {
  const { view, live } = scene;
  if (hand.view !== view) hand = { view };
  if (live && isNeutralDue(board)) hand.from = NEUTRAL;
  const near = view.players[0].level !== undefined && view.players[1].level === undefined ? 1 : 0;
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
    h("div", { class: "beside" }, drawSide(board, 1 - near, scene)),
    squares,
    h("div", { class: "beside near" }, drawSide(board, near, scene), drawButtons(board, scene)),
  );
  return {
    stage: [chess],
    help: "Drag a piece, or touch it and then a square.",
    spoken: board.squares.some(({ check }) => check) ? "Check" : "",
    readKey: (key) => key === "Escape" && putDown(scene),
    actOut: () => slide(trace),
  };
}

/**
 * @param {ChessBoard} board
 * @param {boolean} isTurned
 * @param {Scene} scene
 */
function drawPlayingSquares(board, isTurned, scene) {
  const hint = board.moves.find(({ move }) => move === scene.hinted?.move);
  return drawSquares(board, "square", isTurned, ({ name, piece }) => {
    const [isOwn, isTarget] = [piece?.player === scene.view.mover, movesTo(board, name).length > 0];
    const mayDrag = scene.live && (isOwn || board.moves.some(({ from }) => from === name));
    return {
      class: classes(
        isTarget && "target",
        mayDrag && "movable",
        (name === hint?.from || name === hint?.to) && "hinted",
      ),
      remark: isTarget && "a legal move",
      "aria-pressed": name === hand.from,
      click: () => scene.live && touch(board, name, isOwn, scene),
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
    hand = { view: scene.view, from: to ? from : undefined };
    if (to) touch(board, to, false, scene, true);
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
  const { view, live, hinted } = scene;
  const isMover = seat === view.mover;
  const hint = board.moves.find(({ move }) => move === hinted?.move);
  const pocket = board.pockets?.[seat].map(({ name, piece, count }) =>
    button(
      {
        id: `pocket-${seat}-${piece.letter}`,
        class: classes(live && isMover && "movable", isMover && name === hint?.from && "hinted"),
        "aria-label": `${title(pieceName(piece))}, ${count} in the pocket`,
        "aria-pressed": isMover && name === hand.from,
        "aria-disabled": !(live && isMover),
        click: () => live && isMover && touch(board, name, true, scene),
        pointerdown: live && isMover && dragFrom(board, name, scene),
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
 * Passes and claims, and a way to pick up a neutral piece.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawButtons(board, scene) {
  const words = board.moves
    .filter(({ to }) => !to)
    .map(({ move }) => ({ move, label: title(move) }));
  const buttons = moveButtons(words, scene);
  if (!scene.live) return buttons;
  buttons.append(...board.claims.map((claim) => drawClaim(claim, scene)));
  const placings = board.moves.filter(({ from }) => from === NEUTRAL);
  if (placings.length > 0 && !isNeutralDue(board)) {
    const attributes = {
      id: "place-neutral",
      class: classes(placings.some(({ move }) => move === scene.hinted?.move) && "hinted"),
      "aria-pressed": hand.from === NEUTRAL,
      click: () => touch(board, NEUTRAL, true, scene),
    };
    buttons.prepend(button(attributes, `Place the ${board.neutral.name}`));
  }
  return buttons;
}

/**
 * @param {Move} claim
 * @param {Scene} scene
 */
function drawClaim({ move, label }, { play }) {
  const click = async () => {
    if ((await ask(`End the game by ${title(label).toLowerCase()}?`, "End the game")) !== null)
      play(move);
  };
  return button({ click }, title(label));
}

/**
 * Picks a piece up, or puts it down. A move that is not legal is still sent, so that the rules
 * can say why not.
 * @param {ChessBoard} board
 * @param {string} place A square, or a piece that is off the board.
 * @param {boolean} isOwn
 * @param {Scene} scene
 */
function touch(board, place, isOwn, { view, play, redraw }, isDrop = false) {
  const [{ from }, moves] = [hand, movesTo(board, place)];
  const mayPickUp = !isDrop && (isOwn || board.moves.some((move) => move.from === place));
  wasDragged = isDrop;
  if (moves.length > 1) {
    hand = { view, from, to: place };
  } else if (moves.length === 1 || (from && (!mayPickUp || isNeutralDue(board)))) {
    hand = { view };
    play(moves[0]?.move ?? from + place);
  } else {
    hand = { view, from: mayPickUp && place !== from ? place : undefined };
  }
  redraw();
  if (hand.to) byId("promotion-0").focus();
}

/**
 * Returns whether anything was in the hand.
 * @param {Scene} scene
 */
function putDown({ view, redraw }) {
  const { from } = hand;
  if (!from) return false;
  hand = { view };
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
 * The moves that the same two touches could mean: promotions, as a rule.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawChoices(board, { play }) {
  if (!hand.to) return null;
  const moves = movesTo(board, hand.to);
  const arePromotions = new Set(moves.map(({ becomes }) => becomes?.letter)).size === moves.length;
  const choices = moves.map(({ move, becomes }, index) => {
    const piece = arePromotions ? becomes : null;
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
  const label = arePromotions ? "Promote to" : "Which move";
  return h("div", { class: "promotions", role: "group", "aria-label": label }, choices);
}

/**
 * The legal moves of the piece in hand to `square`.
 * @param {ChessBoard} board
 * @param {string} square
 */
function movesTo(board, square) {
  return board.moves.filter(({ from, to }) => from === hand.from && to === square);
}

/** @param {ChessBoard} board */
function isNeutralDue({ moves }) {
  return moves.length > 0 && moves.every(({ from }) => from === NEUTRAL);
}
