// Python's editor, which comes with python.js. Until then, or without it, the program is plain text.

import { element } from "./dom.js";
import { loadPython } from "./runner.js";
import * as session from "./session.js";

/** @import { Requests } from "./protocol.js" */

const ID = "python-editor";

export function connectEditor() {
  /** @type {import("../python/editor.js").Editor | undefined} */
  let editor;
  let text = "";
  /** @type {Requests["markProgram"]["marks"]} */
  let marks = [];

  async function load() {
    // Rust tells the user why, since its runs fail too.
    const python = await loadPython().catch(() => undefined);
    if (!python || editor) return;
    element("python-plain").remove();
    editor = new python.Editor(element(ID), {
      text,
      onTyping: (typed) => session.act((page) => page.typeIn(ID, typed)),
      onRun: () => session.send("python.run"),
    });
    editor.mark(marks);
  }

  session.on("setProgram", (request) => {
    text = request.text;
    if (editor) editor.setText(text);
    else element("python-plain").textContent = text;
  });
  session.on("markProgram", (request) => {
    marks = request.marks;
    if (editor) editor.mark(marks);
    else load();
  });
}
