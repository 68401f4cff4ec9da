// The parts that are timed from inside the page, by the modules in inside/.

import { fileURLToPath } from "node:url";
import { milliseconds, printHeader, printRow, summarise } from "./table.js";

/** @import { Browser } from "@playwright/test" */

const JUMPS = {
  "Recursion, 64 disks": "n=64&view=recursion",
  "Binary, 64 disks": "n=64&view=binary",
  "Graph, 64 disks": "n=64&view=graph",
  "Moves, 64 disks": "n=64&view=moves",
  "Count, 64 disks": "n=64&view=count",
  "Adjacent rules, 40 disks": "n=40&rules=adjacent",
  "Cyclic rules, 44 disks": "n=44&rules=cyclic",
  "Four pegs, 64 disks": "n=64&rules=four-pegs",
};

/** @param {Browser} browser */
export async function measurePage(browser) {
  printHeader("Judge, 100,000 cases", "Time", "Plain JS", "Times as fast");
  for (const [title, race] of [
    ["The wasm alone, from bytes to bytes", "raceWasm"],
    ["The page, from a dropped file to its download", "racePage"],
  ]) {
    const { first, second, ratio } = summarise(await runInside(browser, "mode=batch", "batch", race));
    printRow(title, second, first, ratio);
  }

  printHeader("A frame, 64 disks", "Time", "Bare painting", "Ratio");
  const link = "n=64&m=12345678901234567890&view=moves";
  for (const [title, race] of [
    ["The board alone", "raceBoard"],
    ["The page's whole animation frame", "racePage"],
  ]) {
    const { first, second, ratio } = summarise(await runInside(browser, link, "frame", race));
    printRow(title, first, second, ratio);
  }

  printHeader("Reading", "Time", "Longest stall");
  for (const [title, mode, read] of [
    ["A 25 MB judge input", "batch", "readCases"],
    ["A 20-disk move list", "check", "readMoves"],
  ]) {
    const { total, longest } = await runInside(browser, `n=20&mode=${mode}`, "reading", read);
    printRow(title, milliseconds(total), milliseconds(longest));
  }
}

/** @param {Browser} browser */
export async function measureClass(browser) {
  printHeader("A class in the page", "Time", "Longest stall");
  for (const students of [300, 3000]) {
    const { total, longest } = await runInside(browser, "n=4&mode=check", "class", "markOutputs", students);
    printRow(`${students.toLocaleString("en")} outputs`, milliseconds(total), milliseconds(longest));
  }
  const { first, total, longest } = await runInside(browser, "n=4&mode=check", "class", "runPrograms", 30);
  printRow("The first of 30 Python programs", milliseconds(first), "");
  printRow("All 30", milliseconds(total), milliseconds(longest));
}

/** @param {Browser} browser */
export async function measureJumps(browser) {
  printHeader("Jump and redraw", "Slowest step", "Step 1", "Ratio");
  for (const [title, link] of Object.entries(JUMPS)) {
    const { first, second, ratio } = summarise(await runInside(browser, link, "jumps", "raceJumps"));
    printRow(title, first, second, ratio);
  }
}

/**
 * @param {Browser} browser
 * @param {number} minutes
 */
export async function measureSoak(browser, minutes) {
  /** @type {{ bytes: number, nodes: number }[]} */
  const plays = await runInside(browser, "n=64", "soak", "soak", minutes);
  printHeader(`${minutes} min at top speed`, "Bytes of wasm memory", "DOM nodes");
  for (const index of [0, plays.length - 1]) {
    const { bytes, nodes } = plays[index];
    printRow(`After play ${index + 1}`, bytes.toLocaleString("en"), nodes.toLocaleString("en"));
  }
}

/**
 * Opens www/ at a link in a new tab, and calls a function of a module in inside/.
 * @param {Browser} browser
 * @param {string} link
 * @param {string} module
 * @param {string} name
 * @param {unknown} [argument]
 */
async function runInside(browser, link, module, name, argument) {
  const page = await browser.newPage();
  // Every request is answered from the checkout, so the page can import the benchmark's modules.
  await page.route("**/*", (route) => {
    const file = new URL(`../..${new URL(route.request().url()).pathname}`, import.meta.url);
    return route.fulfill({ path: fileURLToPath(file) });
  });
  await page.goto(`http://127.0.0.1/www/index.html#${link}`);
  await page.waitForSelector("[data-running]");
  const call = { path: `/scripts/bench/inside/${module}.js`, name, argument };
  const result = await page.evaluate(async (it) => (await import(it.path))[it.name](it.argument), call);
  await page.close();
  return result;
}
