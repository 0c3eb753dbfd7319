// One game of the shelf, while it is in play. Each change goes to the library, and is stored at once.

/** @import { StoredGame } from "./stored-format.js" */
/** @import { Conclusion, Player, RuleBook, Variant, View } from "./types.js" */

import { firstSeats, fixedBy, isHere } from "./by-link.js";
import { engine } from "./engine.js";
import { writeGameLink } from "./link.js";
import { isPerson } from "./players.js";
import { amendGame, gameOf, keepGame } from "./shelf.js";

export class KeptGame {
  #book;
  #ranked;
  #remote;
  /** @type {string[]} The saves that Redo goes forward to. The next one is last. */
  #redoStack = [];
  /** @type {unknown} A move that is half made, such as the dice that are held. */
  hand = null;
  /** @type {unknown} The same, for the position before this one. */
  lastHand = null;

  /**
   * @param {RuleBook} book
   * @param {StoredGame} entry
   * @param {View} view
   */
  constructor(book, { id, ranked, remote, hand }, view) {
    this.id = id;
    this.view = view;
    this.#book = book;
    this.#ranked = ranked;
    this.#remote = remote;
    this.#become(view, hand);
  }

  get isByLink() {
    return this.#remote !== undefined;
  }

  /** Whether the player to move is far away. */
  get isWaiting() {
    return isPerson(this.view, this.view.mover) && !this.isHere(this.view.mover);
  }

  get isLinkDue() {
    const isEndUnsent = this.view.outcome !== null && this.#remote?.fixed !== fixedBy(this.view);
    return this.isWaiting || (this.isByLink && isEndUnsent);
  }

  /** Whether the player to move may go from this browser to another, or come here from one. */
  get mayMoveSeat() {
    const hasOthersHere = this.#remote?.seats.some((seat) => seat !== this.view.mover) ?? false;
    return this.isWaiting || (hasOthersHere && this.view.mover !== null && !this.#isMidTurn);
  }

  get #isMidTurn() {
    return this.view.record.at(-1)?.player === this.view.mover;
  }

  get mayUndo() {
    return this.view.kept_by_undo !== null && !this.#isFixed(this.view.kept_by_undo);
  }

  get mayRedo() {
    return this.#redoStack.length > 0;
  }

  /** @param {number | null} seat */
  isHere(seat) {
    return isHere(this.view, seat, this.#remote);
  }

  /** @param {StoredGame} entry */
  isAsStored({ save, remote }) {
    return save === this.view.save && JSON.stringify(remote) === JSON.stringify(this.#remote);
  }

  /** @param {unknown} hand */
  hold(hand) {
    this.hand = hand;
    amendGame({ id: this.id, save: this.view.save }, { hand });
  }

  /** @param {View} view The game after a new move, which leaves nothing to redo. */
  advance(view) {
    this.#redoStack = [];
    this.#become(view);
  }

  /** @param {string} move */
  async play(move) {
    this.advance(await engine.ask("play", { save: this.view.save, move }));
  }

  /** @param {Conclusion} conclusion */
  async conclude(conclusion) {
    this.advance(await engine.ask("conclude", { save: this.view.save, conclusion }));
  }

  async undo() {
    const { save } = this.view;
    this.#become(await engine.ask("undo", { save }));
    this.#redoStack.push(save);
  }

  async redo() {
    const [save] = this.#redoStack.slice(-1);
    this.#become(await engine.ask("resume", { save, players: this.view.players }));
    this.#redoStack.pop();
  }

  /** @param {Player[]} players */
  async rename(players) {
    this.#become(await engine.ask("resume", { save: this.view.save, players }), this.hand);
  }

  /**
   * Replaces the move at index `at` with `moves`. If they are too few, nothing changes, and it
   * returns the correction so far.
   * @param {number} at
   * @param {string[]} moves
   */
  async correct(at, moves) {
    const { save } = this.view;
    if (this.#isFixed(at)) throw new Error("that has been in a link, so it cannot be changed");
    if (moves.length === 0)
      return { at, moves, view: await engine.ask("resume", { save, moves: at }) };
    const answer = await engine.ask("correct", { save, at, moves });
    if (!answer.done) return { at, moves: answer.moves, view: answer.view };
    this.advance(answer.view);
    return null;
  }

  /**
   * The entry for the same moves under other rules, such as a mended handicap.
   * @param {Variant} variant
   */
  async amended(variant) {
    const view = await engine.ask("amend", { save: this.view.save, variant });
    return gameOf(variant, view, { id: this.id, ranked: this.#ranked });
  }

  /** Returns the game's link, and from then on waits for the other player's. */
  async send(offersDraw = false) {
    const { view } = this;
    if (view.players.filter((_, seat) => isPerson(view, seat)).length < 2) {
      throw new Error("to play by link, start a new game between two people");
    }
    if (view.mover !== null && !isPerson(view, view.mover))
      throw new Error("the computer moves first");
    if (!this.#remote && this.#isMidTurn)
      throw new Error("finish this turn first, and then send it");
    const code = await engine.ask("send", { save: view.save });
    const { id, seats } = this.#remote ?? { id: this.id, seats: firstSeats(view) };
    const isOffered = offersDraw || (this.isWaiting && this.#remote?.offersDraw);
    this.#remote = { id, seats, fixed: fixedBy(view), offersDraw: isOffered };
    this.#ranked = false;
    this.#redoStack = [];
    this.#become(view, this.isWaiting ? null : this.hand);
    return writeGameLink({ id, code, offersDraw: isOffered });
  }

  /** Seats the player to move in this browser if they are away, and away if they are here. */
  moveSeat() {
    const { mover } = this.view;
    if (!this.#remote || mover === null) return;
    const others = this.#remote.seats.filter((seat) => seat !== mover);
    this.#remote = { ...this.#remote, seats: this.isWaiting ? [...others, mover] : others };
    this.#become(this.view);
  }

  /** @param {number} at The index of a move. */
  #isFixed(at) {
    return at < (this.#remote?.fixed ?? 0);
  }

  /**
   * @param {View} view
   * @param {unknown} [hand]
   */
  #become(view, hand = null) {
    this.view = view;
    this.lastHand = this.hand;
    this.hand = hand;
    keepGame(this.#book, { id: this.id, ranked: this.#ranked, hand, remote: this.#remote }, view);
  }
}
