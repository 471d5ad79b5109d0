/** @import { OpenedFile } from "gcnsim/api.js" */
import { el } from "gcnsim/dom.js";

const NOT_ASCII = /[^\p{ASCII}]/u;

/** @param {string} name @param {BlobPart[]} parts */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * The text with the file's own bytes for each line, or end of a line, that is still as it was. So comments survive in
 * any encoding.
 * @param {string} text @param {OpenedFile["spellings"]} spellings @returns {BlobPart[]}
 */
export function asSpelt(text, spellings) {
  /** @type {Map<string, number[][]>} Lines that read alike take their spellings in turn. */
  const lines = new Map();
  /** @type {Map<string, number[]>} */
  const ends = new Map();
  for (const [line, bytes] of spellings) {
    const start = line.search(NOT_ASCII);
    lines.set(line, [...(lines.get(line) ?? []), bytes]);
    ends.set(line.slice(start), bytes.slice(start));
  }
  return text.split(/(\r?\n)/).flatMap((line) => {
    const start = line.search(NOT_ASCII);
    const bytes = lines.get(line)?.shift()?.slice(start) ?? ends.get(line.slice(start));
    return start >= 0 && bytes ? [line.slice(0, start), new Uint8Array(bytes)] : [line];
  });
}
