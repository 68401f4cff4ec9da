// Renews the pictures in docs/images. Run it with `cargo xtask screenshots`.

import { chromium } from "@playwright/test";
import sharp from "sharp";
import { launchOptions, ONE_FILE, openPage } from "./chromium.js";

/** @type {{ name: string, link: string, dark?: boolean, click?: string }[]} */
const PICTURES = [
  { name: "binary-64", link: "n=64&m=12345678901234567890&view=binary", dark: true },
  { name: "check", link: "mode=check", click: "Faulty example" },
];

/** Four moves a second at 80 ms a frame: all 15 moves, and a rest at the end. */
const FILM = {
  name: "watch",
  link: "n=4&goal=C&view=none&speed=4&play=1",
  frames: 60,
  frameMilliseconds: 80,
};

const browser = await chromium.launch(launchOptions);

for (const { name, link, dark, click } of PICTURES) {
  const page = await openPage(browser, `${ONE_FILE}#${link}`, { colorScheme: dark ? "dark" : "light" });
  if (click) {
    await page.getByRole("button", { name: click }).click();
    await page.waitForSelector(".verdict");
  }
  await page.screenshot({ path: `docs/images/${name}.png` });
  console.log(`docs/images/${name}.png`);
}

// The page's clock moves only when told to, so the frames are evenly spaced on any machine.
const page = await browser.newPage();
await page.clock.install({ time: 0 });
await page.clock.pauseAt(1000);
await page.goto(`${ONE_FILE}#${FILM.link}`);
await page.waitForSelector("[data-running]");
const frames = [];
while (frames.length < FILM.frames) {
  await page.clock.runFor(FILM.frameMilliseconds);
  frames.push(await page.screenshot());
}
await sharp(frames, { join: { animated: true } })
  .gif({ delay: frames.map(() => FILM.frameMilliseconds), dither: 0 })
  .toFile(`docs/images/${FILM.name}.gif`);
console.log(`docs/images/${FILM.name}.gif`);
await browser.close();
