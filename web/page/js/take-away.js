// The dialog in which a game is copied or downloaded.

/** @import { RuleBook, View } from "./types.js" */
/** @typedef {{ name: string, about: string, extension: string, copy: string, file?: string }} Format */

import { bowlingRows } from "./boards/bowling-sheet.js";
import { cardRows } from "./boards/card-rows.js";
import { button, described, dialogById, fill, h, waiting } from "./dom.js";
import { engine } from "./engine.js";
import { drawError } from "./notice.js";
import { copy, download, fileName } from "./sharing.js";
import { nameOf, reason } from "./words.js";

/** Without it, some spreadsheets misread any name that is not ASCII. */
const BYTE_ORDER_MARK = "\ufeff";

const dialog = dialogById("take-away");

/**
 * Every text is fetched beforehand, since a browser copies only straight after a click.
 * @param {RuleBook} book
 * @param {View} game
 * @param {View} shown The position on the board, which may be an earlier one.
 */
export async function openTakeAway(book, game, shown) {
  fill("formats", waiting("Writing it down…"));
  fill("take-away-note");
  if (!dialog.open) dialog.showModal();
  try {
    const stem = fileName(nameOf(book.variant));
    const rows = (await formatsOf(book, game, shown)).map((format) => drawFormat(format, stem));
    fill("formats", h("ul", { class: "kept" }, rows));
  } catch (error) {
    fill(
      "formats",
      drawError(error, () => openTakeAway(book, game, shown)),
    );
  }
}

/**
 * @param {RuleBook} book
 * @param {View} game
 * @param {View} shown
 */
async function formatsOf({ records, variant }, game, shown) {
  const { save } = game;
  const csv = await engine.ask("csv", { rows: rowsOf(game) });
  const resuming = `houserules play ${variant.set} --save FILE`;
  /** @type {Format[]} */
  const formats = [
    {
      name: "Saved game",
      about: `The shelf opens it, and so does: ${resuming}`,
      extension: "json",
      copy: save,
    },
    {
      name: "CSV",
      about: "For a spreadsheet.",
      extension: "csv",
      copy: csv,
      file: BYTE_ORDER_MARK + csv,
    },
  ];
  if (game.layout.kind === "chess") {
    formats.unshift({
      name: "FEN",
      about: "The position on the board.",
      extension: "fen",
      copy: shown.position,
    });
  }
  if (records) {
    const [copy, file] = await Promise.all(
      [false, true].map((whole) => engine.ask("record", { save, whole })),
    );
    formats.unshift({
      name: records.toUpperCase(),
      about: "The moves, for other programs.",
      extension: records,
      copy,
      file,
    });
  }
  return formats;
}

/**
 * The score sheet, or else the moves.
 * @param {View} view
 */
function rowsOf(view) {
  const { layout, record, players } = view;
  if (layout.kind === "dice") return cardRows(layout, view);
  if (layout.kind === "bowling") return bowlingRows(layout, view);
  const moves = record.map(({ number, player, words }) => [number, players[player].name, words]);
  return [["Number", "Player", "Move"], ...moves];
}

/**
 * @param {Format} format
 * @param {string} stem
 */
function drawFormat(format, stem) {
  const { name, about, extension, file = format.copy } = format;
  const toClipboard = () =>
    copy(format.copy).then(
      () => fill("take-away-note", `The ${name} is copied.`),
      (error) => fill("take-away-note", reason(error)),
    );
  const toFile = () => download(`${stem}.${extension}`, file, "application/octet-stream");
  return h(
    "li",
    {},
    h("p", {}, described(name, about)),
    button({ "aria-label": `Copy ${name}`, click: toClipboard }, "Copy"),
    button({ "aria-label": `Download ${name}`, click: toFile }, "Download"),
  );
}
