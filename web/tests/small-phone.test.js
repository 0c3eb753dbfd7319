// A screen 360 pixels wide cuts nothing off, with its keyboard closed or open.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { ALL_EVEN, edit, write } from "./author.js";
import { PAIR, PUBLISHED, SMALL_PHONE, onBothHosts } from "./harness.js";
import { withoutForecasts } from "./trouble.js";

/** What is left of the screen above a keyboard. */
const ABOVE_THE_KEYBOARD = { width: 360, height: 290 };

/**
 * Those of these elements whose text does not fit them.
 * @param {Visitor} visitor
 * @param {string} selector
 */
async function cutOff({ page }, selector) {
  await page.locator(selector).first().waitFor();
  return page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2,
        )
        .map((it) => it.textContent),
    );
}

/**
 * Focuses a control as a phone does, and checks that nothing covers it.
 * @param {Visitor} visitor
 * @param {string} selector
 */
async function assertReachable({ page }, selector) {
  const isOnTop = await page
    .locator(selector)
    .first()
    .evaluate((control) => {
      control.focus();
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const middle = (Math.max(y, 0) + Math.min(y + height, innerHeight)) / 2;
      return control.contains(document.elementFromPoint(x + width / 2, middle));
    });
  assert.ok(isOnTop, `${selector} is covered`);
}

onBothHosts("a small phone", (test) => {
  test(
    "a tie, a long ending and two moves' captures can be read",
    async (visitor) => {
      await visitor.open("#v=1&set=tenpin&frames.count=1");
      await visitor.newGame({ players: ["North-north-east", "South-south-west", "East"] });
      await visitor.type("72 72 72");
      assert.deepEqual(await cutOff(visitor, "#status"), []);
      await visitor.open("#v=1&set=chess");
      await visitor.newGame({ players: PAIR, position: "k7/8/8/8/8/8/1p6/K7 w - - 0 1" });
      await visitor.touch("a1 b2");
      assert.deepEqual(await cutOff(visitor, "#status, #notice"), []);
      await visitor.open("#v=1&set=oware");
      await visitor.newGame({ players: PAIR, position: "1,1,1,4,4,3,0,1,1,1,4,4,3,0/1" });
      for (const bin of [5, 12]) await visitor.click(`#bin-${bin}`);
      assert.match(await visitor.text("#notice"), /Captures.*Captures/);
      assert.deepEqual(await cutOff(visitor, "#notice, #notice p"), []);
    },
    SMALL_PHONE,
  );

  test(
    "a handicap, five-pin's marks and both Toguz stores can be seen",
    async (visitor) => {
      await visitor.open("#v=1&set=five-pin&with=handicap&handicap.pins=120");
      await visitor.newGame({ players: ["North-north-east"] });
      await visitor.type("10 3 - 2 11 2 - - 13 ");
      assert.equal((await visitor.texts(".marks b")).length, 9);
      assert.deepEqual(await cutOff(visitor, ".extras, .marks > *"), []);
      await visitor.open("#v=1&set=toguz-kumalak");
      const { y, height } = await visitor.box(".store");
      assert.ok(y + height <= SMALL_PHONE.viewport.height, `the store ends at ${y + height}`);
    },
    SMALL_PHONE,
  );

  test(
    "with the keyboard open, each field and its button can be reached",
    async (visitor) => {
      await withoutForecasts(visitor);
      await visitor.open("#v=1&set=yahtzee");
      await visitor.newGame({ players: PAIR, realDice: true });
      await visitor.page.setViewportSize(ABOVE_THE_KEYBOARD);
      for (const box of ["ones", "chance", "twos"])
        await assertReachable(visitor, `#points-0-${box}`);
      for (const [opener, ...controls] of [
        ["New game", "#name-0", "#seed", "#start"],
        ["All games", "#find-set", "#sets a"],
        ["North", "#answer", "#ask-yes"],
        ["House rules", "#find-rule", "#value-full-house-points", "#set-name", "#play-rules"],
      ]) {
        await visitor.press(opener);
        for (const control of controls) await assertReachable(visitor, control);
        await visitor.key("Escape");
      }
      await visitor.press("House rules");
      await edit(visitor, "Write a rule");
      assert.equal(await write(visitor, ALL_EVEN), "The rule works.");
      for (const control of ["#rule-name", "#code", "#add-rule"])
        await assertReachable(visitor, control);
    },
    { ...PUBLISHED, viewport: SMALL_PHONE.viewport },
  );
});
