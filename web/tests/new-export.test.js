// A new export takes the place of the one that a browser has cached.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED, onBothHosts } from "./harness.js";
import { republished, setting } from "./hosts.js";

const TENPIN = "#v=1&set=tenpin";
const MOST_TRIES = 40;

/**
 * @param {string} name
 * @param {string | RegExp} part
 * @param {string} replacement
 */
function republish(name, part, replacement) {
  const text = readFileSync(join(setting("SITE"), name), "utf8");
  republished.set(name, text.replace(part, replacement));
}

onBothHosts("a new export", (test) => {
  test(
    "it takes over, whole, once the old one is closed, and the game goes on",
    async (visitor) => {
      const { page } = visitor;
      const labels = () => visitor.texts("#open-shelf, #status > :first-child");
      /** @param {() => Promise<unknown>} holds */
      const until = async (holds) => {
        for (let tries = 0; !(await holds()); tries++) {
          assert.ok(tries < MOST_TRIES, `it never came to ${holds}`);
          await visitor.page.waitForTimeout(500);
        }
      };
      republished.clear();
      await visitor.open(TENPIN);
      await visitor.type("X7");
      await page.waitForFunction(() => navigator.serviceWorker.controller);

      republish("index.html", ">Shelf</button>", ">New shelf</button>");
      republish("js/status.js", '"to play"', '"to go"');
      republish("service-worker.js", /"version":"\w+"/, '"version":"next"');
      const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
      await registration.evaluate((it) => it.update().then(() => {}));
      await until(() => registration.evaluate((it) => it.waiting !== null));
      await visitor.type("2");
      assert.deepEqual(await labels(), ["Shelf", "Player 1 to play"]);

      // The browser hands over a moment after the last tab has closed.
      await until(async () => {
        const tab = await page.context().newPage();
        await visitor.page.close();
        visitor.page = tab;
        await tab.waitForTimeout(500);
        await visitor.open(TENPIN);
        return (await labels())[0] !== "Shelf";
      });
      assert.deepEqual(await labels(), ["New shelf", "Player 1 to go"]);
      assert.deepEqual(await visitor.moves(), ["10", "7", "2"]);
      assert.match((await visitor.page.evaluate(() => caches.keys())).join(), /^[^,]* next$/);
    },
    { ...PUBLISHED, serviceWorkers: "allow" },
  );
});
