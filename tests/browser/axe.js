import axe from "axe-core";
import { expect } from "./support.js";

// axe is put into a page once, since that takes longer than most of its runs.
export async function expectNoViolations(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (options) => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({
      resultTypes: ["violations"],
      preload: false,
      rules,
      ...options,
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).slice(0, 3)}`);
  }, options);
  expect(violations, page.url()).toEqual([]);
}
