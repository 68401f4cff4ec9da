// Plays the whole solution again and again, to see whether anything grows.

import { fill, find, sleep, textOf } from "./controls.js";
import { memoryBytes } from "./wasm.js";

/** @param {number} minutes */
export async function soak(minutes) {
  fill("#speed", find("#speed").getAttribute("max") ?? "");
  const plays = [];
  const end = performance.now() + minutes * 60_000;
  do {
    find("#play").click();
    do await sleep(100);
    while (textOf("#play").includes("Pause"));
    const nodes = document.evaluate("count(//node())", document, null, XPathResult.NUMBER_TYPE).numberValue;
    plays.push({ bytes: await memoryBytes(), nodes });
  } while (performance.now() < end);
  return plays;
}
