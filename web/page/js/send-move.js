// The dialog that gives a game's link, to send to the next player.

/** @import { View } from "./types.js" */

import { byId, dialogById, fill, typedById } from "./dom.js";
import { isExported } from "./engine.js";
import { copyLink } from "./sharing.js";
import { reason } from "./words.js";

const dialog = dialogById("send");
const field = typedById("game-link", HTMLInputElement);
/** @type {(() => void) | null} */
let takeSeat = null;

/**
 * @param {string} link
 * @param {View} view
 * @param {(() => void) | null} playHere Lets the player to move do so in this browser, if they are away.
 */
export function openSend(link, { players, mover }, playHere) {
  const next = playHere && mover !== null ? players[mover].name : null;
  takeSeat = playHere;
  field.value = new URL(link, location.href).href;
  fill(
    "send-to",
    next
      ? `Send this link to ${next}, who opens it, moves, and sends one back.`
      : "This link holds the game as it stands.",
  );
  fill("take-seat", `Play for ${next} here`);
  fill("send-note");
  byId("take-seat").hidden = next === null;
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
  takeSeat?.();
});
