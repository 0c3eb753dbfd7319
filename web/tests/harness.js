// Runs each test in Chromium, against `serve` and against the exported site. The main ones are run in
// Firefox too.

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */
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
/** @typedef {(brand?: keyof typeof BROWSERS) => Promise<Visitor>} Invite Brings someone with a browser of their own. */
/** @typedef {(visitor: Visitor, invite: Invite) => Promise<void>} Body */
/** @typedef {(name: string, body: Body, options?: Options) => void} Test */

export const PUBLISHED = { inFirefoxToo: true, onlyOn: "exported" };
export const MAIN = { inFirefoxToo: true };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PAIR = ["North", "South"];

/** `served` or `exported`, for a quick run on that host and in Chromium alone. */
const { ONLY } = process.env;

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
    if (ONLY && ONLY !== kind) continue;
    describe(`${subject}, ${kind}`, () => {
      /** @type {Map<string, Browser>} */
      const browsers = new Map();
      /** @param {keyof typeof BROWSERS} brand */
      const browserOf = async (brand) => {
        const browser = browsers.get(brand) ?? (await BROWSERS[brand].launch());
        browsers.set(brand, browser);
        return browser;
      };
      /** @type {Host} */
      let host;
      before(async () => (host = await start()));
      after(async () => {
        host?.stop();
        for (const browser of browsers.values()) await browser.close();
      });
      define((name, body, { inFirefoxToo = false, onlyOn = kind, ...options } = {}) => {
        for (const brand of /** @type {const} */ (["Chromium", "Firefox"])) {
          if (onlyOn !== kind || (brand === "Firefox" && (!inFirefoxToo || ONLY))) continue;
          it(`${name}, in ${brand}`, async () => {
            /** @type {NewContext} */
            const newContext = async (own = brand) =>
              (await browserOf(own)).newContext({ ...BROWSERS[own].context, ...options });
            await visit(newContext, host, body);
          });
        }
      });
    });
  }
}

/** @typedef {(brand?: keyof typeof BROWSERS) => Promise<BrowserContext>} NewContext */

/**
 * @param {NewContext} newContext
 * @param {Host} host
 * @param {Body} body
 */
async function visit(newContext, { url }, body) {
  /** @type {string[]} */
  const faults = [];
  /** @type {BrowserContext[]} */
  const contexts = [];
  /** @type {Invite} */
  const invite = async (brand) => {
    const context = await newContext(brand);
    contexts.push(context);
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    await context.addInitScript(watchNesting);
    return new Visitor(await context.newPage(), url);
  };
  try {
    await body(await invite(), invite);
    assert.deepEqual(faults, []);
  } finally {
    for (const context of contexts) await context.close();
  }
}
