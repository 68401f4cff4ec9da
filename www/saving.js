// Copy and Download. Rust makes the bytes; text is never read back from the page.

import { closeDialog, openDialog } from "./dialogs.js";
import { around, element, field } from "./dom.js";
import { enqueue } from "./work.js";

/** @import { Session } from "./session.js" */

const LARGEST_COPY = 10e6;
/** A text box takes seconds to lay out much more. */
const LARGEST_SHOWN = 100e3;
const TICK_SHOWN_MS = 1500;

/** @type {WeakMap<HTMLElement, object>} A press replaces the unfinished work of the one before. */
const latestPress = new WeakMap();

/** @param {Session} session */
export function connectSaving(session) {
  addEventListener("click", (event) => {
    const button = around(event, "[data-copy], [data-save], [data-png]");
    if (!button) return;
    const entries = button.form ? [...new FormData(button.form)] : [];
    const fields = entries.map(([name, value]) => `${name}=${value}`).join("\n");
    if (button.dataset.png) savePixels(session, button.dataset.png, fields);
    else saveInPieces(session, button, fields);
  });
}

/** @param {string | undefined} source The page as one file, if that is how it came. */
export function offerPage(source) {
  if (!source) return;
  element("page-file").hidden = false;
  element("save-page").addEventListener("click", () => download(new Blob([source]), "hanoiscope.html"));
}

/**
 * @param {Session} session
 * @param {HTMLElement} button
 * @param {string} fields
 */
function saveInPieces(session, button, fields) {
  const what = button.dataset.copy ?? button.dataset.save ?? "";
  const toClipboard = "copy" in button.dataset;
  // The file is fixed now, though it may have to wait for other work.
  const file = session.act((page) => page.beginExport(what, fields, readableCanvas()));
  if (!file) return;
  latestPress.set(button, file);
  enqueue(session, async (goOn) => {
    /** @type {(Blob | Uint8Array<ArrayBuffer>)[]} */
    const parts = [];
    let size = 0;
    while ((await goOn(session.ask(() => file.progress) ?? 0)) && latestPress.get(button) === file) {
      const piece = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (session.ask(() => file.nextPiece()));
      if (!piece) {
        if (toClipboard) await copyText(session, parts, button);
        else session.ask(() => download(new Blob(parts), file.name()));
        break;
      }
      size += piece.length;
      if (toClipboard && size > LARGEST_COPY) {
        session.send("tell.too-large");
        break;
      }
      // A Blob moves the bytes out of this tab's heap.
      parts.push(toClipboard ? piece : new Blob([piece]));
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
 * @param {Session} session
 * @param {string} what
 * @param {string} fields
 */
function savePixels(session, what, fields) {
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
 * @param {Session} session
 * @param {(Blob | Uint8Array)[]} parts
 * @param {HTMLElement} button
 */
async function copyText(session, parts, button) {
  const text = parts.map((part) => new TextDecoder().decode(/** @type {Uint8Array} */ (part))).join("");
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
