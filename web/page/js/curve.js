// How a game changes with one of its numbers, drawn under that number's rule.

/** @import { Variant } from "./types.js" */

import { byId, h, waiting } from "./dom.js";
import { Connection } from "./engine.js";
import { reason } from "./words.js";

const line = new Connection();
/** There is one curve at a time, and this holds it. */
let shown = h("div");

/**
 * Shows a parameter's curve, or hides it if it is showing.
 * @param {Variant} variant
 * @param {string} parameter As `rule.name`.
 * @param {string} ruleId The id of the element to show it in.
 */
export async function toggleCurve(variant, parameter, ruleId) {
  const wasShown = shown.isConnected && shown.dataset.parameter === parameter;
  hideCurve();
  if (wasShown) return;
  const attributes = { class: "curve", role: "status", "data-parameter": parameter };
  const own = (shown = h("div", attributes, waiting("Trying other values…")));
  byId(ruleId).append(own);
  try {
    const { plot, sentences } = await line.ask("curve", { variant, parameter });
    // The library has escaped every name in the plot.
    const { body } = new DOMParser().parseFromString(plot ?? "", "text/html");
    own.replaceChildren(...body.children, h("p", {}, sentences.join(" ").replaceAll("`", "")));
  } catch (error) {
    own.replaceChildren(h("p", { class: "note" }, reason(error)));
  }
  own.scrollIntoView({ block: "nearest" });
}

/** A curve holds only for the rules that it was drawn for. */
export function hideCurve() {
  line.interrupt();
  shown.remove();
}
