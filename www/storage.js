// What the browser keeps for the page. Storage may be barred, full or damaged; none of that matters.
// Work stays with its tab, so that the next student at the computer starts afresh. Settings last.

const VERSION = 1;

/** @typedef {"work" | "setting"} Kind */

/** @param {Kind} kind */
const storageFor = (kind) => (kind === "work" ? sessionStorage : localStorage);

/** @param {string} name */
const keyFor = (name) => `hanoiscope ${location.pathname} ${name}`;

/**
 * @param {Kind} kind
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether it was kept.
 */
export function keep(kind, name, text) {
  try {
    // An older value must not outlive a newer one that does not fit.
    storageFor(kind).removeItem(keyFor(name));
    storageFor(kind).setItem(keyFor(name), `${VERSION} ${text}`);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Kind} kind
 * @param {string} name
 * @returns {string | undefined}
 */
export function recall(kind, name) {
  try {
    const kept = storageFor(kind).getItem(keyFor(name));
    return kept?.startsWith(`${VERSION} `) ? kept.slice(`${VERSION} `.length) : undefined;
  } catch {
    return undefined;
  }
}
