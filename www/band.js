// Lights a stretch of the timeline for the term that is pointed at, or else for the current one.

import { all, element } from "./dom.js";

export function connectBand() {
  const update = () => {
    const term = ["[data-band]:hover", "[data-band]:focus-visible", "[data-band][aria-current]"]
      .flatMap(all)
      .find((candidate) => candidate.offsetParent);
    const [from, to, length] = term?.dataset.band?.split(" ").map(Number) ?? [0, 0, 1];
    element("band").hidden = !term;
    element("band").style.left = `${(100 * from) / length}%`;
    element("band").style.width = `${(100 * (to - from)) / length}%`;
  };
  for (const terms of all("[data-bands]")) {
    for (const type of ["pointerover", "pointerout", "focusin", "focusout"])
      terms.addEventListener(type, update);
    new MutationObserver(update).observe(terms, { subtree: true, attributes: true, childList: true });
    new ResizeObserver(update).observe(terms);
  }
}
