// Present: large type on the full screen, with the views or with the board alone.

import { element, field } from "./dom.js";

export function connectPresenting() {
  const root = document.documentElement;
  /** @param {boolean} isOn */
  const present = (isOn) => {
    if (isOn) root.dataset.presenting = field("with-view").checked ? "views" : "board";
    else delete root.dataset.presenting;
    element("present").textContent = isOn ? "Exit" : "Present";
  };
  element("with-view").addEventListener("change", () => present(true));
  // A link may be to a view.
  addEventListener("hashchange", () => {
    field("with-view").checked = true;
    present("presenting" in root.dataset);
  });
  element("present").addEventListener("click", () => {
    const isOn = !root.dataset.presenting;
    present(isOn);
    // Space and a clicker must not land on Exit.
    element("present").blur();
    // Where full screen is refused, the large type is still worth having.
    if (isOn) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
}
