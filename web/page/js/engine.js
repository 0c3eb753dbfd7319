// Sends requests to the Rust library. Under `serve` they go to the local server, and in the
// exported site to a web worker that runs the library as WebAssembly.

/** @import { Calls } from "./types.js" */

import { pressEnded } from "./input.js";
import { title } from "./words.js";

export const isExported = document.documentElement.dataset.engine === "wasm";

/** The library gave no answer, so the same call may well work the next time. */
export class Unreachable extends Error {}

/** A connection to the library. A long solve holds up only the connection that asked for it. */
export class Connection {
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
   * @param {boolean} isSerial Whether each request to the server waits for the last, as a worker's
   *   do. A second hint then reuses the tables that the first one built.
   */
  constructor(isSerial = true) {
    this.isSerial = isSerial;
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
      await (isExported ? this.#sendToWorker(request) : this.#sendToServer(request)),
    );
    // The caller will redraw the page, which would lose the click of a press that is under way.
    await pressEnded();
    if (!error) return ok;
    throw new Error(error.rule ? `${error.message} (${title(error.rule)})` : error.message);
  }

  /** Cancels every request that is not answered yet. */
  interrupt() {
    if (this.#waiting.length > 0) this.#stop("interrupted");
    this.#requests.abort(new Error("interrupted"));
    this.#requests = new AbortController();
  }

  /** @param {string} request */
  #sendToServer(request) {
    const { signal } = this.#requests;
    const response = this.#lastSent.then(() => send(request, signal));
    if (this.isSerial) this.#lastSent = response.catch(() => {});
    return response;
  }

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  #sendToWorker(request) {
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #startWorker() {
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
export const engine = new Connection(false);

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
  // A slow answer's headers come long before its body, so reading the body can fail too.
  const text = (await response.text().catch(failed)).trim();
  if (!text) failed();
  if (!response.ok) throw new Unreachable(text);
  return text;
}

/**
 * A field's length limit can cut an emoji in half, and Rust refuses a string with half of one.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
