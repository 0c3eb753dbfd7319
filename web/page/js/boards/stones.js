// The stones in a bin, and the animation of a move, one stone at a time.

/** @import { MancalaTrace } from "../types.js" */

import { h } from "../dom.js";

/** More would only hide each other; the number is always there. */
const MAX_DRAWN = 24;
/** Each stone turns by this from the last, as seeds do in a sunflower, so that none overlap. */
const GOLDEN_ANGLE = 137.5;
const STONE_MS = 200;
/** Picking up a pit's stones, or capturing them, takes as long as sowing this many stones. */
const HANDFUL = 2.5;
/** A long move is sped up to fit in this time. */
const LONGEST_MS = 5000;

/** @param {number} stones */
export function drawStones(stones) {
  const count = Math.min(stones, MAX_DRAWN);
  const drawn = Array.from({ length: count }, (_, index) => {
    const out = count === 1 ? 0 : Math.sqrt((index + 0.5) / Math.max(count, 9));
    return h("i", { style: `--turn: ${index * GOLDEN_ANGLE}deg; --out: ${out}` });
  });
  return h("span", { class: "stones" }, h("span", { class: "heap" }, drawn), h("b", {}, stones));
}

/**
 * Puts the board back as it was, and makes the move again. It stops if the board is redrawn.
 * @param {MancalaTrace} trace
 * @param {number[]} after What each bin holds in the end.
 * @param {HTMLElement[]} bins
 */
export async function sow({ before, steps }, after, bins) {
  const held = [...before];
  const board = bins[0].parentElement;
  /** @type {(stones: number, bin: number) => void} */
  const show = (stones, bin) => bins[bin].querySelector(".stones")?.replaceWith(drawStones(stones));
  const length = (/** @type {(typeof steps)[number]} */ { from }) => (from === null ? 1 : HANDFUL);
  const unit = Math.min(STONE_MS, LONGEST_MS / steps.reduce((sum, step) => sum + length(step), 0));
  board?.classList.add("sowing");
  held.forEach(show);
  for (const step of steps) {
    const { from, to, stones } = step;
    if (from !== null) {
      held[from] -= stones;
      show(held[from], from);
    }
    if (to !== null) {
      held[to] += stones;
      show(held[to], to);
    }
    const touched = [from, to].flatMap((bin) => (bin === null ? [] : bins[bin]));
    const look = touched.length > 1 ? "capturing" : "touched";
    for (const bin of touched) bin.classList.add(look);
    await new Promise((resolve) => setTimeout(resolve, unit * length(step)));
    if (!board?.isConnected) return;
    for (const bin of touched) bin.classList.remove(look);
  }
  after.forEach(show);
  board?.classList.remove("sowing");
}
