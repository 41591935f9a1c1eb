// Files in and out, without the downloads permission.

import { h } from "./dom.js";

/** @import { File as CoreFile, Source } from "../../pkg/reshelve.js" */

/** The core's own limit. It is checked here too, so that a larger file is never read into memory. */
const MAX_MEGABYTES = 256;

/** @param {CoreFile} file */
export function download({ name, mime, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: mime }));
  h("a", { href: url, download: name }).click();
  // Nothing tells a page when the browser has finished reading the blob.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Asks for a file. Call it directly in a click.
 * @param {string} [accept] Such as ".json".
 * @returns {Promise<Source | null>} Null if the person cancels.
 */
export async function pickFile(accept) {
  const input = document.body.appendChild(h("input", { type: "file", accept, hidden: true }));
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  input.remove();
  return input.files?.[0] ? readFile(input.files[0]) : null;
}

/**
 * The bytes go as they are, since the core works out their encoding.
 * @param {File} file
 * @returns {Promise<Source>}
 */
export async function readFile(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is over the limit of ${MAX_MEGABYTES} MB. Nothing was changed.`);
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  if (reader.error) throw new Error(`${file.name} could not be read: ${reader.error.message}`);
  return { base64: String(reader.result).split(",")[1] ?? "" };
}
