// Keeps the address and the page's state in step, in both directions.

/** @import { Session } from "./session.js" */

/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;

const RESUME = "hanoiscope-resume";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A sandboxed frame has no storage, and returns to its last pause instead.
  }
}

/** @param {Session} session */
export function connectAddress(session) {
  let timer = 0;
  /** @type {string | undefined} */
  let unwritten;

  const hold = () => {
    clearTimeout(timer);
    timer = window.setTimeout(write, ADDRESS_GAP_MS);
  };
  const write = () => {
    timer = 0;
    if (unwritten === undefined) return;
    try {
      history.replaceState(null, "", unwritten);
    } catch {
      // A sandboxed frame may refuse. Share builds its link from the state, so nothing is lost.
    }
    unwritten = undefined;
    hold();
  };
  session.requests.address = (_, fragment) => {
    unwritten = fragment;
    if (!timer) write();
  };

  const open = () => {
    // The link stays as it was typed until something changes, so a bad one can be mended.
    hold();
    session.send("set.link", location.hash);
    unwritten = undefined;
  };
  addEventListener("hashchange", open);
  // The address lags during play, and a reload has picked its address before it tells the page.
  addEventListener("pagehide", () => {
    const lagging = location.hash;
    session.send("sense.pause");
    withStorage((storage) => storage.setItem(RESUME, `${lagging} ${unwritten ?? location.hash}`));
  });
  withStorage((storage) => {
    const [lagging, latest] = storage.getItem(RESUME)?.split(" ") ?? [];
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival.type === "reload" && lagging === location.hash && latest)
      history.replaceState(null, "", latest);
  });
  open();
}
