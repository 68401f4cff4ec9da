// The one door to the wasm: runs an action, shows its result, and asks for frames while needed.

import { applyChanges, element } from "./dom.js";

/** @import { Page } from "./pkg/hanoiscope.js" */
/** @import { Requests } from "./protocol.js" */

/** @type {Record<string, (request: any) => void>} By the kind of request. */
const handlers = {};
/** @type {Page | undefined} Gone after a trap, which leaves it unusable. */
let page;
let frame = 0;
let lastTick = 0;

/** @param {Page} newPage */
export function start(newPage) {
  page = newPage;
  element("startup").remove();
  element("app").dataset.running = "";
}

/**
 * Says how the shell does one of the things that Rust may ask for.
 * @template {keyof Requests} Kind
 * @param {Kind} kind
 * @param {(request: Requests[Kind]) => void} handler
 */
export function on(kind, handler) {
  handlers[kind] = handler;
}

/**
 * Calls into the wasm without redrawing.
 * @template T
 * @param {(page: Page) => T} action
 */
export function ask(action) {
  try {
    return page && action(page);
  } catch (error) {
    stop(error);
  }
}

/**
 * Calls into the wasm and shows the result at once.
 * @template T
 * @param {(page: Page) => T} action
 */
export function act(action) {
  const result = ask(action);
  if (!frame) lastTick = performance.now();
  draw(0);
  return result;
}

/** @param {string} command */
export function send(command, value = "") {
  return act((page) => page.send(command, value));
}

/** @param {number} elapsed Milliseconds since the last frame. */
function draw(elapsed) {
  ask((page) => {
    const moving = page.tick(elapsed);
    const { changes, requests } = JSON.parse(page.takeUpdate());
    applyChanges(changes);
    for (const request of requests) handlers[request.kind](request);
    page.paint();
    if (!moving) return;
    frame ||= requestAnimationFrame((now) => {
      const passed = Math.max(0, now - lastTick);
      lastTick += passed;
      frame = 0;
      draw(passed);
    });
  });
}

/** @param {unknown} error */
function stop(error) {
  page = undefined;
  console.error(error);
  delete element("app").dataset.running;
  element("reload").onclick = () => location.reload();
  element("crash-cause").textContent = `The browser said: ${error}`;
  element("crash").hidden = false;
  element("crash").focus();
}
