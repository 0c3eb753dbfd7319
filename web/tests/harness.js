// Runs each test in Chromium, against `serve` and against the exported site. The main ones are run in
// Firefox too.

/** @import { Browser, BrowserContextOptions } from "playwright-core" */
/** @import { Host } from "./hosts.js" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { chromium, firefox } from "playwright-core";
import { exported, served, setting } from "./hosts.js";
import { watchNesting } from "./nesting.js";
import { Visitor } from "./visitor.js";

/** @typedef {BrowserContextOptions & { inFirefoxToo?: boolean, onlyOn?: string }} Options */
/** @typedef {(name: string, body: (visitor: Visitor) => Promise<void>, options?: Options) => void} Test */

export const MAIN = { inFirefoxToo: true };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PAIR = ["North", "South"];

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const BROWSERS = {
  Chromium: {
    launch: () => chromium.launch({ executablePath: setting("CHROMIUM"), args: QUIET }),
    /** @type {BrowserContextOptions} */
    context: { reducedMotion: "reduce", serviceWorkers: "block" },
  },
  // A stock Firefox, driven through WebDriver BiDi.
  Firefox: {
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: setting("FIREFOX"),
        firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
      }),
    context: {},
  },
};

/** @param {string} name */
export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

/**
 * What the command answers last, for the page to be held to.
 * @param {string[]} words
 */
export function command(...words) {
  const lines = execFileSync(setting("COMMAND"), [...words, "--json"], {
    encoding: "utf8",
    stdio: "pipe",
  });
  return JSON.parse(lines.trim().split("\n").at(-1) ?? "");
}

/**
 * Every test also fails on a console error, on markup that is wrongly nested, and on a request to
 * anywhere but the site.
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
      /** @type {Map<string, Browser>} */
      const browsers = new Map();
      /** @type {Host} */
      let host;
      before(async () => (host = await start()));
      after(async () => {
        host?.stop();
        for (const browser of browsers.values()) await browser.close();
      });
      define((name, body, { inFirefoxToo = false, onlyOn = kind, ...options } = {}) => {
        for (const [brand, { launch, context }] of Object.entries(BROWSERS)) {
          if (onlyOn !== kind || (brand === "Firefox" && !inFirefoxToo)) continue;
          it(`${name}, in ${brand}`, async () => {
            const browser = browsers.get(brand) ?? (await launch());
            browsers.set(brand, browser);
            await visit(browser, { ...context, ...options }, host, body);
          });
        }
      });
    });
  }
}

/**
 * @param {Browser} browser
 * @param {BrowserContextOptions} options
 * @param {Host} host
 * @param {(visitor: Visitor) => Promise<void>} body
 */
async function visit(browser, options, { url }, body) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  try {
    await context.addInitScript(watchNesting);
    await body(new Visitor(await context.newPage(), url));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
