// The dialog that lists every rule set, with a search.

/** @import { SetName } from "./types.js" */

import { byId, described, dialogById, fill, h, typedById } from "./dom.js";
import { unchanged, writeLink } from "./link.js";
import { namedRules } from "./named-rules.js";
import { matches, title } from "./words.js";

const dialog = dialogById("picker");
const search = typedById("find-set", HTMLInputElement);
/** @type {{ group: string, name: string, description: string, link: string }[]} */
let choices = [];

/**
 * @param {SetName[]} sets
 * @param {string} game Its sets come first.
 */
export function openPicker(sets, game) {
  const games = [game, ...sets.map((set) => set.game)];
  const builtIn = sets
    .toSorted((a, b) => (a.family ?? "").localeCompare(b.family ?? ""))
    .toSorted((a, b) => games.indexOf(a.game) - games.indexOf(b.game))
    .map(({ name, game, family, description }) => ({
      group: family ? `${title(game)}: ${family}` : title(game),
      name: title(name),
      description,
      link: writeLink(unchanged(name)),
    }));
  choices = [...namedRules().map((rules) => ({ group: "Your house rules", ...rules })), ...builtIn];
  search.value = "";
  draw();
  dialog.showModal();
  byId("sets").scrollTop = 0;
  // On a phone, the keyboard would cover the list.
  if (matchMedia("(hover: hover)").matches) search.focus();
}

function draw() {
  const found = choices.filter(({ group, name, description }) =>
    matches(search.value, `${group} ${name} ${description}`),
  );
  const groups = [...Map.groupBy(found, ({ group }) => group)];
  fill(
    "sets",
    groups.flatMap(([group, own]) => [
      h("h3", {}, group),
      h("ul", { class: "cards" }, own.map(drawChoice)),
    ]),
    found.length === 0 && h("p", { class: "faint" }, "No set has those words."),
  );
}

/** @param {(typeof choices)[number]} choice */
function drawChoice({ name, description, link }) {
  const attributes = {
    href: link,
    "aria-current": link === location.hash && "page",
    click: () => dialog.close(),
  };
  return h("li", {}, h("a", attributes, described(name, description)));
}

/** A set of that very name comes before one that only mentions it. */
function openTheBestMatch() {
  const links = [...byId("sets").querySelectorAll("a")];
  const isNamed = (/** @type {Element} */ link) =>
    matches(search.value, link.firstChild?.textContent ?? "");
  const named = links.filter(isNamed).toSorted((a, b) => nameLength(a) - nameLength(b));
  (named.at(0) ?? links.at(0))?.click();
}

/** @param {Element} link */
function nameLength(link) {
  return link.firstChild?.textContent?.length ?? 0;
}

search.addEventListener("input", draw);
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  openTheBestMatch();
});
