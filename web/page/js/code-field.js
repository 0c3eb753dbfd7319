// A text area for code, with numbered lines of which one may be marked.

import { byId, fill, h, typedById } from "./dom.js";

export const code = typedById("code", HTMLTextAreaElement);
/** @type {number | null} */
let marked = null;

/** @param {number | null} line Counted from 1. */
export function markLine(line) {
  marked = line;
  const count = code.value.split("\n").length;
  // The field grows with its text, so the numbers beside it never scroll.
  code.rows = count + 1;
  fill(
    "line-numbers",
    Array.from({ length: count }, (_, index) =>
      h("span", { class: index + 1 === line ? "faulty" : null }, index + 1),
    ),
  );
}

/** @param {number} line */
export function goToLine(line) {
  const lines = code.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  code.focus({ preventScroll: true });
  code.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  byId("line-numbers").children[line - 1]?.scrollIntoView({ block: "center" });
}

/**
 * Puts `text` in place of the selection, as if it were typed, so that it can be undone.
 * @param {string} text
 */
export function type(text) {
  code.focus({ preventScroll: true });
  if (document.execCommand("insertText", false, text)) return;
  code.setRangeText(text, code.selectionStart, code.selectionEnd, "end");
  code.dispatchEvent(new Event("input"));
}

code.addEventListener("input", () => markLine(marked));
code.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = code.value.slice(0, code.selectionStart).split("\n").at(-1) ?? "";
  event.preventDefault();
  type(`\n${line.match(/^ */)?.[0]}${line.endsWith("{") ? "    " : ""}`);
});
