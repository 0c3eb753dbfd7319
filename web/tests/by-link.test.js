// A game with someone far away.

/** @import { Invite } from "./harness.js" */
/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { PAIR, onBothHosts } from "./harness.js";

const EXPORTED = { onlyOn: process.env.ONLY ?? "exported" };

/**
 * Two people play a whole game, one in Chromium and one in Firefox.
 * @param {Visitor} north
 * @param {Invite} invite
 * @param {string} set
 * @param {(mover: Visitor) => Promise<void>} move
 */
async function playByLinks(north, invite, set, move) {
  const visitors = [north, await invite("Firefox")];
  await north.open(`#v=1&set=${set}`);
  await north.newGame({ players: PAIR });
  for (let seat = 0, isOver = false; !isOver; seat = 1 - seat) {
    const [mover, other] = [visitors[seat], visitors[1 - seat]];
    while ((await mover.status()) === `${PAIR[seat]} to play`) await move(mover);
    isOver = /wins|tie|draw/.test(await mover.status());
    const [link, last] = [await mover.send(), await mover.lastMove()];
    assert.ok(link.length <= 2000, link);
    // A link is followed in the same tab, which spares loading the page each time.
    await other.page.goto(link);
    await other.page.locator("#notice b", { hasText: last }).first().waitFor();
    await other.settled();
  }
  const ends = await Promise.all(
    visitors.map((it) => it.texts("#status > :first-child, #record li")),
  );
  assert.deepEqual(ends[0], ends[1]);
  for (const visitor of visitors)
    assert.equal((await visitor.shelved())["Finished games"].length, 1);
}

/**
 * Chess after 1. e4 e5, with each move sent.
 * @param {Visitor} north
 * @param {Invite} invite
 */
async function openingByLinks(north, invite) {
  const south = await invite();
  await north.open("#v=1&set=chess");
  await north.newGame({ players: PAIR });
  await north.touch("e2 e4");
  const first = await north.send();
  await south.follow(first);
  await south.touch("e7 e5");
  await north.follow(await south.send());
  return { south, first };
}

onBothHosts("play by link", (test) => {
  test(
    "two browsers play a whole game of dice",
    (north, invite) =>
      playByLinks(north, invite, "yahtzee", async (mover) => {
        await mover.type("13r");
        await mover.click(".offer");
      }),
    EXPORTED,
  );

  test(
    "two browsers play a whole game of Mancala",
    (north, invite) =>
      playByLinks(north, invite, "kalah", (mover) => mover.click(".bin[aria-disabled=false]")),
    EXPORTED,
  );

  test("a link holds the rules, and neither the seed nor the next roll", async (north, invite) => {
    await north.open("#v=1&set=yacht&name=Sunday&without=choice");
    await north.newGame({ players: PAIR, seed: 987654321 });
    await north.fillBox("Ones");
    await north.press("Send my move");
    const link = await north.page.inputValue("#game-link");
    const code = new URLSearchParams(new URL(link).hash).get("code") ?? "";
    const { save, moves } = JSON.parse(inflateSync(Buffer.from(code, "base64url")).toString());
    assert.deepEqual([save.seed, save.moves, moves.length], ["0", [], 2]);
    assert.deepEqual(
      [await north.status(), await north.dice()],
      ["Waiting for South", [0, 0, 0, 0, 0]],
    );

    const south = await invite();
    await south.follow(link);
    assert.deepEqual(await south.texts("h1, #description .tag"), ["Sunday", "Without Choice"]);
    const roll = await south.dice();
    await south.follow(link);
    assert.deepEqual([await south.status(), await south.dice()], ["South to play", roll]);
  });

  test("Undo takes back only what has not been in a link", async (north, invite) => {
    const { south } = await openingByLinks(north, invite);
    assert.equal(await north.text("#notice"), "South played e5.");
    await north.touch("g1 f3 b8 c6");
    await north.reload();
    for (const visitor of [north, north, south]) await visitor.key("u");
    for (const visitor of [north, south]) assert.deepEqual(await visitor.moves(), ["e2e4", "e7e5"]);
  });

  test("an older link, or one that rewrites the past, overwrites nothing", async (north, invite) => {
    const { south, first } = await openingByLinks(north, invite);
    await south.follow(first);
    assert.match(await south.text("#problem"), /older than your game/);
    assert.deepEqual(await south.moves(), ["e2e4", "e7e5"]);

    const elsewhere = await invite();
    await elsewhere.follow(first);
    await elsewhere.touch("c7 c5");
    await north.follow(await elsewhere.send());
    assert.match(await north.text("#problem"), /rewrites the past/);
    assert.deepEqual(await north.moves(), ["e2e4", "e7e5"]);
    await north.press("Open it as another game");
    assert.equal(await north.lastMove(), "c5");
    assert.equal((await north.shelved())["Games in progress"].length, 2);
  });

  test("a draw is offered with a move, and ends the game once it is agreed", async (north, invite) => {
    const { south } = await openingByLinks(north, invite);
    /** @type {(from: Visitor, to: Visitor, move: string, answer: string) => Promise<void>} */
    const offer = async (from, to, move, answer) => {
      await from.touch(move);
      await from.press("Offer a draw");
      await to.page.goto(await from.page.inputValue("#game-link"));
      await from.key("Escape");
      await to.decide(answer);
    };
    await offer(north, south, "g1 f3", "Cancel");
    assert.equal(await north.status(), "Waiting for South");
    await offer(south, north, "b8 c6", "Agree");
    await south.follow(await north.send());
    for (const visitor of [north, south])
      assert.equal(await visitor.status(), "A draw · Agreement");
  });

  test("a resignation that crosses a move is final for both", async (north, invite) => {
    const { south } = await openingByLinks(north, invite);
    await north.touch("g1 f3");
    await south.press("Resignation by South");
    await south.decide("End the game");
    await north.paste(await south.send());
    await north.page.getByText("North wins · Resignation").waitFor();
    assert.equal(await north.button("Send my move").count(), 0);
    await south.follow(await north.send());
    for (const visitor of [north, south]) {
      await visitor.key("u");
      assert.deepEqual(
        [await visitor.status(), await visitor.lastMove()],
        ["North wins · Resignation", "Nf3"],
      );
    }
  });

  test("a link brings back a deleted game, and keeps a new name", async (north, invite) => {
    const { south } = await openingByLinks(north, invite);
    await north.touch("g1 f3");
    await south.follow(await north.send());
    await south.touch("b8 c6");
    await north.click("#name-of-0");
    await north.answer("West");
    await north.press("Shelf");
    await north.press("Delete Chess");
    await north.follow(await south.send());
    assert.match(await north.text("#problem"), /back on the shelf/);
    assert.equal(await north.status(), "West to play");
  });

  test("a game is not first sent in the middle of a turn", async (north) => {
    await north.open("#v=1&set=kalah");
    await north.newGame({ players: PAIR });
    await north.click("#bin-2");
    await north.press("Play by link");
    assert.match(await north.text(".refusal"), /^Finish this turn first/);
    assert.equal(await north.status(), "North to play");
  });

  test("a third player takes a seat, or is played for", async (north, invite) => {
    const [east, south] = [await invite(), await invite()];
    await north.open("#v=1&set=tenpin");
    await north.newGame({ players: ["North", "East", "South"] });
    await north.type("X");
    await east.follow(await north.send());
    await east.type("72 5");
    const link = await east.send();
    await south.follow(link);
    assert.equal(await south.status(), "South to play");
    await north.follow(link);
    assert.equal(await north.status(), "Waiting for South");
    await north.press("Play by link");
    await north.press("Play for South here");
    await north.press("Play by link");
    await north.press("Let South play elsewhere");
    await north.type("9");
    await north.press("Play by link");
    await north.press("Play for South here");
    await north.type("3");
    assert.deepEqual(await north.moves(), ["10", "7", "2", "3"]);
  });
});
