// Anyone can follow a game: moves can be seen, and the words are a player's.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { MAIN, PAIR, PHONE, onBothHosts } from "./harness.js";

const CAPTURE = "2,1,0,0,0,2,0,3,0,0,5,0,0,0/1";

/**
 * @param {Visitor} visitor
 * @param {string} set
 */
async function begin(visitor, set, position = "") {
  await visitor.open(`#v=1&set=${set}`);
  await visitor.newGame({ players: PAIR, position });
}

/**
 * Each different row of counts that the Mancala board shows while a pit is sown.
 * @param {Visitor} visitor
 * @param {number} pit
 */
async function countsShown({ page }, pit) {
  const shown = await page.evaluateHandle(() => {
    /** @type {Set<string>} */
    const rows = new Set();
    const note = () =>
      rows.add([...document.querySelectorAll(".bin b")].map((count) => count.textContent).join());
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return rows;
  });
  await page.locator(`#bin-${pit}`).click();
  await page.locator(".pits:not(.sowing) .captured").first().waitFor();
  return shown.evaluate((rows) => [...rows]);
}

onBothHosts("following a game", (test) => {
  test(
    "stones are sown one by one, and then captured",
    async (visitor) => {
      await begin(visitor, "kalah", CAPTURE);
      assert.deepEqual(await countsShown(visitor, 0), [
        "0,1,0,0,0,2,0,3,0,0,5,0,0,0",
        "0,2,0,0,0,2,0,3,0,0,5,0,0,0",
        "0,2,1,0,0,2,0,3,0,0,5,0,0,0",
        "0,2,0,0,0,2,1,3,0,0,5,0,0,0",
        "0,2,0,0,0,2,6,3,0,0,0,0,0,0",
      ]);
    },
    { reducedMotion: "no-preference" },
  );

  test(
    "with reduced motion, the board only marks and counts what happened",
    async (visitor) => {
      await begin(visitor, "kalah", CAPTURE);
      assert.equal((await countsShown(visitor, 0)).length, 1);
      assert.deepEqual(await visitor.texts(".change"), ["+1", "−1", "+6", "−5"]);
      assert.equal(await visitor.text(".latest"), "North: Pit 1. Captures pit 3 and pit 10.");
      await visitor.click("#bin-7");
      await visitor.click("#bin-5");
      assert.match(await visitor.text("#events"), /2 stones from pit 6, the last into pit 7/);
    },
    MAIN,
  );

  test(
    "a computer waits until the stones have been sown",
    async (visitor) => {
      await visitor.open("#v=1&set=kalah");
      await visitor.click("#bin-0");
      await visitor.page.locator(".pits:not(.sowing) .change").first().waitFor();
      assert.equal(await visitor.lastMove(), "Pit 1");
    },
    { reducedMotion: "no-preference" },
  );

  test("an ending is explained, and a hint says who wins", async (visitor) => {
    await begin(visitor, "oware&board.pits=3", "1,0,0,5,0,0,1,3/2");
    await visitor.press("Hint");
    assert.match(await visitor.text(".hints li"), /^Pit 6 (loses by|about)/);
    await visitor.click("#bin-6");
    assert.match(await visitor.text(".ending"), /^(Must feed|Majority)\. .* game ends/);
  });

  test("check and an explosion show on the board", async (visitor) => {
    await begin(visitor, "atomic");
    await visitor.touch("g1 f3 a7 a6 f3 e5 f7 f6 e2 e3 b7 b6 d1 h5");
    assert.equal(await visitor.button("e8, black king, in check").count(), 1);
    await visitor.touch("g7 g6 e5 d7");
    assert.equal(await visitor.page.locator(".blast .piece").count(), 4);
    assert.match(await visitor.text("#events"), /Explosion Removes 4 pieces/);
    assert.match(await visitor.text(".ending"), /king is captured, or is destroyed/);
  });

  test(
    "a piece is dragged, from the board or a pocket, and Esc puts a pawn back",
    async (visitor) => {
      await begin(visitor, "crazyhouse", "7k/P6p/8/8/8/8/8/4K3[n] w - - 0 1");
      await visitor.drag("#square-a7", "#square-a8");
      await visitor.button("Queen").waitFor();
      await visitor.key("Escape");
      assert.equal(await visitor.page.locator(".promotions").count(), 0);
      await visitor.drag("#square-e1", "h1");
      await visitor.drag("#square-e1", "#square-e2");
      await visitor.drag(".pocket button", "#square-d5");
      assert.deepEqual(await visitor.moves(), ["e1e2", "N@d5"]);
    },
    MAIN,
  );

  test(
    "a finger drags a piece, and not the page",
    async (visitor) => {
      await begin(visitor, "chess");
      const tools = await visitor.page.context().newCDPSession(visitor.page);
      for (const [type, square] of /** @type {const} */ ([
        ["touchStart", "e2"],
        ["touchMove", "e3"],
        ["touchMove", "e4"],
      ])) {
        const [x, y] = (await visitor.box(`#square-${square}`)).middle;
        await tools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      assert.equal(await visitor.text("#record .said"), "e4");
    },
    PHONE,
  );

  test("a mate is hinted in words", async (visitor) => {
    await begin(visitor, "chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    await visitor.press("Hint");
    assert.equal(await visitor.text(".hints li"), "Ra8# wins in 1");
  });

  test(
    "switching on a piece leads to placing it, for both sides",
    async (visitor) => {
      await visitor.open("#v=1&set=chess");
      await visitor.press("House rules");
      await visitor.page.getByLabel("Find a rule").fill("amazon");
      assert.equal(await visitor.page.locator(".rule:visible").count(), 1);
      await visitor.flip("Amazon");
      await visitor.click("#place-e1");
      await visitor.press("White king");
      await visitor.click("#place-d1");
      await visitor.click("#place-c1");
      await visitor.press("Use this board");
      assert.match(await visitor.text("#set-up-note"), /has 2 kings/);
      await visitor.drag("#brush-0-B", "#place-c1");
      await visitor.press("Use this board");
      await visitor.page.locator("#set-up").waitFor({ state: "hidden" });
      await visitor.press("Play these rules");
      for (const square of ["e1, white amazon", "e8, black amazon", "d8, black king"])
        await visitor.button(square).waitFor();
    },
    MAIN,
  );

  for (const set of ["gardner", "chess960"]) {
    test(`a piece that is switched off gives ${set} its own start back`, async (visitor) => {
      await visitor.open(`#v=1&set=${set}`);
      await visitor.press("House rules");
      await visitor.flip("Camel");
      await visitor.key("Escape");
      assert.equal(await visitor.text("#house-rules-note"), "The camel is not on the board.");
      await visitor.press("Set up the board");
      await visitor.drag("#brush-0-L", "#place-b1");
      await visitor.press("Use this board");
      await visitor.page.locator("#set-up").waitFor({ state: "hidden" });
      await visitor.flip("Camel");
      assert.deepEqual(await visitor.texts("#differences li, #house-rules-note"), [""]);
    });
  }

  test("the same board sets up a position to study", async (visitor) => {
    await visitor.open("#v=1&set=chess");
    await visitor.press("New game");
    for (const name of [
      "Set up a board",
      "Clear",
      "White king",
      "e1, empty",
      "White rook",
      "h1, empty",
      "Black king",
      "a8, empty",
    ]) {
      await visitor.page.locator("dialog").getByRole("button", { name, exact: true }).click();
    }
    await visitor.page.getByLabel("To move").selectOption("Black");
    await visitor.press("Use this board");
    await visitor.page.locator("#set-up").waitFor({ state: "hidden" });
    assert.equal(
      await visitor.page.getByLabel("as a FEN").inputValue(),
      "k7/8/8/8/8/8/8/4K2R b K - 0 1",
    );
    await visitor.press("Study");
    await visitor.touch("a8 a7 e1 g1");
    assert.equal(await visitor.lastMove(), "O-O");
  });

  test("examples are drawn, under the rules in force", async (visitor) => {
    for (const [set, rule, picture, words] of [
      ["yatzy", "Upper bonus", ".small-dice", "A bonus of 50. The total is 113."],
      ["tenpin", "Spare bonus", ".rack", "The total is"],
      ["kalah", "Facing capture", ".small-pits", "Captures pit"],
      ["chess", "Checkmate", ".squares", "wins."],
    ]) {
      await visitor.open(`#v=1&set=${set}`);
      await visitor.press("Rules");
      const has = visitor.page.getByRole("heading", { name: rule, exact: true });
      const example = visitor.page.locator(".entry", { has }).locator(".example").first();
      await example.locator(picture).first().waitFor();
      assert.ok((await example.innerText()).includes(words), await example.innerText());
    }
  });

  test("a rule that is switched on and off leaves the rules as they were", async (visitor) => {
    await visitor.open("#v=1&set=yahtzee&full-house.points=30");
    await visitor.press("House rules");
    const rivals = visitor.page.locator(".rivals", { has: visitor.switch("Full house") });
    assert.equal(await rivals.getByRole("switch", { name: "Yatzy full house" }).count(), 1);
    for (let flips = 0; flips < 2; flips++) await visitor.flip("Yatzy full house");
    assert.deepEqual(await visitor.texts("#differences li"), ["Full house points 30, not 25"]);
  });

  test("one axis holds the scores of both sets", async (visitor) => {
    await visitor.open("#v=1&set=yahtzee&dice.count=1");
    await visitor.press("House rules");
    await visitor.page.locator("#forecast[aria-busy=false]").waitFor();
    const peaks = await visitor.page.locator(".histogram").getAttribute("aria-label");
    assert.match(peaks ?? "", /Original peaks at 2[0-6]0\./);
  });
});
