// Hands picked and dropped files and folders to Rust, as bytes so that it sees their encoding.

import { around } from "./dom.js";
import * as session from "./session.js";
import { enqueue } from "./work.js";

/**
 * A folder's name ends in a slash. It has no blob, and nor has a file that cannot be opened.
 * @typedef {{ name: string, blob?: Blob }} Handed
 */

export function connectFiles() {
  /** @param {Event} event */
  const boxAt = (event) => around(event, "[data-source]")?.dataset.source ?? "";
  /** @param {FileList} files */
  const named = (files) => [...files].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));

  addEventListener("change", (event) => {
    const picker = around(event, "input[type=file]");
    if (!picker?.files) return;
    handIn(named(picker.files), boxAt(event), picker.webkitdirectory);
    // Otherwise picking the same file again, once mended, would fire no event.
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    // These are taken at once, since the browser empties the transfer after the drop.
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const isFolder = entries.some((entry) => entry.isDirectory);
    handIn(isFolder ? await filesUnder(entries) : named(event.dataTransfer.files), boxAt(event), isFolder);
  });
}

/**
 * @param {Handed[]} files
 * @param {string} box The id of the box that they are for, or empty.
 * @param {boolean} isFolder
 */
export function handIn(files, box, isFolder) {
  enqueue(async (goOn) => {
    session.ask((page) => page.beginFiles(box, isFolder));
    for (const [index, { name, blob }] of files.entries()) {
      if (!(await goOn(index / files.length))) return;
      const size = blob?.size ?? 0;
      const isWanted = session.ask((page) => page.wantsFile(name, size));
      const bytes = isWanted ? await blob?.arrayBuffer().catch(() => undefined) : undefined;
      session.ask((page) => page.addFile(name, size, bytes && new Uint8Array(bytes)));
    }
    if (await goOn(1)) session.act((page) => page.finishFiles());
  });
}

/** @param {FileSystemEntry[]} entries */
async function filesUnder(entries) {
  return (await Promise.all(entries.map(filesOf))).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Handed[]>}
 */
async function filesOf(entry) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      return [{ name, blob: await new Promise((resolve, reject) => file.file(resolve, reject)) }];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const found = [[{ name: `${name}/` }]];
    // A folder is listed in batches, and ends with an empty one.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (!batch.length) return found.flat();
      // This spares a walk through `.git` and the like.
      found.push(await filesUnder(batch.filter((it) => !session.ask((page) => page.isClutter(it.name)))));
    }
  } catch {
    return [{ name }];
  }
}
