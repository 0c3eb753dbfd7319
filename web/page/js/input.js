// The queue that all input goes through, and the guards against lost and doubled clicks.

import { byId } from "./dom.js";

/** A second touch within this time is a double tap. The browser reports a mouse's double click. */
const DOUBLE_TAP_MS = 350;
/** A click follows the release of a finger within this time. */
const CLICK_DELAY_MS = 80;
/** The browser may never report a release, as when a menu opens. */
const LONGEST_PRESS_MS = 2000;

/** @type {(() => unknown)[]} */
const queue = [];
/**
 * The jobs that the current job adds as it starts. They run before those that were waiting.
 * @type {typeof queue | null}
 */
let followUps = null;
let isRunning = false;

/**
 * Runs `job` after every job before it. So a key that is typed ahead acts on the position that the
 * earlier keys lead to.
 * @param {() => unknown} job
 */
export function enqueue(job) {
  (followUps ?? queue).push(job);
  if (!isRunning) runQueue();
}

async function runQueue() {
  isRunning = true;
  byId("table").ariaBusy = "true";
  for (let job = queue.shift(); job; job = queue.shift()) {
    followUps = [];
    const done = run(job);
    queue.unshift(...followUps);
    followUps = null;
    await done;
  }
  isRunning = false;
  byId("table").ariaBusy = "false";
}

/**
 * A job that fails is reported, and does not stop the queue.
 * @param {() => unknown} job
 */
async function run(job) {
  try {
    await job();
  } catch (error) {
    reportError(error);
  }
}

let press = Promise.resolve();
let endPress = () => {};

/** Resolves once no press is under way. A control that is redrawn in mid-press loses its click. */
export function pressEnded() {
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
function ignoreDoubleClick(event) {
  const { timeStamp: time, clientX: x, clientY: y, target } = event;
  const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
  const isNear = Math.hypot(x - lastTouch.x, y - lastTouch.y) < 20;
  const isDoubleTap = isTouch && isNear && time - lastTouch.time < DOUBLE_TAP_MS;
  const isSecondClick = event.detail > 1 || isDoubleTap;
  if (isTouch) lastTouch = { time, x, y };
  if (isSecondClick && target instanceof Element && target.closest("[data-once]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** These listeners must run before any control's own. */
const CAPTURE = { capture: true };
document.addEventListener("pointerdown", beginPress, CAPTURE);
document.addEventListener("pointerup", () => setTimeout(endPress, CLICK_DELAY_MS), CAPTURE);
document.addEventListener("pointercancel", () => endPress(), CAPTURE);
document.addEventListener("click", () => setTimeout(endPress), CAPTURE);
document.addEventListener("click", ignoreDoubleClick, CAPTURE);
