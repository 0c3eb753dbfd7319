/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { fixture, onBothHosts } from "./harness.js";

const LONG_NAME = "W".repeat(40);
const AXE = {
  resultTypes: ["violations"],
  preload: false,
  // It takes a link to a set, once that has scrolled out of sight, for one that skips to a part of the page.
  rules: { "skip-link": { enabled: false } },
};
const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });

/**
 * Goes to each thing that the page can show.
 * @param {Visitor} visitor
 */
async function* tour(visitor) {
  await visitor.open(`#v=1&set=yacht&name=${LONG_NAME}&dice.count=6`);
  await visitor.newGame({ players: [LONG_NAME, "East", "South", "West", "Fifth", "Sixth"] });
  await visitor.click(".offer");
  await visitor.click("#die-0");
  await visitor.press("Hint");
  await visitor.text(".hints");
  yield "six players and a hint";
  await visitor.press("New game");
  yield "a new game";
  await visitor.key("Escape");
  await visitor.press("House rules");
  await visitor.page.locator("#forecast[aria-busy=false]").waitFor();
  yield "house rules";
  await visitor.press("Write a rule");
  await visitor.page.locator("#draft-forecast[aria-busy=false]").waitFor({ state: "attached" });
  yield "a new rule";
  await visitor.page.fill("#code", "fn about( {");
  await visitor.page.locator(".faulty").waitFor();
  yield "a rule with an error";
  await visitor.key("Escape");
  await visitor.key("Escape");
  await visitor.press("Rules");
  yield "the rules";
  await visitor.click("#tab-2");
  yield "strategy";
  await visitor.open("#v=1&set=yacht");
  await visitor.newGame({
    position:
      "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,full-house=0,four-of-a-kind=0,little-straight=0,big-straight=0,yacht=0/11122/2",
  });
  await visitor.click(".offer");
  await visitor.text(".slips");
  yield "a review";
  await visitor.open("#v=1&set=five-pin");
  await visitor.newGame({ players: [LONG_NAME, "South"], position: "15,10,2,3;15" });
  yield "bowling";
  await visitor.open("#v=1&set=kalah&board.pits=15");
  await visitor.newGame({ players: [LONG_NAME, "South"] });
  await visitor.click("#bin-20");
  yield "Mancala and a refusal";
  await visitor.open("#v=1&set=placement");
  await visitor.click(".near .pocket button");
  yield "chess with pockets";
  await visitor.open("#v=1&set=chess");
  await visitor.click("#square-e2");
  yield "chess";
  await visitor.press("Rules");
  yield "the rules of chess";
  await visitor.key("Escape");
  await visitor.touch("e4");
  await visitor.press("Copy or download");
  await visitor.text("#formats .kept");
  yield "the ways to take a game away";
  await visitor.key("Escape");
  await visitor.press("Shelf");
  await visitor.press("Paste");
  await visitor.page.fill("#pasted", fixture("resignation.pgn").repeat(2));
  yield "a pasted game";
  await visitor.press("Open");
  await visitor.text("#file-games");
  yield "the games of a file";
  await visitor.click("#file-games button");
  await visitor.press("Play by link");
  await visitor.page.locator("#send").waitFor();
  yield "a link to send";
  await visitor.key("Escape");
  await visitor.press("New game");
  await visitor.press("Set up a board");
  await visitor.page.locator("#place-a1").waitFor();
  yield "a board to set up";
  await visitor.open("#v=1&set=triple-yahtzee");
  await visitor.newGame({ players: ["North", "East", "South"], realDice: true });
  await visitor.type("11122");
  await visitor.fillBox("Ones 3");
  yield "real dice and three columns";
  await visitor.press("Shelf");
  await visitor.press("Delete Yacht");
  yield "the shelf";
  await visitor.key("Escape");
  await visitor.press("All games");
  yield "the list of sets";
}

/** The page, and the parts of it that scroll or clip, if they are wider than their room. */
function tooWide() {
  const parts = [...document.querySelectorAll("html, dialog, .dialog-body, .sheet, .felt")];
  return parts
    .filter((part) => part.scrollWidth > part.clientWidth)
    .map((part) => part.className || part.tagName);
}

onBothHosts("looks", (test) => {
  for (const [colorScheme, width] of /** @type {const} */ ([
    ["light", 1280],
    ["dark", 320],
  ])) {
    test(
      `${colorScheme}: no axe violations, valid HTML and no sideways scrolling`,
      async (visitor) => {
        const { page } = visitor;
        for await (const sight of tour(visitor)) {
          for (const each of [320, 544, 832, 1280, width]) {
            await page.setViewportSize({ width: each, height: 800 });
            assert.deepEqual(await page.evaluate(tooWide), [], `${sight} at ${each} px`);
          }
          await page.mouse.move(0, 0);
          await page.evaluate(axe.source);
          /** @type {axe.AxeResults} */
          const { violations } = await page.evaluate(`axe.run(${JSON.stringify(AXE)})`);
          assert.deepEqual(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            [],
            sight,
          );
          const { results } = await validator.validateString(await page.content());
          assert.deepEqual(
            results.flatMap(({ messages }) => messages.map(({ message }) => message)),
            [],
            sight,
          );
        }
      },
      { colorScheme, viewport: { width, height: 800 } },
    );
  }

  test("the colours follow the system's", async (visitor) => {
    const red = () =>
      visitor.page.evaluate(() =>
        parseInt(getComputedStyle(document.body).backgroundColor.slice("rgb(".length)),
      );
    await visitor.open();
    assert.ok((await red()) > 200);
    await visitor.page.emulateMedia({ colorScheme: "dark" });
    assert.ok((await red()) < 50);
  });

  test("dice tumble unless motion is reduced", async (visitor) => {
    const animation = () =>
      visitor.page.locator("#die-0 .die").evaluate((die) => getComputedStyle(die).animationName);
    await visitor.open();
    assert.equal(await animation(), "none");
    await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await animation(), "tumble");
  });
});
