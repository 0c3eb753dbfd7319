// Playing without a mouse.

import { enqueue } from "./input.js";

/**
 * While balls or dice are being typed, these separate them. Otherwise they press the focused
 * control.
 */
const SEPARATORS = [" ", "Enter"];
const NAMED_KEYS = ["Escape", "Backspace", "ArrowLeft", "ArrowRight"];

/** @type {((key: string) => boolean) | undefined} */
let boardKeyHandler;
let isInAWord = false;

/**
 * Gives the board the first look at each key.
 * @param {((key: string) => boolean) | undefined} handler Returns whether the key was the board's.
 */
export function setBoardKeyHandler(handler) {
  boardKeyHandler = handler;
}

/**
 * Queues a key. It goes to the board first, and else presses the button with that `data-key`.
 * @param {string} key
 */
export function typeKey(key) {
  enqueue(() => {
    if (boardKeyHandler?.(key)) return;
    const control = document.querySelector(`main [data-key~="${CSS.escape(key.toLowerCase())}"]`);
    if (control instanceof HTMLElement) control.click();
  });
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const { key, target } = event;
  const isElsewhere = target instanceof HTMLInputElement || document.querySelector("dialog[open]");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isElsewhere || event.defaultPrevented || isShortcut || key === "Shift") return;
  const isSeparator = SEPARATORS.includes(key);
  const isGameKey = isSeparator ? isInAWord : key.length === 1 || NAMED_KEYS.includes(key);
  isInAWord = isGameKey && key.length === 1 && document.querySelector("main [data-words]") !== null;
  if (!isGameKey) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith("Arrow")) typeKey(key);
}

/**
 * A roving tabindex: Tab stops at one button of a group, and this listener lets keys move among
 * them.
 * @param {string} selector
 * @param {Record<string, number>} steps How far each key goes.
 */
export function rovingFocus(selector, steps) {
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
 * Runs `draw`. If that removes the focused control, `fallback` gets the focus.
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
