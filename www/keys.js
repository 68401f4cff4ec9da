// Keyboard shortcuts, as listed in the help.

import { around, element, field } from "./dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function connectKeys(session) {
  const bindings = [...element("help").querySelectorAll("kbd")];
  addEventListener("keydown", (event) => {
    if (moveWithinList(event)) return event.preventDefault();
    const key = event.key === " " ? "Space" : event.key?.length === 1 ? event.key.toLowerCase() : event.key;
    const binding = bindings.find(({ dataset }) => dataset.keys?.split(" ").includes(key))?.dataset;
    if (!binding || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event, key)) return;
    if (binding.on && !around(event, `#${binding.on}`)) return;
    if (key.length === 1 && !field("letter-keys").checked) return;
    // Escape must still close a pop-up and leave full screen.
    if (key !== "Escape") event.preventDefault();
    if (binding.click) /** @type {HTMLElement} */ (document.querySelector(binding.click)).click();
    else session.send(binding.do ?? "", binding.value);
  });
}

/**
 * Whether the focused control has its own use for a key. A clicker's keys work nearly everywhere.
 * @param {KeyboardEvent} event
 * @param {string} key
 */
function belongsToControl(event, key) {
  if (key.startsWith("Page")) return Boolean(around(event, "textarea"));
  if (around(event, "textarea, select, input[type=text]")) return true;
  if (key === "Space") return Boolean(around(event, "button, input:not([type=range])"));
  return key.length > 1 && Boolean(around(event, "input[type=range]:not(#timeline)"));
}

/**
 * Arrows move the focus along a list: up and down, and in the row of bits left and right too.
 * @param {KeyboardEvent} event
 */
function moveWithinList(event) {
  const list = around(event, "[data-list]");
  const sideways = list?.id === "counter" ? 1 : 0;
  const offset = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -sideways, ArrowRight: sideways }[event.key];
  if (!list || !offset) return false;
  const items = [...list.querySelectorAll("button")];
  items[items.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + offset]?.focus();
  return true;
}
