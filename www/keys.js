// Keyboard shortcuts, as listed in the help.

import { closeDialog } from "./dialogs.js";
import { all, around, field } from "./dom.js";
import * as session from "./session.js";
import { keep, recall } from "./storage.js";

/** Space presses the control that was reached by keyboard, but not one that was merely clicked. */
let focusCameByPointer = false;

export function connectKeys() {
  const bindings = all("#help kbd").map((key) => key.dataset);
  const letterKeys = field("letter-keys");
  letterKeys.checked = recall("setting")["letter-keys"] !== "false";
  letterKeys.addEventListener("change", () => keep("setting", "letter-keys", String(letterKeys.checked)));

  addEventListener("pointerdown", () => {
    focusCameByPointer = true;
  });
  // Firefox presses a button when Space comes up, whatever was done when it went down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !belongsToControl(event, "Space")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") focusCameByPointer = false;
    if (event.key === "Escape" && closeDialog()) return;
    if (moveWithinList(event)) return event.preventDefault();
    const key = nameOf(event);
    const binding = bindings.find(({ keys }) => keys?.split(" ").includes(key));
    if (!binding || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event, key)) return;
    if (binding.on && !around(event, `#${binding.on}`)) return;
    if (key.length === 1 && !letterKeys.checked) return;
    // Escape must still leave full screen.
    if (key !== "Escape") event.preventDefault();
    if (binding.click) all(binding.click)[0].click();
    else session.send(binding.do ?? "", binding.value);
  });
}

/**
 * The key as the bindings write it. Autofill sends events with no key.
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", code = "", shiftKey }) {
  if (key === " ") return "Space";
  if (key.length !== 1) return key;
  // The pegs' digits need Shift on French and Czech keyboards, so those keys go by their place.
  const digit = shiftKey ? undefined : code.match(/^Digit([1-4])$/)?.[1];
  // So do letters of other alphabets. A Latin letter is itself, wherever the layout has put it.
  const letter = key > "~" ? code.match(/^Key([A-Z])$/)?.[1] : undefined;
  return (digit ?? letter ?? key).toLowerCase();
}

/**
 * Whether the focused control has its own use for a key. A clicker's keys work nearly everywhere.
 * @param {KeyboardEvent} event
 * @param {string} key
 */
function belongsToControl(event, key) {
  if (key === "Escape") return false;
  if (key.startsWith("Page")) return Boolean(around(event, "textarea, [contenteditable]"));
  if (around(event, "textarea, [contenteditable], select, input[type=text]")) return true;
  if (key === "Space")
    return !focusCameByPointer && Boolean(around(event, "button, summary, input:not([type=range])"));
  return key.length > 1 && Boolean(around(event, "input[type=range]:not(#timeline)"));
}

/**
 * Arrows move the focus along a list: up and down, and in a row left and right too. At the end
 * of a list that is a window on a longer one, they scroll it.
 * @param {KeyboardEvent} event
 */
function moveWithinList(event) {
  const list = around(event, "[data-list]");
  const sideways = list?.dataset.list === "across" ? 1 : 0;
  const offset = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -sideways, ArrowRight: sideways }[event.key];
  if (!list || !offset) return false;
  focusCameByPointer = false;
  const items = [...list.querySelectorAll("button")];
  const next = items[items.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + offset];
  if (next) next.focus();
  else if (list.dataset.wheel) session.send(list.dataset.wheel, String(offset));
  return true;
}
