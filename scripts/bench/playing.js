// Frames of 64 disks at top speed, in the one file.

import { ONE_FILE, openPage } from "../chromium.js";
import { milliseconds, printHeader, printRow } from "./table.js";

/** @import { Browser, BrowserContextOptions } from "@playwright/test" */

const VIEWS = ["Recursion", "Binary", "Graph", "Moves"];
const PLAY_MS = 1500;

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** @param {Browser} browser */
export async function measurePlaying(browser) {
  const [projector, phone, slowed] = /** @type {string[][]} */ ([[], [], []]);
  for (const view of VIEWS) {
    projector.push((await play(browser, view, {})).frameTime);
    phone.push((await play(browser, view, PHONE)).frameTime);
    slowed.push((await play(browser, view, PHONE, 4)).frameRate);
  }
  printHeader("64 disks at top speed", ...VIEWS);
  printRow("A frame at 1280×720", ...projector);
  printRow("A frame at 360×740", ...phone);
  printRow("Frames a second at 360×740, slowed 4×", ...slowed);
}

/**
 * Plays a view at top speed. A frame's time is the main thread's: script, style, layout and paint.
 * @param {Browser} browser
 * @param {string} view
 * @param {BrowserContextOptions} screen
 */
async function play(browser, view, screen, slowdown = 1) {
  const page = await openPage(browser, `${ONE_FILE}#n=64&view=${view.toLowerCase()}`, screen);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const busySeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  await page.locator("#speed").press("End");
  await page.click("#play");
  await page.evaluate(countFrames, PLAY_MS / 3);

  const before = await busySeconds();
  const frames = await page.evaluate(countFrames, PLAY_MS);
  const busy = 1000 * ((await busySeconds()) - before);
  await page.close();
  return { frameTime: milliseconds(busy / frames), frameRate: ((1000 * frames) / PLAY_MS).toFixed() };
}

/**
 * Runs inside the page.
 * @param {number} duration Milliseconds.
 */
async function countFrames(duration) {
  let frames = 0;
  for (const end = performance.now() + duration; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  return frames;
}
