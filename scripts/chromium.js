// How the tests, the screenshots and the benchmark start Chromium, and open the page in it.

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const ONE_FILE = new URL("../dist/index.html", import.meta.url).href;

/**
 * Opens an address in a new tab, of 1280×720 unless told otherwise, and waits for the page to run.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function openPage(browser, address, options) {
  const page = await browser.newPage(options);
  await page.goto(address);
  await page.waitForSelector("[data-running]");
  return page;
}
