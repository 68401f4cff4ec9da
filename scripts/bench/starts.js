// The time from navigation to the running page, for the one file and for www/ on the same server.

import { setTimeout as sleep } from "node:timers/promises";

const PAIRS = 21;

/**
 * @param {{ goto(url: string): Promise<unknown>, evaluate(script: () => number): Promise<number> }} page
 * @param {string} site The address of www/.
 */
export async function raceStarts(page, site) {
  /** @param {string} address */
  const start = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    for (let tries = 0; tries < 100; tries++) {
      // Asking sooner would take the processor from the page.
      await sleep(300);
      const time = await page.evaluate(() => performance.getEntriesByName("running")[0]?.startTime ?? 0);
      if (time) return time;
    }
    throw new Error(`${address} did not start`);
  };
  const pairs = [];
  while (pairs.length < PAIRS) pairs.push([await start(new URL("../dist/", site).href), await start(site)]);
  return pairs;
}
