// The page does what was meant, however slow or quick the hand.

import assert from "node:assert/strict";
import { DESKTOP, MAIN, PAIR, PHONE, onBothHosts } from "./harness.js";
import { causeTrouble } from "./trouble.js";

const FOUR = ["North", "East", "South", "West"];
const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

onBothHosts("presses", (test) => {
  test("a double click rolls once", async (visitor) => {
    await visitor.open();
    await visitor.page.mouse.dblclick(...(await visitor.box("#roll")).middle, { delay: 80 });
    await visitor.settled();
    assert.equal(await visitor.text("#roll-count"), "Roll 2 of 3");
  });

  test(
    "a double tap rolls once, and fills one box under a hint",
    async (visitor) => {
      const { page } = visitor;
      /** @param {string} selector */
      const doubleTap = async (selector) => {
        const { middle } = await visitor.box(selector);
        await Promise.all(
          [0, 150].map((pause) =>
            page.waitForTimeout(pause).then(() => page.touchscreen.tap(...middle)),
          ),
        );
        await visitor.settled();
      };
      await visitor.open("#v=1&set=yacht");
      const card = await visitor.box(".score-card");
      await doubleTap("#roll");
      assert.equal(await visitor.text("#roll-count"), "Roll 2 of 3");
      await visitor.key("h");
      await visitor.text(".hints");
      assert.deepEqual(await visitor.box(".score-card"), card);
      await doubleTap("#box-twos");
      assert.equal(await page.locator(".offer").count(), 11);
      assert.deepEqual(await visitor.box(".score-card"), card);
    },
    PHONE,
  );

  for (const [set, line, marks] of [
    ["five-pin", "13 2 10 3 2 15", "13 / 10 3 2 X"],
    ["tenpin", "10 1 - 7109 X7/9-", "X 1 - 7 1 - 9 X 7 / 9 -"],
    ["tenpin", "171", "1 7 1"],
  ]) {
    test(
      `${line} is typed into ${set}, though each answer is late`,
      async (visitor) => {
        await causeTrouble(visitor, { lateMs: 100 });
        await visitor.open(`#v=1&set=${set}`);
        await visitor.type(line);
        await visitor.page
          .locator(".marks b")
          .nth(marks.split(" ").length - 1)
          .waitFor();
        assert.equal((await visitor.texts(".marks b")).join(" "), marks);
      },
      MAIN,
    );
  }

  test("quick taps on the keypad all count, and a space after one presses nothing", async (visitor) => {
    await causeTrouble(visitor, { lateMs: 150 });
    await visitor.open("#v=1&set=tenpin");
    for (const pins of [10, 10, 3])
      await visitor.page.mouse.click(...(await visitor.box(`#pins-${pins}`)).middle);
    await visitor.type("4 5");
    assert.deepEqual(await visitor.texts(".marks b"), ["X", "X", "3", "4", "5"]);
  });

  test("an impossible ball is told why not", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.type("78");
    assert.match(await visitor.text(".refusal"), /3/);
    assert.deepEqual(await visitor.texts(".marks b"), ["7"]);
  });

  test(
    "whatever uses the rules stops at a bad value",
    async (visitor) => {
      await visitor.open();
      await visitor.press("House rules");
      const field = visitor.page.getByLabel("Full house points");
      await visitor.typeIn("Full house points", "-5");
      for (const name of ["Play these rules", "Copy link", "Download file"]) {
        await visitor.press(name);
        assert.match(await visitor.text("#house-rules-note"), /“Full house points” .*-5/);
        assert.equal(await field.and(visitor.page.locator("[aria-invalid=true]:focus")).count(), 1);
      }
      await visitor.typeIn("Full house points", "30");
      await visitor.press("Play these rules");
      await visitor.page
        .locator("#description")
        .getByText("Full house points 30, not 25")
        .waitFor();
    },
    MAIN,
  );

  for (const delay of [100, 900]) {
    test(
      `a press of ${delay} ms, straight after typing a value, copies the link`,
      async (visitor) => {
        await visitor.open();
        await visitor.press("House rules");
        await visitor.page.getByLabel("Full house points").fill("30");
        await visitor.button("Copy link").click({ delay });
        await visitor.page.getByText("The link is copied.").waitFor();
        assert.match(
          await visitor.page.evaluate(() => navigator.clipboard.readText()),
          /points=30$/,
        );
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    );
  }

  test("a hint that arrives in mid-press does not swallow the click", async (visitor) => {
    await causeTrouble(visitor, { lateMs: 300 });
    await visitor.open("#v=1&set=tenpin");
    await visitor.press("Hint");
    await visitor.page.locator("#pins-7").click({ delay: 900 });
    await visitor.page.locator(".marks b").waitFor();
  });

  test("names follow the seats, which say who is White", async (visitor) => {
    const { page } = visitor;
    await visitor.open("#v=1&set=chess");
    await visitor.press("New game");
    assert.deepEqual(await visitor.texts(".seat > span"), ["White", "Black"]);
    await page.getByLabel("Who plays as player 1").selectOption("Computer, random");
    await page.getByLabel("Who plays as player 2").selectOption("Person");
    await visitor.press("Start");
    assert.deepEqual(await visitor.texts(".nameplate"), ["Computer · White", "Player 2 · Black"]);
  });

  test("a seat that is removed and added has a name of its own", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.newGame({ players: ["", "", "", ""] });
    await visitor.press("New game");
    for (const name of ["Remove player 3", "Add a player", "Start"]) await visitor.press(name);
    assert.deepEqual(
      await visitor.texts(".line h2"),
      [1, 2, 3, 4].map((seat) => `Player ${seat}`),
    );
  });

  test("a FEN with the computer to move waits, and is still in its field", async (visitor) => {
    await visitor.open("#v=1&set=chess");
    await visitor.newGame({
      players: PAIR,
      computers: { 1: "Computer, random" },
      position: AFTER_E4,
    });
    await visitor.press("Let it move");
    await visitor.page.getByText("North to play").waitFor();
    await visitor.press("Undo");
    await visitor.button("Let it move").waitFor();
    await visitor.press("New game");
    assert.equal(await visitor.page.getByLabel("as a FEN").inputValue(), AFTER_E4);
    await visitor.press("Study");
    await visitor.touch("c7 c5");
    assert.deepEqual(await visitor.moves(), ["c7c5"]);
  });

  test(
    "a set is found by a search, and then keys go to the game",
    async (visitor) => {
      await visitor.open();
      await visitor.press("All games");
      await visitor.page.getByLabel("Find a game").fill("ten-pin");
      await visitor.key("Enter");
      await visitor.titled("Tenpin");
      await visitor.type("7h");
      await visitor.text(".hints");
      assert.deepEqual(await visitor.texts(".marks b"), ["7"]);
    },
    MAIN,
  );

  test("Back closes a dialog", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.pick("Kalah");
    await visitor.press("New game");
    await visitor.page.goBack();
    await visitor.titled("Tenpin");
    assert.equal(await visitor.page.locator("dialog[open]").count(), 0);
  });

  test("Reset gives back the usual name", async (visitor) => {
    await visitor.open("#v=1&set=tenpin&name=Lunch&frames.count=5");
    await visitor.press("House rules");
    await visitor.press("Reset");
    await visitor.press("Play these rules");
    await visitor.titled("Tenpin");
    assert.equal(new URL(visitor.page.url()).hash, "#v=1&set=tenpin");
  });

  for (const [screen, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(
      `four bowlers and the keypad, or the names and the totals, fit a ${screen}`,
      async (visitor) => {
        /** @param {string} selector */
        const assertInSight = async (selector) => {
          const { y, height } = await visitor.box(selector);
          assert.ok(y >= 0 && y + height <= options.viewport.height + 1, `${selector} is at ${y}`);
        };
        await visitor.open("#v=1&set=tenpin");
        await visitor.newGame({ players: FOUR });
        for (const part of [".keypad", ".line:last-child"]) await assertInSight(part);
        await visitor.open("#v=1&set=maxi-yatzy");
        await visitor.newGame({ players: FOUR });
        await assertInSight(".total td");
        await visitor.page.locator(".offer").last().scrollIntoViewIfNeeded();
        for (const part of ["#status", "#name-of-3"]) await assertInSight(part);
      },
      options,
    );
  }
});
