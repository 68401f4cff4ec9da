// What the browser keeps for the page. Storage may be barred, full or damaged; none of that matters.
// Work stays with its tab, so that the next student at the computer starts afresh. Settings last.

const KEY_START = `hanoiscope ${location.pathname} `;
const VERSION = "1 ";

/** @typedef {"work" | "setting"} Kind */

/**
 * With no text, it removes the entry.
 * @param {Kind} kind
 * @param {string} name
 * @param {string | null} text
 */
export function keep(kind, name, text) {
  try {
    const storage = kind === "work" ? sessionStorage : localStorage;
    // An older value must not outlive a newer one that does not fit.
    storage.removeItem(KEY_START + name);
    if (text !== null) storage.setItem(KEY_START + name, VERSION + text);
  } catch {
    // After a reload, Rust says which files were not kept.
  }
}

/**
 * @param {Kind} kind
 * @returns {Record<string, string | undefined>} All that is kept for this page, by name.
 */
export function recall(kind) {
  try {
    const entries = Object.entries(kind === "work" ? sessionStorage : localStorage);
    const ours = entries.filter(([key, text]) => key.startsWith(KEY_START) && text.startsWith(VERSION));
    return Object.fromEntries(
      ours.map(([key, text]) => [key.slice(KEY_START.length), text.slice(VERSION.length)]),
    );
  } catch {
    return {};
  }
}
