// The game in progress: makes the moves, lets the computers make theirs, and keeps it stored.

/** @import { Player, RuleBook, Setup, View } from "./types.js" */

import { drawHint, drawReview } from "./advice.js";
import { byId, fill, h, waiting } from "./dom.js";
import { Line, engine } from "./engine.js";
import { isPerson, randomSeed, usualPlayers } from "./players.js";
import { drawScene } from "./scene.js";
import { recall, refile, remember } from "./storage.js";
import { reason } from "./words.js";

/** Long enough to follow a computer's moves. */
const PAUSE_MS = 650;
const thinker = new Line();

export class Table {
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  #hinted = null;
  /** Only a game from the usual start can set a high score. */
  #ranked = true;
  #isMoving = false;
  #isLeft = false;

  /** @param {RuleBook} book */
  constructor(book) {
    this.book = book;
  }

  /** @returns {Player[]} */
  get players() {
    return this.#view?.players ?? usualPlayers(this.book);
  }

  /** Takes up the stored game with these rules, or else starts one. */
  async resume() {
    refile(this.book.older_key, this.book.key);
    const stored = recall("games", this.book.key);
    if (!stored) return this.again();
    try {
      this.#ranked = stored.ranked;
      this.#show(await engine.ask("resume", { save: stored.save }));
    } catch (error) {
      await this.again();
      fill("problem", `The stored game cannot be opened, so this is a new one. ${reason(error)}`);
    }
  }

  /** @param {Setup} setup */
  async start(setup) {
    const view = await engine.ask("start", { variant: this.book.variant, ...setup });
    this.#ranked = setup.position === null;
    this.#show(view);
  }

  again() {
    return this.#move(() =>
      this.start({ players: this.players, seed: randomSeed(), position: null }),
    );
  }

  undo() {
    const view = this.#view;
    if (view?.undoable)
      this.#move(async () => this.#show(await engine.ask("undo", { save: view.save })));
  }

  hint() {
    const view = this.#view;
    if (!view || !isPerson(view, view.mover)) return;
    fill("notice", waiting("Working it out…"));
    this.#think("notice", thinker.ask("hint", { save: view.save }), (hint) => {
      this.#hinted = hint.moves[0]?.move ?? null;
      this.#draw();
      fill("notice", drawHint(hint));
    });
  }

  /** Makes way for another table. */
  leave() {
    this.#isLeft = true;
    this.#view = null;
    thinker.interrupt();
  }

  /**
   * One move at a time: a click that comes before the last is answered was aimed at an old board.
   * @param {() => Promise<void>} work
   */
  async #move(work) {
    if (this.#isMoving) return;
    this.#isMoving = true;
    byId("table").ariaBusy = "true";
    await work().catch((error) => {
      byId("table").hidden = false;
      fill("notice", h("p", { class: "refusal" }, reason(error)));
    });
    this.#isMoving = false;
    byId("table").ariaBusy = "false";
  }

  /**
   * Acts on a slow answer, unless the game has moved on without it.
   * @template T
   * @param {string} place Where to say that it failed.
   * @param {Promise<T>} question
   * @param {(answer: T) => void} act
   */
  #think(place, question, act) {
    const view = this.#view;
    question.then(
      (answer) => view === this.#view && act(answer),
      (error) => view === this.#view && fill(place, h("p", { class: "refusal" }, reason(error))),
    );
  }

  /** @param {View} view */
  #show(view) {
    if (this.#isLeft) return;
    this.#view = view;
    this.#hinted = null;
    remember("games", { key: this.book.key, save: view.save, ranked: this.#ranked });
    if (view.outcome && this.#ranked) this.#recordScores(view);
    fill("notice");
    this.#draw();
    this.#review(view);
    if (view.mover !== null && !isPerson(view, view.mover)) {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const move = thinker.ask("computer", { save: view.save });
      this.#think("notice", Promise.all([move, pause]), ([next]) => this.#show(next));
    }
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    drawScene(this.book, {
      view,
      live: isPerson(view, view.mover),
      hinted: this.#hinted,
      play: (move) =>
        this.#move(async () => this.#show(await engine.ask("play", { save: view.save, move }))),
      redraw: () => this.#draw(),
    });
  }

  /** @param {View} view */
  #recordScores(view) {
    const { key, best } = this.book;
    const sign = best === "highest" ? 1 : -1;
    view.scores.forEach((score, player) => {
      const record = recall("scores", key);
      if (isPerson(view, player) && (!record || sign * score > sign * record.score)) {
        remember("scores", { key, name: view.players[player].name, score });
      }
    });
  }

  /** @param {View} view */
  #review(view) {
    const isDue = view.outcome !== null && view.undoable && this.book.reviews;
    byId("review-panel").hidden = !isDue;
    if (!isDue) return;
    fill("review", waiting("Going over your choices…"));
    this.#think("review", thinker.ask("review", { save: view.save }), (slips) =>
      fill("review", drawReview(slips, view.players)),
    );
  }
}
