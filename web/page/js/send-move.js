// The dialog that gives a game's link, to send to the next player.

/** @import { KeptGame } from "./kept-game.js" */

import { byId, dialogById, fill, typedById } from "./dom.js";
import { isExported } from "./engine.js";
import { readGameLink } from "./link.js";
import { copyLink } from "./sharing.js";
import { reason } from "./words.js";

const dialog = dialogById("send");
const field = typedById("game-link", HTMLInputElement);
let moveSeat = () => {};

/**
 * @param {string} link
 * @param {KeptGame} game
 * @param {() => void} onMoveSeat
 */
export function openSend(link, { view, isWaiting, mayMoveSeat }, onMoveSeat) {
  const next = view.players[view.mover ?? 0].name;
  moveSeat = onMoveSeat;
  field.value = new URL(link, location.href).href;
  fill(
    "send-to",
    isWaiting
      ? `Send this link to ${next}, who opens it, moves, and sends one back.`
      : "This link holds the game as it stands.",
    readGameLink(link)?.offersDraw && " It offers a draw.",
  );
  fill("take-seat", isWaiting ? `Play for ${next} here` : `Let ${next} play elsewhere`);
  fill("send-note");
  byId("take-seat").hidden = !mayMoveSeat;
  byId("share-game-link").hidden = !("share" in navigator);
  byId("only-here").hidden = isExported;
  dialog.showModal();
  byId("copy-game-link").focus();
}

byId("copy-game-link").addEventListener("click", async () =>
  fill("send-note", await copyLink(field).catch(reason)),
);
// Closing the system's own dialog is reported as an error.
byId("share-game-link").addEventListener("click", () =>
  navigator.share({ url: field.value }).catch(() => {}),
);
byId("take-seat").addEventListener("click", () => {
  dialog.close();
  moveSeat();
});
