// The one queue for all that a player does, and what keeps a press from going astray.

import { byId } from "./dom.js";

/** A second touch within this time is a bounce. A mouse counts its own double clicks. */
const BOUNCE_MS = 350;
/** A click follows the release of a finger within this time. */
const CLICK_DELAY_MS = 80;
/** A release can go unreported, as when a menu opens. */
const LONGEST_PRESS_MS = 2000;

/** @type {(() => unknown)[]} */
const queue = [];
/**
 * While a job is being started, the jobs that it adds. They go before those that were waiting.
 * @type {typeof queue | null}
 */
let followUps = null;
let isRunning = false;

/**
 * Runs `job` when all before it are done. So a key that is typed early means what it would have
 * meant later.
 * @param {() => unknown} job
 */
export function inTurn(job) {
  (followUps ?? queue).push(job);
  if (!isRunning) runQueue();
}

async function runQueue() {
  isRunning = true;
  byId("table").ariaBusy = "true";
  for (let job = queue.shift(); job; job = queue.shift()) {
    followUps = [];
    const done = (async () => job())().catch(reportError);
    queue.unshift(...followUps);
    followUps = null;
    await done;
  }
  isRunning = false;
  byId("table").ariaBusy = "false";
}

let press = Promise.resolve();
let endPress = () => {};

/** Resolves once no press is under way. A control that is redrawn in mid-press loses its click. */
export function released() {
  return press;
}

function beginPress() {
  endPress();
  press = new Promise((resolve) => {
    endPress = resolve;
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

let lastTouch = { time: -Infinity, x: 0, y: 0 };

/**
 * A control with `data-once` ignores the second half of a double click or tap, wherever the first
 * half landed.
 * @param {MouseEvent} event
 */
function ignoreBounce(event) {
  const { timeStamp: time, clientX: x, clientY: y, target } = event;
  const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
  const isNear = Math.hypot(x - lastTouch.x, y - lastTouch.y) < 20;
  const isBounce = event.detail > 1 || (isTouch && isNear && time - lastTouch.time < BOUNCE_MS);
  if (isTouch) lastTouch = { time, x, y };
  if (isBounce && target instanceof Element && target.closest("[data-once]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

const FIRST = { capture: true };
document.addEventListener("pointerdown", beginPress, FIRST);
document.addEventListener("pointerup", () => setTimeout(endPress, CLICK_DELAY_MS), FIRST);
document.addEventListener("pointercancel", () => endPress(), FIRST);
document.addEventListener("click", () => setTimeout(endPress), FIRST);
document.addEventListener("click", ignoreBounce, FIRST);
