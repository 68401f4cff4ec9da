// Keeps the files of the class table, hands them to Rust in turn, and opens the one that is clicked.

import { LARGEST_SNAPSHOT } from "./box.js";
import { around, element } from "./dom.js";
import { enqueue, feedSlices } from "./work.js";

/** @import { Content } from "./box.js" */
/** @import { Handed } from "./handed.js" */
/** @import { Session } from "./session.js" */

const ROWS = "class-rows";
/** The size that tells Rust of a file that the browser could not open. */
const NOT_OPENED = -1;

export class ClassFiles {
  #session;
  /** @type {Handed[]} The files of the table on show. */
  #files = [];
  /** @type {Handed[]} The files that those replaced. */
  #replaced = [];
  /** @type {Handed[] | undefined} Files that will be the table once they have been read. */
  #arriving;
  /** Counts the readings begun, so that an older one knows to give up. */
  #readings = 0;
  #contentOfBox;

  /**
   * @param {Session} session
   * @param {(content: Content) => void} replay Puts a file into the box.
   * @param {() => Content} contentOfBox
   */
  constructor(session, replay, contentOfBox) {
    this.#session = session;
    this.#contentOfBox = contentOfBox;
    element(ROWS).addEventListener("click", (event) => {
      const file = this.#files[Number(around(event, "[data-file]")?.dataset.file)];
      if (file?.blob) replay({ blob: file.blob, name: file.name, listedAs: file });
      else if (file) session.send("tell.not-read");
    });
    element("class-undo").addEventListener("click", () => this.#read(this.#replaced));
    element("class-close").addEventListener("click", () => {
      element("check-input").focus({ preventScroll: true });
      this.#read([]);
    });
    session.requests["read-class"] = () => {
      const files = this.#arriving ?? this.#files;
      if (files.length) this.#read(files);
    };
    session.requests["mark-row"] = () => this.markRow();
  }

  /** @param {Handed[]} files */
  open(files) {
    if (!this.#session.send("set.mode", "check")) return;
    if (files.length) this.#read(files);
    else this.#session.send("check.no-files");
  }

  /** Marks the row of the file that is in the box. */
  markRow() {
    const index = this.#files.indexOf(/** @type {Handed} */ (this.#contentOfBox().listedAs));
    element(ROWS).querySelector("[aria-current]")?.removeAttribute("aria-current");
    element(ROWS).querySelector(`[data-file="${index}"]`)?.setAttribute("aria-current", "true");
  }

  /** @param {Handed[]} files */
  #read(files) {
    const reading = ++this.#readings;
    this.#arriving = files;
    enqueue(this.#session, async (goOn) => {
      /** @param {number} done */
      const isWanted = async (done) => (await goOn(done)) && reading === this.#readings;
      const isRead = await feedClass(this.#session, files, isWanted);
      if (reading === this.#readings) this.#arriving = undefined;
      if (isRead) this.#finish(files);
    });
  }

  /** @param {Handed[]} files */
  #finish(files) {
    if (files !== this.#files && this.#files.length) this.#replaced = this.#files;
    this.#files = files;
    element("class-undo").hidden = !this.#replaced.length;
    this.#session.act((page) => page.finishReading());
  }
}

/**
 * Resolves to false if the reading was given up. Nothing is drawn meanwhile but the progress.
 * @param {Session} session
 * @param {Handed[]} files
 * @param {(progress: number) => Promise<boolean>} isWanted
 */
async function feedClass(session, files, isWanted) {
  session.ask((page) => page.beginReading(ROWS, 0));
  for (const [index, file] of files.entries()) {
    /** @param {number} part */
    const isStillWanted = (part) => isWanted((index + part) / files.length);
    if (!(await isStillWanted(0))) return false;
    const bytes = await bytesOf(file);
    session.ask((page) => page.beginReading(`${ROWS}/${file.name}`, file.blob?.size ?? NOT_OPENED));
    await feedSlices(session, bytes, (at) => isStillWanted(at / bytes.length));
  }
  return isWanted(1);
}

/**
 * Also swaps the file for a copy, since a browser will not read it again once it is rewritten.
 * @param {Handed} file
 */
async function bytesOf(file) {
  if (!file.blob || file.blob.size > LARGEST_SNAPSHOT) return new Uint8Array();
  try {
    const bytes = new Uint8Array(await file.blob.arrayBuffer());
    if (file.blob instanceof File) file.blob = new Blob([bytes]);
    return bytes;
  } catch {
    file.blob = undefined;
    return new Uint8Array();
  }
}
