// Present takes the full screen, and leaving the full screen ends it.

import { element } from "./dom.js";
import * as session from "./session.js";

/** A reload leaves the full screen too. By this long after, the page is gone and Present stays. */
const LEAVING_MS = 150;

export function connectFullScreen() {
  session.on("fullScreen", ({ isOn }) => {
    // Space and a clicker must not land on Exit.
    element("present").blur();
    // Where full screen is refused, the large type is still worth having.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    setTimeout(() => document.fullscreenElement || session.send("sense.left-full-screen"), LEAVING_MS);
  });
}
