// Runs each test in Chromium, against `serve` and against the exported site.

/** @import { Browser, BrowserContextOptions } from "playwright-core" */
/** @import { Host } from "./hosts.js" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";
import { chromium } from "playwright-core";
import { exported, served, setting } from "./hosts.js";
import { Visitor } from "./visitor.js";

/** @typedef {(name: string, body: (visitor: Visitor) => Promise<void>, options?: BrowserContextOptions) => void} Test */

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launch() {
  return chromium.launch({ executablePath: setting("CHROMIUM"), args: QUIET });
}

/**
 * What the command answers, for the page to be held to.
 * @param {string[]} words
 */
export function command(...words) {
  return JSON.parse(execFileSync(setting("COMMAND"), [...words, "--json"], { encoding: "utf8" }));
}

/**
 * Every test also fails on a console error, and on a request to anywhere but the site.
 * @param {string} subject
 * @param {(test: Test) => void} define
 * @param {string} [prefix] Of the settings that name the command and its site.
 */
export function onBothHosts(subject, define, prefix = "") {
  const hosts = {
    served: () => served(setting(`${prefix}COMMAND`)),
    exported: () => exported(setting(`${prefix}SITE`)),
  };
  for (const [kind, start] of Object.entries(hosts)) {
    describe(`${subject}, ${kind}`, () => {
      /** @type {Browser} */
      let browser;
      /** @type {Host} */
      let host;
      before(async () => {
        host = await start();
        browser = await launch();
      });
      after(async () => {
        host?.stop();
        await browser?.close();
      });
      define((name, body, options) =>
        it(name, async () => {
          const context = await browser.newContext({ reducedMotion: "reduce", ...options });
          context.setDefaultTimeout(60_000);
          /** @type {string[]} */
          const faults = [];
          context.on(
            "console",
            (message) => message.type() === "error" && faults.push(message.text()),
          );
          context.on("weberror", (error) => faults.push(String(error.error())));
          context.on(
            "request",
            (request) => request.url().startsWith(host.url) || faults.push(request.url()),
          );
          try {
            await body(new Visitor(await context.newPage(), host.url));
            assert.deepEqual(faults, []);
          } finally {
            await context.close();
          }
        }));
    });
  }
}
