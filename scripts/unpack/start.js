// The one file's only visible script: it unpacks the wasm and the shell, then runs the shell.

import { showStartupFailure } from "../../www/startup.js";
import { unpack } from "./payload.js";

try {
  const { script, wasm } = unpack(document.getElementById("packed")?.textContent ?? "");
  // It compiles while the shell's script is read.
  const unpackedWasm = WebAssembly.compile(wasm);
  // Nothing has changed the page yet, so this is the file itself, for Save to offer.
  const pageSource = `\ufeff<!doctype html>\n${document.documentElement.outerHTML}`;
  Object.assign(globalThis, { unpackedWasm, pageSource });
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text: script }));
} catch (error) {
  showStartupFailure(error);
}
