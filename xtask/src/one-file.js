// Runs before www/main.js in the one file, and leaves it what only that edition has.

import inlinedWasm from "hanoiscope-wasm";

// Nothing has changed the page yet, so this is the file itself, for Save to offer. Turning it into
// text takes long enough to be felt, and so waits until then.
const original = /** @type {Element} */ (document.documentElement.cloneNode(true));
const pageSource = () => `\ufeff<!doctype html>\n${original.outerHTML}`;

Object.assign(globalThis, { inlinedWasm, pageSource });
