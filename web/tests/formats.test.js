// A file in fixtures/ was written by a release, and is never edited: every later one must open it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ALL_EVEN } from "./author.js";
import { MAIN, command, fixture, onBothHosts } from "./harness.js";

const STORAGE = fixture("storage-1.json");

onBothHosts("storage and links", (test) => {
  test("links of version 1 open", async (visitor) => {
    for (const { link, title, changes } of JSON.parse(fixture("links-1.json"))) {
      await visitor.open(link);
      assert.equal(await visitor.text("h1"), title);
      await visitor.press("House rules");
      const file = await visitor.download("Download file");
      const set = new URLSearchParams(link).get("set") ?? "";
      assert.deepEqual(command("compare", set, file, "--games", "1").differences, changes);
    }
  });

  test("a link that cannot be opened says why, above a game that can be played", async (visitor) => {
    for (const [link, reason] of [
      ["#v=4&set=yatzy", "version 4"],
      ["#v=3&game=1&code=eNqr", "cut short"],
      ["#v=3&game=1&code=eNqr&end=1", "damaged"],
      ["#v=2&set=yatzy&with=mine.rhai&script=mine.rhai%0Afn+about", "cut short"],
      ["#v=1&se", "cut short"],
      ["#v=1&set=yatzee", "did you mean"],
      ["#v=1&set=yatzy&with=%3Cb%3E%E0%A4", "rule “<b>"],
      ["#v=1&set=yatzy&without=dice", "needs a rule"],
    ]) {
      await visitor.open(link);
      const problem = await visitor.text("#problem");
      assert.ok(problem.includes(reason), problem);
      assert.equal((await visitor.dice()).length, 5);
    }
  });

  test(
    "storage of version 1 opens",
    async (visitor) => {
      await visitor.openWithStorage(STORAGE);
      assert.equal(await visitor.text("h1"), "Sunday");
      assert.deepEqual(await visitor.row("Total"), ["22", "0"]);
      assert.equal(await visitor.status(), "South to play");
      await visitor.click("#game-bowling");
      await visitor.titled("Tenpin");
      assert.equal(await visitor.text("#high-score"), "High score 300 · North");
      assert.deepEqual(await visitor.texts(".marks b"), ["7", "/"]);
    },
    MAIN,
  );

  test("the shelf lists the games and the named rules of version 1", async (visitor) => {
    await visitor.openWithStorage(STORAGE);
    await visitor.press("Shelf");
    await visitor.page.locator("#shelves").getByText("Tenpin").click();
    await visitor.titled("Tenpin");
    assert.deepEqual(await visitor.texts(".marks b"), ["7", "/"]);
    await visitor.pick("Sunday");
    assert.deepEqual(await visitor.row("Total"), ["22", "0"]);
  });

  test("storage of version 3 opens", async (visitor) => {
    await visitor.openWithStorage(fixture("storage-3.json"));
    assert.equal(await visitor.text("h1"), "Sunday");
    assert.deepEqual(await visitor.row("Total"), ["30", "0"]);
    assert.deepEqual(await visitor.dice(), [6, 4, 0, 0, 0]);
    await visitor.press("Shelf");
    assert.deepEqual(await visitor.texts("#shelves b"), ["Sunday", "Sunday", "Tenpin"]);
  });

  test("the shelf opens without waiting to hear whether its storage will last", async (visitor) => {
    await visitor.page.addInitScript(() => {
      if (navigator.storage) navigator.storage.persisted = () => new Promise(() => {});
    });
    await visitor.openWithStorage(fixture("storage-3.json"));
    await visitor.press("Shelf");
    assert.deepEqual(await visitor.texts("#shelves b"), ["Sunday", "Sunday", "Tenpin"]);
  });

  test("every game, name, script and draft of version 3 opens", async (visitor) => {
    await visitor.openWithStorage(fixture("storage-3-written.json"));
    assert.deepEqual(await visitor.shelved(), {
      "Games in progress": ["Chess", "Evens"],
      "House rules": ["Evens", "League night"],
      "Written rules": ["Unplayed", "All even", "half-done"],
      "Finished games": ["League night"],
    });
    await visitor.fromShelf(/^Evens Player 1/);
    assert.deepEqual(await visitor.row("All even"), ["20"]);
    await visitor.fromShelf(/^League night North/);
    assert.deepEqual(await visitor.texts(".pinfall"), ["29", "13"]);
    assert.equal(await visitor.text("#high-score"), "High score 29 · North");
    await visitor.fromShelf(/^half-done/);
    await visitor.page.locator("#write-rule").waitFor();
    assert.equal(await visitor.page.inputValue("#code"), "// half a thought");
  });

  test("links of versions 2 and 3 open", async (visitor) => {
    for (const { link, heading, moves } of JSON.parse(fixture("links-2-and-3.json"))) {
      await visitor.open(link);
      assert.deepEqual(await visitor.texts("#problem, h1, #description .tag"), [...heading, ""]);
      assert.deepEqual(await visitor.texts("#record .said"), moves);
    }
  });

  test("a link whose script has a slip that is now an error opens, and names the line", async (visitor) => {
    const text = ALL_EVEN.replace(
      "if roll",
      "if roll.sum() > 99 { return nonesuch; }\n    if roll",
    );
    const script = new URLSearchParams({ script: `mine.rhai\n${text}` });
    await visitor.open(`#v=2&set=yacht&with=mine.rhai&${script}&end=1`);
    await visitor.fillBox("Mine");
    await visitor.press("House rules");
    assert.match(await visitor.text("#house-rules-note"), /^“Mine”, line 4/);
  });

  test("a game that was stored without the order of its rules opens", async (visitor) => {
    await visitor.openWithStorage(fixture("storage-1-chess.json"));
    assert.equal(await visitor.text("h1"), "Chess");
    assert.deepEqual(await visitor.moves(), ["e2e4"]);
  });

  test("a game survives closing the page, and a look at other rules", async (visitor) => {
    await visitor.open();
    await visitor.fillBox("Chance");
    const before = [await visitor.dice(), await visitor.texts(".score-card td")];
    await visitor.open("#v=1&set=yacht");
    await visitor.open("#v=1&set=yahtzee");
    assert.deepEqual([await visitor.dice(), await visitor.texts(".score-card td")], before);
  });

  test("damaged storage gives way to a new game, and is kept to download", async (visitor) => {
    const damaged = [
      STORAGE.slice(0, 200),
      "7",
      '{"games": [null, {"key": 1}], "links": [{"key": "", "link": "?"}], "scores": {}}',
      STORAGE.replaceAll("score:chance", "score:nonesuch"),
    ];
    for (const text of damaged) {
      await visitor.openWithStorage(text);
      await visitor.fillBox("Ones");
      assert.equal((await visitor.moves())[1], "score:ones");
    }
    const entry = { key: 1, save: "an afternoon's game" };
    const withEntry = JSON.stringify({ ...JSON.parse(STORAGE), games: [entry] });
    for (const [text, kept] of [
      [damaged[0], damaged[0]],
      [withEntry, entry.save],
    ]) {
      await visitor.openWithStorage(text);
      await visitor.fillBox("Ones");
      await visitor.reload();
      await visitor.press("Shelf");
      assert.ok(readFileSync(await visitor.download(/^Damaged entry/), "utf8").includes(kept));
    }
  });

  test("a later release's storage is left alone", async (visitor) => {
    const later = JSON.stringify({ ...JSON.parse(STORAGE), version: 5 });
    await visitor.openWithStorage(later);
    await visitor.fillBox("Chance");
    assert.equal(await visitor.stored(), later);
    assert.match(await visitor.text("#unsaved"), /later release/);
  });

  test("with storage switched off, a game lasts as long as the page", async (visitor) => {
    await visitor.page.addInitScript(() => {
      const get = () => {
        throw new DOMException("storage is off", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
    await visitor.open();
    await visitor.fillBox("Chance");
    await visitor.click("#game-bowling");
    await visitor.titled("Tenpin");
    await visitor.click("#game-dice");
    await visitor.titled("Yahtzee");
    assert.notDeepEqual(await visitor.row("Total"), ["0"]);
  });
});
