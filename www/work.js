// Long jobs, one at a time and in slices, with a bar and Cancel. A strict CSP bars workers.

import { element } from "./dom.js";

/** @import { Session } from "./session.js" */

const SLICE_BYTES = 128 << 10;
const SLICE_MS = 25;
const BAR_AFTER_MS = 300;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {boolean} isShown */
function showBar(isShown) {
  element("work").hidden = !isShown;
  element("app").toggleAttribute("data-working", isShown);
}

/**
 * Runs a job after those before it. The job awaits `goOn` between slices, and stops on false.
 * @param {Session} session
 * @param {(goOn: (progress: number) => Promise<boolean>) => Promise<unknown>} job
 */
export function enqueue(session, job) {
  queue = queue.then(async () => {
    const started = performance.now();
    let sliceStarted = started;
    let cancelled = false;
    element("cancel").onclick = () => {
      cancelled = true;
    };
    /** @param {number} progress */
    const goOn = async (progress) => {
      if (performance.now() - sliceStarted > SLICE_MS) {
        showBar(performance.now() - started >= BAR_AFTER_MS);
        element("progress").setAttribute("value", String(progress));
        await new Promise((resume) => setTimeout(resume));
        sliceStarted = performance.now();
      }
      return !cancelled;
    };
    await job(goOn).catch(() => session.send("tell.not-read"));
    showBar(false);
    if (cancelled) session.send("tell.cancelled");
  });
}

/**
 * Hands bytes to the reading under way, until they run out or either side has had enough.
 * @param {Session} session
 * @param {Uint8Array} bytes
 * @param {(bytesDone: number) => Promise<boolean>} isWanted
 * @returns {Promise<boolean>} Whether more could follow.
 */
export async function feedSlices(session, bytes, isWanted) {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    if (!(await isWanted(at))) return false;
    if (!session.ask((page) => page.read(bytes.subarray(at, at + SLICE_BYTES)))) return false;
  }
  return true;
}
