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

  async reload() {
    await this.page.reload();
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
   * @param {{ players?: string[], computers?: Record<number, string>, seed?: number, position?: string, realDice?: boolean }} setup
   */
  async newGame({
    players = ["North"],
    computers = {},
    seed = 1,
    position = "",
    realDice = false,
  } = {}) {
    const { page } = this;
    await this.press("New game");
    for (const [seat, name] of players.entries()) {
      if ((await page.locator(".seat").count()) <= seat) await this.press("Add a player");
      await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
      await page
        .getByLabel(`Who plays as player ${seat + 1}`)
        .selectOption({ label: computers[seat] ?? "Person" });
    }
    while ((await page.locator(".seat").count()) > players.length) {
      await this.press(`Remove player ${players.length + 1}`);
    }
    if (await page.locator("#real-dice").isVisible()) await page.setChecked("#real-dice", realDice);
    await page.locator("#seed").fill(String(seed));
    await page.locator("#position").fill(position);
    await this.press("Start");
    await page.locator("#new-game").waitFor({ state: "hidden" });
  }

  /**
   * Opens a set, or house rules, from the list of them all.
   * @param {string} name
   */
  async pick(name) {
    await this.press("All games");
    await this.page.locator("#sets b").getByText(name, { exact: true }).click();
    await this.titled(name);
  }

  /**
   * Answers the small dialog.
   * @param {string} text
   */
  async answer(text) {
    await this.page.locator("#answer").fill(text);
    await this.key("Enter");
    await this.closed("#ask");
  }

  /**
   * Presses a button of the small dialog.
   * @param {string} name
   */
  async decide(name) {
    await this.page.locator("#ask").getByRole("button", { name, exact: true }).click();
    await this.closed("#ask");
  }

  /** @param {string} dialog */
  async closed(dialog) {
    await this.page.locator(dialog).waitFor({ state: "hidden" });
    // The dialog says that it has closed a frame later.
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
    await this.settled();
  }

  /** @param {string} squares Each is touched in turn. */
  async touch(squares) {
    for (const square of squares.split(" ")) await this.click(`#square-${square}`);
  }

  /**
   * Types as fast as a practised score keeper.
   * @param {string} line
   */
  async type(line) {
    await this.page.keyboard.type(line, { delay: 60 });
    await this.settled();
  }

  /** The last move of the record, in words. */
  async lastMove() {
    return (await this.texts("#record .said")).at(-1);
  }

  /** @param {string} selector */
  async box(selector) {
    const box = await this.page.locator(selector).first().boundingBox();
    if (!box) throw new Error(`${selector} is not shown`);
    return {
      ...box,
      middle: /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]),
    };
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.box(from)).middle);
    await mouse.down();
    await mouse.move(...(await this.box(to)).middle, { steps: 4 });
    await mouse.up();
    await this.settled();
  }

  /** @param {string} name */
  switch(name) {
    return this.page.getByRole("switch", { name, exact: true });
  }

  /** @param {string} name */
  async flip(name) {
    await this.switch(name).click();
    await this.settled();
  }

  /**
   * Types over what a field holds, and stays in it.
   * @param {string} label
   * @param {string} value
   */
  async typeIn(label, value) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.selectText();
    await field.pressSequentially(value);
  }

  /**
   * Types in a field, and leaves it.
   * @param {string} label
   * @param {string} value
   */
  async enter(label, value) {
    await this.typeIn(label, value);
    await this.key("Tab");
  }

  /**
   * The path of the file that a button downloads, under its own name.
   * @param {string | RegExp} name
   */
  async download(name) {
    const started = this.page.waitForEvent("download");
    await this.press(name);
    const file = await started;
    const path = `${await file.path()}-${file.suggestedFilename()}`;
    await file.saveAs(path);
    return path;
  }

  /** @param {string | { name: string, mimeType: string, buffer: Buffer }} file */
  async openFile(file) {
    await this.press("Shelf");
    await this.page.locator("#file").setInputFiles(file);
    await this.page.waitForFunction(
      () =>
        !document.querySelector("#shelf[open] #shelf-note:empty") ||
        document.querySelector("#choose-game[open]"),
    );
    await this.settled();
  }

  /** @param {string} text */
  async paste(text) {
    await this.press("Shelf");
    await this.press("Paste");
    await this.page.fill("#pasted", text);
    await this.press("Open");
    await this.closed("#paste");
  }

  /** The names on the shelf, under each heading that has any. */
  async shelved() {
    await this.press("Shelf");
    await this.page.locator("#shelf").waitFor();
    const sections = await this.page
      .locator("#shelves ul")
      .evaluateAll((lists) =>
        lists.map((list) => [
          list.previousElementSibling?.textContent,
          [...list.querySelectorAll("b")].map((name) => name.textContent),
        ]),
      );
    await this.key("Escape");
    return Object.fromEntries(sections);
  }

  /** @param {RegExp} name */
  async fromShelf(name) {
    await this.press("Shelf");
    await this.press(name);
    await this.closed("#shelf");
  }

  /** Sends a move, and returns the link. */
  async send() {
    await this.press("Play by link");
    await this.page.locator("#send").waitFor();
    const link = await this.page.inputValue("#game-link");
    await this.key("Escape");
    return link;
  }

  /** @param {string} link */
  follow(link) {
    return this.open(new URL(link).hash);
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
    return this.press(new RegExp(`^Score [\\d×]+ in ${box}$`));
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
