// The page at a real table: real dice, corrections, the record, and taking a game away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { MAIN, PAIR, PHONE, command, onBothHosts } from "./harness.js";

/**
 * @param {string} name
 * @param {Buffer} buffer
 */
const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });

onBothHosts("at a real table", (test) => {
  test(
    "real dice are tapped in, held, hinted at and scored",
    async (visitor) => {
      await visitor.open();
      await visitor.newGame({ players: PAIR, realDice: true });
      assert.equal(await visitor.status(), "North to roll");
      for (const face of [5, 2, 1]) await visitor.click(`#face-${face}`);
      await visitor.key("Backspace");
      await visitor.type("625");
      assert.deepEqual(await visitor.dice(), [5, 2, 6, 2, 5]);
      await visitor.press("Hint");
      assert.match(await visitor.text(".hints li"), /^Keep 5 5/);
      await visitor.type("15r");
      assert.deepEqual(await visitor.dice(), [5, 0, 0, 0, 5]);
      await visitor.type("353");
      await visitor.fillBox("Full house");
      assert.deepEqual(await visitor.moves(), [
        "roll:22556",
        "keep:55",
        "roll:33555",
        "score:full-house",
      ]);
      assert.equal(await visitor.status(), "South to roll");
    },
    MAIN,
  );

  test(
    "points are written into a box, and changed there later",
    async (visitor) => {
      /** @type {(box: string, points: string) => Promise<void>} */
      const write = async (box, points) => {
        await visitor.typeIn(`Points in ${box}`, points);
        await visitor.key("Enter");
      };
      await visitor.open();
      await visitor.newGame({ players: PAIR, realDice: true });
      await write("Twos", "7");
      assert.match(await visitor.text(".refusal"), /No roll scores 7 in twos/);
      for (const [box, points] of [
        ["Twos", "6"],
        ["Chance", "22"],
        ["Sixes", "18"],
      ])
        await write(box, points);
      await visitor.press("Change 6 in Twos");
      await visitor.answer("8");
      assert.deepEqual(await visitor.moves(), ["twos=8", "chance=22", "sixes=18"]);
      assert.deepEqual(await visitor.row("Total"), ["26", "22"]);
      await visitor.press("Change 8 in Twos");
      await visitor.page.getByLabel("Box", { exact: true }).selectOption("Fours");
      await visitor.answer("8");
      assert.equal((await visitor.moves())[0], "fours=8");
      await visitor.press("Undo");
      assert.deepEqual(await visitor.moves(), ["twos=8", "chance=22", "sixes=18"]);
    },
    MAIN,
  );

  test(
    "an earlier ball and a name are corrected, and what came after is kept",
    async (visitor) => {
      await visitor.open("#v=1&set=tenpin");
      await visitor.newGame({ players: PAIR });
      await visitor.type("X72 9-X");
      await visitor.press("Correct X, ball 1 of frame 1");
      await visitor.click("#pins-8");
      assert.match(await visitor.text("#notice"), /North, frame 1: how many pins on ball 2/);
      await visitor.type("/");
      await visitor.press("Correct 7, ball 1 of frame 1");
      await visitor.type("X");
      await visitor.press("Correct 9, ball 1 of frame 2");
      await visitor.key("Escape");
      await visitor.click("#name-of-1");
      await visitor.answer("West");
      await visitor.open();
      assert.equal((await visitor.texts(".line h2, .marks b")).join(" "), "North 8 / 9 - West X X");
    },
    MAIN,
  );

  test(
    "on a phone, any ball is corrected through its frame, and the sixth bowler is in sight",
    async (visitor) => {
      await visitor.open("#v=1&set=tenpin");
      await visitor.newGame({ players: Array(6).fill("") });
      await visitor.type("72XXXX");
      const { y, height } = await visitor.box(".line.mover");
      assert.ok(y + height <= PHONE.viewport.height);
      await visitor.page.locator(".running").first().tap();
      await visitor.press("Next");
      await visitor.click("#pins-1");
      assert.deepEqual((await visitor.moves()).slice(0, 3), ["7", "1", "10"]);
    },
    PHONE,
  );

  test("moves are undone and redone, until another is made", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.type("X72uuuyy");
    assert.deepEqual(await visitor.moves(), ["10", "7"]);
    await visitor.type("3y");
    assert.deepEqual(await visitor.moves(), ["10", "7", "3"]);
  });

  test(
    "the record numbers every move, and steps back through them",
    async (visitor) => {
      await visitor.open("#v=1&set=chess");
      await visitor.newGame({ players: PAIR });
      await visitor.touch("e2 e4 e7 e5 g1 f3 b8 c6 f1 b5 a7 a6 b5 a4");
      assert.deepEqual(await visitor.texts("#record li"), ["1e4e5", "2Nf3Nc6", "3Bb5a6", "4Ba4"]);
      await visitor.press("Nf3");
      await visitor.key("ArrowLeft");
      assert.equal(await visitor.status(), "After 2 of 7 moves");
      assert.equal(await visitor.button("g1, white knight").count(), 1);
      await visitor.touch("d2 d4");
      await visitor.press("Back to the game");
      assert.deepEqual(
        [await visitor.status(), await visitor.lastMove()],
        ["South to play", "Ba4"],
      );
    },
    MAIN,
  );

  test(
    "a chess game is taken away in each form, and opened again",
    async (visitor) => {
      await visitor.open("#v=1&set=chess&name=No+castles&without=castling");
      await visitor.newGame({ players: PAIR });
      await visitor.touch("e2 e4 c7 c5");
      await visitor.press("Copy or download");
      await visitor.press("Copy PGN");
      await visitor.page.getByText("The PGN is copied.").waitFor();
      assert.match(
        await visitor.page.evaluate(() => navigator.clipboard.readText()),
        /White "North"[^]*1\. e4 c5/,
      );
      const [pgn, save, fen] = [
        await visitor.download("Download PGN"),
        await visitor.download("Download Saved game"),
        await visitor.download("Download FEN"),
      ];
      for (const kept of [pgn, save]) {
        assert.equal(command("play", "chess", "--save", kept).position, readFileSync(fen, "utf8"));
        await visitor.page.evaluate(() => localStorage.clear());
        await visitor.open();
        await visitor.openFile(kept);
        assert.deepEqual(await visitor.texts("h1, #description .tag, #record li"), [
          "No castles",
          "Without Castling",
          "1e4c5",
        ]);
      }
      await visitor.open("#v=1&set=tenpin");
      await visitor.openFile(fen);
      assert.equal(await visitor.button("c5, black pawn").count(), 1);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );

  test("a PGN from elsewhere opens, however it was saved, and a bad file says why not", async (visitor) => {
    const pgn = '[White "Réti"]\r\n[Variant "Atomic"]\r\n\r\n1. Nf3 {first} f6 *\r\n';
    await visitor.open();
    for (const bytes of [Buffer.from(pgn, "latin1"), Buffer.from(`\ufeff${pgn}`, "utf16le")]) {
      await visitor.openFile(file("game.PGN", bytes));
      assert.deepEqual(await visitor.texts("h1, .nameplate .name, #record li"), [
        "Atomic",
        "Black",
        "Réti",
        "1Nf3f6",
      ]);
    }
    await visitor.openFile(file("bad.pgn", Buffer.from("1. e4 e4")));
    assert.match(
      await visitor.text("#shelf-note"),
      /^bad.pgn cannot be opened. Line 1, move 1... e4/,
    );
  });

  test("a bowling sheet is a CSV that the command scores, in which a name is no formula", async (visitor) => {
    await visitor.open("#v=1&set=tenpin&frames.count=2");
    await visitor.newGame({ players: ["=North", "South"] });
    await visitor.type("X-7 729-");
    await visitor.press("Copy or download");
    const csv = await visitor.download("Download CSV");
    assert.match(readFileSync(csv, "utf8"), /\n"'=North",X,7 2,28\n/);
    /** @type {{ bowlers: { games: number[] }[] }} */
    const { bowlers } = command("score", "tenpin", "--set", "frames.count=2", "--file", csv);
    assert.deepEqual(
      bowlers.map(({ games }) => games),
      [[28], [16]],
    );
  });
});
