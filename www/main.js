// Starts the page.

import { connectAddress } from "./address.js";
import { connectBand } from "./band.js";
import { connectBoxes } from "./boxes.js";
import { connectControls } from "./controls.js";
import { connectDialogs } from "./dialogs.js";
import { connectEditor } from "./editor.js";
import { connectFiles } from "./files.js";
import { connectFullScreen } from "./full-screen.js";
import { connectKeys } from "./keys.js";
import init, { Page } from "./pkg/hanoiscope.js";
import { connectRunner } from "./runner.js";
import { connectSaving } from "./saving.js";
import * as session from "./session.js";
import { connectSurfaces } from "./surfaces.js";
import { connectReading } from "./work.js";

/** Without one of these the page would start, but with a blank board or a broken layout. */
function requireFeatures() {
  const features = {
    "rounded rectangles on a canvas": "roundRect" in CanvasRenderingContext2D.prototype,
    dialogs: "HTMLDialogElement" in globalThis,
    "container queries": CSS.supports("container-type: inline-size"),
  };
  for (const [name, isThere] of Object.entries(features))
    if (!isThere) throw new Error(`this browser is too old: it lacks ${name}`);
}

try {
  requireFeatures();
  // The one file brings its wasm along. Without that, `init` fetches it.
  await init({ module_or_path: Reflect.get(globalThis, "inlinedWasm") });
  session.start(new Page(location.href.split("#")[0]));
  connectControls();
  connectBand();
  connectDialogs();
  connectFullScreen();
  connectKeys();
  connectBoxes();
  connectFiles();
  connectReading();
  connectRunner();
  connectEditor();
  connectSaving();
  connectAddress();
  connectSurfaces();
  performance.mark("running");
} catch (error) {
  // Until the page has started, the HTML shows its own message about what may be wrong.
  document.getElementById("startup")?.setAttribute("data-failed", "");
  document.getElementById("startup-cause")?.append(`The browser said: ${error}`);
}
