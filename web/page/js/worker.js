// Runs the library off the page's thread. The other half is web/src/wasm.rs.

/** @typedef {{ memory: WebAssembly.Memory, houserules_answer(length: number): void }} Library */

/** @type {Library} */
let library;
let request = new Uint8Array();
let response = "";

/**
 * WebAssembly hands over an address as a signed number.
 * @param {number} address
 * @param {number} length
 */
const bytesAt = (address, length) => new Uint8Array(library.memory.buffer, address >>> 0, length);

const host = {
  milliseconds: () => performance.now(),
  /** @param {number} into */
  read_request: (into) => bytesAt(into, request.length).set(request),
  /** @type {(from: number, length: number) => void} */
  write_response: (from, length) => {
    response = new TextDecoder().decode(bytesAt(from, length));
  },
};

// Not `instantiateStreaming`, which fails on a host that does not know the file's media type.
async function load() {
  const file = await fetch(new URL("../houserules.wasm", import.meta.url));
  if (!file.ok) throw new Error("houserules.wasm is missing from the site");
  const { instance } = await WebAssembly.instantiate(await file.arrayBuffer(), { host });
  library = /** @type {Library} */ (instance.exports);
}

const loaded = load();

self.onmessage = async ({ data }) => {
  try {
    await loaded;
    request = new TextEncoder().encode(data);
    library.houserules_answer(request.length);
    self.postMessage({ response });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
