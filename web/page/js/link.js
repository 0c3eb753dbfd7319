// House rules as the fragment of an address. docs/page.md gives the format, which is kept for good.

/** @import { Variant } from "./types.js" */

const VERSION = "1";

/**
 * A built-in set as it is.
 * @param {string} set
 * @returns {Variant}
 */
export function unchanged(set) {
  return { set, name: "", without: [], with: [], values: {} };
}

/** @param {Variant} variant */
export function writeLink(variant) {
  const fields = new URLSearchParams({ v: VERSION, set: variant.set });
  if (variant.name) fields.append("name", variant.name);
  for (const rule of variant.without) fields.append("without", rule);
  for (const rule of variant.with) fields.append("with", rule);
  for (const [parameter, value] of Object.entries(variant.values)) fields.append(parameter, value);
  return `#${fields}`;
}

/**
 * @param {string} fragment
 * @returns {Variant}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [version, set] = [fields.get("v"), fields.get("set")];
  if (!version || !set) throw new Error("it names no rule set, or has been cut short");
  if (version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  return {
    set,
    name: fields.get("name") ?? "",
    without: fields.getAll("without"),
    with: fields.getAll("with"),
    values: Object.fromEntries([...fields].filter(([name]) => name.includes("."))),
  };
}
