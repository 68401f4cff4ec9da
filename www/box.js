// A text box and what was handed to it: typed, pasted or a file. It keeps the bytes, so that they
// can be read again, and what they replaced, so that it can be brought back.

import { element } from "./dom.js";
import { Gutter } from "./gutter.js";
import { keep, recall } from "./storage.js";

/**
 * @typedef {object} Content
 * @property {Blob} blob What is read.
 * @property {string} [text] The same as text, unless it is too large to keep.
 * @property {string} [name] Where it came from, unless it was typed.
 * @property {string} [disks] The number of disks when it was last read.
 * @property {object} [listedAs] Its entry in the class table, from where it can be opened again.
 */

/** A text box takes seconds to lay out a megabyte. */
export const LARGEST_IN_A_BOX = 100_000;
export const LARGEST_KEPT = 1_000_000;
export const LARGEST_SNAPSHOT = 64e6;
const EXCERPT_LINES = 100;

/**
 * @param {string} text
 * @param {string} [name]
 * @returns {Content}
 */
export const contentOf = (text, name) => ({ blob: new Blob([text]), text, name });

export class Box {
  /** @type {Content} */
  content = contentOf("");
  /** @type {Content} What the last reading before this one was of. */
  previous = this.content;
  /** @type {Content[]} Latest last. */
  replaced = [];
  /** Whether a reload lost its text. */
  wasTooLarge = false;
  undoButton = linkButton("Undo");
  clearButton = linkButton("Clear");
  #about = document.createElement("span");
  #gutter;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.area = area;
    this.invitation = area.placeholder;
    this.#gutter = new Gutter(area);
    const label = area.labels[0].textContent?.toLowerCase();
    this.undoButton.setAttribute("aria-label", `Undo the replacing of ${label}`);
    this.clearButton.setAttribute("aria-label", `Clear ${label}`);
    const tools = Object.assign(document.createElement("div"), { className: "toolbar box-tools" });
    tools.append(this.#about, this.undoButton, this.clearButton);
    area.parentElement?.after(tools);
    this.#restore();
  }

  /** Takes the text as the user has typed it. */
  takeTyping() {
    this.content = contentOf(this.area.value);
    this.#showState();
  }

  /** @param {Content} content */
  replaceWith(content) {
    const isSame = content.text !== undefined && content.text === this.content.text;
    // Looking through a class must not bury what was pasted under thirty Undos.
    const isKeptElsewhere = this.content.listedAs && content.listedAs;
    if (this.content.blob.size && !isSame && !isKeptElsewhere) this.replaced.push(this.content);
    this.show(content);
  }

  /** @param {Content} content */
  show(content) {
    const isLarge = content.blob.size > LARGEST_IN_A_BOX;
    this.content = content;
    this.area.value = isLarge ? "" : (content.text ?? "");
    this.area.readOnly = isLarge;
    this.area.placeholder = isLarge ? "Read, but too large to show." : this.invitation;
    this.#showState();
  }

  /** Notes that the content has been read to its end. */
  noteReading() {
    this.content.disks = element("app").dataset.disks;
    this.store();
  }

  /** @param {number} line */
  async markLine(line) {
    if (this.area.readOnly) {
      const first = Math.max(1, line - EXCERPT_LINES / 2);
      const lines = (await decode(this.content.blob)).split(/\r\n?|\n/, first - 1 + EXCERPT_LINES);
      this.area.value = lines
        .slice(first - 1)
        .map((text) => text.slice(0, 500))
        .join("\n");
      this.#gutter.renumber(first);
    }
    this.#gutter.mark(line);
    this.area.scrollIntoView({ block: "nearest" });
  }

  store() {
    const { text, blob } = this.content;
    const isKept = text !== undefined && blob.size <= LARGEST_KEPT && keep("work", this.area.id, `+${text}`);
    if (!isKept) keep("work", this.area.id, "too large");
    const replaced = this.replaced.at(-1)?.text ?? "";
    keep("work", `${this.area.id} replaced`, replaced.length <= LARGEST_IN_A_BOX ? replaced : "");
  }

  #restore() {
    const kept = recall("work", this.area.id);
    const replaced = recall("work", `${this.area.id} replaced`);
    if (replaced) this.replaced.push(contentOf(replaced));
    this.wasTooLarge = kept === "too large";
    this.show(contentOf(kept?.startsWith("+") ? kept.slice(1) : ""));
  }

  #showState() {
    const { name, blob } = this.content;
    this.#about.textContent = name ? `${name}, ${blob.size.toLocaleString("en")} bytes` : "";
    setEnabled(this.undoButton, this.replaced.length > 0);
    setEnabled(this.clearButton, blob.size > 0);
    this.#gutter.renumber();
  }
}

/**
 * A file's text for its box. The verdict comes from the bytes, not from this.
 * @param {Blob} blob
 */
export async function decode(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
}

/** @param {string} textContent */
function linkButton(textContent) {
  return Object.assign(document.createElement("button"), { type: "button", className: "link", textContent });
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function setEnabled(button, isEnabled) {
  if (isEnabled) button.removeAttribute("aria-disabled");
  else button.setAttribute("aria-disabled", "true");
}
