/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { MAIN, command, onBothHosts } from "./harness.js";

const UPPER = "ones=3,twos=6,threes=9,fours=12,fives=15";
const LOWER =
  "three-of-a-kind=20,four-of-a-kind=0,full-house=25,small-straight=30,large-straight=40,yahtzee=0";

/**
 * @param {Visitor} visitor
 * @param {string} position
 */
async function begin(visitor, position, seed = 1) {
  await visitor.open();
  await visitor.newGame({ position, seed });
}

/**
 * The page's total is the command's, for the moves that were made.
 * @param {Visitor} visitor
 */
async function assertWholeGame(visitor) {
  const moves = await visitor.moves();
  const { over, scores } = command("replay", "yahtzee", ...moves);
  assert.equal(over, true);
  assert.equal(moves.filter((move) => move.startsWith("keep:")).length, 13);
  assert.deepEqual(await visitor.row("Total"), [String(scores[0])]);
  assert.equal(await visitor.status(), `Game over with ${scores[0]}`);
  return scores[0];
}

onBothHosts("dice", (test) => {
  test("the front page says what the game is, and has rolled", async (visitor) => {
    await visitor.open();
    assert.equal(await visitor.text("h1"), "Yahtzee");
    assert.match(await visitor.text("#description"), /five dice/);
    assert.equal((await visitor.dice()).length, 5);
    assert.equal(await visitor.text("#roll-count"), "Roll 1 of 3");
    assert.equal(await visitor.page.locator(".offer").count(), 13);
  });

  test(
    "a whole game by mouse ends in a review and a high score",
    async (visitor) => {
      await begin(visitor, "", 7);
      for (let turn = 0; turn < 13; turn++) {
        assert.equal(await visitor.text("#roll-count"), "Roll 1 of 3");
        await visitor.click("#die-4");
        await visitor.press("Roll again");
        await visitor.click(".offer");
      }
      const total = await assertWholeGame(visitor);
      assert.match(await visitor.text("#review:has(.slips)"), /North gave away [\d.]+ expected/);
      assert.match(await visitor.text(".slips li"), /Turn \d+You chose: .+ Best: .+/);
      await visitor.page.getByText("Show all").click();
      assert.ok((await visitor.page.locator(".slips li:visible").count()) > 5);
      await visitor.press("Play again");
      await visitor.open();
      assert.equal(await visitor.text("#high-score"), `High score ${total} · North`);
      await visitor.pick("Yatzy");
      assert.deepEqual(await visitor.texts("#high-score"), [""]);
    },
    MAIN,
  );

  test("a whole game by keyboard alone", async (visitor) => {
    /** @param {string} selector */
    const tabTo = async (selector) => {
      for (let presses = 0; !(await visitor.page.locator(`${selector}:focus`).count()); presses++) {
        assert.ok(presses < 25, `Tab does not reach ${selector}`);
        await visitor.page.keyboard.press("Tab");
      }
    };
    await visitor.open();
    await tabTo("#open-new-game");
    await visitor.key("Enter");
    await tabTo("#seed");
    await visitor.page.keyboard.type("11\n");
    await visitor.page.locator("#new-game").waitFor({ state: "hidden" });
    for (let turn = 0; turn < 13; turn++) {
      await tabTo("#die-0");
      await visitor.key("Space");
      await visitor.key("5");
      assert.equal(await visitor.page.locator(".hold[aria-pressed=true]").count(), 2);
      await visitor.key("r");
      for (const key of ["f", "End", "Enter"]) await visitor.key(key);
    }
    await assertWholeGame(visitor);
    assert.equal((await visitor.moves())[3], "score:chance");
  });

  test("held dice stay in their places, and count once after each re-roll", async (visitor) => {
    await begin(visitor, "-/12446/2");
    for (const place of [1, 3]) await visitor.click(`#die-${place}`);
    for (const roll of [2, 3]) {
      await visitor.press("Roll again");
      const dice = await visitor.dice();
      assert.deepEqual([dice.length, dice[1], dice[3]], [5, 2, 4]);
      assert.equal(await visitor.page.locator(":is(#die-1, #die-3) .held").count(), 2);
      assert.equal(await visitor.page.locator(".hold .held").count(), 2);
      assert.equal(await visitor.text("#roll-count"), `Roll ${roll} of 3`);
      const { boxes } = command("score", "yahtzee", ...dice.map(String));
      assert.deepEqual(await visitor.texts(".offer"), Object.values(boxes).map(String));
    }
    assert.ok(await visitor.button("Roll again").isDisabled());
    await visitor.fillBox("Chance");
    assert.equal(await visitor.page.locator(".hold .held").count(), 0);
  });

  test("a full house counts when its triple is the lower face", async (visitor) => {
    await begin(visitor, "-/22255/2");
    await visitor.press("Score 25 in Full house");
    assert.deepEqual(await visitor.row("Total"), ["25"]);
  });

  test("sixes update the subtotal, the bonus and the total", async (visitor) => {
    await begin(visitor, `${UPPER}/12666/2`);
    assert.deepEqual(await visitor.row("Upper bonus"), ["18 to go"]);
    await visitor.press("Score 18 in Sixes");
    const rows = ["Sixes", "Upper section", "Upper bonus", "Total"].map((row) => visitor.row(row));
    assert.deepEqual((await Promise.all(rows)).flat(), ["18", "63", "35", "98"]);
  });

  test("a bonus that is out of reach is missed", async (visitor) => {
    await begin(visitor, `${UPPER}/12466/2`);
    await visitor.fillBox("Sixes");
    assert.deepEqual(await visitor.row("Upper bonus"), ["missed"]);
  });

  for (const [name, position, box, bonus, total] of [
    ["a first Yahtzee scores once", "-/44444/2", "Yahtzee", "0", "50"],
    ["an extra Yahtzee is in the total", "yahtzee=50/44444/2", "Fours", "100", "170"],
    ["an extra Yahtzee is not paid when the box holds 0", "yahtzee=0/44444/2", "Fours", "0", "20"],
  ]) {
    test(name, async (visitor) => {
      await begin(visitor, position);
      assert.deepEqual(await visitor.row("Yahtzee bonus"), ["0"]);
      await visitor.fillBox(box);
      assert.deepEqual(await visitor.row("Yahtzee bonus"), [bonus]);
      assert.deepEqual(await visitor.row("Total"), [total]);
    });
  }

  test("a previewed Yahtzee does not arm the bonus", async (visitor) => {
    // With two dice, this seed's next roll is all alike too.
    await visitor.open("#v=1&set=yahtzee&dice.count=2");
    await visitor.newGame({ position: "-/44/2", seed: 8 });
    await visitor.button("Score 50 in Yahtzee").hover();
    await visitor.fillBox("Fours");
    assert.deepEqual(await visitor.row("Yahtzee"), ["50"]);
    await visitor.fillBox("Chance");
    assert.deepEqual(await visitor.row("Yahtzee bonus"), ["0"]);
  });

  test("only a box that may be filled takes a click and shows a pointer", async (visitor) => {
    await begin(visitor, "yahtzee=50/44444/2");
    const pointing = await visitor.page
      .locator(".score-card tbody *")
      .evaluateAll((all) =>
        all
          .filter((part) => getComputedStyle(part).cursor === "pointer")
          .map((part) => part.ariaLabel),
      );
    assert.deepEqual(pointing, ["Score 20 in Fours"]);
    assert.match(
      await visitor.text(".warning"),
      /^Forced joker: 44444 is a joker, and must go in fours/,
    );
    await visitor.click(".box td");
    assert.deepEqual(await visitor.moves(), []);
  });

  test("six players take turns, and undo gives one back", async (visitor) => {
    await visitor.open();
    await visitor.newGame({ players: ["North", "East", "South", "West", "Fifth", "Sixth"] });
    await visitor.fillBox("Chance");
    assert.equal(await visitor.status(), "East to play");
    await visitor.press("Undo");
    assert.equal(await visitor.status(), "North to play");
    assert.deepEqual(await visitor.row("Total"), Array(6).fill("0"));
    await visitor.press("New game");
    assert.equal(await visitor.button("Add a player").count(), 0);
  });

  test("a computer takes its turn", async (visitor) => {
    const card = `${UPPER},sixes=0,${LOWER}`;
    await visitor.open();
    await visitor.newGame({
      players: ["North", "South"],
      computers: { 1: "Computer, at its best" },
      position: `${card}|${card}/11112/0`,
    });
    await visitor.fillBox("Chance");
    await visitor.button("Play again").waitFor();
    assert.match(await visitor.status(), /^South wins with/);
    assert.deepEqual(await visitor.texts("#high-score"), [""], "a set-up game has no high score");
  });

  test("a hint is the solver's best move", async (visitor) => {
    await begin(visitor, "-/22556/2");
    await visitor.press("Hint");
    assert.equal(await visitor.text(".hints li"), "Keep 5 5 → 253.0");
    assert.equal(await visitor.page.locator(":is(#die-2, #die-3).hinted").count(), 2);
  });

  test("the game goes on while a long solve runs", async (visitor) => {
    await visitor.open("#v=1&set=yatzy&with=tower&with=three-pairs&with=five-of-a-kind");
    await visitor.press("Hint");
    await visitor.click("#die-0");
    assert.equal(await visitor.text("#notice"), "Working it out…");
    await visitor.press("Roll again");
    assert.equal(await visitor.text("#roll-count"), "Roll 2 of 3");
  });
});
