// What the page says is so, and what it does was meant.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { PAIR, PHONE, onBothHosts } from "./harness.js";

const ALL_BUT_ONES =
  "twos=6,threes=9,fours=12,fives=15,sixes=12,three-of-a-kind=20,four-of-a-kind=0,full-house=25," +
  "small-straight=30,large-straight=0,yahtzee=0,chance=10";

/**
 * @param {Visitor} visitor
 * @param {string} set
 * @param {string} [position]
 */
async function begin(visitor, set, position) {
  await visitor.open(`#v=1&set=${set}`);
  await visitor.newGame({ players: PAIR, position });
}

onBothHosts("what is said", (test) => {
  test("a dice hint counts the points that are on the card", async (visitor) => {
    await visitor.open();
    await visitor.newGame({ position: `${ALL_BUT_ONES}/11123/0` });
    assert.deepEqual(await visitor.row("Total"), ["139"]);
    await visitor.press("Hint");
    assert.equal(await visitor.text(".hints li"), "3 in Ones → 142.0");
  });

  test(
    "a forecast's verdict allows for being looked at after every batch",
    async (visitor) => {
      // A chance of 54% against 50% in 2,000 games would pass a test that is made only once.
      const share = (/** @type {number} */ wins) => ({ count: 2000, sum: wins, squares: wins });
      await visitor.page.route("**/call", (route) => {
        const request = route.request().postDataJSON();
        const strongest = request.tallies?.at(-1)?.tallies ?? [];
        for (const [index, tally] of strongest.entries()) {
          Object.assign(tally, { first_player: share([1000, 1080][index]), plies: share(2000) });
        }
        return route.continue({ postData: JSON.stringify(request) });
      });
      await visitor.open("#v=1&set=chess&without=resignation");
      await visitor.press("House rules");
      await visitor.page
        .locator("#forecast")
        .getByText("50% to 54%, which is within chance at 2,000")
        .waitFor();
      assert.deepEqual(await visitor.texts("#forecast .waiting"), []);
    },
    { onlyOn: "served" },
  );

  test(
    "a proof is pinned, whatever the computers' games say",
    async (visitor) => {
      await visitor.open("#v=1&set=kalah&board.stones=3");
      await visitor.press("House rules");
      await visitor.page.locator("#forecast").getByText("The first player wins by 2").waitFor();
      await visitor.page.locator(".playtest .figures").first().waitFor();
      assert.match(await visitor.text("#forecast-headline"), /The first player wins by 2/);
    },
    PHONE,
  );

  test("the rules give true figures and examples", async (visitor) => {
    const entry = (/** @type {RegExp} */ name) =>
      visitor.page.locator(".entry", { has: visitor.page.getByRole("heading", { name }) });
    await visitor.open("#v=1&set=generala");
    await visitor.press("Rules");
    assert.match(await entry(/^Double generala/).innerText(), /best 100[^]*100 in Double generala/);
    await visitor.open("#v=1&set=triple-yahtzee");
    await visitor.press("Rules");
    assert.doesNotMatch(await entry(/^Upper bonus 2/).innerText(), /35|98/);
    assert.equal(await visitor.page.locator(".example:not(:has(.die))").count(), 0);
  });

  test("the end of a Mancala game is explained, and a loser sets no high score", async (visitor) => {
    await begin(visitor, "toguz-kumalak&board.pits=3", "3,0,1,6,1,0,0,7/1");
    await visitor.click("#bin-2");
    assert.match(
      await visitor.text("#notice"),
      /^North: Pit 3\. Captures.*stones that are left.*South has no move left/,
    );

    await visitor.open("#v=1&set=kalah&board.pits=1&board.stones=2");
    await visitor.newGame({ players: PAIR, computers: { 1: "Computer, random" } });
    await visitor.click("#bin-0");
    await visitor.page.getByText("South wins").waitFor();
    assert.deepEqual(await visitor.texts("#high-score"), [""]);
  });

  test("pits are numbered from 1, in a refusal too", async (visitor) => {
    await begin(visitor, "kalah", "0,1,1,1,1,1,0,1,1,1,1,1,1,0/1");
    const numbers = await visitor.page
      .locator("button.bin")
      .evaluateAll((all) => all.map((it) => it.dataset.number));
    assert.equal(numbers.join(" "), "1 2 3 4 5 6 7 8 9 10 11 12");
    await visitor.click("#bin-0");
    assert.equal(await visitor.text(".refusal"), "Pit 1 is empty");
  });
});

onBothHosts("what is meant", (test) => {
  test(
    "a tap while stones are being sown does nothing",
    async (visitor) => {
      await begin(visitor, "kalah");
      await visitor.click("#bin-0");
      await visitor.page.locator(".sowing #bin-7").dispatchEvent("click");
      await visitor.page.locator(".pits:not(.sowing)").waitFor();
      assert.deepEqual(await visitor.moves(), ["0"]);
    },
    { reducedMotion: "no-preference" },
  );

  test("a double click on a bowling key is one ball", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.page.mouse.dblclick(...(await visitor.box("#pins-3")).middle, { delay: 80 });
    await visitor.settled();
    assert.deepEqual(await visitor.moves(), ["3"]);
  });

  test("a touch outside the promotion chooser cancels it", async (visitor) => {
    await begin(visitor, "chess", "7k/1P6/8/8/8/8/8/4K3 w - - 0 1");
    await visitor.touch("b7 b8 b6 e2");
    assert.equal(await visitor.page.locator(".promotions, .refusal").count(), 0);
    assert.deepEqual(await visitor.moves(), []);
  });

  test("a piece that would replace the kings is questioned", async (visitor) => {
    await visitor.open("#v=1&set=chess");
    await visitor.press("House rules");
    await visitor.flip("Amazon");
    await visitor.click("#place-e1");
    assert.equal(await visitor.text("#set-up-note"), "White and Black have no king.");
    await visitor.press("Use this board");
    await visitor.decide("Cancel");
    assert.deepEqual(await visitor.texts("#differences li"), ["With Amazon"]);
  });

  test("a frame that no game has is refused, and a search says when it finds nothing", async (visitor) => {
    await visitor.open("#v=1&set=three-six-nine");
    await visitor.press("House rules");
    await visitor.enter("Three six nine frames", "-5");
    assert.match(await visitor.text("#house-rules-note"), /from 1 to 100, not “-5”/);
    await visitor.page.getByLabel("Find a rule").fill("nonesuch");
    await visitor.page.getByText("No rule has those words.").waitFor();
  });

  test("two players cannot have one name", async (visitor) => {
    await begin(visitor, "tenpin");
    await visitor.click("#name-of-1");
    await visitor.page.fill("#answer", "north");
    await visitor.key("Enter");
    assert.match(await visitor.text("#ask-note"), /^Two players are called north/);
    await visitor.decide("Cancel");
    await visitor.press("New game");
    await visitor.page.getByLabel("Name of player 2").fill("North");
    await visitor.press("Start");
    assert.match(await visitor.text("#new-game-note"), /^Two players are called North/);
  });
});
