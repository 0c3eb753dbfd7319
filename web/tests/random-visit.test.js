// Someone does random things in House rules, Write a rule and the Shelf. After each, everything that
// was on the shelf is still there and the same, except what that step was meant to change.

/** @import { Visitor } from "./visitor.js" */
/** @typedef {{ id: string, list: string, contents: string, draft?: boolean, of?: string }} Kept */
/** @typedef {(kept: Kept) => boolean} MayChange */

import assert from "node:assert/strict";
import { ALL_EVEN, add, edit, write } from "./author.js";
import { onBothHosts } from "./harness.js";
import { withoutForecasts } from "./trouble.js";

const STEPS = Number(process.env.STEPS ?? 300);
const SEED = Number(process.env.SEED ?? 1);
const NAMES = ["Sunday", "Lunch", "Mum's"];
const SWITCHES = ["Choice", "Yacht", "Two pairs"];
/** @type {MayChange} */
const NOTHING = () => false;

/**
 * Everything that was named, written or played, and is not deleted.
 * @param {Visitor} visitor
 * @returns {Promise<Kept[]>}
 */
async function everything(visitor) {
  const lists = JSON.parse(await visitor.stored());
  return ["games", "rules", "scripts"].flatMap((list) =>
    lists[list]
      .filter((/** @type {any} */ { stage }) => stage !== "unplayed")
      .map((/** @type {any} */ { id, save, link, text, draft, of }) => ({
        id,
        list,
        draft,
        of,
        contents: save ?? link ?? text,
      })),
  );
}

class RandomVisit {
  #state = SEED;
  #marks = 0;
  /** @type {Kept[]} */
  kept = [];
  /** @type {string | undefined} Rules that have just been named follow the switches. */
  #beingNamed;

  /** @param {Visitor} visitor */
  constructor(visitor) {
    this.visitor = visitor;
    this.page = visitor.page;
  }

  /**
   * @template T
   * @param {T[]} items
   */
  pick(items) {
    this.#state = (this.#state * 48271) % 0x7fffffff;
    return items[this.#state % items.length];
  }

  /** @param {string} selector Returns whether there was one to click. */
  async clickAny(selector) {
    const found = this.pick(await this.page.locator(selector).all());
    await found?.click();
    await this.visitor.settled();
    return found !== undefined;
  }

  /** The steps that can be taken now. Each returns what it may have changed, if anything. */
  async steps() {
    const open = await this.page
      .locator("dialog[open]")
      .evaluateAll((all) => all.map(({ id }) => id));
    if (!open.includes("house-rules")) this.#beingNamed = undefined;
    if (open.includes("write-rule")) return this.#inTheEditor();
    if (open.includes("house-rules")) return this.#inHouseRules();
    return open.includes("shelf") ? this.#atTheShelf() : this.#atTheTable();
  }

  /** @returns {Record<string, () => Promise<MayChange | unknown>>} */
  #atTheTable() {
    const { visitor, page } = this;
    return {
      "open House rules": () => visitor.press("House rules"),
      "open House rules again": () => visitor.press("House rules"),
      "open the Shelf": async () => {
        await visitor.press("Shelf");
        await page.locator("#shelf").waitFor();
      },
      "another set": () => visitor.open(`#v=1&set=${this.pick(["yacht", "yacht&dice.rolls=2"])}`),
      move: async () => {
        const id = await page.evaluate(() => history.state.game);
        if (await this.clickAny(".offer")) await this.#assertKept((kept) => kept.id === id);
        return (/** @type {Kept} */ kept) => kept.id === id;
      },
    };
  }

  /** @returns {Record<string, () => Promise<MayChange | unknown>>} */
  #inHouseRules() {
    const { visitor, page } = this;
    const named = this.#beingNamed;
    /** @type {MayChange} */
    const isBeingNamed = ({ id }) => id === named;
    /** @param {() => Promise<unknown>} act */
    const settling = (act) => async () => {
      this.#beingNamed = undefined;
      return act();
    };
    /** @param {() => Promise<unknown>} press */
    const savingOver = async (press) => {
      const field = new URLSearchParams({ name: await page.inputValue("#set-name") }).toString();
      await press();
      return (/** @type {Kept} */ { list, contents }) =>
        list === "rules" && contents.includes(field);
    };
    return {
      flip: () => visitor.flip(this.pick(SWITCHES)).then(() => isBeingNamed),
      "flip a written rule": () =>
        this.clickAny(".rule:has(.edit) [role=switch]").then(() => isBeingNamed),
      name: async () => {
        const name = this.pick(NAMES);
        const isNew = name !== (await page.inputValue("#set-name"));
        await page.fill("#set-name", name);
        const added = (await everything(visitor)).find(({ id }) =>
          this.kept.every((it) => it.id !== id),
        );
        this.#beingNamed = added?.id ?? named;
        const field = new URLSearchParams({ name }).toString();
        if (isNew && added) await this.#assertKept(({ contents }) => contents.includes(field));
        return isBeingNamed;
      },
      save: settling(() => savingOver(() => visitor.click("#save-rules"))),
      reset: settling(() => visitor.press("Reset")),
      download: settling(() => visitor.download("Download file")),
      discard: () => this.clickAny("#house-rules-note button"),
      play: async () => {
        await visitor.press("Play these rules");
        const answer =
          (await page.locator("#ask").isVisible()) && this.pick(["Save and play", "Just play"]);
        const mayChange = await savingOver(async () => answer && visitor.decide(answer));
        await visitor.closed("#house-rules");
        return answer === "Save and play" ? mayChange : NOTHING;
      },
      "write a rule": () => edit(visitor, "Write a rule"),
      edit: async () =>
        (await this.clickAny("#switches .edit")) && page.locator("#write-rule").waitFor(),
      close: () => visitor.key("Escape"),
    };
  }

  /** @returns {Record<string, () => Promise<MayChange | unknown>>} */
  #inTheEditor() {
    const { visitor, page } = this;
    /** @param {string} text */
    const type = async (text) => {
      const [old, marked] = [await page.inputValue("#code"), `${text}// ${++this.#marks}\n`];
      await write(visitor, marked);
      await this.#assertKept(({ contents }) => contents === marked);
      return (/** @type {Kept} */ { draft, contents }) => draft === true && contents === old;
    };
    const draftInHand = async () => {
      const text = await page.inputValue("#code");
      return this.kept.find(({ draft, contents }) => draft && contents === text);
    };
    return {
      "type half a rule": () => type("fn about("),
      "type a rule": () => type(ALL_EVEN),
      add: async () => {
        await page.getByLabel("Rule's name").fill(this.pick(NAMES));
        this.kept = await everything(visitor);
        const wasTyped = await type(ALL_EVEN);
        const text = await page.inputValue("#code");
        const { of } = (await everything(visitor)).find(({ contents }) => contents === text) ?? {};
        await add(visitor);
        await this.#assertKept(({ draft, contents }) => !draft && contents === text);
        return (/** @type {Kept} */ kept) =>
          wasTyped(kept) || [of, this.#beingNamed].includes(kept.id);
      },
      "start over": async () => {
        const draft = await draftInHand();
        await visitor.click("#start-over");
        return (/** @type {Kept} */ { id, of }) => id === draft?.id && of !== undefined;
      },
      close: async () => {
        await visitor.key("Escape");
        await visitor.closed("#write-rule");
      },
    };
  }

  /** @returns {Record<string, () => Promise<MayChange | unknown>>} */
  #atTheShelf() {
    const { visitor, page } = this;
    const lastDeleted = async () => JSON.parse(await visitor.stored()).deleted[0]?.id;
    return {
      delete: async () => {
        const id = (await this.clickAny("#shelves [aria-label^=Delete]")) && (await lastDeleted());
        return (/** @type {Kept} */ kept) => kept.id === id;
      },
      restore: async () => {
        const id = await lastDeleted();
        if (!id) return;
        await visitor.click("#shelves [aria-label^=Restore]");
        await this.#assertKept((kept) => kept.id === id);
      },
      open: async () =>
        (await this.clickAny("#shelves li > button:first-child")) && visitor.closed("#shelf"),
      "download and open": async () => {
        await page.locator("#file").setInputFiles(await visitor.download("Download the shelf"));
        await page.getByText("has all of that already").waitFor();
      },
      close: () => visitor.key("Escape"),
    };
  }

  /** @param {MayChange} isIt */
  async #assertKept(isIt) {
    assert.ok((await everything(this.visitor)).some(isIt), `nothing is kept that fits ${isIt}`);
  }
}

onBothHosts("a random visit", (test) => {
  test(
    "nothing that was named, written or played goes unless it is deleted",
    async (visitor) => {
      await withoutForecasts(visitor);
      await visitor.open("#v=1&set=yacht");
      const visit = new RandomVisit(visitor);
      const [taken, lists] = [/** @type {string[]} */ ([]), new Set()];
      while (taken.length < STEPS) {
        const steps = Object.entries(await visit.steps());
        const [name, step] = visit.pick([...steps, ...steps, ["reload", () => visitor.reload()]]);
        taken.push(name);
        const answer = await step();
        const mayChange = typeof answer === "function" ? answer : NOTHING;
        const now = await everything(visitor);
        const isLost = (/** @type {Kept} */ old) =>
          !now.some(({ id, contents }) => id === old.id && contents === old.contents);
        const lost = visit.kept.filter(isLost);
        assert.deepEqual(
          lost.filter((old) => !mayChange(old)),
          [],
          taken.join(", "),
        );
        assert.ok(lost.length <= (name === "add" ? 3 : 1), taken.join(", "));
        visit.kept = now;
        for (const { list } of now) lists.add(list);
      }
      await visitor.reload();
      const shelved = Object.entries(await visitor.shelved()).filter(
        ([name]) => !/^Deleted/.test(name),
      );
      assert.equal(shelved.flatMap(([, names]) => names).length, visit.kept.length);
      assert.equal(lists.size, 3);
    },
    { onlyOn: process.env.ONLY ?? "exported" },
  );
});
