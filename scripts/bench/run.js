// The page's half of `cargo xtask bench`. Its arguments are the length of the soak, in minutes,
// and the path of another one-file page to time beside this one, if any.

import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { launchOptions, ONE_FILE } from "../chromium.js";
import { withSite } from "../site.js";
import { withWebKit } from "../webkit.js";
import { frameTimes, slowedFrameRates } from "./frames.js";
import { raceBatch, raceFrame, raceJumps } from "./races.js";
import { longestStall, soak } from "./scale.js";
import { raceStarts } from "./starts.js";

/**
 * @param {string} title
 * @param {number[][]} pairs Milliseconds; the ratio is the first over the second.
 */
function report(title, pairs) {
  const sorted = pairs.toSorted(([a, b], [c, d]) => a / b - c / d);
  const middle = sorted[sorted.length >> 1];
  const [least, median, greatest] = [sorted[0], middle, sorted[sorted.length - 1]].map(([a, b]) =>
    (a / b).toFixed(2),
  );
  console.log(
    `${title}\n  ${median} (${least} to ${greatest}), from ${middle[0].toFixed(2)} ms and ${middle[1].toFixed(2)} ms`,
  );
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });

// The races import the wasm's exports, which www/ offers and the one file does not.
const SITE = "http://127.0.0.1/index.html";
await page.route("**/*", (route) => {
  const file = new URL(`../../www${new URL(route.request().url()).pathname}`, import.meta.url);
  return route.fulfill({ path: fileURLToPath(file) });
});

/** @param {string} link */
async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${SITE}#${link}`);
  await page.waitForSelector("[data-running]");
}

console.log(`\nChromium ${browser.version()}, 1280×720\n`);
await open("");
report("Batch, 100,000 cases: times faster than a JS BigInt solver", await page.evaluate(raceBatch));
report(
  "A frame of 64 disks, rasterised: share of a bare JS loop's time",
  await page.evaluate(raceFrame, true),
);
report("The same frame, script only", await page.evaluate(raceFrame, false));
const OF_VIEWS = ["recursion", "binary", "graph", "moves", "count"].map((view) => `n=64&view=${view}`);
for (const link of [...OF_VIEWS, "n=40&rules=adjacent", "n=44&rules=cyclic", "n=64&rules=four-pegs"]) {
  await open(link);
  report(
    `Jump and redraw, ${link}: the slowest step's share of step 1's time`,
    await page.evaluate(raceJumps),
  );
}

console.log("\nThe main thread's time for a frame of 64 disks at top speed, summed over four views");
const rival = process.argv[3] && pathToFileURL(process.argv[3]).href;
for (const screen of /** @type {const} */ (["phone", "projector"])) {
  /** @param {string} address */
  const total = async (address) =>
    (await frameTimes(browser, address, screen)).reduce((sum, time) => sum + time);
  const pairs = [];
  for (let round = 0; rival && round < 3; round++) pairs.push([await total(ONE_FILE), await total(rival)]);
  if (rival) report(`${screen}: share of the other page's time`, pairs);
  else console.log(`  ${screen}: ${(await total(ONE_FILE)).toFixed(2)} ms`);
}

const rates = await slowedFrameRates(browser, ONE_FILE);
console.log(
  `Frames a second in those views, on the phone with its processor slowed 4×\n  ${rates.join(", ")}`,
);

console.log("\nLongest stall of the page while it reads");
for (const [mode, what] of [
  ["batch", "a 25 MB judge input"],
  ["check", "a 20-disk move list"],
]) {
  await open(`n=20&mode=${mode}`);
  console.log(`  ${what}: ${await page.evaluate(longestStall, mode)}`);
}

const minutes = Number(process.argv[2]);
console.log(`\nWasm memory and DOM nodes over ${minutes} min at top speed, at the end of each play through`);
await open("n=64");
console.log(`  ${await page.evaluate(soak, minutes)}`);
await page.close();

console.log("\nThe one file's start, as a share of www/'s");
await withSite(async (site) => {
  report("Chromium", await raceStarts(await browser.newPage(), site));
  await browser.close();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  report("Firefox", await raceStarts(await firefox.newPage(), site));
  await firefox.close();
  if (process.env.WEBKIT_DRIVER)
    await withWebKit(async (page) => report("WebKit", await raceStarts(page, site)));
});
