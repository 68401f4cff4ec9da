// The page under load. Each function runs inside the page, and returns a line of the report.

/** @param {string} mode */
export async function longestStall(mode) {
  /** @type {(disk: number, from: string, to: string, spare: string) => string} */
  const moves = (disk, from, to, spare) =>
    disk
      ? `${moves(disk - 1, from, spare, to)}Disk ${disk} moved from ${from} to ${to}\n${moves(disk - 1, spare, to, from)}`
      : "";
  const [text, id, done] =
    mode === "check"
      ? [moves(20, "A", "C", "B"), "check-verdict", "Optimal"]
      : ["63 4611686018427387905\n".repeat(1_100_000), "batch-count", "1,100,000"];
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "large.txt"));
  await new Promise((settled) => setTimeout(settled, 500));

  const start = performance.now();
  let [last, longest] = [start, 0];
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!document.getElementById(id)?.textContent?.includes(done)) {
    await new Promise((resume) => setTimeout(resume));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (last - start > 60_000) throw new Error(`the page never said "${done}"`);
  }
  return `${longest.toFixed(0)} ms, of ${(last - start).toFixed(0)} ms in all`;
}

/** @param {number} minutes */
export async function soak(minutes) {
  const { memory } = await (await import(String("/pkg/hanoiscope.js"))).default();
  const speed = /** @type {HTMLInputElement} */ (document.getElementById("speed"));
  const play = /** @type {HTMLElement} */ (document.getElementById("play"));
  speed.value = speed.max;
  speed.dispatchEvent(new Event("input", { bubbles: true }));
  const [bytes, nodes] = [new Set(), new Set()];
  let plays = 0;
  for (const end = performance.now() + minutes * 60_000; performance.now() < end; plays++) {
    play.click();
    while (play.hasAttribute("data-playing")) await new Promise((resume) => setTimeout(resume, 100));
    bytes.add(memory.buffer.byteLength);
    nodes.add(document.evaluate("count(//node())", document, null, XPathResult.NUMBER_TYPE).numberValue);
  }
  return `${plays} plays; bytes seen: ${[...bytes].join(", ")}; nodes seen: ${[...nodes].join(", ")}`;
}
