// Makes the page's calls fail or drag, whether a server answers them or a worker.

/** @import { Visitor } from "./visitor.js" */

/**
 * From the next load on, the first call of each of these names fails, every call is so late, and
 * those that are `held` are never sent.
 * @param {Visitor} visitor
 * @param {{ failing?: string[], held?: string[], lateMs?: number }} trouble
 */
export function causeTrouble({ page }, { failing = [], held = [], lateMs = 0 }) {
  return page.addInitScript(
    ({ failing, held, lateMs }) => {
      const fails = (/** @type {unknown} */ request) => {
        const place = failing.indexOf(JSON.parse(String(request)).call);
        return place >= 0 && failing.splice(place, 1).length > 0;
      };
      const late = (/** @type {unknown} */ request) =>
        new Promise((resolve) => {
          if (!held.includes(JSON.parse(String(request)).call)) setTimeout(resolve, lateMs);
        });
      const [send, post] = [window.fetch, Worker.prototype.postMessage];
      window.fetch = async (address, options) => {
        await late(options?.body);
        if (fails(options?.body)) throw new TypeError("Failed to fetch");
        return send(address, options);
      };
      Worker.prototype.postMessage = async function (/** @type {string} */ request) {
        await late(request);
        if (fails(request)) this.dispatchEvent(new Event("error"));
        else post.call(this, request);
      };
    },
    { failing, held, lateMs },
  );
}

/**
 * For a test that is not about forecasts, and need not wait behind them.
 * @param {Visitor} visitor
 */
export function withoutForecasts(visitor) {
  return causeTrouble(visitor, { held: ["preview", "forecast", "playtest"] });
}
