// Hands typed, pasted, picked and dropped files to Rust, as bytes so that it sees their encoding.

import { Box, contentOf, decode, LARGEST_IN_A_BOX, LARGEST_KEPT, LARGEST_SNAPSHOT } from "./box.js";
import { ClassFiles } from "./class.js";
import { all, around } from "./dom.js";
import { droppedFiles, holdsAClass, pickedFiles } from "./handed.js";
import { enqueue, feedSlices } from "./work.js";

/** @import { Content } from "./box.js" */
/** @import { Session } from "./session.js" */

const READ_BYTES = 4 << 20;
const TYPING_PAUSE_MS = 200;

/** @type {Map<string, Source>} By the ids of their boxes. */
const sources = new Map();

/** Starts on what was typed a moment ago, so that a job queued next sees all of it. */
export function readTypedBoxes() {
  for (const source of sources.values()) source.readIfTyped();
}

/** A box, and the reading of what it is handed. */
class Source {
  #session;
  #typingTimer = 0;
  /** Counts the readings begun, so that an older one knows to give up. */
  #readings = 0;
  /** @type {Content | undefined} A file that will enter the box once it has been read. */
  #arriving;
  /** @type {Content} */
  #lastRead;
  /** Called once a reading has ended in a result. */
  onRead = () => {};

  /**
   * @param {Session} session
   * @param {HTMLTextAreaElement} area
   */
  constructor(session, area) {
    this.#session = session;
    this.box = new Box(area);
    this.#lastRead = this.box.content;
    area.addEventListener("input", () => {
      this.box.takeTyping();
      this.#arriving = undefined;
      clearTimeout(this.#typingTimer);
      this.#typingTimer = window.setTimeout(() => this.read(), TYPING_PAUSE_MS);
    });
    area.addEventListener("blur", () => this.readIfTyped());
    area.addEventListener("paste", (event) => this.intercept(event, event.clipboardData));
    this.box.clearButton.addEventListener("click", () => this.fill(""));
    this.box.undoButton.addEventListener("click", () => this.#undo());
    addEventListener("pagehide", () => this.#typingTimer && this.box.store());
  }

  readIfTyped() {
    if (this.#typingTimer) this.read();
  }

  /** Reads again for Rust. An empty box has no result to renew. */
  readAgain() {
    if (this.#arriving || this.box.content.blob.size) this.read();
    else if (this.box.wasTooLarge) this.#session.send("tell.not-kept");
    this.box.wasTooLarge = false;
  }

  /** @param {string} text */
  fill(text) {
    this.#arriving = undefined;
    this.box.replaceWith(contentOf(text));
    this.read();
  }

  /** @param {File} file */
  open(file) {
    this.take({ blob: file, name: file.name });
  }

  /** @param {Content} content It enters the box once it has been read. */
  take(content) {
    this.#arriving = content;
    this.read();
  }

  /**
   * Takes a file, or text that the box cannot take. Other text is left to the browser.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  intercept(event, transfer) {
    const file = transfer?.files[0];
    const text = transfer?.getData("text/plain") ?? "";
    if (file && (event.type === "drop" || !text)) {
      this.open(file);
    } else if (text.length > LARGEST_IN_A_BOX || (text && this.box.area.readOnly)) {
      this.take(contentOf(text, "Pasted text"));
    } else return;
    event.preventDefault();
  }

  /** Puts back what was read before, whose result Rust has gone back to. */
  revert() {
    const { box } = this;
    if (box.replaced.at(-1) === box.previous) box.replaced.pop();
    box.replaceWith(box.previous);
    this.#lastRead = box.previous;
    box.store();
  }

  read() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = 0;
    const reading = ++this.#readings;
    const content = this.#arriving ?? this.box.content;
    enqueue(this.#session, async (goOn) => {
      /** @param {number} done */
      const isWanted = async (done) => (await goOn(done)) && reading === this.#readings;
      try {
        await snapshot(content);
        if (await feed(this.#session, this.box.area.id, content.blob, isWanted)) this.#finish(content);
      } finally {
        if (reading === this.#readings) this.#arriving = undefined;
      }
    });
  }

  /** @param {Content} content */
  #finish(content) {
    if (content !== this.box.content) this.box.replaceWith(content);
    this.box.previous = this.#lastRead;
    this.#lastRead = content;
    this.box.noteReading();
    this.#session.act((page) => page.finishReading());
    this.onRead();
  }

  #undo() {
    const content = this.box.replaced.pop();
    if (!content) return;
    this.#arriving = undefined;
    this.box.show(content);
    if (content.disks && this.box.area.closest("[data-with-disks]"))
      this.#session.send("set.disks", content.disks);
    this.read();
  }
}

/** @param {Session} session */
export function connectFiles(session) {
  for (const area of document.querySelectorAll("textarea")) sources.set(area.id, new Source(session, area));
  /** @param {HTMLElement | null | undefined} holder */
  const sourceIn = (holder) => sources.get(holder?.dataset.source ?? "");
  const moves = /** @type {Source} */ (sources.get("check-input"));
  const classFiles = new ClassFiles(
    session,
    (content) => moves.take(content),
    () => moves.box.content,
  );
  moves.onRead = () => classFiles.markRow();

  addEventListener("change", (event) => {
    const picker = around(event, "input[type=file]");
    if (!picker?.files) return;
    if (picker.webkitdirectory || picker.files.length > 1) classFiles.open(pickedFiles(picker.files));
    else if (picker.files[0]) sourceIn(around(event, "[data-source]"))?.open(picker.files[0]);
    // Otherwise picking the same file again, once mended, would fire no event.
    picker.value = "";
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", async (event) => {
    if (event.dataTransfer && holdsAClass(event.dataTransfer)) {
      event.preventDefault();
      return classFiles.open(await droppedFiles(event.dataTransfer));
    }
    const target = sourceIn(around(event, "[data-source]"));
    const file = event.dataTransfer?.files[0];
    if (target) return target.intercept(event, event.dataTransfer);
    if (!file) return;
    event.preventDefault();
    session.send("set.mode-for-file", await decode(file.slice(0, 4096)).catch(() => ""));
    sourceIn(all("[data-source]").find((holder) => holder.offsetParent))?.open(file);
  });

  session.requests.read = (id) => sources.get(id)?.readAgain();
  session.requests.fill = (id, text) => sources.get(id)?.fill(text);
  session.requests.revert = (id) => sources.get(id)?.revert();
  session.requests["select-line"] = (id, line) => sources.get(id)?.box.markLine(Number(line));
}

/**
 * Copies a file's bytes, since a browser will not read it again once a program has rewritten it,
 * and gives the box its text.
 * @param {Content} content
 */
async function snapshot(content) {
  if (content.blob.size > LARGEST_SNAPSHOT) return;
  if (content.blob instanceof File) content.blob = new Blob([await content.blob.arrayBuffer()]);
  if (content.blob.size <= LARGEST_KEPT) content.text ??= await decode(content.blob);
}

/**
 * Resolves to false if the reading was refused or given up.
 * @param {Session} session
 * @param {string} id
 * @param {Blob} blob
 * @param {(progress: number) => Promise<boolean>} isWanted
 */
async function feed(session, id, blob, isWanted) {
  if (!(await isWanted(0)) || !session.act((page) => page.beginReading(id, blob.size))) return false;
  for (let start = 0; start < blob.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await blob.slice(start, start + READ_BYTES).arrayBuffer());
    if (!(await feedSlices(session, bytes, (at) => isWanted((start + at) / blob.size)))) break;
  }
  return isWanted(1);
}
