// Rules that remember, offer moves or decide the result, on the page.

import assert from "node:assert/strict";
import { PAIR, fixture, onBothHosts } from "./harness.js";

onBothHosts("rules that remember and decide", (test) => {
  test("saved rolls lengthen the next turn", async (visitor) => {
    await visitor.open("#v=1&set=yatzy&with=saved-rolls");
    await visitor.fillBox("Chance");
    assert.equal(await visitor.text("#roll-count"), "Roll 1 of 5");
  });

  test("larger dice are drawn, and a penalty goes below zero", async (visitor) => {
    await visitor.open("#v=1&set=yacht&with=eights&with=zero-penalty&dice.faces=9");
    await visitor.newGame({ position: "-/78899/2" });
    assert.equal(await visitor.page.locator("#die-4 .die i").count(), 9);
    await visitor.fillBox("Ones");
    assert.deepEqual(await visitor.row("Total"), ["-10"]);
  });

  test("a served generala wins at once, and a hint says that it leaves that out", async (visitor) => {
    await visitor.open("#v=1&set=generala");
    await visitor.newGame({ players: PAIR, position: "-|-/44444/2" });
    await visitor.press("Hint");
    await visitor.page.getByText("leaving out Served generala").waitFor();
    await visitor.fillBox("Generala");
    assert.match(await visitor.status(), /^North wins with 50/);
  });

  test("a foul goes with a ball, and comes off the game", async (visitor) => {
    await visitor.open("#v=1&set=five-pin");
    await visitor.click("#pins-15");
    await visitor.press("Foul");
    await visitor.click("#pins-5");
    assert.deepEqual(await visitor.texts(".marks b"), ["X", "F:5"]);
    assert.deepEqual(await visitor.texts(".extras, .pinfall"), ["Foul -15", "10"]);
  });

  test("the lowest score is the best in low-ball", async (visitor) => {
    await visitor.open("#v=1&set=low-ball&frames.count=1");
    await visitor.newGame({ players: PAIR });
    for (const pins of [3, 3, 1, 1]) await visitor.click(`#pins-${pins}`);
    assert.match(await visitor.status(), /^South wins with 2/);
    assert.equal(await visitor.text("#high-score"), "Best score 2 · South");
  });

  test("five-pin's game and score from before it had fouls still open", async (visitor) => {
    await visitor.openWithStorage(fixture("storage-1-five-pin.json"));
    assert.deepEqual(await visitor.texts(".marks b"), ["13"]);
    assert.equal(await visitor.text("#high-score"), "High score 450 · North");
  });

  test("the pie rule's swap is a button", async (visitor) => {
    await visitor.open("#v=1&set=kalah&with=pie-rule");
    await visitor.newGame({ players: PAIR });
    await visitor.click("#bin-5");
    await visitor.press("Swap");
    assert.deepEqual(await visitor.moves(), ["5", "swap"]);
    assert.equal(await visitor.page.locator("#stage .moves button").count(), 0);
  });

  test("a tuzdyk is marked with its owner", async (visitor) => {
    await visitor.open("#v=1&set=toguz-kumalak&board.pits=3");
    await visitor.newGame({ players: PAIR, position: "5,5,1,0,2,5,5,0/1" });
    await visitor.click("#bin-2");
    const label = await visitor.page.locator(".bin.marked").getAttribute("aria-label");
    assert.equal(label, "Pit 4, 0 stones, Tuzdyk of North");
  });
});
