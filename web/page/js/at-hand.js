// The editor's reference: the functions that a script of one role defines, and those that it can
// call.

/** @import { RoleGuide, Signature } from "./types.js" */

import { h } from "./dom.js";

/** @param {RoleGuide} role */
export function drawAtHand({ text, methods, types }) {
  return [
    h("p", {}, withCode(text)),
    drawList(
      methods.map((method) => ({
        ...method,
        text: method.required ? method.text : `${method.text} It may be left out.`,
      })),
    ),
    ...types.map((type, index) =>
      h(
        "details",
        { open: index === 0 },
        h("summary", {}, type.name),
        h("p", { class: "faint" }, withCode(type.text)),
        drawList(type.functions),
      ),
    ),
  ];
}

/** @param {Signature[]} functions */
function drawList(functions) {
  return h(
    "dl",
    {},
    ...functions.map(({ signature, text }) => [
      h("dt", {}, h("code", {}, signature)),
      h("dd", {}, withCode(text)),
    ]),
  );
}

/**
 * Text in which code stands between backticks.
 * @param {string} text
 */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
