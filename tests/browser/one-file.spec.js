import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import { unpack } from "../../scripts/unpack/payload.js";
import { expect, expectBoard, judgeText, ONE_FILE, test } from "./support.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

// Opens the one file from a host that sends these headers.
async function openWith(page, headers) {
  const body = await readFile(new URL(ONE_FILE));
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html", Connection: "close", ...headers }).end(body),
  );
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  await page.goto(`http://127.0.0.1:${server.address().port}/#n=5&m=19`).finally(() => server.close());
}

test("the one file unpacks to the very wasm that was built", async () => {
  const folder = new URL("../../www/pkg/", import.meta.url);
  const name = (await readdir(folder)).find((file) => file.endsWith(".wasm"));
  const [, packed] = (await readFile(new URL(ONE_FILE), "utf8")).match(/id="packed">([^<]+)</);
  expect(Buffer.compare(unpack(packed).wasm, await readFile(new URL(name, folder)))).toBe(0);
});

test("the one file runs under its documented policy", async ({ page }) => {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await openWith(page, { "Content-Security-Policy": POLICY });
  await expectBoard(page, judgeText(5, 19));
  expect(errors).toEqual([]);
});

test("the one file is read as UTF-8 whatever its host says", async ({ page }) => {
  await openWith(page, { "Content-Type": "text/html; charset=iso-8859-1" });
  await expectBoard(page, judgeText(5, 19));
  await expect(page.locator("[aria-label='Next step']")).toHaveAttribute("title", "Next step (→)");
});

test("without JavaScript, the one file says what to do, in its own style", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ONE_FILE);
  await expect(page.locator("#startup")).toBeVisible();
  await expect(page.locator("#startup")).toHaveCSS("display", "grid");
  await expect(page.locator("main")).toBeHidden();
  await page.close();
});

test("without wasm, the one file says what is wrong", async () => {
  const args = [...launchOptions.args, "--js-flags=--jitless"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  await page.goto(ONE_FILE);
  await expect(page.locator("#startup")).toContainText("WebAssembly is not defined");
  await browser.close();
});
