// Downloads a forecast as a page of its own, to send to someone.

/** @import { Variant } from "./types.js" */

import { byId, fill } from "./dom.js";
import { Connection } from "./engine.js";
import { download, fileName } from "./sharing.js";
import { reason } from "./words.js";

const line = new Connection();

/**
 * @param {Variant} variant
 * @param {string} noteId The id of the element that says how it is going.
 */
export async function downloadReport(variant, noteId) {
  const button = byId("download-report");
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  fill(noteId, "Making the report, which takes up to half a minute…");
  try {
    const name = `${fileName(variant.name)}.html`;
    download(name, await line.ask("report", { variant }), "text/html");
    fill(noteId, `The report is in ${name}.`);
  } catch (error) {
    fill(noteId, reason(error));
  }
  button.ariaDisabled = "false";
}
