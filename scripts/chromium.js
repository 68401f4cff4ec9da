// How the tests, the screenshots and the benchmark start Chromium, and where the one-file page is.

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const ONE_FILE = new URL("../dist/index.html", import.meta.url).href;
