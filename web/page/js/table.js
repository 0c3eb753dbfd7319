// The game being played: makes the moves, lets the computers make theirs, and stores the game.

/** @import { Child } from "./dom.js" */
/** @import { StoredGame } from "./storage.js" */
/** @import { Correction, Hint, RuleBook, Setup, View } from "./types.js" */

import { drawHint, drawReview } from "./advice.js";
import { ask } from "./ask.js";
import { byId, fill, h, waiting } from "./dom.js";
import { Connection, engine } from "./engine.js";
import { enqueue, pressEnded } from "./input.js";
import { drawError } from "./notice.js";
import { isPerson, randomSeed, usualPlayers } from "./players.js";
import { drawScene } from "./scene.js";
import { amendGame, keepGame, storedGame } from "./shelf.js";
import { remember } from "./storage.js";

/** Long enough to take in one move before a computer makes the next. */
const PAUSE_MS = 700;
/** For hints, computers' moves and reviews, so that they do not hold up other requests. */
const slowConnection = new Connection();

export class Table {
  #id = "";
  /** Whether this game can set a high score. */
  #ranked = true;
  /** @type {View | null} */
  #view = null;
  /** @type {unknown} A move that is half made, such as the dice that are held. */
  #hand = null;
  /** @type {unknown} The same, for the position before this one. */
  #lastHand = null;
  /** @type {View | null} An earlier position that is being looked at. */
  #earlierView = null;
  /** @type {Correction | null} */
  #correction = null;
  /** @type {string[]} The saves that Redo goes forward to. The next one is last. */
  #redoStack = [];
  /** @type {Map<string, string>} For each save that a correction made, the one before it. */
  #beforeCorrection = new Map();
  /** @type {Hint["moves"][number] | null} */
  #hinted = null;
  /** @type {Child[]} */
  #message = [];
  #isPaused = false;
  #isClosed = false;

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
    return this.#earlierView ?? this.#view;
  }

  /** @param {StoredGame} game */
  async resume({ id, save, ranked, hand }) {
    const view = await engine.ask("resume", { save });
    this.#load(id, ranked, view, hand);
  }

  /** @param {Setup} setup */
  async start(setup) {
    const view = await engine.ask("start", { variant: this.book.variant, ...setup });
    this.#load(randomSeed() + randomSeed(), view.set_up === null, view);
  }

  /** Starts a game from the usual position, with whoever played last. */
  startAfresh() {
    const { players = usualPlayers(this.book), real_dice = false } = this.#view ?? {};
    return this.start({ players, seed: randomSeed(), position: null, real_dice });
  }

  /** Replaces this game with a new one. */
  restart() {
    this.#enqueue(() => this.startAfresh());
  }

  /** Stops this table from drawing, before another replaces it. */
  close() {
    this.#isClosed = true;
    this.#view = null;
    slowConnection.interrupt();
  }

  /** Shows any moves that another tab has made. Every queued job looks for those first. */
  catchUp() {
    this.#enqueue(() => {});
  }

  undo() {
    this.#enqueue(async ({ save, undoable }) => {
      if (!undoable) return;
      const before = this.#beforeCorrection.get(save);
      this.#beforeCorrection.delete(save);
      const view = await (before
        ? engine.ask("resume", { save: before })
        : engine.ask("undo", { save }));
      this.#redoStack.push(save);
      this.#show(view);
    });
  }

  redo() {
    this.#enqueue(async ({ players }) => {
      const save = this.#redoStack.at(-1);
      if (!save) return;
      const view = await engine.ask("resume", { save, players });
      this.#redoStack.pop();
      this.#show(view);
    });
  }

  hint() {
    this.#enqueue((view) => {
      if (!this.#mayHint(view)) return;
      this.#showMessage(waiting("Working it out…"));
      this.#whenAnswered(
        slowConnection.ask("hint", { save: view.save }),
        (hint) => {
          this.#hinted = hint.moves.at(0) ?? null;
          this.#showMessage(...drawHint(hint, view, this.book));
        },
        () => this.hint(),
      );
    });
  }

  /**
   * Shows the game as it stood after some of its moves.
   * @param {(shown: number) => number} count How many, given how many are shown now.
   */
  showAfter(count) {
    this.#enqueue(async (view) => {
      const shownMoves = (this.#earlierView ?? view).record.length;
      const next = view.record[Math.max(count(shownMoves), 0)];
      this.#earlierView = next
        ? await engine.ask("resume", { save: view.save, moves: next.at })
        : null;
      this.#correction = null;
      this.#showMessage();
    });
  }

  /** @param {number} seat */
  async #rename(seat) {
    const name = await ask("Change a name", "Change", this.#view?.players[seat].name);
    if (!name) return;
    this.#enqueue(async ({ save, players: before }) => {
      const players = before.with(seat, { ...before[seat], name });
      this.#show(await engine.ask("resume", { save, players }), { hand: this.#hand });
      remember("seats", { key: this.book.game, players });
    });
  }

  /**
   * @param {string} move
   * @param {View} [clickedView] If this view is out of date by then, the move is dropped.
   */
  #play(move, clickedView) {
    this.#enqueue(async (view) => {
      if (this.#correction)
        return this.#correct(view, this.#correction.at, [...this.#correction.moves, move]);
      const isOutOfDate = clickedView !== undefined && clickedView !== view;
      if (isOutOfDate || !this.#isPlayable(view)) return;
      const next = await engine.ask("play", { save: view.save, move });
      this.#redoStack = [];
      this.#show(next, { isNew: true });
    });
  }

  /**
   * Replaces the move at index `at` with `moves`. If they are too few, the board asks for the rest.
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
        this.#redoStack = [];
        if (answer.view.save !== save) this.#beforeCorrection.set(answer.view.save, save);
        this.#show(answer.view);
        return this.#showMessage(h("p", {}, "Corrected. Undo takes that back."));
      }
      this.#correction = { at, moves: answer.moves, view: answer.view };
    }
    this.#earlierView = null;
    this.#showMessage();
  }

  /**
   * Queues some work. If another tab has moved in the meantime, its game is shown instead.
   * @param {(view: View) => unknown} work
   */
  #enqueue(work) {
    enqueue(async () => {
      const view = this.#view;
      const kept = storedGame(this.#id);
      if (!view) return;
      try {
        if (!kept || kept.save === view.save) await work(view);
        else await this.resume(kept);
      } catch (error) {
        this.#showMessage(...drawError(error, () => this.#enqueue(work)));
      }
    });
  }

  /**
   * Acts on a slow answer, unless the position has changed since the question was asked.
   * @template T
   * @param {Promise<T>} question
   * @param {(answer: T) => void} act
   * @param {() => void} retry
   */
  #whenAnswered(question, act, retry) {
    const asked = this.#view;
    question.then(
      (answer) =>
        this.#enqueue((view) => {
          if (view === asked) act(answer);
        }),
      (error) => {
        if (asked === this.#view) this.#showMessage(...drawError(error, retry));
      },
    );
  }

  /**
   * @param {string} id
   * @param {boolean} ranked
   * @param {View} view
   * @param {unknown} [hand]
   */
  #load(id, ranked, view, hand) {
    this.#id = id;
    this.#ranked = ranked;
    this.#redoStack = [];
    this.#hand = null;
    this.#show(view, { hand });
  }

  /**
   * @param {View} view
   * @param {{ hand?: unknown, isNew?: boolean }} options A new move is animated.
   */
  #show(view, { hand = null, isNew = false } = {}) {
    if (this.#isClosed) return;
    this.#view = view;
    this.#lastHand = this.#hand;
    this.#hand = hand;
    this.#hinted = null;
    this.#message = [];
    // A computer's move does not interrupt a player who is looking at an earlier position.
    const isComputersMove = isNew && !isPerson(view, view.record.at(-1)?.player ?? null);
    if (!isComputersMove) {
      this.#earlierView = null;
      this.#correction = null;
    }
    const isComputersTurn = view.mover !== null && !isPerson(view, view.mover);
    const isJustSetUp = view.set_up !== null && view.record.length === 0;
    this.#isPaused = isComputersTurn && isJustSetUp;
    keepGame(this.book, { id: this.#id, ranked: this.#ranked, hand }, view);
    const shown = this.#draw(isNew && !this.#earlierView);
    this.#review(view);
    if (isComputersTurn && !this.#isPaused) this.#letComputerMove(view, shown);
  }

  /**
   * @param {View} view
   * @param {Promise<unknown>} [shown] Resolves when the last move's animation has ended.
   */
  #letComputerMove(view, shown) {
    const pause = shown?.then(() => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)));
    const move = slowConnection.ask("computer", { save: view.save });
    const ready = Promise.all([move, pause]).then(pressEnded);
    ready.catch(() => {
      if (view === this.#view) this.#isPaused = true;
    });
    this.#whenAnswered(
      ready.then(() => move),
      (next) => {
        this.#redoStack = [];
        this.#show(next, { isNew: true });
      },
      () => this.#unpause(),
    );
  }

  #unpause() {
    this.#enqueue((view) => {
      if (!this.#isPaused) return;
      this.#isPaused = false;
      this.#showMessage();
      this.#letComputerMove(view);
    });
  }

  /** @param {View} view */
  #review(view) {
    const isDue = view.outcome !== null && view.undoable && this.book.reviews;
    byId("review-panel").hidden = !isDue;
    if (!isDue) return;
    fill("review", waiting("Going over your choices…"));
    slowConnection.ask("review", { save: view.save }).then(
      (mistakes) => {
        if (view === this.#view) fill("review", drawReview(mistakes, view));
      },
      (error) => {
        const retry = () => this.#review(view);
        if (view === this.#view) fill("review", drawError(error, retry));
      },
    );
  }

  /** @param {View} view */
  #isPlayable(view) {
    return !this.#earlierView && isPerson(view, view.mover);
  }

  /** @param {View} view */
  #mayHint(view) {
    return this.#isPlayable(view) && !view.awaits_roll && !this.#correction;
  }

  /** @param {Child[]} message If it is empty, the usual notice is shown. */
  #showMessage(...message) {
    this.#message = message;
    this.#draw();
  }

  async #draw(isNew = false) {
    const game = this.#view;
    if (!game) return;
    await drawScene({
      book: this.book,
      game,
      view: this.#earlierView ?? game,
      isPlayable: this.#isPlayable(game),
      isNew,
      isPaused: this.#isPaused,
      mayHint: this.#mayHint(game),
      mayRedo: this.#redoStack.length > 0,
      hinted: this.#earlierView ? null : this.#hinted,
      correction: this.#correction,
      message: this.#message,
      hand: this.#earlierView ? null : this.#hand,
      lastHand: this.#lastHand,
      saveHand: (hand) => {
        if (this.#earlierView) return;
        this.#hand = hand;
        amendGame({ id: this.#id, save: game.save }, { hand });
      },
      play: (move) => this.#play(move, game),
      playNext: (move) => this.#play(move),
      correct: (at, moves) => this.#enqueue((view) => this.#correct(view, at, moves)),
      rename: (seat) => this.#rename(seat),
      showAfter: (count) => this.showAfter(() => count),
      unpause: () => this.#unpause(),
      playAgain: () => this.restart(),
      showMessage: (...message) => this.#showMessage(...message),
      redraw: () => this.#draw(),
    });
  }
}
