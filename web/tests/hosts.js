// The two ways that the page is served. `.ci/web` builds what they need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

/** @typedef {{ url: string, stop: () => void }} Host */

const SUB_PATH = "/some/project/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Files that a static host serves in place of the export's own, by name.
 * @type {Map<string, string>}
 */
export const republished = new Map();

/** @param {string} name */
export function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; .ci/web sets it`);
  return value;
}

/**
 * @param {string} command
 * @returns {Promise<Host>}
 */
export async function served(command) {
  const server = spawn(command, ["serve", "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    return { url: JSON.parse(line).url, stop: () => server.kill() };
  }
  throw new Error(`${command} did not start serving`);
}

/**
 * A static host that, like GitHub Pages, keeps the site under a sub-path.
 * @param {string} folder
 * @returns {Promise<Host>}
 */
export async function exported(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body =
      pathname.startsWith(SUB_PATH) &&
      (republished.get(name) ?? (await readFile(join(folder, name)).catch(() => null)));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop: () => server.close() };
}
