// After a game, the review of its choices.

/** @import { Connection } from "./engine.js" */
/** @import { View } from "./types.js" */

import { drawReview } from "./advice.js";
import { byId, fill, waiting } from "./dom.js";
import { drawError } from "./notice.js";

/** @type {View | null} */
let reviewed = null;

/**
 * @param {View | null} view With none, the review is hidden.
 * @param {Connection} connection
 */
export async function showReview(view, connection) {
  reviewed = view;
  byId("review-panel").hidden = view === null;
  if (!view) return;
  fill("review", waiting("Going over your choices…"));
  const drawn = await connection.ask("review", { save: view.save }).then(
    (mistakes) => drawReview(mistakes, view),
    (error) => drawError(error, () => showReview(view, connection)),
  );
  if (view === reviewed) fill("review", drawn);
}
