// A correction is part of a game's history, and loses nothing.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { MAIN, PAIR, command, onBothHosts } from "./harness.js";
import { setting } from "./hosts.js";

const HANDICAPS = "#v=1&set=tenpin&with=handicap&frames.count=2&handicap.pins=20,0,47";
const TRIO = ["North", "East", "South"];

/**
 * @param {Visitor} visitor
 * @param {string} label
 * @param {string} points
 */
async function write(visitor, label, points) {
  await visitor.typeIn(`Points in ${label}`, points);
  await visitor.key("Enter");
}

/** @param {Visitor} visitor */
async function afterTwoYahtzees(visitor) {
  await visitor.open("#v=1&set=yahtzee");
  await visitor.newGame({ realDice: true });
  await write(visitor, "Yahtzee", "50");
  await write(visitor, "Fours", "8");
}

onBothHosts("corrections", (test) => {
  test(
    "Undo takes back a correction after a reload, a new name, Redo and a download",
    async (visitor) => {
      await visitor.open("#v=1&set=tenpin");
      await visitor.type("72X");
      await visitor.press("Correct 7, ball 1 of frame 1");
      await visitor.type("5");
      await visitor.type("3uuy");
      await visitor.click("#name-of-0");
      await visitor.answer("West");
      await visitor.reload();
      await visitor.press("Copy or download");
      const save = await visitor.download("Download Saved game");
      await visitor.key("Escape");
      await visitor.key("u");
      assert.deepEqual(await visitor.moves(), ["7", "2", "10"]);
      execFileSync(setting("COMMAND"), ["play", "tenpin", "--save", save], {
        input: "undo\n",
        stdio: "pipe",
      });
      assert.deepEqual(JSON.parse(readFileSync(save, "utf8")).moves, ["7", "2", "10"]);
    },
    MAIN,
  );

  test("a joker that is moved keeps its dice and its bonus", async (visitor) => {
    await afterTwoYahtzees(visitor);
    await visitor.type("44444");
    await visitor.fillBox("Chance");
    for (const [from, to, typed, total] of [
      ["20 in Chance", "Full house", "20", "183"],
      ["25 in Full house", "Large straight", "40", "198"],
    ]) {
      await visitor.press(`Change ${from}`);
      await visitor.page.getByLabel("Box", { exact: true }).selectOption(to);
      await visitor.answer(typed);
      await visitor.page.getByText("Corrected.").waitFor();
      await visitor.page.locator(".total", { hasText: total }).waitFor();
    }
    assert.deepEqual((await visitor.moves()).slice(2), ["roll:44444", "score:large-straight"]);
  });

  test("a joker's points are given their bonus", async (visitor) => {
    await afterTwoYahtzees(visitor);
    await write(visitor, "Chance", "20");
    await visitor.press("Yahtzee bonus?");
    await visitor.decide("Change");
    assert.deepEqual(await visitor.row("Total"), ["178"]);
  });

  test("a card with three columns is written as on paper", async (visitor) => {
    await visitor.open("#v=1&set=triple-yahtzee");
    await visitor.newGame({ players: PAIR, realDice: true });
    await write(visitor, "Fives 3, before ×3", "15");
    assert.deepEqual(await visitor.row("Fives"), ["", "", "15×3", "", "", ""]);
    assert.deepEqual(await visitor.row("Total"), ["45", "0"]);
    await visitor.press("Change 15×3 in Fives 3");
    await visitor.answer("20");
    assert.deepEqual(await visitor.moves(), ["fives-3=60"]);
  });

  test("a handicap is mended in mid-game, by the name or in House rules", async (visitor) => {
    await visitor.open(HANDICAPS);
    await visitor.newGame({ players: TRIO });
    await visitor.type("72X");
    await visitor.click("#name-of-1");
    await visitor.page.locator("#ask").getByLabel("Handicap pins of player 2").fill("5");
    await visitor.answer("East");
    assert.deepEqual(await visitor.texts(".pinfall"), ["29", "15", "47"]);
    await visitor.press("House rules");
    await visitor.enter("Handicap pins", "21,5,47");
    await visitor.press("Play these rules");
    await visitor.page.getByText("Handicap +21").waitFor();
    await visitor.reload();
    assert.deepEqual(await visitor.texts(".pinfall"), ["30", "15", "47"]);
    assert.equal((await visitor.shelved())["Games in progress"].length, 1);
  });

  test("a handicap stays with its bowler, and has a column in the CSV", async (visitor) => {
    await visitor.open(HANDICAPS);
    await visitor.newGame({ players: TRIO });
    await visitor.press("New game");
    for (const name of ["Remove player 1", "Start"]) await visitor.press(name);
    assert.deepEqual(await visitor.texts(".line h2, .pinfall"), ["East", "0", "South", "47"]);
    await visitor.type("72 53 9- 44");
    await visitor.press("Copy or download");
    const csv = await visitor.download("Download CSV");
    assert.match(
      readFileSync(csv, "utf8"),
      /Frame 2,Handicap,Total\nEast,7 2,9 -,0,18\nSouth,5 3,4 4,47,63\n/,
    );
    /** @type {{ bowlers: { games: number[] }[] }} */
    const { bowlers } = command("score", "tenpin", "--set", "frames.count=2", "--file", csv);
    assert.deepEqual(
      bowlers.map(({ games }) => games),
      [[18], [16]],
    );
  });

  test("a split is marked", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.press("Split");
    await visitor.click("#pins-8");
    assert.deepEqual(await visitor.texts(".marks b, .pinfall"), ["8", "S8"]);
  });
});
