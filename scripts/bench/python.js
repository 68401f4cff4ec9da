// Python's first verdict, a verdict after an edit, a step in its debugger, and its memory.

import { execFileSync } from "node:child_process";
import { openPage } from "../chromium.js";
import { withSite } from "../site.js";
import { printHeader, printRow, summarise } from "./table.js";

/** @import { Browser, Page } from "@playwright/test" */

const PAIRS = 5;
const RUNS = 20;
const STEPS = 200;

/** @param {Browser} browser */
export function measurePython(browser) {
  return withSite(async (site) => {
    const address = new URL("/", site).href;
    const [first, edited, steps] = /** @type {number[][][]} */ ([[], [], []]);
    while (first.length < PAIRS) {
      const bare = await startBarePyodide(browser);
      const page = await openPage(browser, `${address}#n=3`);
      first.push([await timeFirstVerdict(page), bare]);
      edited.push([await timeEdit(page), bare]);
      await page.close();
    }

    const page = await openPage(browser, `${address}#n=12`);
    await timeFirstVerdict(page);
    const watch = await openPage(browser, `${address}#n=12&view=recursion`);
    while (steps.length < PAIRS) steps.push([await timeStep(page), await timeStep(watch)]);
    await watch.close();

    printHeader("Python", "Time", "Beside", "Its time", "Ratio");
    for (const [title, baseline, pairs] of /** @type {const} */ ([
      ["The first verdict", "A bare start of Pyodide", first],
      ["A verdict after an edit", "The same", edited],
      ["Step into, 12 disks", "The same in Watch", steps],
    ])) {
      const { first, second, ratio } = summarise(pairs);
      printRow(title, first, baseline, second, ratio);
    }

    printHeader("Runs of 12 disks", "Resident memory of the page's processes");
    for (let run = 1; run <= 2 * RUNS; run++) {
      await timeEdit(page);
      if (run === 1 || run % RUNS === 0) printRow(`After run ${run}`, await residentMemory(browser, page));
    }
  });
}

/** @param {Browser} browser */
async function startBarePyodide(browser) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { body: "" } : { path: `node_modules/pyodide${pathname}` });
  });
  await page.goto("http://127.0.0.1/");
  const time = await page.evaluate(async (path) => {
    const started = performance.now();
    (await (await import(path)).loadPyodide()).runPython("1");
    return performance.now() - started;
  }, "/pyodide.mjs");
  await page.close();
  return time;
}

/**
 * From the opening of a file, before python.js has been asked for.
 * @param {Page} page
 */
function timeFirstVerdict(page) {
  return timeVerdict(page, () => page.setInputFiles("#python-file", "tests/programs/literal.py"));
}

/** @param {Page} page */
async function timeEdit(page) {
  await page.focus(".cm-content");
  await page.keyboard.press("Enter");
  return timeVerdict(page, () => page.keyboard.press("ControlOrMeta+Enter"));
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} start
 */
async function timeVerdict(page, start) {
  const started = performance.now();
  await start();
  await page.waitForFunction(() => document.querySelector("#python-verdict[data-verdict=optimal]"));
  return performance.now() - started;
}

/**
 * The mean time from a click to finished layout, from the middle of the solution on.
 * @param {Page} page
 */
async function timeStep(page) {
  await page.fill("#step", "2000");
  await page.press("#step", "Enter");
  return page.evaluate(async (steps) => {
    let total = 0;
    for (let step = 0; step < steps; step++) {
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      document.getElementById("step-into")?.click();
      document.body.getBoundingClientRect();
      total += performance.now() - started;
    }
    return total / steps;
  }, STEPS);
}

/**
 * @param {Browser} browser
 * @param {Page} page
 */
async function residentMemory(browser, page) {
  await page.requestGC();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return `${Math.round(kilobytes.split("\n").reduce((sum, line) => sum + Number(line), 0) / 1000)} MB`;
}
