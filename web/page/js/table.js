// The table: takes each action in its turn, lets the computers move, and decides what is shown.

/** @import { Child } from "./dom.js" */
/** @import { StoredGame } from "./stored-format.js" */
/** @import { Correction, Hint, RuleBook, Setup, Variant, View } from "./types.js" */

import { drawHint } from "./advice.js";
import { askAboutPlayer } from "./change-player.js";
import { isDeleted, restore } from "./documents.js";
import { fill, h, waiting } from "./dom.js";
import { Connection, engine } from "./engine.js";
import { enqueue, pressEnded } from "./input.js";
import { KeptGame } from "./kept-game.js";
import { writeLink } from "./link.js";
import { drawDeleted, drawError } from "./notice.js";
import { withNumbers } from "./player-numbers.js";
import { isPerson, randomSeed, usualPlayers } from "./players.js";
import { showReview } from "./review.js";
import { drawScene } from "./scene.js";
import { openSend } from "./send-move.js";
import { gameOf, storedGame } from "./shelf.js";
import { remember } from "./storage.js";
import { study } from "./study.js";
import { today } from "./words.js";

/** Long enough to take in one move before a computer makes the next. */
const PAUSE_MS = 700;
/** For hints, computers' moves and reviews, so that they do not hold up other requests. */
const slowConnection = new Connection();

export class Table {
  /** @type {KeptGame | null} */
  game = null;
  /** @type {View | null} An earlier position that is being looked at. */
  #earlierView = null;
  /** @type {Correction | null} */
  #correction = null;
  /** @type {Hint["moves"][number] | null} */
  #hinted = null;
  /** @type {Child[]} */
  #message = [];
  #isPaused = false;
  #isClosed = false;
  #hasStudied = false;

  /**
   * @param {RuleBook} book
   * @param {(game: StoredGame) => void} open Puts a game of any rules on a table of its own.
   */
  constructor(book, open) {
    this.book = book;
    this.open = open;
  }

  get view() {
    return this.game?.view ?? null;
  }

  /** The position on the board. */
  get shown() {
    return this.#earlierView ?? this.view;
  }

  /**
   * @param {StoredGame} entry
   * @param {Child[]} [news] What to say of its last moves, if they are new here.
   */
  async resume(entry, news) {
    this.#load(entry, await engine.ask("resume", { save: entry.save }), news !== undefined);
    // Drawing the whole table again would cut the last move's animation short.
    if (news?.length) fill("notice", (this.#message = news));
  }

  /**
   * @param {Setup} setup
   * @param {Variant} variant These rules, perhaps with other numbers for the players.
   */
  async start(setup, variant = this.book.variant) {
    const view = await engine.ask("start", { variant, ...setup, date: today() });
    const entry = gameOf(variant, view, { ranked: view.set_up === null });
    if (entry.link === writeLink(this.book.variant)) this.#load(entry, view);
    else this.open(entry);
  }

  /** Starts a game from the usual position, with whoever played last. */
  startAfresh() {
    const { players = usualPlayers(this.book), real_dice = false } = this.view ?? {};
    return this.start({ players, seed: randomSeed(), position: null, real_dice });
  }

  /** Replaces this game with a new one. */
  restart() {
    const failed = (/** @type {unknown} */ error) =>
      this.#showMessage(...drawError(error, () => this.restart()));
    enqueue(() => this.startAfresh().catch(failed));
  }

  /** Stops this table from drawing, before another replaces it. */
  close() {
    this.#isClosed = true;
    this.game = null;
    showReview(null, slowConnection);
    slowConnection.interrupt();
  }

  /** Shows any moves that another tab has made. Every queued job looks for those first. */
  catchUp() {
    this.#enqueue(() => {});
  }

  undo() {
    this.#enqueue((game) => game.mayUndo && game.undo().then(() => this.#show()));
  }

  redo() {
    this.#enqueue((game) => game.mayRedo && game.redo().then(() => this.#show()));
  }

  /** @param {Variant} variant Other rules for the same moves. */
  amend(variant) {
    this.#enqueue(async (game) => this.open(await game.amended(variant)));
  }

  send(offersDraw = false) {
    const moveSeat = () =>
      this.#enqueue((game) => {
        game.moveSeat();
        this.#show();
      });
    this.#enqueue(async (game) => {
      const link = await game.send(offersDraw);
      this.#show();
      openSend(link, game, moveSeat);
    });
  }

  hint() {
    this.#enqueue((game) => {
      if (!this.#mayHint(game)) return;
      const view = this.#earlierView ?? game.view;
      this.#study();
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
    this.#enqueue(async ({ view }) => {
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
    // Other rules would not be those of the copy in the other player's browser.
    const answer =
      this.game && (await askAboutPlayer(this.book, this.game.view, seat, !this.game.isByLink));
    if (!answer) return;
    this.#enqueue(async (game) => {
      await game.rename(answer.players);
      this.#show();
      remember("seats", { key: this.book.game, players: answer.players });
      const variant = await withNumbers(this.book, answer.numbers);
      if (variant !== this.book.variant) this.amend(variant);
    });
  }

  /**
   * @param {string} move
   * @param {View} [clickedView] If this view is out of date by then, the move is dropped.
   */
  #play(move, clickedView) {
    this.#enqueue(async (game) => {
      if (this.#correction)
        return this.#correct(game, this.#correction.at, [...this.#correction.moves, move]);
      const isOutOfDate = clickedView !== undefined && clickedView !== game.view;
      if (isOutOfDate || !this.#isPlayable(game)) return;
      await game.play(move);
      this.#show(true);
    });
  }

  /**
   * If the `moves` are too few, the board asks for the rest.
   * @param {KeptGame} game
   * @param {number} at
   * @param {string[]} moves
   */
  async #correct(game, at, moves) {
    this.#correction = await game.correct(at, moves);
    this.#earlierView = null;
    if (this.#correction) return this.#showMessage();
    this.#show();
    this.#showMessage(h("p", {}, "Corrected. Undo takes that back."));
  }

  /**
   * Queues some work. If another tab has changed the game in the meantime, that is shown instead.
   * @param {(game: KeptGame) => unknown} work
   */
  #enqueue(work) {
    enqueue(async () => {
      const { game } = this;
      if (!game) return;
      const entry = storedGame(game.id);
      try {
        if (!entry && isDeleted(game.id)) this.#sayDeleted(game);
        else if (!entry || game.isAsStored(entry)) await work(game);
        else if (entry.key === this.book.key) await this.resume(entry);
        else this.open(entry);
      } catch (error) {
        this.#showMessage(...drawError(error, () => this.#enqueue(work)));
      }
    });
  }

  /** @param {KeptGame} game */
  #sayDeleted({ id }) {
    const bringBack = () => {
      restore(id);
      this.#enqueue(() => this.#show());
    };
    this.#showMessage(...drawDeleted(bringBack, () => this.restart()));
  }

  /**
   * Acts on a slow answer, unless the position has changed since the question was asked.
   * @template T
   * @param {Promise<T>} question
   * @param {(answer: T, game: KeptGame) => void} act
   * @param {() => void} retry
   */
  #whenAnswered(question, act, retry) {
    const asked = this.view;
    question.then(
      (answer) => this.#enqueue((game) => game.view === asked && act(answer, game)),
      (error) => {
        if (asked === this.view) this.#showMessage(...drawError(error, retry));
      },
    );
  }

  /**
   * @param {StoredGame} entry
   * @param {View} view
   */
  #load(entry, view, isNew = false) {
    if (this.#isClosed) return;
    this.game = new KeptGame(this.book, entry, view);
    // Each tab has a history of its own, which outlasts a reload.
    history.replaceState({ game: entry.id }, "");
    this.#show(isNew);
  }

  /** Shows the game after it has changed. A move that `isNew` is animated. */
  #show(isNew = false) {
    const { view } = this;
    if (!view) return;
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
    const shown = this.#draw(isNew && !this.#earlierView);
    const hasReview = view.outcome !== null && view.kept_by_undo !== null && this.book.reviews;
    showReview(hasReview ? view : null, slowConnection);
    if (isComputersTurn && !this.#isPaused) this.#letComputerMove(view, shown);
    if (view.players.some((_, seat) => !isPerson(view, seat))) this.#study();
  }

  #study() {
    if (!this.#hasStudied) study(slowConnection, () => this.view?.save);
    this.#hasStudied = true;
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
      if (view === this.view) this.#isPaused = true;
    });
    this.#whenAnswered(
      ready.then(() => move),
      (next, game) => {
        game.advance(next);
        this.#show(true);
      },
      () => this.#unpause(),
    );
  }

  #unpause() {
    this.#enqueue(({ view }) => {
      if (!this.#isPaused) return;
      this.#isPaused = false;
      this.#showMessage();
      this.#letComputerMove(view);
    });
  }

  /** @param {KeptGame} game */
  #isPlayable(game) {
    return !this.#earlierView && game.isHere(game.view.mover);
  }

  /** @param {KeptGame} game */
  #mayHint(game) {
    const { mover, awaits_roll } = this.#earlierView ?? game.view;
    const isToMove = this.#earlierView ? mover !== null : this.#isPlayable(game);
    return isToMove && !awaits_roll && !this.#correction;
  }

  /** @param {Child[]} message If it is empty, the usual notice is shown. */
  #showMessage(...message) {
    this.#message = message;
    this.#draw();
  }

  async #draw(isNew = false) {
    const { game } = this;
    if (!game) return;
    const { view, isByLink, isLinkDue, isWaiting, mayUndo, mayRedo, lastHand } = game;
    const hasHand = !this.#earlierView && !isWaiting;
    await drawScene({
      book: this.book,
      game: view,
      view: this.#earlierView ?? view,
      isHere: (seat) => game.isHere(seat),
      isByLink,
      isLinkDue,
      isWaiting,
      isPlayable: this.#isPlayable(game),
      isNew,
      isPaused: this.#isPaused,
      mayHint: this.#mayHint(game),
      mayUndo,
      mayRedo,
      hinted: this.#hinted,
      correction: this.#correction,
      message: this.#message,
      hand: hasHand ? game.hand : null,
      lastHand,
      saveHand: (hand) => hasHand && game.hold(hand),
      play: (move) => this.#play(move, view),
      playNext: (move) => this.#play(move),
      correct: (at, moves) => this.#enqueue((now) => this.#correct(now, at, moves)),
      changePlayer: (seat) => this.#changePlayer(seat),
      conclude: (end) => this.#enqueue((now) => now.conclude(end).then(() => this.#show())),
      branch: () => this.#branch(),
      send: (offersDraw) => this.send(offersDraw),
      showAfter: (count) => this.showAfter(() => count),
      unpause: () => this.#unpause(),
      playAgain: () => this.restart(),
      showMessage: (...message) => this.#showMessage(...message),
      redraw: () => this.#draw(),
    });
  }
}
