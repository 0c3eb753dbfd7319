// Writing a rule on the page.

/** @import { Visitor } from "./visitor.js" */

import assert from "node:assert/strict";
import { command, fixture, onBothHosts } from "./harness.js";

const ALL_EVEN = `//! Every die is <b>even</b>.
fn about() { #{ game: "dice", role: "box", parameters: #{ points: 20 }, examples: [["22446", 20]] } }
fn score(roll) {
    if roll.dice().all(|die| die % 2 == 0) { points } else { 0 }
}
`;
const FAILS_AT_SEVEN = `//! It fails.
fn about() { #{ game: "mancala", role: "capture" } }
fn captures(sown) { if sown.in_pit(sown.last) == 7 { loop {} } [] }
`;

/** @param {Visitor} visitor */
async function tried(visitor) {
  await visitor.page.locator("#tried[aria-busy=false]").waitFor({ state: "attached" });
  return visitor.text("#write-rule-note");
}

/**
 * @param {Visitor} visitor
 * @param {string} set
 */
async function begin(visitor, set) {
  await visitor.open(`#v=1&set=${set}`);
  await visitor.press("House rules");
  await visitor.press("Write a rule");
  await visitor.page.locator("#write-rule").waitFor();
  return tried(visitor);
}

/**
 * @param {Visitor} visitor
 * @param {string} text
 */
async function write(visitor, text) {
  await visitor.page.getByLabel("Script", { exact: true }).fill(text);
  return tried(visitor);
}

/** @param {Visitor} visitor */
async function addAndPlay(visitor) {
  await visitor.click("#add-rule");
  await visitor.page.locator("#write-rule").waitFor({ state: "hidden" });
  await visitor.press("Play these rules");
  await visitor.page.getByText("with house rules").waitFor();
  await visitor.settled();
}

onBothHosts("writing a rule", (test) => {
  test("each game begins with a sample that works, and another role has its own", async (visitor) => {
    for (const [set, role, method] of [
      ["yacht", "Bonus", "fn award(memory, fill)"],
      ["tenpin", "Counting", "fn count(earlier, standing, pins)"],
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
    assert.match(await visitor.text("#notice"), /mine\.rhai:3: in captures/i);
    await visitor.click("#bin-5");
    assert.deepEqual(await visitor.moves(), ["5"]);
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
