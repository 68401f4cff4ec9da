// Tells Rust about the canvases: their size, their colours and the pointer on them.

import { all, reveal } from "./dom.js";
import * as session from "./session.js";

const POINTER_EVENTS = /** @type {const} */ ([
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointerleave",
  "pointercancel",
  "click",
]);

export function connectSurfaces() {
  const surfaces = all("[data-surface]");
  const measure = () => {
    session.act((page) => {
      for (const surface of surfaces) {
        const { width, height } = surface.getBoundingClientRect();
        const canvas = surface instanceof HTMLCanvasElement ? surface : undefined;
        page.resize(surface.id, canvas, width, height, rem(), devicePixelRatio);
      }
    });
    all("[data-follows]").forEach(reveal);
  };

  addEventListener("resize", measure);
  const observer = new ResizeObserver(measure);
  for (const surface of surfaces) {
    observer.observe(surface);
    surface.addEventListener("contextrestored", measure);
    if (surface instanceof HTMLCanvasElement) connectPointer(surface);
    if (surface.dataset.wheel) connectWheel(surface, surface.dataset.wheel);
  }

  // A move to another screen changes the pixel ratio without resizing anything.
  const watchRatio = () => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  connectPreferences();
  watchRatio();
}

function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** @param {HTMLCanvasElement} canvas */
function connectPointer(canvas) {
  canvas.addEventListener(
    "pointerdown",
    (event) => event.isTrusted && canvas.setPointerCapture(event.pointerId),
  );
  // A finger that holds a disk drags it, and any other may scroll the page.
  canvas.addEventListener("touchstart", (event) => "holding" in canvas.dataset && event.preventDefault(), {
    passive: false,
  });
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) return;
      const { left, top } = canvas.getBoundingClientRect();
      session.act((page) => page.pointer(canvas.id, type, event.clientX - left, event.clientY - top));
    });
  }
}

/**
 * The wheel zooms a picture. It scrolls the list, as a dragging finger does.
 * @param {HTMLElement} surface
 * @param {string} command
 */
function connectWheel(surface, command) {
  const zooms = command.startsWith("zoom");
  let travelled = 0;
  /** @param {number} pixels */
  const turn = (pixels) => {
    const notch = zooms ? 80 : surface.firstElementChild?.clientHeight || rem();
    travelled += pixels;
    const notches = Math.trunc(travelled / notch);
    travelled -= notches * notch;
    if (notches) session.send(command, zooms ? (notches < 0 ? "in" : "out") : String(notches));
  };
  surface.addEventListener(
    "wheel",
    (event) => {
      // On a page that scrolls, a picture must not trap the wheel.
      if (surface.dataset.fits) return;
      if (event.ctrlKey || (zooms && document.documentElement.scrollHeight > innerHeight)) return;
      event.preventDefault();
      turn(event.deltaY);
    },
    { passive: false },
  );
  if (zooms) return;
  let fingerAt = 0;
  surface.addEventListener("pointerdown", (event) => {
    fingerAt = event.clientY;
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") turn(fingerAt - event.clientY);
    fingerAt = event.clientY;
  });
}

function connectPreferences() {
  const queries = ["forced-colors: active", "prefers-color-scheme: dark", "prefers-reduced-motion: reduce"];
  const [forced, dark, calm] = queries.map((query) => matchMedia(`(${query})`));
  let printing = false;
  const report = () => {
    session.send(
      "sense.theme",
      printing ? "light" : forced.matches ? "forced" : dark.matches ? "dark" : "light",
    );
    session.send("sense.reduced-motion", String(calm.matches));
  };
  for (const query of [forced, dark, calm]) query.addEventListener("change", report);
  // No frame runs while printing, so the canvas is repainted here and now.
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      printing = type === "beforeprint";
      report();
    });
  }
  report();
}
