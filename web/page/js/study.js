// The computer learns the rules in the background, a short spell at a time.

/** @import { Connection } from "./engine.js" */

/** Between two spells, so that the page and any waiting move come first. */
const REST_MS = 100;

/**
 * Goes on until there is no more to learn, or it is no longer wanted.
 * @param {Connection} line The one that is asked for the computer's moves.
 * @param {() => string | undefined} save The game's save, for as long as it is wanted.
 */
export async function study(line, save) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    const current = save();
    // The computer can play without, so a failure is left for its next move to report.
    if (!current || !(await line.ask("learn", { save: current }).catch(() => false))) return;
  }
}
