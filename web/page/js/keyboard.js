// Playing without a mouse.

/**
 * Presses the button that has this key in its `data-key`.
 * @param {KeyboardEvent} event
 */
export function pressShortcut(event) {
  const isElsewhere =
    event.target instanceof HTMLSelectElement || document.querySelector("dialog[open]");
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = CSS.escape(event.key.toLowerCase());
  const control = document.querySelector(`button[data-key~="${key}"]:not([hidden])`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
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
