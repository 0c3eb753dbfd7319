// The rule that is in the editor. What is typed is kept as a draft, which takes the place of a
// finished rule only when the author says so.

/** @import { WrittenRule } from "./stored-format.js" */
/** @import { RuleBook } from "./types.js" */

import { drop, newId, remove, save } from "./documents.js";
import { fileIn, fileOf, freeName, writtenRules } from "./written-rules.js";

export class Manuscript {
  #book;
  /** @type {WrittenRule | undefined} The finished rule that is being changed. */
  #original;
  /** @type {string | undefined} */
  #draftId;

  /** @param {RuleBook} book */
  static latestDraft(book) {
    return writtenRules(book).find(({ draft, of }) => draft && !of);
  }

  /**
   * @param {RuleBook} book
   * @param {WrittenRule} [rule] A finished rule or a draft. Without one, the rule is new.
   */
  constructor(book, rule) {
    const all = writtenRules(book);
    const draft = rule?.draft ? rule : all.find(({ of }) => rule && of === rule.id);
    this.#book = book;
    this.#original = rule?.draft ? all.find(({ id }) => id === rule.of) : rule;
    this.#draftId = draft?.id;
    /** What the editor begins with. */
    this.start = draft ?? this.#original;
    /** The file of the original in these house rules. */
    this.replaces = this.#original && fileIn(book.variant, this.#original);
  }

  get hasDraft() {
    return this.#draftId !== undefined;
  }

  newName() {
    const drafts = writtenRules(this.#book).map(({ name }) => fileOf(name));
    return freeName("", [...this.#otherFiles(), ...drafts]);
  }

  /** @param {string} name It gets a number if another rule has it. */
  freeName(name) {
    return freeName(name, this.#otherFiles());
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  keepDraft(name, text) {
    this.#draftId ??= newId();
    this.#save({ id: this.#draftId, name, text, draft: true, of: this.#original?.id });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  finish(name, text) {
    this.#save({ id: this.#original?.id ?? newId(), name: this.freeName(name), text });
    if (this.#draftId) drop("scripts", this.#draftId);
  }

  /** A new rule's draft stays on the shelf. Changes to a finished rule are deleted. */
  startOver() {
    if (this.#original && this.#draftId) remove("scripts", this.#draftId);
    return new Manuscript(this.#book, this.#original);
  }

  /** @param {WrittenRule} rule */
  #save(rule) {
    save("scripts", { ...rule, game: this.#book.game, set: this.#book.variant.set });
  }

  #otherFiles() {
    const { rules, variant } = this.#book;
    const files = [...rules.map(({ id }) => fileOf(id)), ...Object.keys(variant.scripts)];
    return files.filter((file) => file !== this.replaces);
  }
}
