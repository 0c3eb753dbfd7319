// A drawn die.

import { classes, h } from "../dom.js";

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
  [0, 2, 3, 4, 5, 6, 8],
  [0, 1, 2, 3, 5, 6, 7, 8],
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
];

/** @param {number} face A die that is not rolled has 0. */
export function die(face, isHeld = false) {
  const pips = (PIPS[face - 1] ?? []).map((place) =>
    h("i", { style: `grid-area: ${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` }),
  );
  return h("span", { class: classes("die", isHeld && "held", face === 0 && "blank") }, pips);
}

/**
 * @param {number[]} faces
 * @param {number[]} kept
 */
export function smallDice(faces, kept = []) {
  const held = placesOf(faces, kept);
  const dice = faces.map((face, place) => die(face, held.has(place)));
  return h("span", { class: "small-dice", role: "img", "aria-label": faces.join(" ") }, dice);
}

/**
 * The places of the `wanted` dice among `faces`, as far as they are there.
 * @param {number[]} faces
 * @param {number[]} wanted
 * @param {Iterable<number>} favoured Places to take first.
 */
export function placesOf(faces, wanted, favoured = []) {
  const places = [...favoured, ...faces.keys()];
  /** @type {Set<number>} */
  const picked = new Set();
  for (const face of wanted) {
    const place = places.find((place) => faces[place] === face && !picked.has(place));
    if (place !== undefined) picked.add(place);
  }
  return picked;
}
