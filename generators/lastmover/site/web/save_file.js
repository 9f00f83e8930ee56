// Hand the reader a file that the page has made.

import { html } from "./dom.js";

/**
 * @param {string} name The file's.
 * @param {string} type Such as "text/csv".
 * @param {BlobPart[]} parts Its contents.
 */
export function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
