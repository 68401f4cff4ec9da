// Runs students' Python for Rust, in the sandbox that python.js brings.
//
// `Stage::run_python(job, is_fresh)` starts a run and returns its id. The job, a
// `check::program::Job`, has the source, the sizes and how to call. Each message of the run then
// comes to every mode's `take_python_message` with that id, and `check::program::Run` gathers them.
// The last one is always an "end", unless `Stage::stop_python(id)` came first.
//
// A run with `is_fresh` starts at once in a new interpreter, which is thrown away afterwards, so
// start only a few at a time. The others take turns in one that is kept warm, and that is put back
// after each as it was when it started.

import * as session from "./session.js";

/** @import { Requests } from "./protocol.js" */
/** @typedef {typeof import("../python/main.js")} Python */
/** @typedef {InstanceType<Python["Interpreter"]>} Interpreter */

/** @type {Promise<Python> | undefined} */
let loading;
/** @type {Interpreter | undefined} */
let warm;
/** @type {Promise<unknown>} Over when the warm interpreter is free. */
let turns = Promise.resolve();

/** Fails with the cause "missing" or "policy", and tries again when it is next called. */
export function loadPython() {
  loading ??= addScript().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * A classic script loads from a disk, where a module or `fetch` does not.
 * @returns {Promise<Python>}
 */
function addScript() {
  return new Promise((loaded, failed) => {
    let cause = allowsInlineScripts() ? "missing" : "policy";
    const fail = () => failed(new Error("Python did not load", { cause }));
    if (cause === "policy") return fail();
    addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      if (blockedURI.endsWith("python.js")) cause = "policy";
    });
    const script = Object.assign(document.createElement("script"), { src: "python.js" });
    script.onload = () => {
      const python = Reflect.get(globalThis, "hanoiscopePython");
      // Some hosts answer with their home page for a file that they lack.
      if (python) loaded(python);
      else fail();
    };
    // A violation is reported a moment after the error.
    script.onerror = () => setTimeout(fail, 100);
    document.head.append(script);
  });
}

/** The sandbox's frame inherits the page's policy, and its script is inline. */
function allowsInlineScripts() {
  const script = document.createElement("script");
  script.text = "document.currentScript.dataset.ran = 'yes'";
  document.head.append(script);
  script.remove();
  return "ran" in script.dataset;
}

export function connectRunner() {
  /** @type {Map<number, AbortController>} */
  const runs = new Map();
  session.on("stopPython", ({ id }) => runs.get(id)?.abort());
  session.on("runPython", async (request) => {
    const stopper = new AbortController();
    runs.set(request.id, stopper);
    /** @param {string} message */
    const tell = (message) => {
      if (!stopper.signal.aborted) session.act((page) => page.takePythonMessage(request.id, message));
    };
    // Never at once, since the update that holds this request is still being applied.
    const ending = (request.isFresh ? Promise.resolve() : turns)
      .then(() => run(request, tell, stopper.signal))
      .catch(({ cause }) => ({ kind: "unavailable", cause: typeof cause === "string" ? cause : "browser" }));
    if (!request.isFresh) turns = ending;
    tell(JSON.stringify({ kind: "end", ending: await ending }));
    runs.delete(request.id);
  });
}

/**
 * @param {Requests["runPython"]} request
 * @param {(message: string) => void} tell
 * @param {AbortSignal} signal
 */
async function run({ job, isFresh }, tell, signal) {
  tell('{"kind":"loading"}');
  const { Interpreter } = await loadPython();
  if (signal.aborted) return;
  const interpreter = (!isFresh && warm) || new Interpreter();
  if (!isFresh) warm = undefined;
  tell('{"kind":"starting"}');
  const ending = await interpreter.run(job, tell, signal);
  if (isFresh) interpreter.close();
  else warm = interpreter.isClosed ? new Interpreter() : interpreter;
  return ending;
}
