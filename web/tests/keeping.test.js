// Nothing is lost: not to another tab, a failed request, a full storage or a new game.

import assert from "node:assert/strict";
import { MAIN, PAIR, onBothHosts } from "./harness.js";
import { causeTrouble } from "./trouble.js";
import { Visitor } from "./visitor.js";

const TENPIN = "#v=1&set=tenpin";

onBothHosts("keeping games", (test) => {
  test("an older tab catches up", async (visitor) => {
    await visitor.open(TENPIN);
    const other = new Visitor(await visitor.page.context().newPage(), visitor.url);
    await other.open(TENPIN);
    await other.type("X7/9-");
    await visitor.page.bringToFront();
    await visitor.page.locator(".pinfall", { hasText: "48" }).waitFor();
    await visitor.click("#pins-3");
    await other.open(TENPIN);
    assert.deepEqual(await other.texts(".marks b"), ["X", "7", "/", "9", "-", "3"]);
  });

  test("a tab that has not been told still writes over nothing", async (visitor) => {
    await visitor.page.addInitScript(() =>
      window.addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await visitor.open(TENPIN);
    const other = new Visitor(await visitor.page.context().newPage(), visitor.url);
    await other.open(TENPIN);
    await other.type("XX");
    await visitor.click("#pins-3");
    assert.deepEqual(await visitor.texts(".marks b"), ["X", "X"]);
  });

  for (const call of ["sets", "rules", "resume"]) {
    test(`a failed \`${call}\` keeps the save, and can be tried again`, async (visitor) => {
      await visitor.open(TENPIN);
      await visitor.type("X7");
      const before = await visitor.moves();
      await causeTrouble(visitor, { failing: [call] });
      await visitor.open(TENPIN);
      assert.deepEqual(await visitor.moves(), before);
      await visitor.press("Try again");
      assert.deepEqual(await visitor.texts(".marks b"), ["X", "7"]);
    });
  }

  test(
    "a failed move, a computer's too, can be tried again",
    async (visitor) => {
      await causeTrouble(visitor, { failing: ["play", "computer"] });
      await visitor.open("#v=1&set=kalah");
      await visitor.click("#bin-0");
      await visitor.press("Try again");
      await visitor.button("Try again").waitFor();
      assert.equal(await visitor.status(), "Computer to play");
      await visitor.press("Try again");
      await visitor.page.getByText("Player 1 to play").waitFor();
    },
    MAIN,
  );

  test("games in progress outlast any number of links", async (visitor) => {
    await visitor.open(TENPIN);
    await visitor.type("X");
    for (let frames = 11; frames < 36; frames++) {
      await visitor.page.evaluate(
        (link) => (location.hash = link),
        `${TENPIN}&frames.count=${frames}`,
      );
      await visitor.page.getByText(`Frames count ${frames},`).waitFor();
      await visitor.settled();
    }
    await visitor.open(TENPIN);
    assert.deepEqual(await visitor.texts(".marks b"), ["X"]);
  });

  test(
    "a new game leaves the old one on the shelf, until it is deleted",
    async (visitor) => {
      await visitor.open(TENPIN);
      await visitor.type("X7");
      await visitor.newGame({ players: PAIR });
      await visitor.press("Shelf");
      await visitor.press(/^Tenpin Player 1: 24/);
      assert.deepEqual(await visitor.texts(".marks b"), ["X", "7"]);
      await visitor.press("Shelf");
      await visitor.press("Delete Tenpin");
      await visitor.page.getByText("A game is kept from its first move").waitFor();
      await visitor.open(TENPIN);
      assert.deepEqual(await visitor.texts(".marks b"), []);
    },
    MAIN,
  );

  test("the controls stay put at the end, and a finished game can be seen again", async (visitor) => {
    await visitor.open(`${TENPIN}&frames.count=1`);
    const undo = await visitor.box("#undo");
    await visitor.type("72");
    assert.deepEqual(await visitor.box("#undo"), undo);
    await visitor.press("Play again");
    await visitor.press("Shelf");
    await visitor.press(/Game over with 9/);
    assert.deepEqual(await visitor.texts(".marks b"), ["7", "2"]);
  });

  test("a score that is taken back is no high score", async (visitor) => {
    await visitor.open(`${TENPIN}&frames.count=1`);
    await visitor.type("33");
    await visitor.press("Play again");
    await visitor.type("72u");
    assert.equal(await visitor.text("#high-score"), "High score 6 · Player 1");
    await visitor.type("1");
    assert.equal(await visitor.text("#high-score"), "High score 8 · Player 1");
  });

  test("two sports with the same rules have a game each, and the same players", async (visitor) => {
    await visitor.open("#v=1&set=candlepin");
    await visitor.newGame({ players: PAIR });
    await visitor.type("7");
    await visitor.pick("Duckpin");
    assert.deepEqual(await visitor.texts(".line h2, .marks b"), PAIR);
    await visitor.type("3");
    await visitor.pick("Candlepin");
    assert.deepEqual(await visitor.texts(".marks b"), ["7"]);
  });

  test("held dice stay as they were left", async (visitor) => {
    await visitor.open();
    await visitor.type("14r");
    await visitor.type("12");
    const tray = async () => [
      await visitor.dice(),
      await visitor.page.locator(".hold").evaluateAll((all) => all.map((die) => die.ariaPressed)),
    ];
    const before = await tray();
    assert.deepEqual(before[1], ["false", "true", "false", "true", "false"]);
    await visitor.pick("Yacht");
    await visitor.open("#v=1&set=yahtzee");
    assert.deepEqual(await tray(), before);
  });

  test("a full storage is told at once, and catches up when there is room", async (visitor) => {
    await visitor.open(TENPIN);
    await visitor.page.evaluate(() => {
      for (let size = 1 << 22, item = 0; size > 0; item++) {
        try {
          localStorage.setItem(`filler ${item}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await visitor.type("X7");
    assert.match(await visitor.text("#unsaved"), /storage is full/);
    await visitor.page.evaluate(() => localStorage.removeItem("filler 0"));
    await visitor.type("2");
    assert.deepEqual(await visitor.texts("#unsaved"), [""]);
    assert.deepEqual(await visitor.moves(), ["10", "7", "2"]);
  });

  test(
    "edits outlast Esc, and named rules stay until they are deleted",
    async (visitor) => {
      await visitor.open(TENPIN);
      await visitor.press("House rules");
      await visitor.enter("Frames count", "5");
      await visitor.enter("Name", "Lunch");
      await visitor.key("Escape");
      await visitor.open(TENPIN);
      await visitor.press("House rules");
      assert.deepEqual(await visitor.texts("#differences li"), ["Frames count 5, not 10"]);
      await visitor.enter("Frames count", "4");
      await visitor.press("Play these rules");
      await visitor.decide("Save and play");
      await visitor.titled("Lunch");
      await visitor.pick("Duckpin");
      assert.deepEqual(await visitor.shelved(), { "House rules": ["Lunch"] });
      await visitor.pick("Lunch");
      assert.equal(
        await visitor.text("#description"),
        "Tenpin, with house rules: Frames count 4, not 10",
      );
      await visitor.press("Shelf");
      await visitor.press("Delete Lunch");
      await visitor.page.getByText("House rules are kept once they have a name").waitFor();
    },
    MAIN,
  );

  test(
    "the exported site works offline, and can be installed",
    async (visitor) => {
      const { page } = visitor;
      await visitor.open(TENPIN);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const tools = await page.context().newCDPSession(page);
      const { errors, data } = await tools.send("Page.getAppManifest");
      assert.deepEqual([errors, JSON.parse(data ?? "").display], [[], "standalone"]);
      await page.context().setOffline(true);
      await visitor.open("#v=1&set=kalah");
      await visitor.click("#bin-0");
      await page.getByText("Player 1 to play").waitFor();
    },
    { onlyOn: "exported", serviceWorkers: "allow" },
  );
});
