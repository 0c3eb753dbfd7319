// Asks the library: through the local server, or through WebAssembly in workers.

/** @import { Calls } from "./types.js" */

import { released } from "./input.js";
import { title } from "./words.js";

export const isExported = document.documentElement.dataset.engine === "wasm";

/** The library gave no answer, so the same call may well work the next time. */
export class Unreachable extends Error {}

/** A line to the library. A long solve holds up only the line that it was asked on. */
export class Line {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * A worker answers in the order that it was asked.
   * @type {{ resolve: (response: string) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];
  /** The server drops the work for a request that is aborted. */
  #requests = new AbortController();
  /** @type {Promise<unknown>} */
  #lastSent = Promise.resolve();

  /**
   * @param {boolean} takesTurns Whether the server is asked one thing at a time, as a worker is. A
   *   second hint then finds the tables of the first, and does not build them again.
   */
  constructor(takesTurns = true) {
    this.takesTurns = takesTurns;
  }

  /**
   * @template {keyof Calls} Call
   * @param {Call} call
   * @param {Calls[Call][0]} fields
   * @returns {Promise<Calls[Call][1]>}
   */
  async ask(call, fields) {
    const request = JSON.stringify({ call, ...fields }, wellFormed);
    const { ok, error } = JSON.parse(
      await (isExported ? this.#post(request) : this.#send(request)),
    );
    // An answer leads to a redrawing, which must not happen under a finger.
    await released();
    if (!error) return ok;
    throw new Error(error.rule ? `${error.message} (${title(error.rule)})` : error.message);
  }

  /** Gives up the work in hand. */
  interrupt() {
    if (this.#waiting.length > 0) this.#stop("interrupted");
    this.#requests.abort(new Error("interrupted"));
    this.#requests = new AbortController();
  }

  /** @param {string} request */
  #send(request) {
    const { signal } = this.#requests;
    const response = this.#lastSent.then(() => send(request, signal));
    if (this.takesTurns) this.#lastSent = response.catch(() => {});
    return response;
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  #post(request) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#stop("the engine did not load");
    worker.onmessage = ({ data }) => {
      if (data.failure) this.#stop(`the engine stopped: ${data.failure}`);
      else this.#waiting.shift()?.resolve(data.response);
    };
    return worker;
  }

  /** @param {string} why */
  #stop(why) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new Unreachable(why));
  }
}

/** For the calls that are answered at once. */
export const engine = new Line(false);

/**
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function send(body, signal) {
  const headers = { "Content-Type": "application/json" };
  const failed = () => {
    signal.throwIfAborted();
    throw new Unreachable("the server does not answer. Is it still running?");
  };
  const response = await fetch("call", { method: "POST", headers, body, signal }).catch(failed);
  // The head of a slow answer comes long before the rest, which may never come.
  const text = (await response.text().catch(failed)).trim() || failed();
  if (!response.ok) throw new Unreachable(text);
  return text;
}

/**
 * A field's length limit can cut an emoji in half, and half of one is not text to Rust.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
