// Someone who writes a rule on the page.

/** @import { Visitor } from "./visitor.js" */

export const ALL_EVEN = `//! Every die is <b>even</b>.
fn about() { #{ game: "dice", role: "box", parameters: #{ points: 20 }, examples: [["22446", 20]] } }
fn score(roll) {
    if roll.dice().all(|die| die % 2 == 0) { points } else { 0 }
}
`;

/**
 * What the editor says, once it has tried the script.
 * @param {Visitor} visitor
 */
export async function tried(visitor) {
  await visitor.page.locator("#tried[aria-busy=false]").waitFor({ state: "attached" });
  return visitor.text("#write-rule-note");
}

/**
 * @param {Visitor} visitor
 * @param {string} name The button that opens the editor.
 */
export async function edit(visitor, name) {
  await visitor.press(name);
  await visitor.page.locator("#write-rule").waitFor();
  return tried(visitor);
}

/**
 * @param {Visitor} visitor
 * @param {string} set
 */
export async function begin(visitor, set) {
  await visitor.open(`#v=1&set=${set}`);
  await visitor.press("House rules");
  return edit(visitor, "Write a rule");
}

/**
 * @param {Visitor} visitor
 * @param {string} text
 */
export async function write(visitor, text) {
  await visitor.page.getByLabel("Script", { exact: true }).fill(text);
  return tried(visitor);
}

/** @param {Visitor} visitor */
export async function add(visitor) {
  await visitor.click("#add-rule");
  await visitor.closed("#write-rule");
}
