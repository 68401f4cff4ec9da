// Buttons, fields and forms name their command in `data-do`; this passes it on with their value.

import { all, around, element, field, reveal } from "./dom.js";
import * as session from "./session.js";

/** What is typed into these is a draft, which Rust applies or refuses. */
const DRAFTED = "input[type=text][data-do]";

export function connectControls() {
  /** @param {HTMLInputElement | null} control */
  const send = (control) =>
    control && session.send(control.dataset.do ?? "", control.value ?? control.dataset.value);

  addEventListener("click", (event) => {
    if (around(event, "[aria-disabled]")) return;
    // The first half of a double click may have brought another button under the pointer.
    if (event.detail > 1 && around(event, "[data-single-click]")) return;
    send(around(event, "button[data-do], tr[data-do]"));
    const link = around(event, "a[href^='#']");
    // With a key held, the browser opens the link in another tab.
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    session.send("set.follow", link.getAttribute("href") ?? "");
  });
  addEventListener("input", (event) => {
    send(around(event, "input[type=range][data-do]"));
    const jotted = around(event, "[data-typing]");
    if (jotted) session.send(jotted.dataset.typing ?? "", jotted.value);
  });
  addEventListener("change", (event) => send(around(event, "select[data-do]")));

  session.on("setValue", ({ id, value }) => {
    // Setting the same value again would move the caret.
    if (field(id).value !== value) field(id).value = value;
  });
  session.on("focus", ({ id }) => {
    element(id).closest("details")?.setAttribute("open", "");
    element(id).focus();
  });
  session.on("revealRow", ({ id }) => reveal(element(id)));
  session.on("scrollTo", ({ id }) => element(id).scrollIntoView({ block: "nearest" }));
  session.on("markInvalid", ({ id }) => {
    for (const input of all("[aria-invalid]")) if (input.id !== id) input.removeAttribute("aria-invalid");
    if (id) element(id).setAttribute("aria-invalid", "true");
  });

  connectDraft();
  connectForms();
  connectPrinting();
  connectHighlight();
}

function connectDraft() {
  addEventListener("input", (event) => {
    const input = around(event, DRAFTED);
    if (input) session.send("draft.type", [input.id, input.dataset.do, input.value].join("\n"));
  });
  addEventListener("focusout", (event) => around(event, DRAFTED) && session.send("draft.leave"));
  addEventListener(
    "keydown",
    (event) => isEnter(event) && around(event, DRAFTED) && session.send("draft.enter"),
  );
  // These hold one number, which is replaced far more often than it is edited.
  for (const input of [field("disks"), field("step")]) selectOnFocus(input);
  element("step").addEventListener("focus", () => session.send("sense.pause"));
}

/** @param {HTMLInputElement} input */
function selectOnFocus(input) {
  let isFirstClick = false;
  input.addEventListener("pointerdown", () => {
    isFirstClick = document.activeElement !== input;
  });
  // The click that gives the focus also places the caret, so the selecting comes after it.
  input.addEventListener("click", () => {
    if (isFirstClick && input.selectionStart === input.selectionEnd) input.select();
  });
}

/** Forms are not left to submit themselves, which a sandboxed frame forbids. */
function connectForms() {
  /** @param {Event} event */
  const submit = (event) => {
    const form = around(event, "form");
    if (!form) return;
    event.preventDefault();
    if (form.dataset.do) session.send(form.dataset.do, form.querySelector("input")?.value);
  };
  addEventListener("click", (event) => around(event, "[type=submit]") && submit(event));
  addEventListener("keydown", (event) => isEnter(event) && around(event, "input") && submit(event));
}

/**
 * A handout is for one printing. A phone draws its pages again after `afterprint`, so there the
 * handout stays until the page is touched.
 */
function connectPrinting() {
  let isPrinted = false;
  const putAway = () => {
    if (isPrinted) session.send("quiz.printed");
    isPrinted = false;
  };
  session.on("print", () => {
    isPrinted = false;
    const notePrinted = () => {
      isPrinted = true;
    };
    addEventListener("afterprint", notePrinted, { once: true });
    setTimeout(print);
  });
  addEventListener("pointerdown", putAway);
  addEventListener("beforeprint", () => matchMedia("(pointer: coarse)").matches || putAway());
}

/** @param {KeyboardEvent} event */
function isEnter(event) {
  return event.key === "Enter" && !event.isComposing;
}

/** Pointing at or focusing anything that belongs to a disk lights up the rest. */
function connectHighlight() {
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
