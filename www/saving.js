// Copy and Download. Rust makes the bytes; text is never read back from the page.

import { closeDialog, openDialog } from "./dialogs.js";
import { around, element, field } from "./dom.js";
import * as session from "./session.js";
import { enqueue } from "./work.js";

const LARGEST_COPY = 10e6;
/** A text box takes seconds to lay out much more. */
const LARGEST_SHOWN = 100e3;
const TICK_SHOWN_MS = 1500;

/** @type {WeakMap<HTMLElement, object>} A press replaces the unfinished work of the one before. */
const latestPress = new WeakMap();

export function connectSaving() {
  addEventListener("click", (event) => {
    const button = around(event, "[data-copy], [data-save], [data-png]");
    if (!button) return;
    const entries = button.form ? [...new FormData(button.form)] : [];
    const fields = entries.map(([name, value]) => `${name}=${value}`).join("\n");
    if (button.dataset.png) savePixels(button.dataset.png, fields);
    else saveInPieces(button, fields);
  });
  // The page as one file, if that is how it came.
  const source = Reflect.get(globalThis, "pageSource");
  element("page-file").hidden = !source;
  element("save-page").addEventListener("click", () => download(new Blob([source()]), "hanoiscope.html"));
}

/**
 * @param {HTMLElement} button
 * @param {string} fields
 */
function saveInPieces(button, fields) {
  const what = button.dataset.copy ?? button.dataset.save ?? "";
  const toClipboard = "copy" in button.dataset;
  // The file is fixed now, though it may have to wait for other work.
  const file = session.act((page) => page.beginExport(what, fields, readableCanvas()));
  if (!file) return;
  latestPress.set(button, file);
  enqueue(async (goOn) => {
    /** @type {Blob[]} A Blob moves the bytes out of this tab's heap. */
    const parts = [];
    let text = "";
    while ((await goOn(session.ask(() => file.progress) ?? 0)) && latestPress.get(button) === file) {
      const piece = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (session.ask(() => file.nextPiece()));
      if (!piece) {
        if (toClipboard) await copyText(text, button);
        else session.ask(() => download(new Blob(parts), file.name()));
        break;
      }
      if (toClipboard) text += new TextDecoder().decode(piece);
      else parts.push(new Blob([piece]));
      if (text.length > LARGEST_COPY) {
        session.send("tell.too-large");
        break;
      }
    }
    session.ask(() => file.free());
  });
}

/** Its pixels stay in memory, where a GIF's frames can be read without waiting for the graphics card. */
function readableCanvas() {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  return canvas;
}

/**
 * @param {string} what
 * @param {string} fields
 */
function savePixels(what, fields) {
  const canvas = document.createElement("canvas");
  const name = session.act((page) => page.paintPicture(what, fields, canvas));
  if (name) canvas.toBlob((blob) => blob && download(blob, name));
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
async function copyText(text, button) {
  if (await writeToClipboard(text)) {
    session.send("tell.copied");
    button.setAttribute("data-done", "");
    setTimeout(() => button.removeAttribute("data-done"), TICK_SHOWN_MS);
  } else if (text.length > LARGEST_SHOWN) {
    session.send("tell.not-copied");
  } else {
    closeDialog();
    field("copy-text").value = text;
    openDialog(/** @type {HTMLDialogElement} */ (element("copy")));
    field("copy-text").focus();
    field("copy-text").select();
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} False if the browser refused.
 */
async function writeToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard API is missing on plain http and refused in most frames. Older Safari ignores
    // the way round it too, so only the event shows that it worked.
    let wasAsked = false;
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      wasAsked = true;
    };
    addEventListener("copy", supply);
    const wasAllowed = document.execCommand("copy");
    removeEventListener("copy", supply);
    return wasAllowed && wasAsked;
  }
}
