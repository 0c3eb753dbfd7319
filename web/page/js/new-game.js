// The dialog that seats the players.

/** @import { Table } from "./table.js" */
/** @import { Player } from "./types.js" */
/** @typedef {Player & { numbers: string[] }} Seat */

import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { engine } from "./engine.js";
import { enqueue } from "./input.js";
import { keepingFocus } from "./keyboard.js";
import { drawNumbers, noNumbers, numbersOf, withNumbers } from "./player-numbers.js";
import {
  withDefaultNames,
  randomSeed,
  repeatedName,
  withoutDefaultNames,
  usualPlayers,
} from "./players.js";
import { setUp } from "./set-up.js";
import { label } from "./shelf.js";
import { remember } from "./storage.js";
import { reason } from "./words.js";

/** More would not fit on a score card. */
const MAX_PLAYERS = 6;

const dialog = dialogById("new-game");
const seed = typedById("seed", HTMLInputElement);
const position = typedById("position", HTMLInputElement);
const realDice = typedById("real-dice", HTMLInputElement);
/** @type {Table} */
let table;
/** @type {Seat[]} */
let players;
/** @type {string[][]} The numbers that the rules list for seats that are empty. */
let unseated;

/** @param {Table} current */
export function openNewGame(current) {
  table = current;
  const { book, view } = table;
  const hasPieces = view?.layout.kind === "chess";
  const last = withoutDefaultNames(view?.players ?? usualPlayers(book));
  const numbers = numbersOf(book, last.length);
  players = last.map((player, seat) => ({ ...player, numbers: numbers[seat] }));
  unseated = numbers.slice(last.length);
  seed.value = "";
  position.value = view?.set_up ?? "";
  realDice.checked = view?.real_dice ?? false;
  byId("real-dice-row").hidden = !book.rolls;
  byId("open-set-up").hidden = !hasPieces;
  fill("position-name", hasPieces ? "Position, as a FEN" : "Position, as the command writes it");
  const isKept = view && label(book.variant, view).stage !== "unplayed";
  fill("new-game-note", isKept && h("span", { class: "faint" }, "This game stays on the shelf."));
  drawSeats();
  showPosition();
  dialog.showModal();
}

function drawSeats() {
  keepingFocus(() => {
    fill("seats", players.map(drawSeat));
    showNames();
    byId("add-player").hidden = players.length >= Math.min(table.book.players.end, MAX_PLAYERS);
  }, byId("start"));
}

function showNames() {
  withDefaultNames(players.map(({ level }) => ({ name: "", level }))).forEach(({ name }, seat) => {
    typedById(`name-${seat}`, HTMLInputElement).placeholder = name;
  });
}

function showPosition() {
  for (const id of ["study", "usual-start"]) {
    typedById(id, HTMLButtonElement).disabled = position.value.trim() === "";
  }
}

/**
 * @param {Seat} player
 * @param {number} seat
 */
function drawSeat(player, seat) {
  const { levels, sides } = table.book;
  /** @type {HTMLInputElement} */
  const name = h("input", {
    id: `name-${seat}`,
    type: "text",
    value: player.name,
    maxlength: 40,
    "aria-label": `Name of player ${seat + 1}`,
    input: () => (player.name = name.value),
  });
  /** @type {HTMLSelectElement} */
  const kind = h(
    "select",
    {
      "aria-label": `Who plays as player ${seat + 1}`,
      change: () => {
        player.level = kind.value ? Number(kind.value) : undefined;
        showNames();
      },
    },
    h("option", { value: "" }, "Person"),
    levels.map((level) =>
      h("option", { value: level, selected: level === player.level }, levelName(level)),
    ),
  );
  const leave = () => {
    players.splice(seat, 1);
    drawSeats();
  };
  const remove = { class: "close", "aria-label": `Remove player ${seat + 1}`, "data-once": true };
  return h(
    "div",
    { class: "seat" },
    h("span", { class: "faint" }, sides[seat] ?? seat + 1),
    name,
    kind,
    players.length > table.book.players.start && button({ ...remove, click: leave }, "×"),
    drawNumbers(table.book, player.numbers, seat),
  );
}

/** @param {number} level */
function levelName(level) {
  if (level === 0) return "Computer, random";
  const isPerfect = table.book.reviews && level === table.book.levels.at(-1);
  return isPerfect ? "Computer, at its best" : `Computer, level ${level}`;
}

/** @param {Player[]} seated */
function setupOf(seated) {
  return {
    players: withDefaultNames(seated),
    seed: seed.value.trim() || randomSeed(),
    position: position.value.trim() || null,
    real_dice: realDice.checked,
  };
}

/** @param {boolean} isStudy Whether a person is to move for every side. */
function start(isStudy) {
  const setup = setupOf(isStudy ? players.map(({ name }) => ({ name })) : players);
  enqueue(async () => {
    if (!dialog.open) return;
    try {
      const fault = repeatedName(players);
      if (fault) throw new Error(fault);
      const numbers = [...players.map(({ numbers }) => numbers), ...unseated];
      await table.start(setup, await withNumbers(table.book, numbers));
      if (!isStudy) remember("seats", { key: table.book.game, players: setup.players });
      dialog.close();
    } catch (error) {
      fill("new-game-note", reason(error));
    }
  });
}

/** The board begins as the position in the field, or else as the one on the table. */
async function setUpPosition() {
  const { book, view } = table;
  /** @param {string | null} text */
  const begin = (text) =>
    engine.ask("start", { variant: book.variant, ...setupOf(players), position: text });
  try {
    const from = await begin(position.value.trim() || (view?.position ?? null));
    await setUp(book, from, null, async (arranged) => {
      await begin(arranged.position);
      position.value = arranged.position;
      showPosition();
    });
  } catch (error) {
    fill("new-game-note", reason(error));
  }
}

byId("add-player").addEventListener("click", () => {
  players.push({ name: "", numbers: unseated.shift() ?? noNumbers(table.book) });
  drawSeats();
});
position.addEventListener("input", showPosition);
byId("usual-start").addEventListener("click", () => {
  position.value = "";
  showPosition();
});
byId("open-set-up").addEventListener("click", setUpPosition);
byId("study").addEventListener("click", () => start(true));
byId("new-game-form").addEventListener("submit", (event) => {
  event.preventDefault();
  start(false);
});
