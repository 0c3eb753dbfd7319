// A small dialog that asks for one value, or for a confirmation.

import { byId, closing, dialogById, fill, typedById } from "./dom.js";

const dialog = dialogById("ask");
const field = typedById("answer", HTMLInputElement);

/**
 * Resolves with what was typed, or with null if the player cancelled.
 * @param {string} question
 * @param {string} yes The word on the button.
 * @param {string | number} [value] What the field begins with. Without one, there is no field.
 * @param {Node} [more] Another control, for the caller to read afterwards.
 * @returns {Promise<string | null>}
 */
export async function ask(question, yes, value, more) {
  fill("ask-title", question);
  fill("ask-yes", yes);
  fill("ask-more", more);
  field.hidden = value === undefined;
  field.value = String(value ?? "");
  field.inputMode = typeof value === "number" ? "numeric" : "text";
  dialog.returnValue = "";
  dialog.showModal();
  (field.hidden ? byId("ask-no") : field).focus();
  field.select();
  await closing(dialog);
  return dialog.returnValue ? field.value.trim() : null;
}

byId("ask-no").addEventListener("click", () => dialog.close(""));
