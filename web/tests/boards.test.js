/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { MAIN, PAIR, command, onBothHosts } from "./harness.js";

/**
 * @param {Visitor} visitor
 * @param {string} set
 */
async function begin(visitor, set, position = "") {
  await visitor.open(`#v=1&set=${set}`);
  await visitor.newGame({ players: PAIR, position });
}

/**
 * @param {Visitor} visitor
 * @param {string} selector
 */
function ids(visitor, selector) {
  return visitor.page.locator(selector).evaluateAll((all) => all.map(({ id }) => id.split("-")[1]));
}

onBothHosts("boards", (test) => {
  test(
    "two bowlers bowl a whole game",
    async (visitor) => {
      await begin(visitor, "tenpin");
      const balls = [...Array(9).fill([10, 7, 3]).flat(), 10, 10, 10, 7, 3, 5];
      for (const pins of balls) await visitor.click(`#pins-${pins}`);
      assert.deepEqual(await visitor.texts(".pinfall"), ["300", "168"]);
      assert.deepEqual(await visitor.texts(".line + .line li:last-child b"), ["7", "/", "5"]);
      assert.equal(await visitor.status(), "North wins with 300");
    },
    MAIN,
  );

  test("the keypad offers what can be knocked down, and a ball can be taken back", async (visitor) => {
    await begin(visitor, "five-pin");
    await visitor.click("#pins-10");
    const { moves } = command("moves", "five-pin", "--position", "10");
    assert.deepEqual(await ids(visitor, ".keypad [aria-disabled=false]:not(.word)"), moves);
    await visitor.press("Undo");
    assert.deepEqual(await visitor.texts(".marks b"), []);
  });

  test(
    "a whole game of Mancala",
    async (visitor) => {
      await begin(visitor, "kalah");
      while (await visitor.button("Play again").isHidden()) {
        await visitor.click(".bin[aria-disabled=false]");
      }
      const { position, winners } = command("replay", "kalah", ...(await visitor.moves()));
      assert.equal((await visitor.texts(".bin b")).join(), position.split("/")[0]);
      assert.match(await visitor.status(), new RegExp(`^${PAIR[winners[0] - 1]} wins`));
    },
    MAIN,
  );

  test("a Mancala board has the set's pits, and names the rule that refuses one", async (visitor) => {
    await begin(visitor, "oware&board.pits=3", "1,0,2,0,0,0,0,0/1");
    assert.equal(await visitor.page.locator(".bin").count(), 8);
    await visitor.click("#bin-0");
    assert.match(await visitor.text(".refusal"), /\(Must feed\)/);
  });

  test("a Mancala computer answers", async (visitor) => {
    await visitor.open("#v=1&set=kalah");
    await visitor.click("#bin-0");
    await visitor.page.getByText("Player 1 to play").waitFor();
    assert.match(await visitor.text(".latest p:last-child"), /^Computer: Pit/);
  });

  test(
    "a whole game of chess",
    async (visitor) => {
      await begin(visitor, "chess");
      await visitor.touch("e2 e4 e7 e5 f1 c4 b8 c6 d1 h5 g8 f6 h5 f7");
      assert.equal(await visitor.status(), "North wins · Checkmate");
      assert.equal(await visitor.lastMove(), "Qxf7#");
    },
    MAIN,
  );

  test("a piece's legal moves are marked, and a refusal names its rule", async (visitor) => {
    await begin(visitor, "chess", "4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1");
    await visitor.touch("g1");
    assert.deepEqual((await ids(visitor, ".target")).sort(), ["e2", "f3", "h3"]);
    await visitor.touch("c3 d5");
    assert.match(await visitor.text(".refusal"), /knight on c3 is pinned.*\(Royal king\)/);
  });

  test("a pawn is promoted to the chosen piece", async (visitor) => {
    await begin(visitor, "chess", "7k/P6p/8/8/8/8/8/4K3 w - - 0 1");
    await visitor.touch("a7 a8");
    await visitor.press("Knight");
    assert.equal(await visitor.button("a8, white knight").count(), 1);
  });

  test("a king castles onto its rook's square where the start is shuffled", async (visitor) => {
    await begin(visitor, "chess960", "4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    await visitor.touch("f1 h1");
    assert.equal(await visitor.lastMove(), "O-O");
  });

  test("the checks that each side still needs are shown", async (visitor) => {
    await begin(visitor, "three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    await visitor.touch("a1 a8");
    assert.match(await visitor.text(".near .nameplate"), /2 to go/);
  });

  test("a fairy piece is drawn by its letter, and moves", async (visitor) => {
    await begin(visitor, "chess&with=camel", "4k3/p7/8/8/8/8/8/L3K3 w - - 0 1");
    assert.equal(await visitor.page.locator("#square-a1 .token").getAttribute("data-glyph"), "L");
    await visitor.touch("a1");
    assert.deepEqual((await ids(visitor, ".target")).sort(), ["b4", "d2"]);
  });

  test("a captured piece goes to the pocket, and is dropped from it", async (visitor) => {
    await begin(visitor, "crazyhouse");
    await visitor.touch("e2 e4 d7 d5 e4 d5 d8 d5");
    await visitor.press("White pawn, 1 in the pocket");
    await visitor.touch("e8");
    assert.match(await visitor.text(".refusal"), /needs an empty square/);
    await visitor.press("White pawn, 1 in the pocket");
    await visitor.touch("e4");
    assert.equal(await visitor.lastMove(), "@e4");
    assert.deepEqual(await ids(visitor, ".last"), ["e4"]);
    assert.equal(await visitor.page.locator(".pocket button").count(), 1);
  });

  test("a piece's mark is shown", async (visitor) => {
    await begin(visitor, "crazyhouse", "7k/P6p/8/8/8/8/8/4K3[] w - - 0 1");
    await visitor.touch("a7 a8");
    await visitor.press("Knight");
    assert.equal(await visitor.button("a8, white knight, marked ~").count(), 1);
  });

  test("the duck is placed with one touch", async (visitor) => {
    await begin(visitor, "duck");
    await visitor.touch("e2 e4");
    assert.match(await visitor.text(".nameplate.mover"), /North · White · place the duck/);
    await visitor.touch("e6");
    assert.equal(await visitor.button("e6, duck").count(), 1);
    assert.deepEqual((await ids(visitor, ".last")).sort(), ["e2", "e4", "e6"]);
    await visitor.touch("e7 e5");
    assert.match(await visitor.text(".refusal"), /blocked by the duck on e6/);
  });

  test("a small board has its own squares, and the arrows keep to them", async (visitor) => {
    await begin(visitor, "gardner");
    assert.equal(await visitor.page.locator(".square").count(), 25);
    await visitor.page.locator("#square-a1").focus();
    for (const key of ["ArrowUp", "Enter", "ArrowUp", "Enter"]) await visitor.key(key);
    assert.deepEqual(await visitor.moves(), ["a2a3"]);
  });

  test("a piece captures its own side's", async (visitor) => {
    await begin(visitor, "self-capture");
    await visitor.touch("a1 a2");
    assert.equal(await visitor.lastMove(), "Rxa2");
  });

  test("a set's own notation is played by keyboard, and a player may resign", async (visitor) => {
    await begin(visitor, "chess-basic");
    await visitor.page.locator("#square-8a").focus();
    for (const key of ["ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await visitor.key(key);
    assert.deepEqual(await visitor.moves(), ["7a5a"]);
    await visitor.press("Resignation by South");
    await visitor.press("Cancel");
    assert.equal(await visitor.status(), "South to play");
    await visitor.press("Resignation by South");
    await visitor.press("End the game");
    await visitor.page.getByText("North wins · Resignation").waitFor();
    assert.equal(await visitor.lastMove(), "Resignation");
  });

  test("a chess computer finds a mate, with the person's side nearest", async (visitor) => {
    await visitor.open("#v=1&set=chess");
    await visitor.newGame({
      players: PAIR,
      computers: { 0: "Computer, level 2" },
      position: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
    });
    await visitor.press("Let it move");
    await visitor.button("Play again").waitFor();
    assert.equal(await visitor.lastMove(), "Ra8#");
    assert.equal((await ids(visitor, ".square"))[0], "h1");
  });
});
