// A small dialog that asks for one value, or for a decision.

import { byId, closing, dialogById, fill, typedById } from "./dom.js";

const dialog = dialogById("ask");
const field = typedById("answer", HTMLInputElement);
/** @type {((typed: string) => string | false) | undefined} */
let findFault;

/**
 * Resolves with what was typed, or with null if the player cancelled.
 * @param {string} question
 * @param {string} yes The word on the button.
 * @param {object} [options]
 * @param {string | number} [options.value] What the field begins with. Without one, there is no field.
 * @param {Node[]} [options.more] Other controls, for the caller to read afterwards.
 * @param {typeof findFault} [options.check] Says why an answer will not do.
 * @param {string} [options.other] The words on a second button, for `choose`.
 * @returns {Promise<string | null>}
 */
export async function ask(question, yes, { value, more = [], check, other } = {}) {
  fill("ask-title", question);
  fill("ask-yes", yes);
  fill("ask-other", other ?? "No");
  fill("ask-more", more);
  fill("ask-note");
  findFault = check;
  byId("ask-other").hidden = other === undefined;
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

/**
 * Resolves with whether the answer was `yes` and not `other`, or with null if the player cancelled.
 * @param {string} question
 * @param {string} yes
 * @param {string} other
 */
export async function choose(question, yes, other) {
  return (await ask(question, yes, { other })) === null ? null : dialog.returnValue === "yes";
}

dialog.addEventListener("submit", (event) => {
  const fault = findFault?.(field.value.trim());
  if (fault) event.preventDefault();
  fill("ask-note", fault);
});
byId("ask-other").addEventListener("click", () => dialog.close("other"));
byId("ask-no").addEventListener("click", () => dialog.close(""));
