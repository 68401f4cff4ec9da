// Renews the pictures in docs/images. Run it with `cargo xtask screenshots`.

import { chromium } from "@playwright/test";
import { launchOptions, ONE_FILE } from "./chromium.js";

/** @type {{ name: string, link: string, dark?: boolean, click?: string }[]} */
const PICTURES = [
  { name: "watch", link: "n=5&m=19&goal=C" },
  { name: "binary-64", link: "n=64&m=12345678901234567890&view=binary", dark: true },
  { name: "check", link: "mode=check", click: "Faulty example" },
];

const browser = await chromium.launch(launchOptions);
for (const { name, link, dark, click } of PICTURES) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: dark ? "dark" : "light",
  });
  await page.goto(`${ONE_FILE}#${link}`);
  await page.waitForSelector("[data-running]");
  if (click) {
    await page.getByRole("button", { name: click }).click();
    await page.waitForSelector(".verdict");
  }
  await page.screenshot({ path: `docs/images/${name}.png` });
  console.log(`docs/images/${name}.png`);
}
await browser.close();
