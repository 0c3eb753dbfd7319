// Every built-in set is played to its end, by pressing what the page offers.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAIR, command, onBothHosts } from "./harness.js";

/**
 * Runs in the page, since a game may take a thousand presses. It captures and claims a draw when it
 * can, which keeps chess short.
 */
async function playToTheEnd() {
  let seed = 1;
  /** @param {string} selector */
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
  /** @param {HTMLElement[]} choices */
  const any = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const moveAPiece = () => {
    const untried = new Set(all(".movable").map(({ id }) => id));
    while (all(".target").length === 0 && untried.size > 0) {
      const piece = any(all(".movable").filter(({ id }) => untried.has(id)));
      untried.delete(piece.id);
      if (piece.ariaPressed === "false") piece.click();
    }
    (
      any(all(".target:has(> .piece)")) ??
      any(all(".target")) ??
      any(all(".chess .moves button"))
    ).click();
    all("#promotion-0").at(0)?.click();
  };
  for (let moves = 0; moves < 3000 && all("#again").length === 0; moves++) {
    if (all(".chess").length > 0) moveAPiece();
    else
      (
        any(all(".offer, :is(.keypad button, .bin)[aria-disabled=false]")) ?? all("#roll")[0]
      ).click();
    while (all("#table[aria-busy=true]").length > 0) await pause();
  }
}

/** @type {{ sets: { name: string }[] }} */
const { sets } = command("list");

onBothHosts("every set", (test) => {
  for (const { name } of sets) {
    test(`${name} is played to its end`, async (visitor) => {
      await visitor.open(`#v=1&set=${name}`);
      await visitor.newGame({ players: PAIR });
      await visitor.page.evaluate(playToTheEnd);
      const save = join(tmpdir(), `houserules-${process.pid}.json`);
      writeFileSync(save, JSON.parse(await visitor.stored()).games[0].save);
      const { over, winners } = command("replay", name, "--file", save);
      const result = ["A draw", `${PAIR[winners[0] - 1]} wins`, "North and South tie"][
        winners.length
      ];
      assert.ok(over && (await visitor.status()).startsWith(result), await visitor.status());
    });
  }
});
