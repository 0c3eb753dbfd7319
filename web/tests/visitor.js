// Someone at the page, who uses only what is on it.

/** @import { Page } from "playwright-core" */

export class Visitor {
  /**
   * @param {Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.storageItem = `houserules:${new URL(url).pathname}`;
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
    await this.settled();
  }

  async settled() {
    await this.page.waitForFunction(
      () => !document.querySelector(":is(#main, #table)[aria-busy=true]"),
    );
  }

  /** @param {string} name */
  async titled(name) {
    await this.page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
    await this.settled();
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  /** @param {string} selector */
  async click(selector) {
    await this.page.locator(selector).first().click({ force: true });
    await this.settled();
  }

  /** @param {string} key */
  async key(key) {
    await this.page.keyboard.press(key);
    await this.settled();
  }

  /**
   * Waits until there is some text there.
   * @param {string} selector
   */
  async text(selector) {
    return (
      (await this.page.locator(selector).filter({ hasText: /\S/ }).first().textContent())?.trim() ??
      ""
    );
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  status() {
    return this.text("#status > :first-child");
  }

  /**
   * Starts a game of the rules that are open.
   * @param {{ players?: string[], computers?: Record<number, string>, seed?: number, position?: string }} setup
   */
  async newGame({ players = ["North"], computers = {}, seed = 1, position = "" } = {}) {
    const { page } = this;
    await this.press("New game");
    for (const [seat, name] of players.entries()) {
      if ((await page.locator(".seat").count()) <= seat) await this.press("Add a player");
      await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
      await page
        .getByLabel(`Who plays as player ${seat + 1}`)
        .selectOption({ label: computers[seat] ?? "Person" });
    }
    if (!(await page.locator("#seed").isVisible())) await page.locator("#new-game summary").click();
    await page.locator("#seed").fill(String(seed));
    await page.locator("#position").fill(position);
    await this.press("Start");
    await page.locator("#new-game").waitFor({ state: "hidden" });
  }

  /** The dice as drawn: by their pips, in their places. */
  dice() {
    return this.page
      .locator(".hold")
      .evaluateAll((dice) => dice.map((die) => die.querySelectorAll("i").length));
  }

  /**
   * A row of the score card, with a cell for each player.
   * @param {string} name
   */
  row(name) {
    const has = this.page.getByRole("rowheader", { name, exact: true });
    return this.page.locator(".score-card tr", { has }).locator("td").allTextContents();
  }

  /** @param {string} box */
  fillBox(box) {
    return this.press(new RegExp(`^Score \\d+ in ${box}$`));
  }

  /**
   * The moves of the game that was stored last, those of chance too.
   * @returns {Promise<string[]>}
   */
  async moves() {
    return JSON.parse(JSON.parse(await this.stored()).games[0].save).moves;
  }

  stored() {
    return this.page.evaluate((item) => localStorage.getItem(item) ?? "", this.storageItem);
  }

  /**
   * Puts `text` in the storage, and loads the page afresh.
   * @param {string} text
   */
  async openWithStorage(text) {
    await this.open();
    await this.page.evaluate(
      ([item, text]) => localStorage.setItem(item, text),
      [this.storageItem, text],
    );
    await this.open();
  }
}
