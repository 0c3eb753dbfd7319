// Keeps the board that house rules start from in step with their pieces.

/** @import { ChessBoard, Piece, RuleBook } from "./types.js" */

import { engine } from "./engine.js";
import { unchanged } from "./link.js";

/**
 * The piece that a switch stands for, if it is one.
 * @param {RuleBook} book
 * @param {string} key
 */
export function pieceOf({ rules, guide }, key) {
  const id = rules.find((rule) => rule.switch === key)?.id;
  return guide?.pieces?.find(({ rule }) => rule === id);
}

/**
 * A warning for each piece that was added, and that the game does not start with.
 * @param {RuleBook} book
 */
export function unplacedPieces(book) {
  const added = book.variant.with.flatMap((key) => pieceOf(book, key) ?? []);
  return added
    .filter(({ placed }) => !placed)
    .map(({ sides }) => `The ${sides[0].name} is not on the board.`);
}

/**
 * Whether the set's own setup rule can take a board that is made by hand.
 * @param {RuleBook} book
 */
export function takesAnyBoard({ rules, guide }) {
  return rules.some((rule) => rule.on && rule.switch === guide?.setup?.rule);
}

/**
 * @param {RuleBook} book
 * @param {string} placement
 */
export async function startingFrom(book, placement) {
  const { setup } = book.guide ?? {};
  if (!setup) return book;
  const { variant } = takesAnyBoard(book)
    ? book
    : await engine.ask("rules", { variant: book.variant, change: { rule: setup.rule, on: true } });
  return engine.ask("rules", { variant, change: { parameter: setup.parameter, value: placement } });
}

/**
 * Takes an added piece off the starting board, and puts back what the original set has on its
 * squares.
 * @param {RuleBook} book
 * @param {string} key The piece's switch.
 */
export async function takeOffStartingBoard(book, key) {
  const piece = pieceOf(book, key);
  const { start, setup } = book.guide ?? {};
  if (!piece?.placed || !start || !setup || !book.variant.with.includes(key)) return book;
  const original = await engine.ask("rules", { variant: unchanged(book.variant.set) });
  const usual = piecesOn(original.guide?.start ?? start);
  const { letter } = piece.sides[0];
  // It took the place of another piece with its letter, which comes back to the same squares.
  if (Object.values(usual).some((other) => other?.letter === letter)) return book;
  const pieces = piecesOn(start);
  for (const square in pieces)
    if (pieces[square]?.letter === letter) pieces[square] = usual[square] ?? null;
  const [restored, asItWas] = await Promise.all(
    [pieces, usual].map((pieces) =>
      engine.ask("arrange", { variant: book.variant, position: null, board: { pieces, turn: 0 } }),
    ),
  );
  if (restored.placement !== asItWas.placement || takesAnyBoard(original))
    return startingFrom(book, restored.placement);
  return engine.ask("rules", { variant: book.variant, change: { rule: setup.rule, on: false } });
}

/**
 * @param {ChessBoard} board
 * @returns {Record<string, Piece | null>}
 */
export function piecesOn({ squares }) {
  return Object.fromEntries(squares.map(({ name, piece }) => [name, piece]));
}
