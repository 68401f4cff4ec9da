// Long jobs, one at a time and in slices, with a bar and Cancel. A strict CSP bars workers.

import { element } from "./dom.js";
import * as session from "./session.js";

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
 * @param {(goOn: (progress: number) => Promise<boolean>) => Promise<unknown>} job
 */
export function enqueue(job) {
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
    await job(goOn);
    showBar(false);
    if (cancelled) session.send("tell.cancelled");
  });
}

/** Lets Rust read what was handed in, whenever it asks to. */
export function connectReading() {
  let isQueued = false;
  session.on("readOn", () => {
    if (isQueued) return;
    isQueued = true;
    enqueue(async (goOn) => {
      /** @type {number | undefined} */
      let progress = 0;
      while (progress !== undefined && (await goOn(progress)))
        progress = session.ask((page) => page.readOn());
      isQueued = false;
      if (progress === undefined) session.act(() => {});
    });
  });
}
