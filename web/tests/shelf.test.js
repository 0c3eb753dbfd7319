// What people make has an identity: it changes when it is saved over, and goes when it is deleted.

import assert from "node:assert/strict";
import { ALL_EVEN, add, begin, write } from "./author.js";
import { MAIN, onBothHosts } from "./harness.js";
import { Visitor } from "./visitor.js";

const TENPIN = "#v=1&set=tenpin";
const LUNCH = "Tenpin, with house rules: Frames count 5, not 10";

/**
 * Names some rules, plays them, and changes them.
 * @param {Visitor} visitor
 * @param {string} frames
 */
async function changeLunch(visitor, frames) {
  await visitor.open(TENPIN);
  await visitor.press("House rules");
  await visitor.enter("Name", "Lunch");
  await visitor.enter("Frames count", "5");
  await visitor.press("Play these rules");
  await visitor.titled("Lunch");
  await visitor.press("House rules");
  await visitor.enter("Frames count", frames);
}

/** @param {Visitor} visitor */
async function lunch(visitor) {
  await visitor.open("#v=1&set=duckpin");
  await visitor.pick("Lunch");
  return visitor.text("#description");
}

/** @param {Visitor} visitor */
async function secondTab({ page, url }) {
  const other = new Visitor(await page.context().newPage(), url);
  await other.open(TENPIN);
  return other;
}

onBothHosts("the shelf", (test) => {
  test("named rules stay as they are when their changes are switched back", async (visitor) => {
    await changeLunch(visitor, "10");
    await visitor.press("Play these rules");
    await visitor.decide("Just play");
    await visitor.titled("Tenpin");
    assert.equal(await lunch(visitor), LUNCH);
  });

  test("changes that are downloaded and then discarded are not kept", async (visitor) => {
    await changeLunch(visitor, "3");
    await visitor.download("Download file");
    await visitor.key("Escape");
    await visitor.press("House rules");
    await visitor.press("Discard them");
    assert.equal(await lunch(visitor), LUNCH);
  });

  test("Save changes named rules, and an older game does not bring them back", async (visitor) => {
    await changeLunch(visitor, "3");
    await visitor.press("Save");
    await visitor.reload();
    assert.deepEqual(await visitor.shelved(), { "House rules": ["Lunch"] });
    assert.equal(await lunch(visitor), LUNCH.replace("5", "3"));
  });

  test("rules that are named and then reset are on the shelf", async (visitor) => {
    await visitor.open(TENPIN);
    await visitor.press("House rules");
    await visitor.enter("Frames count", "5");
    await visitor.enter("Name", "Lunch");
    await visitor.press("Reset");
    assert.equal(await lunch(visitor), LUNCH);
  });

  test("entries of one name are told apart, and a deletion is undone", async (visitor) => {
    for (const frames of [3, 4]) await visitor.open(`${TENPIN}&name=Lunch&frames.count=${frames}`);
    await visitor.press("Shelf");
    await visitor.press("Delete Lunch (2)");
    await visitor.page.locator("#shelf-note").getByText("Undo").click();
    await visitor.press("Delete Lunch (2)");
    await visitor.reload();
    assert.deepEqual((await visitor.shelved())["House rules"], ["Lunch"]);
    await visitor.press("Shelf");
    await visitor.press("Restore Lunch");
    await visitor.button(/^Lunch \(2\) Tenpin, frames count 4/).waitFor();
  });

  test(
    "the whole shelf is downloaded, and opened beside what another browser has",
    async (visitor, invite) => {
      await begin(visitor, "yacht&name=Sunday");
      await write(visitor, ALL_EVEN);
      await add(visitor);
      await visitor.open(`${TENPIN}&frames.count=1`);
      await visitor.type("72");
      await visitor.press("Shelf");
      const file = await visitor.download("Download the shelf");
      const other = await invite();
      await other.open(TENPIN);
      await other.type("X");
      for (const note of [/^Added to the shelf: 3/, /already/]) {
        await other.openFile(file);
        assert.match(await other.text("#shelf-note"), note);
        await other.key("Escape");
      }
      assert.deepEqual(await other.shelved(), {
        "Games in progress": ["Tenpin"],
        "House rules": ["Sunday"],
        "Written rules": ["My rule"],
        "Finished games": ["Tenpin"],
      });
      await other.fromShelf(/Game over with 9/);
      assert.equal(await other.text("#high-score"), "High score 9 · Player 1");
    },
    MAIN,
  );

  test("the browser is asked to keep the shelf, once there is something on it", async (visitor) => {
    await visitor.page.addInitScript(() => {
      const persist = async () => Boolean((document.body.dataset.asked = "yes"));
      Object.defineProperty(navigator, "storage", { value: { persist } });
    });
    await visitor.open(TENPIN);
    assert.equal(await visitor.page.getAttribute("body", "data-asked"), null);
    await visitor.type("X");
    assert.equal(await visitor.page.getAttribute("body", "data-asked"), "yes");
  });

  test(
    "each tab comes back to its own game of one set",
    async (visitor) => {
      await visitor.open(TENPIN);
      await visitor.type("X");
      const other = await secondTab(visitor);
      await other.newGame();
      await other.type("7");
      await visitor.reload();
      assert.deepEqual(await visitor.texts(".marks b"), ["X"]);
      await other.reload();
      assert.deepEqual(await other.texts(".marks b"), ["7"]);
    },
    MAIN,
  );

  test("a game that another tab has deleted comes back only when asked", async (visitor) => {
    await visitor.open(TENPIN);
    await visitor.type("X");
    const other = await secondTab(visitor);
    await other.press("Shelf");
    await other.press("Delete Tenpin");
    await visitor.page.getByText("deleted in another tab").waitFor();
    await visitor.type("7");
    assert.equal((await visitor.shelved())["Games in progress"], undefined);
    await visitor.press("Restore it");
    await visitor.type("7");
    assert.deepEqual(await visitor.moves(), ["10", "7"]);
  });
});
