// What is typed is neither lost nor passed over, and the click that applies it still lands.

import {
  button,
  expect,
  expectBoard,
  judgeText,
  keys,
  nextFrame,
  press,
  spot,
  test,
  type,
} from "./support.js";

const DEVICES = [
  ["mouse", { viewport: { width: 1024, height: 720 } }],
  ["touch", { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true }],
];

for (const [device, options] of DEVICES) {
  test.describe(`by ${device}`, () => {
    test.use({ ...options, permissions: ["clipboard-read", "clipboard-write"] });

    // Aimed before the typing is applied, as a finger is.
    const hit = async (page, name, times = 1) => {
      await button(page, name).scrollIntoViewIfNeeded();
      const box = await button(page, name).boundingBox();
      const at = [box.x + box.width / 2, box.y + box.height / 2];
      for (let count = 0; count < times; count++)
        await (device === "touch" ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    };
    const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

    test("a refused draft stops Play and Copy until it is mended or undone", async ({ page, open }) => {
      await open();
      await page.evaluate(() => navigator.clipboard.writeText("untouched"));
      await page.fill("#disks", "65");
      await hit(page, "Play");
      await expect(page.locator("#problem")).toContainText("1 to 64 disks");
      await expect(page.locator("#disks")).toHaveAttribute("aria-invalid", "true");
      await expect(button(page, "Play")).toBeVisible();
      await page.fill("#disks", "63");
      await page.fill("#step", "2^63");
      await hit(page, "Copy judge text");
      await expect(page.locator("#problem")).toContainText("63 disks have steps");
      expect(await clipboard(page)).toBe("untouched");
      await hit(page, "Undo typing");
      await expect(page.locator("#step")).toHaveValue("0");
      await expect(page.locator("#problem")).toBeEmpty();
    });

    test("a good draft is applied by the click, and nothing moves under it", async ({ page, open }) => {
      await open();
      const places = () =>
        page.$$eval("#step, #goal, #play, .judge button, #views", (all) => {
          // On a phone Play keeps its place on the screen, and the rest theirs on the page.
          scrollTo(0, 0);
          return all.map((it) => [it.getBoundingClientRect().x, it.getBoundingClientRect().y]);
        });
      const before = await places();
      await page.fill("#step", "4611686018427387905");
      await page.fill("#disks", "63");
      await hit(page, "Copy judge text");
      await expect.poll(() => clipboard(page)).toBe(judgeText(63, 2n ** 62n + 1n));
      expect(await places()).toEqual(before);
      await page.fill("#disks", "10");
      await hit(page, "Play");
      await expect(button(page, "Pause")).toBeVisible();
      expect(await places()).toEqual(before);
    });

    test("a double tap lands on nothing new", async ({ page, open }) => {
      await page.addInitScript(() => Object.assign(window, { print: () => console.error("printed") }));
      await open("mode=try&n=12");
      await hit(page, "Finish it for me", 2);
      await expect(button(page, "Pause")).toBeVisible();
      await hit(page, "Take over");
      await expect(button(page, "Pause")).toBeHidden();
      await expect(page.locator("#moves-made")).toHaveText(/^\d\d?$/);
      await open("mode=quiz");
      await type(page, "#quiz-reply", "AB");
      await hit(page, "Next question", 2);
      await expect(button(page, "Question 2, open")).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator("#problem")).toBeEmpty();
    });

    test("Copy link gives the screen, and says so inside the dialog", async ({ page, open, site }) => {
      await open("n=5&m=19&view=moves");
      await press(page, "Call trace", "Share");
      await hit(page, "Copy link");
      await expect(page.locator("#share #notice")).toHaveText("Copied.");
      await open((await clipboard(page)).replace(`${site}#`, ""));
      await expect(button(page, "Call trace")).toHaveAttribute("aria-pressed", "true");
      await expectBoard(page, judgeText(5, 19));
    });
  });
}

test("Esc and a clicker put the board's step back into a refused field", async ({ page, open }) => {
  await open("m=5");
  for (const [key, step] of [
    ["Escape", "5"],
    ["PageDown", "6"],
  ]) {
    await type(page, "#step", "99");
    await keys(page, key);
    await expect(page.locator("#step")).toHaveValue(step);
    await expect(page.locator("#problem")).toBeEmpty();
  }
});

test("in Try, the keys move disks after Enter in Disks", async ({ page, open }) => {
  await open("mode=try");
  await type(page, "#disks", 4);
  await keys(page, "1", "2");
  await expectBoard(page, judgeText(4, 1));
});

test("Space plays after a click, and presses what was tabbed to", async ({ page, open }) => {
  await open("n=9&m=40");
  await press(page, "First step");
  await keys(page, "Space");
  await expect(button(page, "Pause")).toBeVisible();
  await keys(page, "Space", "End", "Tab", "Space");
  await expect(page.locator("#step")).toHaveValue("510");
});

test("the wheel zooms the pictures and scrolls the list, as the Down arrow does", async ({ page, open }) => {
  await open("n=10&m=50");
  for (const [view, id] of [
    ["Recursion", "#tree"],
    ["Graph", "#graph"],
  ]) {
    await press(page, view);
    await page.mouse.move(...(await spot(page, id, 0.5, 0.5)));
    await page.mouse.wheel(0, -80);
    await expect(page.locator(`${id}-zoom`)).toHaveAttribute("aria-valuetext", "3 disks");
  }
  await press(page, "Moves");
  await nextFrame(page);
  const lastRow = page.locator(".row").last();
  const lastStep = async () => Number(await lastRow.getAttribute("data-step"));
  const before = await lastStep();
  await lastRow.focus();
  await keys(page, "ArrowDown", "ArrowDown");
  expect(await lastStep()).toBe(before + 2);
  await lastRow.hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(lastStep).toBeGreaterThan(before + 8);
});
