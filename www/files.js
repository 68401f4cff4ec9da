// Hands typed, pasted, picked and dropped files to Rust, as bytes so that it sees their encoding.

import { around, element, field } from "./dom.js";
import { enqueue } from "./work.js";

/** @import { Session } from "./session.js" */

/** A text box takes seconds to lay out a megabyte. */
const LARGEST_IN_A_BOX = 100_000;
const READ_BYTES = 4 << 20;
const SLICE_BYTES = 128 << 10;
const TYPING_PAUSE_MS = 200;

/** @param {Session} session */
export function connectFiles(session) {
  /** @type {Map<string, Blob>} Kept by box, to be read again when the disks or the goal change. */
  const latest = new Map();
  /** @type {Map<string, number>} */
  const typingTimers = new Map();

  /**
   * @param {string} id
   * @param {Blob} blob
   * @param {() => Promise<void>} [onAccepted]
   */
  const read = (id, blob, onAccepted) => {
    const before = latest.get(id);
    latest.set(id, blob);
    enqueue(session, async (goOn) => {
      const wanted = async (/** @type {number} */ done) => (await goOn(done)) && latest.get(id) === blob;
      const accepted = (await wanted(0)) && session.act((page) => page.beginReading(id, blob.size));
      if (accepted && (await feed(session, blob, wanted))) {
        await onAccepted?.();
        session.act((page) => page.finishReading());
      } else if (latest.get(id) === blob) {
        latest.set(id, before ?? new Blob());
      }
    });
  };

  /** @param {string} id */
  const readBox = (id) => {
    field(id).placeholder = field(id).dataset.invitation ?? "";
    read(id, new Blob([field(id).value]));
  };

  /**
   * @param {string} id
   * @param {Blob} blob
   * @param {string} name
   */
  const readWhole = (id, blob, name) => {
    clearTimeout(typingTimers.get(id));
    read(id, blob, async () => {
      field(id).value = blob.size > LARGEST_IN_A_BOX ? "" : await preview(blob);
      field(id).placeholder = `${name}\n${blob.size.toLocaleString("en")} bytes`;
    });
  };

  /**
   * Takes a file, or text too large for the box. Smaller text is left to the browser.
   * @param {Event} event
   * @param {string} id
   * @param {DataTransfer | null} transfer
   */
  const intercept = (event, id, transfer) => {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
    if (text.length > LARGEST_IN_A_BOX) readWhole(id, new Blob([text]), "Pasted text");
    else if (file && (event.type === "drop" || !text)) readWhole(id, file, file.name);
    else return;
    event.preventDefault();
  };

  for (const box of document.querySelectorAll("textarea")) {
    box.dataset.invitation = box.placeholder;
    box.addEventListener("input", () => {
      clearTimeout(typingTimers.get(box.id));
      typingTimers.set(
        box.id,
        window.setTimeout(() => readBox(box.id), TYPING_PAUSE_MS),
      );
    });
    box.addEventListener("paste", (event) => intercept(event, box.id, event.clipboardData));
  }
  addEventListener("change", (event) => {
    const picker = around(event, "input[type=file]");
    const file = picker?.files?.[0];
    if (!file) return;
    readWhole(around(event, "[data-source]")?.dataset.source ?? "", file, file.name);
    // Otherwise picking the same file again, once mended, would fire no event.
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const checking = element("app").dataset.mode === "check";
    if (event.dataTransfer?.files.length && !checking) session.send("set.mode", "batch");
    const id = around(event, "[data-source]")?.dataset.source ?? (checking ? "check-input" : "batch-input");
    intercept(event, id, event.dataTransfer);
  });

  session.requests.read = (id) => {
    const blob = latest.get(id);
    if (blob?.size) read(id, blob);
  };
  session.requests["select-line"] = (id, number) => {
    const [box, line] = [field(id), Number(number)];
    const lines = box.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    box.focus();
    box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
  };
  session.requests.fill = (id, text) => {
    field(id).value = text;
    readBox(id);
  };
}

/**
 * Resolves to false if the reading was given up.
 * @param {Session} session
 * @param {Blob} blob
 * @param {(progress: number) => Promise<boolean>} wanted
 */
async function feed(session, blob, wanted) {
  for (let start = 0; start < blob.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await blob.slice(start, start + READ_BYTES).arrayBuffer());
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      if (!(await wanted((start + at) / blob.size))) return false;
      if (!session.ask((page) => page.read(bytes.subarray(at, at + SLICE_BYTES)))) return true;
    }
  }
  return true;
}

/**
 * A small file's text for its box. The verdict comes from the bytes, not from this.
 * @param {Blob} blob
 */
async function preview(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
}
