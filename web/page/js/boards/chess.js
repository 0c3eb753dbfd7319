// The chess board. A move is made by picking something up, and putting it down on a square.

/** @import { ChessBoard, Drawing, Scene, View } from "../types.js" */

import { button, byId, classes, h } from "../dom.js";
import { title } from "../words.js";
import { COLOURS, contents, drawPiece, pieceName } from "./chess-pieces.js";
import { moveButtons } from "./plain.js";

/** What a neutral piece's move has as its `from`. */
const NEUTRAL = "@";

/**
 * The move being made. It has a `to` only while one of several moves there is to be chosen.
 * @type {{ view?: View, from?: string, to?: string }}
 */
let hand = {};
/** The one square that Tab stops at; the arrow keys move it. */
let cursor = "";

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
  const [files, ranks] = [board.files.length, board.ranks.length];
  const chess = h(
    "div",
    { class: "chess", style: `--files: ${files}; --ranks: ${ranks}` },
    h("div", { class: "beside" }, drawSide(board, 1 - near, scene)),
    h(
      "div",
      { class: "squares", role: "group", "aria-label": "Board" },
      drawSquares(board, near === 1, scene),
      drawChoices(board, scene),
    ),
    h("div", { class: "beside near" }, drawSide(board, near, scene), drawButtons(board, scene)),
  );
  return { stage: [chess] };
}

/**
 * @param {ChessBoard} board
 * @param {boolean} isTurned Whether Black's side is the near one.
 * @param {Scene} scene
 */
function drawSquares(board, isTurned, scene) {
  const [width, height] = [board.files.length, board.ranks.length];
  const squares = isTurned ? board.squares.toReversed() : board.squares;
  const hint = board.moves.find(({ move }) => move === scene.hinted);
  const tabStop = squares.find(({ name }) => name === cursor) ?? squares[width * (height - 1)];
  /** @type {Record<string, number>} */
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };

  return squares.map((square, place) => {
    const { name, piece } = square;
    const [row, column] = [Math.floor(place / width), place % width];
    const [file, rank] = isTurned ? [width - 1 - column, row] : [column, height - 1 - row];
    const isTarget = movesTo(board, name).length > 0;
    const { drawn, words } = contents(board, square);
    return button(
      {
        id: `square-${name}`,
        class: classes(
          "square",
          (file + rank) % 2 === 0 && "dark",
          square.hole && "hole",
          isTarget && "target",
          square.last && "last",
          (name === hint?.from || name === hint?.to) && "hinted",
        ),
        tabindex: square === tabStop ? 0 : -1,
        "aria-label": `${name}, ${words}${isTarget ? ", a legal move" : ""}`,
        "aria-pressed": name === hand.from,
        "data-rank": column === 0 && board.ranks[rank],
        "data-file": row === height - 1 && board.files[file],
        click: () => {
          cursor = name;
          if (scene.live) touch(board, name, piece?.player === scene.view.mover, scene);
        },
        keydown: (/** @type {KeyboardEvent} */ event) => {
          const next = squares[place + arrows[event.key]];
          if (!next) return;
          event.preventDefault();
          cursor = next.name;
          scene.redraw();
          byId(`square-${cursor}`).focus();
        },
      },
      drawn,
    );
  });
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
  const hint = board.moves.find(({ move }) => move === hinted);
  const pocket = board.pockets?.[seat].map(({ name, piece, count }) =>
    button(
      {
        id: `pocket-${seat}-${piece.letter}`,
        class: classes(isMover && name === hint?.from && "hinted"),
        "aria-label": `${title(pieceName(piece))}, ${count} in the pocket`,
        "aria-pressed": isMover && name === hand.from,
        "aria-disabled": !(live && isMover),
        click: () => live && isMover && touch(board, name, true, scene),
      },
      drawPiece(piece),
      count > 1 && h("span", { class: "badge", "data-text": count }),
    ),
  );
  const words = [view.players[seat].name, title(COLOURS[seat]), ...board.notes[seat]];
  if (isMover && isNeutralDue(board)) words.push(`place the ${board.neutral.name}`);
  return [
    h("p", { class: classes("nameplate", isMover && "mover") }, words.join(" · ")),
    pocket && h("div", { class: "pocket" }, pocket),
  ];
}

/**
 * Passes and claims, and a way to pick up a neutral piece.
 * @param {ChessBoard} board
 * @param {Scene} scene
 */
function drawButtons(board, scene) {
  const words = board.moves.filter(({ to }) => !to).map(({ move }) => ({ move, label: move }));
  const moves = [...words, ...board.claims].map((each) => ({ ...each, label: title(each.label) }));
  const buttons = moveButtons(moves, scene);
  const placings = board.moves.filter(({ from }) => from === NEUTRAL);
  if (scene.live && placings.length > 0 && !isNeutralDue(board)) {
    const attributes = {
      id: "place-neutral",
      class: classes(placings.some(({ move }) => move === scene.hinted) && "hinted"),
      "aria-pressed": hand.from === NEUTRAL,
      click: () => touch(board, NEUTRAL, true, scene),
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
function touch(board, place, isOwn, { view, play, redraw }) {
  const [{ from }, moves] = [hand, movesTo(board, place)];
  const mayPickUp = isOwn || board.moves.some((move) => move.from === place);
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
