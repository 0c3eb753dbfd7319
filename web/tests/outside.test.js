/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { onBothHosts } from "./harness.js";

/**
 * The record has buttons of the same names.
 * @param {Visitor} visitor
 * @param {number} count
 */
async function take(visitor, count) {
  await visitor.page
    .locator("#stage")
    .getByRole("button", { name: String(count), exact: true })
    .click();
  await visitor.settled();
}

onBothHosts(
  "another crate",
  (test) => {
    test("its rule is offered, explained and played", async (visitor) => {
      await visitor.open();
      await visitor.press("House rules");
      await visitor.page.getByRole("switch", { name: "Low roll" }).click();
      await visitor.press("Play these rules");
      await visitor.page.getByRole("rowheader", { name: "Low roll" }).waitFor();
      await visitor.newGame({ position: "-/11223/2" });
      await visitor.fillBox("Low roll");
      assert.deepEqual(await visitor.row("Total"), ["17"]);
      await visitor.press("Rules");
      const entry = visitor.page.locator(".entry", { hasText: "Low roll" });
      assert.match(await entry.innerText(), /best 17\s+No die shows more than <three>\./);
      assert.equal(await entry.getByRole("img").getAttribute("aria-label"), "1 1 2 3 3");
    });

    test("its chess rule has a hole, a pass and a wall", async (visitor) => {
      await visitor.open("#v=1&set=chess&with=siege");
      await visitor.newGame({ players: ["North", "South"] });
      assert.equal(await visitor.button("d4, a hole").count(), 1);
      await visitor.press("Pass");
      await visitor.press("Place the siege");
      await visitor.click("#square-e5");
      assert.deepEqual(await visitor.moves(), ["pass", "@e5"]);
      assert.equal(await visitor.button("e5, siege").count(), 1);
    });

    test("its game is played with a picture and buttons", async (visitor) => {
      await visitor.open();
      await visitor.click("#game-countdown");
      await visitor.titled("Countdown");
      await visitor.newGame({ players: ["North", "South"] });
      await visitor.press("Hint");
      assert.equal(await visitor.text(".hints li"), "2 100%");
      assert.match(await visitor.text(".meaning"), /as an estimate/);
      await take(visitor, 2);
      assert.equal(await visitor.text(".picture"), "3/1");
      await take(visitor, 1);
      await take(visitor, 2);
      assert.equal(await visitor.status(), "North wins");
    });

    test("a game that draws its own board is played on it", async (visitor) => {
      await visitor.open();
      await visitor.click("#game-nim");
      await visitor.titled("Nim");
      await visitor.newGame({ players: ["North", "South"], position: "5/1" });
      const matches = visitor.page.locator(".drawn [data-move]");
      assert.equal(await matches.count(), 5);
      assert.equal(await visitor.page.locator(".drawn [role=button]").count(), 3);
      await visitor.press("Hint");
      await visitor.page.locator('.drawn .hinted[data-move="1"]').waitFor();
      await take(visitor, 2);
      assert.equal(await matches.count(), 3);
      await visitor.button("3").press("Enter");
      await visitor.page.getByText("South wins").waitFor();
    });
  },
  "OUTSIDE_",
);
