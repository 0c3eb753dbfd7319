// The game being played: makes the moves, lets the computers make theirs, and stores the game.

/** @import { Child } from "./dom.js" */
/** @import { Remote, StoredGame } from "./stored-format.js" */
/** @import { Conclusion, Correction, Hint, RuleBook, Setup, Variant, View } from "./types.js" */

import { drawHint } from "./advice.js";
import { afterSending, isHere } from "./by-link.js";
import { askAboutPlayer } from "./change-player.js";
import { isDeleted, restore } from "./documents.js";
import { fill, h, waiting } from "./dom.js";
import { Connection, engine } from "./engine.js";
import { enqueue, pressEnded } from "./input.js";
import { writeGameLink, writeLink } from "./link.js";
import { drawDeleted, drawError } from "./notice.js";
import { withNumbers } from "./player-numbers.js";
import { isPerson, randomSeed, usualPlayers } from "./players.js";
import { showReview } from "./review.js";
import { drawScene } from "./scene.js";
import { openSend } from "./send-move.js";
import { amendGame, gameOf, keepGame, storedGame } from "./shelf.js";
import { remember } from "./storage.js";
import { today } from "./words.js";

/** Long enough to take in one move before a computer makes the next. */
const PAUSE_MS = 700;
/** For hints, computers' moves and reviews, so that they do not hold up other requests. */
const slowConnection = new Connection();

export class Table {
  #id = "";
  /** Whether this game can set a high score. */
  #ranked = true;
  /** @type {Remote | undefined} */
  #remote;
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
  /** @type {Hint["moves"][number] | null} */
  #hinted = null;
  /** @type {Child[]} */
  #message = [];
  #isPaused = false;
  #isClosed = false;

  /**
   * @param {RuleBook} book
   * @param {(game: StoredGame) => void} open Puts a game of any rules on a table of its own.
   */
  constructor(book, open) {
    this.book = book;
    this.open = open;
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

  /**
   * @param {StoredGame} game
   * @param {Child[]} [news] What to say of its last moves, if they are new here.
   */
  async resume(game, news) {
    this.#load(game, await engine.ask("resume", { save: game.save }), news !== undefined);
    // Drawing the whole table again would cut the last move's animation short.
    if (news?.length) fill("notice", (this.#message = news));
  }

  /**
   * @param {Setup} setup
   * @param {Variant} variant These rules, perhaps with other numbers for the players.
   */
  async start(setup, variant = this.book.variant) {
    const view = await engine.ask("start", { variant, ...setup, date: today() });
    this.#replace(gameOf(variant, view, { ranked: view.set_up === null }), view);
  }

  /** Whether the rules can be amended without starting again. Another browser's copy would differ. */
  get mayAmend() {
    return !this.#remote;
  }

  /**
   * Goes on with the same moves under other rules, such as a mended handicap.
   * @param {Variant} variant
   */
  amend(variant) {
    this.#enqueue(async ({ save }) => {
      const view = await engine.ask("amend", { save, variant });
      this.#replace(gameOf(variant, view, { id: this.#id, ranked: this.#ranked }), view);
    });
  }

  /** Gives the game's link, and from then on waits for the other player's. */
  send() {
    this.#enqueue(async (view) => {
      const { players, mover, save } = view;
      if (players.filter((_, seat) => isPerson(view, seat)).length < 2) {
        throw new Error("to play by link, start a new game between two people");
      }
      if (mover !== null && !isPerson(view, mover)) throw new Error("the computer moves first");
      const code = await engine.ask("send", { save });
      const remote = afterSending(view, this.#id, this.#remote);
      this.#setRemote(remote, view);
      const seats = mover === null || isHere(view, mover, remote) ? null : [...remote.seats, mover];
      const playHere =
        seats && (() => this.#enqueue((now) => this.#setRemote({ ...remote, seats }, now)));
      openSend(writeGameLink({ id: remote.id, code }), view, playHere);
    });
  }

  /** Starts a game from the usual position, with whoever played last. */
  startAfresh() {
    const { players = usualPlayers(this.book), real_dice = false } = this.#view ?? {};
    return this.start({ players, seed: randomSeed(), position: null, real_dice });
  }

  /** Replaces this game with a new one. */
  restart() {
    enqueue(() =>
      this.startAfresh().catch((error) =>
        this.#showMessage(...drawError(error, () => this.restart())),
      ),
    );
  }

  #restore() {
    restore(this.#id);
    this.#enqueue((view) => this.#show(view, { hand: this.#hand }));
  }

  /** Stops this table from drawing, before another replaces it. */
  close() {
    this.#isClosed = true;
    this.#view = null;
    showReview(null, slowConnection);
    slowConnection.interrupt();
  }

  /** Shows any moves that another tab has made. Every queued job looks for those first. */
  catchUp() {
    this.#enqueue(() => {});
  }

  undo() {
    this.#enqueue(async ({ save, kept_by_undo }) => {
      if (!this.#mayChange(kept_by_undo)) return;
      const view = await engine.ask("undo", { save });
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
    this.#enqueue((game) => {
      if (!this.#mayHint(game)) return;
      const view = this.#earlierView ?? game;
      this.#showMessage(waiting("Working it out…"));
      this.#whenAnswered(
        slowConnection.ask("hint", { save: view.save }),
        (hint) => {
          if (view !== this.shown) return;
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
      this.#hinted = null;
      this.#showMessage();
    });
  }

  /** Begins another game from the earlier position that is shown. This one stays on the shelf. */
  #branch() {
    this.#enqueue(() => {
      const view = this.#earlierView;
      if (!view) return;
      this.#load(gameOf(this.book.variant, view), view);
      this.#showMessage(h("p", {}, "This is a new line. The whole game is still on the shelf."));
    });
  }

  /** @param {number} seat */
  async #changePlayer(seat) {
    const answer = this.#view && (await askAboutPlayer(this.book, this.#view, seat, this.mayAmend));
    if (!answer) return;
    const { players, numbers } = answer;
    this.#enqueue(async ({ save }) => {
      this.#show(await engine.ask("resume", { save, players }), { hand: this.#hand });
      remember("seats", { key: this.book.game, players });
      const variant = await withNumbers(this.book, numbers);
      if (variant !== this.book.variant) this.amend(variant);
    });
  }

  /** @param {Conclusion} conclusion */
  #conclude(conclusion) {
    this.#enqueue(async ({ save }) => {
      this.#redoStack = [];
      this.#show(await engine.ask("conclude", { save, conclusion }));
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
    if (!this.#mayChange(at)) throw new Error("that has been in a link, so it cannot be changed");
    if (moves.length === 0) {
      this.#correction = { at, moves, view: await engine.ask("resume", { save, moves: at }) };
    } else {
      const answer = await engine.ask("correct", { save, at, moves });
      if (answer.done) {
        this.#redoStack = [];
        this.#show(answer.view);
        return this.#showMessage(h("p", {}, "Corrected. Undo takes that back."));
      }
      this.#correction = { at, moves: answer.moves, view: answer.view };
    }
    this.#earlierView = null;
    this.#showMessage();
  }

  /**
   * Queues some work. If another tab has changed the game in the meantime, that is shown instead.
   * @param {(view: View) => unknown} work
   */
  #enqueue(work) {
    enqueue(async () => {
      const view = this.#view;
      const kept = storedGame(this.#id);
      if (!view) return;
      if (!kept && isDeleted(this.#id)) {
        return this.#showMessage(
          ...drawDeleted(
            () => this.#restore(),
            () => this.restart(),
          ),
        );
      }
      const isCurrent = kept?.save === view.save && kept.remote?.fixed === this.#remote?.fixed;
      try {
        if (!kept || isCurrent) await work(view);
        else if (kept.key === this.book.key) await this.resume(kept);
        else this.open(kept);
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
   * @param {StoredGame} game
   * @param {View} view
   */
  #replace(game, view) {
    if (game.link === writeLink(this.book.variant)) this.#load(game, view);
    else this.open(game);
  }

  /**
   * @param {Pick<StoredGame, "id" | "ranked" | "hand" | "remote">} game
   * @param {View} view
   */
  #load({ id, ranked, hand, remote }, view, isNew = false) {
    if (this.#isClosed) return;
    this.#id = id;
    this.#ranked = ranked;
    this.#remote = remote;
    this.#redoStack = [];
    this.#hand = null;
    // Each tab has a history of its own, which outlasts a reload.
    history.replaceState({ game: id }, "");
    this.#show(view, { hand, isNew });
  }

  /**
   * @param {Remote} remote
   * @param {View} view
   */
  #setRemote(remote, view) {
    const isAsItWas = isHere(view, view.mover, remote) === isHere(view, view.mover, this.#remote);
    this.#load({ id: this.#id, ranked: false, hand: isAsItWas ? this.#hand : null, remote }, view);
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
    keepGame(this.book, { id: this.#id, ranked: this.#ranked, hand, remote: this.#remote }, view);
    const shown = this.#draw(isNew && !this.#earlierView);
    const hasReview = view.outcome !== null && view.kept_by_undo !== null && this.book.reviews;
    showReview(hasReview ? view : null, slowConnection);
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
  #isPlayable(view) {
    return !this.#earlierView && isHere(view, view.mover, this.#remote);
  }

  /** @param {View} game */
  #mayHint(game) {
    const { mover, awaits_roll } = this.#earlierView ?? game;
    const isToMove = this.#earlierView ? mover !== null : this.#isPlayable(game);
    return isToMove && !awaits_roll && !this.#correction;
  }

  /** @param {number | null} at The index of the first move that would change. */
  #mayChange(at) {
    return at !== null && at >= (this.#remote?.fixed ?? 0);
  }

  /** @param {Child[]} message If it is empty, the usual notice is shown. */
  #showMessage(...message) {
    this.#message = message;
    this.#draw();
  }

  async #draw(isNew = false) {
    const game = this.#view;
    if (!game) return;
    const isWaiting = isPerson(game, game.mover) && !isHere(game, game.mover, this.#remote);
    await drawScene({
      book: this.book,
      game,
      view: this.#earlierView ?? game,
      isHere: (seat) => isHere(game, seat, this.#remote),
      isByLink: this.#remote !== undefined,
      isWaiting,
      isPlayable: this.#isPlayable(game),
      isNew,
      isPaused: this.#isPaused,
      mayHint: this.#mayHint(game),
      mayUndo: this.#mayChange(game.kept_by_undo),
      mayRedo: this.#redoStack.length > 0,
      hinted: this.#hinted,
      correction: this.#correction,
      message: this.#message,
      hand: this.#earlierView || isWaiting ? null : this.#hand,
      lastHand: this.#lastHand,
      saveHand: (hand) => {
        if (this.#earlierView || isWaiting) return;
        this.#hand = hand;
        amendGame({ id: this.#id, save: game.save }, { hand });
      },
      play: (move) => this.#play(move, game),
      playNext: (move) => this.#play(move),
      correct: (at, moves) => this.#enqueue((view) => this.#correct(view, at, moves)),
      changePlayer: (seat) => this.#changePlayer(seat),
      conclude: (conclusion) => this.#conclude(conclusion),
      branch: () => this.#branch(),
      send: () => this.send(),
      showAfter: (count) => this.showAfter(() => count),
      unpause: () => this.#unpause(),
      playAgain: () => this.restart(),
      showMessage: (...message) => this.#showMessage(...message),
      redraw: () => this.#draw(),
    });
  }
}
