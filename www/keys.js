// Keyboard shortcuts, as listed in the help.

import { around, element, field } from "./dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function connectKeys(session) {
  const bindings = [...element("help").querySelectorAll("kbd")];
  addEventListener("keydown", (event) => {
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
