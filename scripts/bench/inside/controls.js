// Uses the page's controls from inside it, with the events that a user's hands would cause.

/** @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} selector */
export function textOf(selector) {
  return find(selector).textContent ?? "";
}

/**
 * @param {string} selector
 * @param {string} value
 */
export function fill(selector, value) {
  const input = /** @type {HTMLInputElement} */ (find(selector));
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {string} selector
 * @param {File[]} files
 */
export function drop(selector, ...files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  find(selector).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

/**
 * Resolves as soon as an element holds some words.
 * @param {string} selector
 * @param {string} words
 * @returns {Promise<void>}
 */
export function untilShown(selector, words) {
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (!textOf(selector).includes(words)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(find(selector), { childList: true, characterData: true, subtree: true });
    setTimeout(() => reject(new Error(`${selector} never said "${words}"`)), 300_000);
  });
}

/**
 * Presses a button, and resolves to the file that it would have saved.
 * @param {string} selector
 * @returns {Promise<Blob>}
 */
export function download(selector) {
  return new Promise((resolve) => {
    URL.createObjectURL = (blob) => {
      resolve(/** @type {Blob} */ (blob));
      return "data:,";
    };
    find(selector).click();
  });
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
