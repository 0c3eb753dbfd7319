// Playing without a mouse.

import { inTurn } from "./input.js";

/** These end a typed word. At any other time they press the control that has the focus. */
const SEPARATORS = [" ", "Enter"];
const NAMED = ["Escape", "Backspace", "ArrowLeft", "ArrowRight"];

/** @type {((key: string) => boolean) | undefined} */
let boardReads;
let isInAWord = false;

/**
 * Gives the board the first look at each key.
 * @param {((key: string) => boolean) | undefined} reader Returns whether the key was the board's.
 */
export function readKeysWith(reader) {
  boardReads = reader;
}

/**
 * In its turn, the key goes to the board, or presses the button that has it in its `data-key`.
 * @param {string} key
 */
export function typeKey(key) {
  inTurn(() => {
    if (boardReads?.(key)) return;
    const control = document.querySelector(`main [data-key~="${CSS.escape(key.toLowerCase())}"]`);
    if (control instanceof HTMLElement) control.click();
  });
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const { key, target } = event;
  const isElsewhere = target instanceof HTMLInputElement || document.querySelector("dialog[open]");
  if (isElsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
    return;
  if (key === "Shift") return;
  const isSeparator = SEPARATORS.includes(key);
  const isOurs = isSeparator ? isInAWord : key.length === 1 || NAMED.includes(key);
  isInAWord = isOurs && key.length === 1 && document.querySelector("main [data-words]") !== null;
  if (!isOurs) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith("Arrow")) typeKey(key);
}

/**
 * A listener that lets keys move the focus among a group's buttons, of which Tab stops at one.
 * @param {string} selector
 * @param {Record<string, number>} steps How far each key goes.
 */
export function roving(selector, steps) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (!(event.currentTarget instanceof Element && event.target instanceof HTMLElement)) return;
    const group = [...event.currentTarget.querySelectorAll(selector)];
    const place = group.indexOf(event.target);
    const wanted = { Home: 0, End: group.length - 1 }[event.key] ?? place + steps[event.key];
    if (place < 0 || Number.isNaN(wanted)) return;
    event.preventDefault();
    const next = group[wanted];
    if (!(next instanceof HTMLElement)) return;
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  };
}

/**
 * Runs `draw`. If that takes away the focused control, Tab goes on from `fallback`.
 * @param {() => void} draw
 * @param {HTMLElement} fallback
 */
export function keepingFocus(draw, fallback) {
  const hadFocus = document.activeElement !== document.body;
  draw();
  const focused = document.activeElement;
  if (hadFocus && (focused === document.body || focused?.matches("[hidden]"))) {
    fallback.focus({ preventScroll: true });
  }
}
