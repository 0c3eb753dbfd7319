// A board that its game has drawn as an image, in which the parts that name a move are buttons.

/** @import { Drawing, Scene, SvgBoard } from "../types.js" */

import { h } from "../dom.js";
import { drawPlain, moveButtons } from "./plain.js";

/**
 * @param {SvgBoard} board
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawSvg(board, scene) {
  const file = new DOMParser().parseFromString(board.svg, "image/svg+xml");
  const image = file.documentElement;
  if (!(image instanceof SVGSVGElement) || file.querySelector("parsererror")) {
    return drawPlain(board, scene);
  }
  const parts = [...image.querySelectorAll("[data-move]")];
  const undrawn = [];
  for (const { move, label } of board.moves) {
    const own = parts.filter((part) => part.getAttribute("data-move") === move);
    if (own.length === 0) undrawn.push({ move, label });
    if (scene.isPlayable) own.forEach((part) => makeButton(part, move, label, scene));
  }
  const frame = h("div", { class: "drawn", role: "group", "aria-label": board.picture }, image);
  return { stage: [frame, moveButtons(undrawn, scene)] };
}

/**
 * @param {Element} part
 * @param {string} move
 * @param {string} label
 * @param {Scene} scene
 */
function makeButton(part, move, label, { hinted, play }) {
  part.setAttribute("role", "button");
  part.setAttribute("tabindex", "0");
  part.setAttribute("aria-label", label);
  part.classList.toggle("hinted", move === hinted?.move);
  part.addEventListener("click", () => play(move));
  part.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    play(move);
  });
}
