// Asks the library: through the local server, or through WebAssembly in workers.

/** @import { Calls } from "./types.js" */

const isExported = document.documentElement.dataset.engine === "wasm";

/** A line to the library. A long solve holds up only the line that it was asked on. */
export class Line {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * A worker answers in the order that it was asked.
   * @type {{ resolve: (response: string) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];

  /**
   * @template {keyof Calls} Call
   * @param {Call} call
   * @param {Calls[Call][0]} fields
   * @returns {Promise<Calls[Call][1]>}
   */
  async ask(call, fields) {
    const request = JSON.stringify({ call, ...fields }, wellFormed);
    const { ok, error } = JSON.parse(await (isExported ? this.#post(request) : send(request)));
    if (!error) return ok;
    throw new Error(error.rule ? `${error.message} (rule: ${error.rule})` : error.message);
  }

  /** Gives up the work in hand, which only a worker can be made to do. */
  interrupt() {
    if (this.#waiting.length > 0) this.#stop("interrupted");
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
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(why));
  }
}

/** For the calls that are answered at once. */
export const engine = new Line();

/** @param {string} body */
async function send(body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("call", { method: "POST", headers, body }).catch(() => {
    throw new Error("the server does not answer; is `houserules serve` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/**
 * A field's length limit can cut an emoji in half, and half of one is not text to Rust.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
