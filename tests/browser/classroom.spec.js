import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import {
  button,
  download,
  expect,
  expectBoard,
  follow,
  judgeText,
  keys,
  ONE_FILE,
  press,
  test,
  type,
} from "./support.js";

test("the one file runs from a disk and asks for nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${ONE_FILE}#n=40&m=2^39`);
  await expectBoard(page, judgeText(40, 2n ** 39n));
  await press(page, "Check", "Online judge", "Judge's sample");
  await expect(page.locator(".case")).toHaveCount(5);
  expect(requests).toEqual([ONE_FILE]);
  await press(page, "Share");
  await expect(page.locator("#share-warning")).toBeVisible();
});

test("the embed code gives the compact page, even in a sandbox", async ({ page, site }) => {
  await page.goto(`${site.replace("www", "dist")}#n=5&m=19`);
  await press(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(/dist\/#n=5&m=19&/);
  await expect(page.locator("#share-warning")).toBeVisible();
  await page.selectOption("#share-extent", "The board alone");
  const code = await page.inputValue("#share-embed");
  expect(code).toContain('allow="clipboard-write; fullscreen"');
  const host = test.info().outputPath("host.html");
  await writeFile(host, code.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await page.goto(pathToFileURL(host).href);
  const frame = page.frameLocator("iframe");
  await press(frame, "Next step");
  await expectBoard(frame, judgeText(5, 20));
  await expect(frame.getByText("Step 20 of 31")).toBeVisible();
  await expect(frame.locator("header nav")).toBeHidden();
  await expect(frame.locator(".panel")).toBeHidden();
});

test("a looping embed goes on after its course page is left and come back to", async ({ page, site }) => {
  const host = test.info().outputPath("course.html");
  await writeFile(
    host,
    `<iframe src="${site}#n=8&speed=10&play=1&loop=1&embed=1" width="700" height="520"></iframe>`,
  );
  await page.goto(pathToFileURL(host).href);
  await expect.poll(() => page.frames()[1].url()).toContain("mode=watch");
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.frameLocator("iframe").locator("#play")).toHaveText("Pause");
});

test("many quick steps keep the address true and add no history", async ({ page, open }) => {
  await open("n=12");
  const entries = await page.evaluate(() => {
    for (let count = 0; count < 1100; count++) document.querySelector('[aria-label="Next step"]').click();
    return history.length;
  });
  await expect(page).toHaveURL(/m=1100&/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("presenting enlarges the type and still fits", async ({ page, open }) => {
  await open("n=4");
  const size = () =>
    page.locator("#caption").evaluate((caption) => Number.parseFloat(getComputedStyle(caption).fontSize));
  const before = await size();
  await press(page, "Present");
  await keys(page, "PageDown");
  await expectBoard(page, judgeText(4, 1));
  expect(await size()).toBeGreaterThanOrEqual(18);
  await expect(button(page, "Step over")).toBeInViewport({ ratio: 1 });
  await press(page, "Close the views");
  await expect(page.locator("#stack")).toBeHidden();
  expect(await size()).toBeGreaterThan(before * 1.25);
  await expect(page.locator("#play")).toBeInViewport({ ratio: 1 });
  await keys(page, "f");
  await expect.poll(size).toBe(before);
});

test("boards, views and sheets save as pictures", async ({ page, open }) => {
  const save = async (name) => {
    await press(page, "Save");
    const file = await download(page, name);
    await keys(page, "Escape");
    return file;
  };
  const labels = (svg) =>
    page.evaluate(
      (text) =>
        [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("text")].map(
          (label) => label.textContent,
        ),
      String(svg),
    );
  for (const [view, label] of [
    ["recursion", "(3, A, C, B)"],
    ["binary", "Gray"],
    ["graph", "ABB"],
    ["moves", "from B to A"],
  ]) {
    await open(`m=3&goal=C&view=${view}`);
    expect(await labels(await save("View as SVG"))).toContain(label);
  }
  expect((await labels(await save("Sheet as SVG"))).filter((label) => label.startsWith("Step"))).toHaveLength(
    8,
  );
  const png = await save("Board as PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1920]);
});

test("without wasm, the page says what to do", async ({ site }) => {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--js-flags=--jitless"],
  });
  const page = await browser.newPage();
  await page.goto(site);
  await expect(page.locator("#startup")).toContainText("WebAssembly is not defined");
  await browser.close();
});

test("without JavaScript, the page says what to do", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site);
  await expect(page.locator("#startup")).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
  await page.close();
});

test("after a trap, a reload returns to the same step", async ({ page, site }) => {
  await page.goto(site);
  await type(page, "#step", 5);
  await expect(page).toHaveURL(/m=5/);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.setViewportSize({ width: 1200, height: 700 });
  await expect(page.locator("#crash")).toContainText("unreachable");
  await press(page, "Reload");
  await expect(page.locator("#step")).toHaveValue("5");
});

test("every link in the teacher's page opens without a problem", async ({ page, open }) => {
  const links = [...(await readFile("docs/teaching.md", "utf8")).matchAll(/#(\w+=[^)`]+)/g)];
  expect(links.length).toBeGreaterThan(3);
  await open();
  for (const [, link] of links) {
    await follow(page, link);
    await expect(page.locator("#problem")).toBeEmpty();
    await expect(page.locator("#notice")).not.toContainText("does not know");
  }
});
