import { withWebKit } from "../../scripts/webkit.js";
import { expect, judgeText, ONE_FILE, test } from "./support.js";

const ENTER = "\uE007";

test.skip(process.platform !== "linux", "WebKit's driver runs only on Linux");

for (const place of ["a server", "a disk"]) {
  test(`WebKit does the main job from ${place}`, ({ site }) =>
    withWebKit(async (page) => {
      const expectText = (id, text) =>
        expect.poll(() => page.evaluate((id) => document.getElementById(id).textContent, id)).toBe(text);
      await page.goto(place === "a disk" ? ONE_FILE : site);
      await expectText("judge-text", judgeText(3, 0));
      await page.click("#play");
      await expectText("judge-text", judgeText(3, 7));
      for (const [field, text] of [
        ["#disks", "63"],
        ["#step", "9223372036854775806"],
      ]) {
        await page.evaluate(
          (field) => document.querySelector(field).focus() ?? document.querySelector(field).select(),
          field,
        );
        await page.type(field, text + ENTER);
      }
      await expectText("judge-text", judgeText(63, 2n ** 63n - 2n));
      const colours = await page.evaluate(() => {
        const canvas = document.getElementById("towers");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours).toBeGreaterThan(8);
      await page.click("[data-opens=share]");
      const heights = await page.evaluate(() =>
        [...document.querySelectorAll("dialog")].map((it) => it.offsetHeight),
      );
      expect(heights.filter((height) => height > 0)).toHaveLength(1);
      expect(Math.max(...heights)).toBeLessThan(400);
    }));
}
