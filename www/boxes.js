// The text boxes: passes on what is typed or pasted, and shows what Rust says that they hold.

import { handIn } from "./files.js";
import { Gutter } from "./gutter.js";
import * as session from "./session.js";

/** A text box takes seconds to lay out a megabyte, so a larger paste is handed in as a file. */
const LARGEST_PASTE = 100_000;
const TYPING_PAUSE_MS = 200;

export function connectBoxes() {
  /** @type {Record<string, { area: HTMLTextAreaElement, gutter: Gutter }>} */
  const boxes = {};
  for (const area of document.querySelectorAll("textarea")) {
    boxes[area.id] = { area, gutter: new Gutter(area) };
    connectTyping(area);
    area.addEventListener("paste", (event) => paste(area, event));
  }

  session.on("setTextBox", ({ id, text }) => {
    const { area, gutter } = boxes[id];
    // Setting the same text again would move the caret.
    if (area.value !== text) area.value = text;
    gutter.renumber();
  });
  session.on("markLine", ({ id, line, excerpt, firstLine }) => {
    const { area, gutter } = boxes[id];
    if (excerpt !== null) area.value = excerpt;
    gutter.renumber(firstLine);
    gutter.mark(line);
    area.scrollIntoView({ block: "nearest" });
  });
}

/**
 * One edit can send an event for each of its lines, so Rust is told after a pause.
 * @param {HTMLTextAreaElement} area
 */
function connectTyping(area) {
  let timer = 0;
  const report = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    session.act((page) => page.typeIn(area.id, area.value));
  };
  area.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(report, TYPING_PAUSE_MS);
  });
  // Whatever the user does next must find the text there already.
  for (const type of ["blur", "click", "change", "drop", "paste", "pagehide"])
    addEventListener(type, report, { capture: true });
}

/**
 * Takes a file, or text that the box cannot take. Other text is left to the browser.
 * @param {HTMLTextAreaElement} area
 * @param {ClipboardEvent} event
 */
function paste(area, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text && text.length <= LARGEST_PASTE && !area.readOnly) return;
  const file = text ? new File([text], "Pasted text") : event.clipboardData?.files[0];
  if (!file) return;
  event.preventDefault();
  handIn([{ name: file.name, blob: file }], area.id, false);
}
