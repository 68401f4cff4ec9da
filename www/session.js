// The one door to the wasm: runs an action, shows its result, and asks for frames while needed.

import { applyChanges, element } from "./dom.js";

/** @import { Page } from "./pkg/hanoiscope.js" */

/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;

const RESUME = "hanoiscope-resume";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A sandboxed frame has no storage, and returns to its last pause instead.
  }
}

export class Session {
  /** @type {Record<string, (id: string, text: string) => void>} What Rust may ask the shell to do. */
  requests = { address: (_, fragment) => this.#queueAddress(fragment) };
  /** @type {Page | undefined} Gone after a trap, which leaves it unusable. */
  #page;
  #frame = 0;
  #lastTick = 0;
  #addressTimer = 0;
  /** @type {string | undefined} */
  #unwrittenAddress;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    element("reload").addEventListener("click", () => location.reload());
  }

  /**
   * Calls into the wasm without redrawing.
   * @template T
   * @param {(page: Page) => T} action
   * @returns {T | undefined}
   */
  ask(action) {
    try {
      return this.#page && action(this.#page);
    } catch (error) {
      this.#stop(error);
    }
  }

  /**
   * Calls into the wasm and shows the result at once.
   * @template T
   * @param {(page: Page) => T} action
   * @returns {T | undefined}
   */
  act(action) {
    const result = this.ask(action);
    if (!this.#frame) this.#lastTick = performance.now();
    this.#draw(0);
    return result;
  }

  /** @param {string} command */
  send(command, value = "") {
    return this.act((page) => page.send(command, value));
  }

  followAddress() {
    const open = () => {
      // The link stays as it was typed until something changes, so a bad one can be mended.
      this.#holdAddress();
      this.send("set.link", location.hash);
      this.#unwrittenAddress = undefined;
    };
    addEventListener("hashchange", open);
    // The address lags during play, and a reload has picked its address before it tells the page.
    addEventListener("pagehide", () => {
      const lagging = location.hash;
      this.send("sense.pause");
      withStorage((storage) =>
        storage.setItem(RESUME, `${lagging} ${this.#unwrittenAddress ?? location.hash}`),
      );
    });
    withStorage((storage) => {
      const [lagging, latest] = storage.getItem(RESUME)?.split(" ") ?? [];
      const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
      );
      if (arrival.type === "reload" && lagging === location.hash && latest)
        history.replaceState(null, "", latest);
    });
    open();
  }

  /** @param {number} elapsed Milliseconds since the last frame. */
  #draw(elapsed) {
    this.ask((page) => {
      const moving = page.tick(elapsed);
      applyChanges(JSON.parse(page.changes()), this.requests);
      page.paint();
      if (!moving) return;
      this.#frame ||= requestAnimationFrame((now) => {
        const passed = Math.max(0, now - this.#lastTick);
        this.#lastTick += passed;
        this.#frame = 0;
        this.#draw(passed);
      });
    });
  }

  /** @param {string} fragment */
  #queueAddress(fragment) {
    this.#unwrittenAddress = fragment;
    if (!this.#addressTimer) this.#writeAddress();
  }

  #writeAddress() {
    this.#addressTimer = 0;
    if (this.#unwrittenAddress === undefined) return;
    try {
      history.replaceState(null, "", this.#unwrittenAddress);
    } catch {
      // A sandboxed frame may refuse. Share builds its link from the state, so nothing is lost.
    }
    this.#unwrittenAddress = undefined;
    this.#holdAddress();
  }

  #holdAddress() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.#writeAddress(), ADDRESS_GAP_MS);
  }

  /** @param {unknown} error */
  #stop(error) {
    this.#page = undefined;
    console.error(error);
    delete element("app").dataset.running;
    element("crash-cause").textContent = `The browser said: ${error}`;
    element("crash").hidden = false;
    element("crash").focus();
  }
}
