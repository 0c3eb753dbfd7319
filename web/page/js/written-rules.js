// The rules that people have written. House rules hold a copy of each script that they use, under a
// file's name, so that editing or deleting a written rule changes no game.

/** @import { WrittenRule } from "./stored-format.js" */
/** @import { RuleBook, Variant } from "./types.js" */

import { newId, save } from "./documents.js";
import { stored } from "./storage.js";
import { title } from "./words.js";

const EXTENSION = ".rhai";
const LONGEST_ID = 60;
/** It leaves room in an id for a number. */
const LONGEST_STEM = 40;

/**
 * @param {RuleBook} book
 * @param {WrittenRule} rule
 */
export function isForGame({ game, variant }, rule) {
  return rule.game === game || rule.set === variant.set;
}

/** @param {RuleBook} book */
export function writtenRules(book) {
  return stored().scripts.filter((rule) => isForGame(book, rule));
}

/**
 * The file of a rule that is called anything at all.
 * @param {string} name
 */
export function fileOf(name) {
  const plain = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\.rhai$/, "")
    .replaceAll("’", "'");
  const words = plain.match(/[\p{Alphabetic}\p{N}]+('\p{Alphabetic}+)?/gu) ?? ["my", "rule"];
  if (!/^\p{Alphabetic}/u.test(words[0])) words.unshift("rule");
  return [...words.join("-")].slice(0, LONGEST_ID).join("").replace(/['-]$/, "") + EXTENSION;
}

/**
 * A name, with a number after it if its file is `taken`.
 * @param {string} name
 * @param {string[]} taken
 */
export function freeName(name, taken) {
  let free = name.trim() || "My rule";
  const stem = [...free.normalize("NFKC").replace(/\.rhai$/i, "")].slice(0, LONGEST_STEM).join("");
  for (let number = 2; taken.includes(fileOf(free)); number++) free = `${stem} ${number}`;
  return free;
}

/** @param {string} file */
export function nameOfFile(file) {
  return title(file.slice(0, -EXTENSION.length));
}

/**
 * The rules of `book`, with every finished rule on the shelf there to be switched on.
 * @param {RuleBook} book
 * @returns {Variant}
 */
export function withWrittenRules(book) {
  const scripts = { ...book.variant.scripts };
  for (const rule of writtenRules(book).toReversed()) {
    if (rule.draft || fileIn(book.variant, rule)) continue;
    scripts[fileOf(freeName(rule.name, Object.keys(scripts)))] = rule.text;
  }
  return { ...book.variant, scripts };
}

/**
 * The file that holds a copy of a rule, if one does. It may have been given a number.
 * @param {Variant} variant
 * @param {WrittenRule} rule
 */
export function fileIn({ scripts }, rule) {
  const own = fileOf(rule.name);
  const files = Object.keys(scripts).filter((file) => isSameText(scripts[file], rule.text));
  const isAnothers = (/** @type {string} */ file) =>
    stored().scripts.some((it) => fileOf(it.name) === file && isSameText(it.text, rule.text));
  return (
    files.find((file) => file === own) ??
    files.find((file) => file.replace(/-\d+(?=\.rhai$)/, "") === own && !isAnothers(file))
  );
}

/**
 * The written rule that a file is a copy of. If the shelf has none, it gets one.
 * @param {RuleBook} book
 * @param {string} file
 * @returns {WrittenRule}
 */
export function ruleOfFile(book, file) {
  const { game, variant } = book;
  const known = writtenRules(book).find((rule) => !rule.draft && fileIn(variant, rule) === file);
  if (known) return known;
  const rule = {
    id: newId(),
    game,
    set: variant.set,
    name: nameOfFile(file),
    text: variant.scripts[file],
  };
  save("scripts", rule);
  return rule;
}

/** @param {RuleBook} book */
export function adoptScripts(book) {
  for (const file of Object.keys(book.variant.scripts)) ruleOfFile(book, file);
}

/**
 * The library trims each line of a script.
 * @param {string} one
 * @param {string} other
 */
function isSameText(one, other) {
  const [first, second] = [one, other].map((text) => text.replace(/[^\S\n]+$/gm, "").trim());
  return first === second;
}
