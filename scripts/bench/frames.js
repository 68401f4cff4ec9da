// The main thread's time for a frame of 64 disks at top speed: script, style, layout and paint.

/** @import { Browser, Page } from "@playwright/test" */

const VIEWS = ["recursion", "binary", "graph", "moves"];
const PLAY_MS = 1500;

const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  projector: { viewport: { width: 1280, height: 720 } },
};

/**
 * Milliseconds a frame, for each of four views.
 * @param {Browser} browser
 * @param {string} address Of the page, without a fragment.
 * @param {keyof typeof SCREENS} screen
 */
export async function frameTimes(browser, address, screen) {
  const page = await browser.newPage(SCREENS[screen]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
  const times = [];
  for (const view of VIEWS) {
    await playAtTopSpeed(page, address, view);
    const before = await busySeconds();
    const frames = await page.evaluate(countFrames, PLAY_MS);
    times.push((1000 * ((await busySeconds()) - before)) / frames);
  }
  await page.close();
  return times;
}

/**
 * Frames a second on a slow phone, for each of four views.
 * @param {Browser} browser
 * @param {string} address
 */
export async function slowedFrameRates(browser, address) {
  const page = await browser.newPage(SCREENS.phone);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const rates = [];
  for (const view of VIEWS) {
    await playAtTopSpeed(page, address, view);
    rates.push(Math.round((1000 * (await page.evaluate(countFrames, PLAY_MS))) / PLAY_MS));
  }
  await page.close();
  return rates;
}

/**
 * @param {Page} page
 * @param {string} address
 * @param {string} view
 */
async function playAtTopSpeed(page, address, view) {
  await page.goto("about:blank");
  await page.goto(`${address}#n=64&view=${view}`);
  await page.waitForSelector("[data-running]");
  await page.fill("#speed", "26");
  await page.click("#play");
  await page.evaluate(countFrames, PLAY_MS / 3);
}

/**
 * Runs inside the page.
 * @param {number} milliseconds
 */
async function countFrames(milliseconds) {
  let frames = 0;
  for (const end = performance.now() + milliseconds; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  return frames;
}
