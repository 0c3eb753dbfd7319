// Named house rules on the shelf, and how the rules that are being edited stand to them.

/** @import { NamedRules } from "./stored-format.js" */
/** @import { RuleBook, Variant } from "./types.js" */

import { drop, newId, save } from "./documents.js";
import { readLink, writeLink } from "./link.js";
import { stored } from "./storage.js";
import { title } from "./words.js";
import { adoptScripts } from "./written-rules.js";

export function namedRules() {
  return stored().rules.map((rules) => ({ ...rules, ...describeRules(rules) }));
}

/** @param {NamedRules} rules */
export function describeRules({ link }) {
  const variant = readLink(link);
  const description = [title(variant.set), ...changesIn(variant)].join(", ");
  return { name: variant.name, description };
}

/**
 * In brief, and without asking the library.
 * @param {Variant} variant
 */
export function changesIn({ without, with: added, values }) {
  /** @param {string} id */
  const words = (id) => id.replace(/\.rhai\b/, "").replace(/[-.]/g, " ");
  return [
    ...without.map((rule) => `without ${words(rule)}`),
    ...added.map((rule) => `with ${words(rule)}`),
    ...Object.entries(values).map(
      ([name, value]) => `${words(name)} ${value.length > 20 ? "changed" : value}`,
    ),
  ];
}

/**
 * Keeps the name and the scripts of rules that have come from elsewhere. Rules that this shelf has
 * met before may since have been saved over or deleted, and are left so.
 * @param {RuleBook} book
 */
export function adoptRules(book) {
  const link = writeLink(book.variant);
  const { games, rules, deleted } = stored();
  const known = [...games, ...rules, ...deleted.map(({ entry }) => entry)];
  if (known.some((entry) => entry.link === link)) return;
  if (book.variant.name) save("rules", { id: newId(), link });
  adoptScripts(book);
}

/** One visit to House rules. It changes rules that were already on the shelf only when told to. */
export class Naming {
  /** @type {NamedRules | undefined} What the rules began as, if that is on the shelf. */
  #source;
  #name;
  /** @type {string | null} Rules that were named in this visit follow the changes, until `settle`. */
  #newId = null;

  /**
   * @param {Variant} variant
   * @param {Variant} played What that was edited from.
   */
  constructor(variant, played) {
    const namesakes = stored().rules.filter(({ link }) => {
      const { name, set } = readLink(link);
      return name === variant.name && set === variant.set;
    });
    const exactly = (/** @type {Variant} */ rules) =>
      namesakes.find(({ link }) => link === writeLink(rules));
    this.#source = exactly(variant) ?? exactly(played) ?? namesakes[0];
    this.#name = variant.name;
  }

  /** @param {Variant} variant The rules after a change, or with another name. */
  follow(variant) {
    const link = writeLink(variant);
    const isKept = stored().rules.some((it) => it.link === link && it.id !== this.#newId);
    if (variant.name && variant.name !== this.#name && !isKept) {
      save("rules", { id: (this.#newId ??= newId()), link });
    } else if (this.#newId) {
      drop("rules", this.#newId);
      this.#newId = null;
    }
  }

  /** @param {Variant} variant */
  settle(variant) {
    if (!variant.name || variant.name === this.#name) return;
    this.#source = stored().rules.find(({ link }) => link === writeLink(variant));
    this.#name = variant.name;
    this.#newId = null;
  }

  /** @param {Variant} variant */
  isUnsaved(variant) {
    return variant.name !== "" && !stored().rules.some(({ link }) => link === writeLink(variant));
  }

  /** @param {Variant} variant */
  save(variant) {
    this.#source = { id: this.#source?.id ?? newId(), link: writeLink(variant) };
    save("rules", this.#source);
  }
}
