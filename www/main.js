// Starts the page. Until this succeeds, the HTML shows its own message about what is wrong.

import { connectAddress } from "./address.js";
import { connectBand } from "./band.js";
import { connectControls } from "./controls.js";
import { connectDialogs } from "./dialogs.js";
import { element } from "./dom.js";
import { connectFiles } from "./files.js";
import { connectKeys } from "./keys.js";
import init, { Page } from "./pkg/hanoiscope.js";
import { connectPresenting } from "./presenting.js";
import { connectSaving } from "./saving.js";
import { Session } from "./session.js";
import { connectSurfaces } from "./surfaces.js";

try {
  // The one file brings its wasm along. Without that, `init` fetches it.
  await init({ module_or_path: Reflect.get(globalThis, "unpackedWasm") });
  const session = new Session(new Page(location.href.split("#")[0]));
  element("startup").remove();
  element("app").dataset.running = "";
  connectControls(session);
  connectBand();
  connectDialogs();
  connectPresenting();
  connectKeys(session);
  connectFiles(session);
  connectSaving(session);
  connectAddress(session);
  connectSurfaces(session);
} catch (error) {
  element("startup").dataset.failed = "";
  element("startup-cause").textContent = `The browser said: ${error}`;
}
