// The one file's only visible script: it unpacks the wasm and the shell, then runs the shell.

import { unpack } from "./payload.js";

const { script, wasm } = unpack(document.getElementById("packed")?.textContent ?? "");
Object.assign(globalThis, { unpackedWasm: wasm });
document.head.append(Object.assign(document.createElement("script"), { type: "module", text: script }));
