// Parameters that have a number for each player, such as a handicap. The page shows each number
// beside its player's name.

/** @import { RuleBook, Variant } from "./types.js" */

import { h } from "./dom.js";
import { engine } from "./engine.js";
import { title } from "./words.js";

/** @param {RuleBook} book */
function parametersOf({ rules }) {
  return rules.flatMap(({ id, parameters }) =>
    parameters
      .filter(({ is_by_player }) => is_by_player)
      .map(({ name, value }) => ({
        parameter: `${id}.${name}`,
        label: title(`${id} ${name}`),
        numbers: String(value).split(","),
      })),
  );
}

/**
 * Each player's number for each such parameter, as text. The rules may list more players than play.
 * @param {RuleBook} book
 * @param {number} players
 */
export function numbersOf(book, players) {
  const parameters = parametersOf(book);
  const length = Math.max(players, ...parameters.map(({ numbers }) => numbers.length));
  return Array.from({ length }, (_, seat) => parameters.map(({ numbers }) => numbers[seat] || "0"));
}

/** @param {RuleBook} book */
export function noNumbers(book) {
  return parametersOf(book).map(() => "0");
}

/**
 * A field for each of a player's `numbers`, which changes them as it is typed in.
 * @param {RuleBook} book
 * @param {string[]} numbers
 * @param {number} seat
 */
export function drawNumbers(book, numbers, seat) {
  return parametersOf(book).map(({ label }, index) => {
    /** @type {HTMLInputElement} */
    const field = h("input", {
      type: "number",
      value: numbers[index],
      "aria-label": `${label} of player ${seat + 1}`,
      input: () => (numbers[index] = field.value || "0"),
    });
    return h("label", { class: "number" }, label, field);
  });
}

/**
 * The rules with these numbers.
 * @param {RuleBook} book
 * @param {string[][]} players Each one's numbers, in order of play.
 * @returns {Promise<Variant>}
 */
export async function withNumbers(book, players) {
  let { variant } = book;
  for (const [index, { parameter, numbers }] of parametersOf(book).entries()) {
    const [old, value] = [numbers, players.map((own) => own[index])].map(
      (list) => list.join().replace(/(,0)+$/, "") || "0",
    );
    if (value === old) continue;
    ({ variant } = await engine.ask("rules", { variant, change: { parameter, value } }));
  }
  return variant;
}
