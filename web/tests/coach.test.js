// Games from elsewhere are opened, studied and taken away again.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ALL_EVEN, tried } from "./author.js";
import { PAIR, PUBLISHED, command, fixture, onBothHosts } from "./harness.js";

/** In the form that Lichess exports, with its analysis. The game is made up. */
const LICHESS = fixture("resignation.pgn");

/** @type {(name: string, text: string) => { name: string, mimeType: string, buffer: Buffer }} */
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** @param {Visitor} visitor */
async function downloadPgn(visitor) {
  await visitor.press("Copy or download");
  const path = await visitor.download("Download PGN");
  await visitor.key("Escape");
  return path;
}

onBothHosts("a coach", (test) => {
  test(
    "a Lichess export that ends in resignation keeps its result and its tags",
    async (visitor) => {
      await visitor.open();
      await visitor.openFile(file("lichess_pgn_2026.01.17_North_vs_South.aB3dE5gH.pgn", LICHESS));
      await visitor.reload();
      assert.deepEqual(
        [await visitor.status(), await visitor.lastMove()],
        ["North wins · As recorded", "Nxf7"],
      );
      const path = await downloadPgn(visitor);
      const written = readFileSync(path, "utf8");
      for (const tag of LICHESS.match(/^\[(?!Variant).*\]$/gm) ?? [])
        assert.ok(written.includes(tag), tag);
      assert.match(written, /Nxf7 1-0\n/);
      assert.equal(command("replay", "chess", "--file", path).result, "1-0");
    },
    PUBLISHED,
  );

  test("a loss on time and an agreed draw are pasted", async (visitor) => {
    await visitor.open();
    await visitor.paste('[Termination "Time forfeit"]\n\n1. e4 e5 0-1');
    assert.equal(await visitor.status(), "Black wins · Time forfeit");
    await visitor.paste("1. d4 d5 ½-½");
    assert.equal(await visitor.status(), "A draw · As recorded");
  });

  test("either player resigns, or both agree a draw, and the dated PGN says so", async (visitor) => {
    for (const [name, status, result] of [
      ["Resignation by North", "South wins · Resignation", "0-1"],
      ["Resignation by South", "North wins · Resignation", "1-0"],
      ["Agree a draw", "A draw · Agreement", "1/2-1/2"],
    ]) {
      await visitor.open("#v=1&set=chess");
      await visitor.newGame({ players: PAIR });
      await visitor.touch("e2 e4");
      await visitor.press(name);
      await visitor.decide("End the game");
      const path = await downloadPgn(visitor);
      assert.match(readFileSync(path, "utf8"), new RegExp(`Date "\\d{4}[^]*Result "${result}"`));
      await visitor.page.evaluate(() => localStorage.clear());
      await visitor.open();
      await visitor.openFile(path);
      assert.equal(await visitor.status(), status);
      await visitor.key("u");
      assert.equal(await visitor.status(), "South to play");
    }
  });

  test("one game is picked from a large file of several, whatever it is called", async (visitor) => {
    const last = LICHESS.replace("South", "West");
    await visitor.open();
    await visitor.openFile(
      file("club.txt", `${LICHESS}${`%${"-".repeat(999)}\n`.repeat(5000)}\n${last}`),
    );
    await visitor.page.getByLabel("Find a player").fill("west");
    await visitor.page.locator("#file-games button:visible").click();
    await visitor.titled("Chess");
    assert.deepEqual(await visitor.texts(".nameplate .name"), ["West", "North"]);
  });

  test("a null move and stale castling rights are read as the command reads them", async (visitor) => {
    const pgn = '[FEN "4k3/8/8/8/8/8/4P3/3K3R w KQkq - 0 1"]\n\n1. e4 -- 2. e5 *';
    await visitor.open();
    await visitor.paste(pgn);
    assert.match(await visitor.text("#problem"), /castling rights .* null move/);
    await visitor.reload();
    assert.deepEqual(await visitor.texts("#record .said"), ["e4", "Null move", "e5"]);
    assert.match(readFileSync(await downloadPgn(visitor), "utf8"), /1\. e4 -- 2\. e5/);
  });

  test("a position is of the rules on the table, and a file that is no game says so", async (visitor) => {
    await visitor.open("#v=1&set=atomic");
    await visitor.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    assert.deepEqual(await visitor.texts("h1, #status > :first-child"), [
      "Atomic",
      "White to play",
    ]);
    for (const text of ["", "Dear coach", "Name,Score\nNorth,120\n", "[1, 2]"]) {
      await visitor.openFile(file("note.txt", text));
      assert.match(await visitor.text("#shelf-note"), /^note.txt cannot be opened/);
      await visitor.key("Escape");
    }
  });

  test("a rule-set file and a script open", async (visitor) => {
    await visitor.open("#v=1&set=chess");
    await visitor.openFile(
      file("a.toml", 'version = 1\nname = "Short"\nextends = "yacht"\nremove = ["choice"]'),
    );
    await visitor.titled("Short");
    assert.deepEqual(await visitor.texts("#description .tag"), ["Without Choice"]);
    await visitor.openFile(file("all_even.rhai", ALL_EVEN));
    assert.equal(await tried(visitor), "The rule works.");
    assert.equal(await visitor.page.inputValue("#rule-name"), "All even");
  });

  test("a Mancala record opens under the rules on the table", async (visitor) => {
    await visitor.open("#v=1&set=oware");
    await visitor.paste("1. F f 2. A *");
    assert.deepEqual(await visitor.texts("h1, #record .said"), [
      "Oware",
      "Pit 6",
      "Pit 12",
      "Pit 1",
    ]);
  });

  test("the board is flipped, and an earlier move gives a hint and a new line", async (visitor) => {
    await visitor.open();
    await visitor.paste("1. f3 e5 2. g4 d5 3. Nc3 1-0");
    await visitor.press("Flip the board");
    assert.equal(
      await visitor.page.locator("#stage .square").first().getAttribute("data-square"),
      "h1",
    );
    await visitor.press("g4");
    await visitor.press("Hint");
    assert.match(await visitor.text(".hints li"), /^Qh4#/);
    await visitor.press("Play from here");
    await visitor.touch("d8 h4");
    assert.equal(await visitor.status(), "Black wins · Checkmate");
    assert.deepEqual((await visitor.shelved())["Finished games"], ["Chess (2)", "Chess"]);
  });
});
