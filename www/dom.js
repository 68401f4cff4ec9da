// Puts Rust's changes into the DOM. Strings only ever become text nodes or attribute values.

/** @typedef {[string, ...(string | unknown[] | Record<string, string>)[]]} Markup A tag, then text, children and attributes. */
/** @typedef {[id: string, property: string, value: Markup | string | null]} Change */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} selector */
export function all(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLInputElement | null}
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {Change[]} changes
 * @param {Record<string, (id: string, text: string) => void>} requests
 */
export function applyChanges(changes, requests) {
  /** @type {(() => void)[]} Values depend on limits, and requests on everything. */
  const later = [];
  for (const [id, property, value] of changes) {
    const target = element(id);
    if (Array.isArray(value)) {
      const before = followedRow(target);
      fill(target, value);
      // A list that is merely redrawn stays where the user has scrolled it.
      if (followedRow(target) !== before) later.push(() => reveal(target));
    } else if (value === null) target.removeAttribute(property);
    else if (property === "value") later.push(() => setValue(field(id), value));
    else if (property === "parts") showParts(value);
    else if (property in requests) later.push(() => requests[property](id, value));
    else target.setAttribute(property, value);
  }
  for (const action of later) action();
}

/**
 * Setting the same value again would move the caret.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function setValue(input, value) {
  if (input.value !== value) input.value = value;
}

/**
 * An element with `data-part` is shown while Rust lists one of its names.
 * @param {string} names
 */
function showParts(names) {
  const shown = names.split(" ");
  element("app").dataset.parts = names;
  for (const part of all("[data-part]")) {
    const isShown = part.dataset.part?.split(" ").some((name) => shown.includes(name));
    part.toggleAttribute("data-away", !isShown);
  }
}

/**
 * Reuses the nodes that are there, so that focus, hover and scrolling survive a redraw.
 * @param {Element} parent
 * @param {Markup} markup
 */
function fill(parent, markup) {
  let next = parent.firstChild;
  for (const part of markup.slice(1)) {
    const isText = typeof part === "string";
    if (!isText && !Array.isArray(part)) continue;
    const tag = isText ? "#text" : String(part[0]);
    let node = next;
    if (node?.nodeName.toLowerCase() === tag) next = node.nextSibling;
    else node = parent.insertBefore(isText ? new Text() : document.createElement(tag), next);
    if (!isText) update(/** @type {Element} */ (node), /** @type {Markup} */ (part));
    else if (node.nodeValue !== part) node.nodeValue = part;
  }
  while (next) {
    const surplus = next;
    next = next.nextSibling;
    surplus.remove();
  }
}

/**
 * @param {Element} node
 * @param {Markup} markup
 */
function update(node, markup) {
  /** @type {Record<string, string>} */
  const wanted = Object.assign({}, ...markup.filter((part) => part.constructor === Object));
  for (const name of node.getAttributeNames()) if (!(name in wanted)) node.removeAttribute(name);
  for (const name in wanted)
    if (node.getAttribute(name) !== wanted[name]) node.setAttribute(name, wanted[name]);
  fill(node, markup);
}

/**
 * Names the row that a list with `data-follows` keeps in sight.
 * @param {HTMLElement} list
 */
function followedRow(list) {
  const row = "follows" in list.dataset ? list.querySelector("[data-reveal]") : null;
  return row ? `${[...list.children].indexOf(row)} ${row.textContent}` : "";
}

/**
 * Scrolls a list, but never the page, to the row that matters.
 * @param {HTMLElement} list
 */
export function reveal(list) {
  const row = list.querySelector("[data-reveal]");
  if (!(row instanceof HTMLElement)) return;
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
}
