// The dialog that seats the players.

/** @import { Table } from "./table.js" */
/** @import { Player } from "./types.js" */

import { button, byId, dialogById, fill, h, typedById } from "./dom.js";
import { keepingFocus } from "./keyboard.js";
import { person, randomSeed } from "./players.js";
import { reason } from "./words.js";

/** More would not fit on a score card. */
const MOST_PLAYERS = 6;

const dialog = dialogById("new-game");
const seed = typedById("seed", HTMLInputElement);
const position = typedById("position", HTMLInputElement);
/** @type {Table} */
let table;
/** @type {Player[]} */
let players;

/** @param {Table} current */
export function openNewGame(current) {
  table = current;
  players = structuredClone(table.players);
  seed.value = position.value = "";
  fill("new-game-note");
  draw();
  dialog.showModal();
}

function draw() {
  keepingFocus(
    () => {
      fill("seats", players.map(drawSeat));
      byId("add-player").hidden = players.length >= Math.min(table.book.players.end, MOST_PLAYERS);
    },
    seed.form?.querySelector("[type=submit]") ?? dialog,
  );
}

/**
 * @param {Player} player
 * @param {number} seat
 */
function drawSeat(player, seat) {
  /** @type {HTMLInputElement} */
  const name = h("input", {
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
      change: () => (player.level = kind.value ? Number(kind.value) : undefined),
    },
    h("option", { value: "" }, "Person"),
    table.book.levels.map((level) =>
      h("option", { value: level, selected: level === player.level }, levelName(level)),
    ),
  );
  const leave = () => {
    players.splice(seat, 1);
    draw();
  };
  const mayLeave = players.length > table.book.players.start;
  return h(
    "div",
    { class: "seat" },
    name,
    kind,
    mayLeave &&
      button({ class: "close", "aria-label": `Remove player ${seat + 1}`, click: leave }, "×"),
  );
}

/** @param {number} level */
function levelName(level) {
  if (level === 0) return "Computer, random";
  return table.book.reviews ? "Computer, at its best" : `Computer, level ${level}`;
}

byId("add-player").addEventListener("click", () => {
  players.push(person(players.length));
  draw();
});

byId("new-game-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await table.start({
      players: players.map(({ name, level }, seat) => ({
        name: name.trim() || person(seat).name,
        level,
      })),
      seed: seed.value.trim() || randomSeed(),
      position: position.value.trim() || null,
    });
    dialog.close();
  } catch (error) {
    fill("new-game-note", reason(error));
  }
});
