// Buttons, fields and forms name their command in `data-do`; this passes it on with their value.

import { around, element, field } from "./dom.js";

/** @import { Session } from "./session.js" */

const TYPED = "input[type=text][data-do]";

/** @param {Session} session */
export function connectControls(session) {
  /** @param {HTMLInputElement | null} control */
  const send = (control) => control && session.send(control.dataset.do ?? "", control.value);

  /** @param {HTMLInputElement | null} input */
  const applyTyped = (input) => {
    if (!input || !("typed" in input.dataset)) return;
    session.act((page) => {
      if (page.send(input.dataset.do ?? "", input.value)) delete input.dataset.typed;
      else input.setAttribute("aria-invalid", "true");
    });
  };

  addEventListener("click", (event) => {
    if (around(event, "[aria-disabled]")) return;
    send(around(event, "button[data-do]"));
    const step = around(event, "[data-step]")?.dataset.step;
    if (step) session.act((page) => page.seek(BigInt(step)));
  });
  addEventListener("input", (event) => {
    send(around(event, "input[type=range][data-do]"));
    around(event, TYPED)?.setAttribute("data-typed", "");
  });
  addEventListener("change", (event) => send(around(event, "select[data-do]")));
  addEventListener("focusout", (event) => applyTyped(around(event, TYPED)));
  // Forms are not left to submit themselves, which a sandboxed frame forbids.
  /** @param {Event} event */
  const submit = (event) => {
    const form = around(event, "form");
    if (!form) return;
    event.preventDefault();
    if (form.dataset.do) session.send(form.dataset.do, form.querySelector("input")?.value);
  };
  addEventListener("click", (event) => around(event, "[type=submit]") && submit(event));
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !around(event, "input")) return;
    applyTyped(around(event, TYPED));
    submit(event);
  });
  element("step").addEventListener("focus", () => session.send("sense.pause"));

  session.requests.focus = (id) => element(id).focus();
  session.requests.clear = (id) => {
    field(id).value = "";
  };
  session.requests.print = () => setTimeout(print);
  addEventListener("afterprint", () => session.send("sense.printed"));

  connectHighlight(session);
  connectPresenting();
}

/**
 * Pointing at or focusing anything that belongs to a disk lights up the rest.
 * @param {Session} session
 */
function connectHighlight(session) {
  let pointed = "";
  /** @param {HTMLElement | null} owner */
  const point = (owner) => {
    const disk = owner?.dataset.disk ?? "";
    if (disk !== pointed) session.send("sense.disk", disk);
    pointed = disk;
  };
  addEventListener("pointerover", (event) => point(around(event, "[data-disk]")));
  addEventListener("focusin", (event) => point(around(event, "[data-disk]")));
}

function connectPresenting() {
  const root = document.documentElement;
  /** @param {boolean} on */
  const present = (on) => {
    root.toggleAttribute("data-presenting", on);
    element("present").textContent = on ? "Exit" : "Present";
  };
  element("present").addEventListener("click", () => {
    const on = !root.hasAttribute("data-presenting");
    present(on);
    // Space and a clicker must not land on Exit.
    element(element("play").offsetParent ? "play" : "towers").focus();
    // Where full screen is refused, the large type is still worth having.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
}
