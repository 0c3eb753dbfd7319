// Writing a rule on the page.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { ALL_EVEN, add, begin, edit, tried, write } from "./author.js";
import { command, fixture, onBothHosts } from "./harness.js";

const FAILS_AT_SEVEN = `//! It fails.
fn about() { #{ game: "mancala", role: "capture" } }
fn captures(sown) { if sown.in_pit(sown.last) == 7 { loop {} } [] }
`;
const WAZIR = `//! One step along a rank or a file.
fn about() { #{ game: "chess", role: "movement", examples: [["a1", "b1 a2"]] } }
fn letter() { 'W' }
fn lines(from) { betza(from, "W") }
`;

/** @param {Visitor} visitor */
async function addAndPlay(visitor) {
  await add(visitor);
  await visitor.press("Play these rules");
  await visitor.page.getByText("with house rules").waitFor();
  await visitor.settled();
}

onBothHosts("writing a rule", (test) => {
  test("each game begins with a sample that works, and another role has its own", async (visitor) => {
    for (const [set, role, method] of [
      ["yacht", "Bonus", "fn award(memory, fill)"],
      ["tenpin", "Modifier", "fn count(view, pins)"],
      ["kalah-3", "Sweep", "fn heir(board, pit)"],
      ["chess", "Effect", ".set(square, piece)"],
    ]) {
      assert.equal(await begin(visitor, set), "The rule works.");
      await visitor.page.getByLabel("Role").selectOption({ label: role });
      assert.equal(await tried(visitor), "The rule works.");
      assert.match(await visitor.page.inputValue("#code"), new RegExp(`"${role.toLowerCase()}"`));
      assert.ok((await visitor.texts("#at-hand dt")).includes(method));
    }
  });

  test("examples, errors and the game's worth follow the typing", async (visitor) => {
    await begin(visitor, "yacht");
    assert.equal(await write(visitor, ALL_EVEN.replace("20]]", "21]]")), "1 example failed.");
    assert.deepEqual(await visitor.texts("#tried li"), [
      "Fails 22446 should give 21, but gives 20",
    ]);
    assert.match(await write(visitor, ALL_EVEN.replace("% 2", "% 0")), /^Line 4In score\(roll: 1/);
    assert.deepEqual(await visitor.texts("#line-numbers .faulty"), ["4"]);
    assert.match(
      await write(visitor, ALL_EVEN.replace("if roll", "loop {} if roll")),
      /operations/,
    );
    assert.match(await write(visitor, ALL_EVEN.replace("if roll", "score(roll); if roll")), /deep/);
    for (const depth of [15, 500]) {
      const nested = `${"[1].map(|x| ".repeat(depth / 5)}score(roll)${")".repeat(depth / 5)};`;
      assert.match(await write(visitor, ALL_EVEN.replace("if roll", `${nested} if roll`)), /deep/);
    }
    assert.equal(await visitor.page.getAttribute("#add-rule", "aria-disabled"), "true");
    assert.equal(await write(visitor, ALL_EVEN), "The rule works.");
    await visitor.page.locator("#draft-forecast").getByRole("cell", { name: "187.3" }).waitFor();
  });

  test("a link, a file and the storage hold the script", async (visitor) => {
    await begin(visitor, "yacht");
    await visitor.page.getByLabel("Rule's name").fill("All even");
    await write(visitor, ALL_EVEN);
    const link = new URL(await visitor.page.inputValue("#rule-link")).hash;
    await addAndPlay(visitor);
    await visitor.newGame({ position: "-/22446/2" });
    await visitor.fillBox("All even");
    await visitor.open();
    assert.deepEqual(await visitor.row("Total"), ["20"]);

    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.open(link);
    await visitor.press("House rules");
    assert.equal(await visitor.text("#switches .faint"), "Every die is <b>even</b>.");
    const file = await visitor.download("Download file");
    assert.equal(command("score", file, "22446").boxes["all-even"], 20);
  });

  test("a script is switched, set and edited as any rule, and an edit is a new game", async (visitor) => {
    await begin(visitor, "yacht");
    await write(visitor, ALL_EVEN);
    await addAndPlay(visitor);
    await visitor.fillBox("Choice");
    await visitor.press("House rules");
    const toggle = visitor.page.getByRole("switch", { name: "My rule" });
    await toggle.uncheck();
    await visitor.page.waitForFunction(() => !document.querySelector("#differences li"));
    assert.match(await visitor.page.inputValue("#link"), /#v=1&set=yacht$/);
    await toggle.check();
    await visitor.page.getByLabel("My rule points").waitFor();
    await visitor.press("Edit My rule");
    await visitor.page.locator("#write-rule").waitFor();
    assert.equal(await visitor.page.inputValue("#code"), ALL_EVEN);
    await write(visitor, ALL_EVEN.replaceAll("20", "25"));
    await addAndPlay(visitor);
    await visitor.page.waitForFunction(() => location.hash.includes("25"));
    await visitor.open();
    assert.deepEqual(await visitor.row("Total"), ["0"]);
  });

  test("what is typed outlasts the page, and is replaced only on request", async (visitor) => {
    await begin(visitor, "yacht");
    await write(visitor, "// half a thought");
    await begin(visitor, "yacht");
    await visitor.page.getByLabel("Role").selectOption({ label: "Goal" });
    assert.equal(await visitor.page.inputValue("#code"), "// half a thought");
    await visitor.press("Use the role's sample");
    assert.equal(await tried(visitor), "The rule works.");
  });

  test("a script that fails in a game leaves the game as it was", async (visitor) => {
    const script = new URLSearchParams({ script: `mine.rhai\n${FAILS_AT_SEVEN}` });
    await visitor.open(`#v=2&set=kalah&with=mine.rhai&${script}&end=1`);
    const position = "1,6,1,1,1,1,0,1,1,1,1,1,1,0/1";
    await visitor.newGame({ players: ["North", "South"], position });
    await visitor.click("#bin-0");
    assert.match(await visitor.text("#notice"), /^“Mine”, line 3: in captures/);
    await visitor.click("#bin-5");
    assert.deepEqual(await visitor.moves(), ["5"]);
  });

  test("a rule that is switched off, and every draft, stays until it is deleted", async (visitor) => {
    await begin(visitor, "yacht");
    await write(visitor, ALL_EVEN);
    await add(visitor);
    await visitor.flip("My rule");
    await visitor.press("Play these rules");
    await begin(visitor, "yacht");
    for (let draft = 1; draft <= 21; draft++) {
      await visitor.page.fill("#code", `// thought ${draft}`);
      await visitor.press("Start another");
    }
    await visitor.open("#v=1&set=yahtzee");
    await visitor.press("House rules");
    assert.equal(await visitor.page.locator(".draft").count(), 21);
    await edit(visitor, "Edit My rule");
    assert.equal(await visitor.page.inputValue("#code"), ALL_EVEN);
    await visitor.key("Escape");
    await edit(visitor, "Go on with My rule 2");
    assert.equal(await visitor.page.inputValue("#code"), "// thought 1");
  });

  test("a new rule overwrites no other, after an edit or under its name", async (visitor) => {
    await begin(visitor, "yacht");
    await write(visitor, ALL_EVEN);
    await add(visitor);
    await edit(visitor, "Edit My rule");
    await write(visitor, `${ALL_EVEN}// not kept`);
    await visitor.key("Escape");
    await edit(visitor, "Write a rule");
    await visitor.page.getByLabel("Rule's name").fill("my rule");
    assert.match(await write(visitor, ALL_EVEN.replaceAll("20", "30")), /it will be my rule 2/);
    await add(visitor);
    const points = (/** @type {string} */ rule) =>
      visitor.page.getByLabel(`${rule} points`).inputValue();
    assert.deepEqual([await points("My rule"), await points("My rule 2")], ["20", "30"]);
  });

  test("an edit keeps the values in a script's fields", async (visitor) => {
    await begin(visitor, "yacht");
    await write(visitor, ALL_EVEN);
    await add(visitor);
    await visitor.enter("My rule points", "35");
    await edit(visitor, "Edit My rule");
    await visitor.page.getByLabel("Rule's name").fill("Evens");
    await write(visitor, ALL_EVEN.replace("% 2", "% 4 % 2"));
    await add(visitor);
    assert.equal(await visitor.page.getByLabel("Evens points").inputValue(), "35");
  });

  test("a script that fails in its trial games cannot be added", async (visitor) => {
    await begin(visitor, "kalah");
    assert.match(await write(visitor, FAILS_AT_SEVEN.replace("== 7", "> 0")), /^Line 3/);
    await visitor.click("#add-rule");
    assert.ok(await visitor.page.locator("#write-rule").isVisible());
    assert.doesNotMatch(await write(visitor, ALL_EVEN.replace(/^.*\n/, "")), /contract|\.rhai/);
  });

  for (const name of ["Mum's rule", "Größe"]) {
    test(`a rule is called ${name}, on the page and in the command`, async (visitor) => {
      await begin(visitor, "yacht");
      await visitor.page.getByLabel("Rule's name").fill(name);
      assert.equal(await write(visitor, ALL_EVEN), "The rule works.");
      await add(visitor);
      await visitor.enter(`${name} points`, "21");
      const { boxes } = command("score", await visitor.download("Download file"), "22446");
      assert.equal(boxes[name.toLowerCase().replace(" ", "-")], 21);
      await visitor.press("Play these rules");
      await visitor.page.getByText("with house rules").waitFor();
      await visitor.newGame({ position: "-/22446/2" });
      await visitor.fillBox(name);
      await visitor.reload();
      assert.deepEqual(await visitor.row(name), ["21"]);
    });
  }

  test("a written piece is given a square before its games are played", async (visitor) => {
    await begin(visitor, "chess");
    await visitor.page.getByLabel("Rule's name").fill("Wazir");
    assert.equal(await write(visitor, WAZIR), "The rule works.");
    await visitor.press("Place the wazir");
    await visitor.click("#place-b1");
    await visitor.press("Use this board");
    await visitor.page.locator("#draft-forecast .playtest").waitFor();
    await addAndPlay(visitor);
    await visitor.button("b8, black wazir").waitFor();
  });

  test("the Royalty sample says what it replaces, and gives that back", async (visitor) => {
    await begin(visitor, "chess");
    await visitor.page.getByLabel("Role").selectOption({ label: "Royalty" });
    assert.equal(await tried(visitor), "The rule works.");
    assert.match(await visitor.text("#tried .caution"), /place of Royal king and Promotion/);
    await add(visitor);
    await visitor.flip("My rule");
    assert.deepEqual(await visitor.texts("#differences li"), []);
  });

  test("storage of version 2 opens, with its link and its draft", async (visitor) => {
    await visitor.openWithStorage(fixture("storage-2.json"));
    assert.deepEqual(await visitor.row("Total"), ["20"]);
    await visitor.press("House rules");
    await visitor.press("Write a rule");
    await visitor.page.locator("#write-rule").waitFor();
    assert.equal(await visitor.page.inputValue("#code"), "// half a thought");
  });
});
