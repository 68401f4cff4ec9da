// Keeps the address, the tab's stored work and the page's state in step, in both directions.

import * as session from "./session.js";
import { keep, recall } from "./storage.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;

/** Marks the history entries that the page wrote, as against links that were followed. */
const OURS = "hanoiscope";

/**
 * What Back steps through: the modes, the stops of the lesson, and a row opened from a table.
 * @param {string} fragment
 */
function screenOf(fragment) {
  const keys = new URLSearchParams(fragment.slice(1));
  return `${keys.get("mode")} ${keys.get("lesson")} ${keys.has("row")}`;
}

export function connectAddress() {
  let timer = 0;
  /** The address as the page last saw it. If it differs now, a link is on its way in. */
  let known = location.hash;
  /** The address before that, which a reload under way may already have picked. */
  let earlier = known;
  /** What the address should be. */
  let wanted = "";
  let isWritten = true;
  let isOpening = false;

  const hold = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      if (!isWritten) write("replaceState");
    }, ADDRESS_GAP_MS);
  };

  /** @param {"replaceState" | "pushState"} how */
  const write = (how) => {
    if (location.hash !== known) return;
    try {
      history[how](OURS, "", wanted);
    } catch {
      // A sandboxed frame may refuse. Share builds its link from the state, so nothing is lost.
    }
    earlier = known;
    known = location.hash;
    isWritten = true;
    hold();
  };

  session.on("setAddress", ({ fragment }) => {
    // In a frame, Back belongs to the page around it.
    const isNewEntry = !isOpening && screenOf(fragment) !== screenOf(wanted) && window === top;
    if (isNewEntry) write("replaceState");
    wanted = fragment;
    // A link stays as it was typed until something changes, so that a bad one can be mended.
    isWritten = isOpening && history.state !== OURS;
    if (isNewEntry) write("pushState");
    else if (!isWritten && !timer) write("replaceState");
  });

  const open = () => {
    known = location.hash;
    earlier = known;
    isWritten = true;
    isOpening = true;
    session.send(history.state === OURS ? "set.return" : "set.link", known);
    isOpening = false;
  };
  addEventListener("hashchange", open);
  // After this update, which may write the address that Back returns to.
  session.on("openLink", ({ fragment }) =>
    queueMicrotask(() => {
      if (!isWritten) write("replaceState");
      location.hash = fragment;
    }),
  );

  // The address lags a little, and a reload has picked its address before it tells the page.
  addEventListener("pagehide", () => {
    const lagging = location.hash;
    session.send("sense.leave");
    const latest = isWritten && known === lagging ? lagging : wanted;
    keep("work", "address", `${lagging} ${latest} ${earlier}`);
  });
  catchUpAfterReload();

  session.on("keep", ({ name, text }) => keep("work", name, text));
  // Nothing is drawn in between, or the default page would be written over the link.
  session.ask((page) => page.restore(JSON.stringify(recall("work")), location.hash));
  open();
}

function catchUpAfterReload() {
  const [lagging, latest, earlier] = recall("work").address?.split(" ") ?? [];
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReload = arrival?.type === "reload";
  const isSameVisit = isReload || arrival?.type === "back_forward";
  const isBehind = (isSameVisit && location.hash === lagging) || (isReload && location.hash === earlier);
  if (isBehind && latest !== location.hash && latest?.startsWith("#")) history.replaceState(OURS, "", latest);
}
