// The game on the table: makes the moves, lets the computers make theirs, and keeps it stored.

/** @import { Child } from "./dom.js" */
/** @import { StoredGame } from "./storage.js" */
/** @import { Correction, Hint, RuleBook, Setup, View } from "./types.js" */

import { drawHint, drawReview } from "./advice.js";
import { ask } from "./ask.js";
import { byId, fill, h, waiting } from "./dom.js";
import { Line, engine } from "./engine.js";
import { inTurn, released } from "./input.js";
import { drawTrouble } from "./notice.js";
import { isPerson, randomSeed, usualPlayers } from "./players.js";
import { drawScene } from "./scene.js";
import { amendGame, keepGame, storedGame } from "./shelf.js";
import { remember } from "./storage.js";

/** Long enough to take in one move before a computer makes the next. */
const PAUSE_MS = 700;
const thinker = new Line();

export class Table {
  #id = "";
  #ranked = true;
  /** @type {View | null} */
  #view = null;
  /** @type {unknown} */
  #hand = null;
  /** @type {unknown} */
  #lastHand = null;
  /** @type {View | null} An earlier position that is being looked at. */
  #past = null;
  /** @type {Correction | null} */
  #correction = null;
  /** @type {string[]} The saves that Redo goes forward to, the next last. */
  #undone = [];
  /** @type {Map<string, string>} For each save that a correction made, the one before it. */
  #corrected = new Map();
  /** @type {Hint["moves"][number] | null} */
  #hinted = null;
  /** @type {Child[]} */
  #message = [];
  #isPaused = false;
  #isLeft = false;

  /** @param {RuleBook} book */
  constructor(book) {
    this.book = book;
  }

  get id() {
    return this.#id;
  }

  get view() {
    return this.#view;
  }

  /** The position on the board. */
  get shown() {
    return this.#past ?? this.#view;
  }

  /** @param {StoredGame} game */
  async resume({ id, save, ranked, hand }) {
    const view = await engine.ask("resume", { save });
    this.#takeUp(id, ranked, view, hand);
  }

  /** @param {Setup} setup */
  async start(setup) {
    const view = await engine.ask("start", { variant: this.book.variant, ...setup });
    this.#takeUp(randomSeed() + randomSeed(), view.set_up === null, view);
  }

  /** Starts a game from the usual position, with whoever played last. */
  startAfresh() {
    const { players = usualPlayers(this.book), real_dice = false } = this.#view ?? {};
    return this.start({ players, seed: randomSeed(), position: null, real_dice });
  }

  /** Puts a new game in place of this one. */
  clear() {
    this.#act(() => this.startAfresh());
  }

  /** Makes way for another table. */
  leave() {
    this.#isLeft = true;
    this.#view = null;
    thinker.interrupt();
  }

  /** Shows any moves that another tab has made. */
  catchUp() {
    this.#act(() => {});
  }

  undo() {
    this.#act(async ({ save, undoable }) => {
      if (!undoable) return;
      const before = this.#corrected.get(save);
      this.#corrected.delete(save);
      const view = await (before
        ? engine.ask("resume", { save: before })
        : engine.ask("undo", { save }));
      this.#undone.push(save);
      this.#show(view);
    });
  }

  redo() {
    this.#act(async ({ players }) => {
      const save = this.#undone.at(-1);
      if (!save) return;
      const view = await engine.ask("resume", { save, players });
      this.#undone.pop();
      this.#show(view);
    });
  }

  hint() {
    this.#act((view) => {
      if (!this.#mayHint(view)) return;
      this.#say(waiting("Working it out…"));
      this.#think(
        thinker.ask("hint", { save: view.save }),
        (hint) => {
          this.#hinted = hint.moves.at(0) ?? null;
          this.#say(...drawHint(hint, view, this.book));
        },
        () => this.hint(),
      );
    });
  }

  /**
   * Shows the game as it stood after some of its moves.
   * @param {(shown: number) => number} count How many, given how many are shown now.
   */
  look(count) {
    this.#act(async (view) => {
      const next = view.record[Math.max(count((this.#past ?? view).record.length), 0)];
      this.#past = next ? await engine.ask("resume", { save: view.save, moves: next.at }) : null;
      this.#correction = null;
      this.#say();
    });
  }

  /** @param {number} seat */
  async #rename(seat) {
    const name = await ask("Change a name", "Change", this.#view?.players[seat].name);
    if (!name) return;
    this.#act(async ({ save, players: before }) => {
      const players = before.with(seat, { ...before[seat], name });
      this.#show(await engine.ask("resume", { save, players }), { hand: this.#hand });
      remember("seats", { key: this.book.game, players });
    });
  }

  /**
   * @param {string} move
   * @param {View} [aimedAt] If the game has moved on from this board, the move is dropped.
   */
  #play(move, aimedAt) {
    this.#act(async (view) => {
      if (this.#correction)
        return this.#correct(view, this.#correction.at, [...this.#correction.moves, move]);
      if ((aimedAt ?? view) !== view || !this.#isLive(view)) return;
      const next = await engine.ask("play", { save: view.save, move });
      this.#undone = [];
      this.#show(next, { isNew: true });
    });
  }

  /**
   * Puts other `moves` in place of an earlier one. With too few, the board asks for the rest.
   * @param {View} view
   * @param {number} at
   * @param {string[]} moves
   */
  async #correct({ save }, at, moves) {
    if (moves.length === 0) {
      this.#correction = { at, moves, view: await engine.ask("resume", { save, moves: at }) };
    } else {
      const answer = await engine.ask("correct", { save, at, moves });
      if (answer.done) {
        this.#undone = [];
        if (answer.view.save !== save) this.#corrected.set(answer.view.save, save);
        this.#show(answer.view);
        return this.#say(h("p", {}, "Corrected. Undo takes that back."));
      }
      this.#correction = { at, moves: answer.moves, view: answer.view };
    }
    this.#past = null;
    this.#say();
  }

  /**
   * Does some work in its turn, unless another tab has played on: then that is shown instead.
   * @param {(view: View) => unknown} work
   */
  #act(work) {
    inTurn(async () => {
      const [view, kept] = [this.#view, storedGame(this.#id)];
      if (!view) return;
      try {
        if (!kept || kept.save === view.save) await work(view);
        else await this.resume(kept);
      } catch (error) {
        this.#say(...drawTrouble(error, () => this.#act(work)));
      }
    });
  }

  /**
   * Acts on a slow answer, unless the game has moved on without it.
   * @template T
   * @param {Promise<T>} question
   * @param {(answer: T) => void} act
   * @param {() => void} retry
   */
  #think(question, act, retry) {
    const asked = this.#view;
    question.then(
      (answer) => this.#act((view) => view === asked && act(answer)),
      (error) => asked === this.#view && this.#say(...drawTrouble(error, retry)),
    );
  }

  /**
   * @param {string} id
   * @param {boolean} ranked
   * @param {View} view
   * @param {unknown} [hand]
   */
  #takeUp(id, ranked, view, hand) {
    [this.#id, this.#ranked, this.#undone, this.#hand] = [id, ranked, [], null];
    this.#show(view, { hand });
  }

  /**
   * @param {View} view
   * @param {{ hand?: unknown, isNew?: boolean }} options A new move is acted out.
   */
  #show(view, { hand = null, isNew = false } = {}) {
    if (this.#isLeft) return;
    [this.#view, this.#lastHand, this.#hand] = [view, this.#hand, hand];
    this.#hinted = null;
    this.#message = [];
    // A computer's move does not take the player away from an earlier one.
    const isComputers = isNew && !isPerson(view, view.record.at(-1)?.player ?? null);
    if (!isComputers) this.#past = this.#correction = null;
    const isComputersTurn = view.mover !== null && !isPerson(view, view.mover);
    this.#isPaused = isComputersTurn && view.set_up !== null && view.record.length === 0;
    keepGame(this.book, { id: this.#id, ranked: this.#ranked, hand }, view);
    const shown = this.#draw(isNew && !this.#past);
    this.#review(view);
    if (isComputersTurn && !this.#isPaused) this.#letComputerMove(view, shown);
  }

  /**
   * @param {View} view
   * @param {Promise<unknown>} [shown] Resolves when the last move has been acted out.
   */
  #letComputerMove(view, shown) {
    const pause = shown?.then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
    const move = thinker.ask("computer", { save: view.save });
    const ready = Promise.all([move, pause]).then(released);
    ready.catch(() => view === this.#view && (this.#isPaused = true));
    this.#think(
      ready.then(() => move),
      (next) => {
        this.#undone = [];
        this.#show(next, { isNew: true });
      },
      () => this.#goOn(),
    );
  }

  #goOn() {
    this.#act((view) => {
      if (!this.#isPaused) return;
      this.#isPaused = false;
      this.#say();
      this.#letComputerMove(view);
    });
  }

  /** @param {View} view */
  #review(view) {
    const isDue = view.outcome !== null && view.undoable && this.book.reviews;
    byId("review-panel").hidden = !isDue;
    if (!isDue) return;
    fill("review", waiting("Going over your choices…"));
    thinker.ask("review", { save: view.save }).then(
      (slips) => view === this.#view && fill("review", drawReview(slips, view)),
      (error) =>
        view === this.#view &&
        fill(
          "review",
          drawTrouble(error, () => this.#review(view)),
        ),
    );
  }

  /** @param {View} view */
  #isLive(view) {
    return !this.#past && isPerson(view, view.mover);
  }

  /** @param {View} view */
  #mayHint(view) {
    return this.#isLive(view) && !view.awaits_roll && !this.#correction;
  }

  /** @param {Child[]} message With none, the table says what it usually would. */
  #say(...message) {
    this.#message = message;
    this.#draw();
  }

  async #draw(isNew = false) {
    const game = this.#view;
    if (!game) return;
    await drawScene({
      book: this.book,
      game,
      view: this.#past ?? game,
      live: this.#isLive(game),
      isNew,
      isPaused: this.#isPaused,
      mayHint: this.#mayHint(game),
      mayRedo: this.#undone.length > 0,
      hinted: this.#past ? null : this.#hinted,
      correction: this.#correction,
      message: this.#message,
      hand: this.#past ? null : this.#hand,
      lastHand: this.#lastHand,
      hold: (hand) => {
        if (this.#past) return;
        this.#hand = hand;
        amendGame({ id: this.#id, save: game.save }, { hand });
      },
      play: (move) => this.#play(move, game),
      playNext: (move) => this.#play(move),
      correct: (at, moves) => this.#act((view) => this.#correct(view, at, moves)),
      rename: (seat) => this.#rename(seat),
      look: (count) => this.look(() => count),
      goOn: () => this.#goOn(),
      again: () => this.clear(),
      say: (...message) => this.#say(...message),
      redraw: () => this.#draw(),
    });
  }
}
