// CodeMirror, and what it needs to know of GCN assembly.

import "gcnsim/lib/codemirror.js";
import "gcnsim/addon/hint/show-hint.js";
import { el } from "gcnsim/dom.js";
import { meaningOf } from "gcnsim/meanings.js";

export const { CodeMirror } = /** @type {any} */ (window);

const MOST_COMPLETIONS = 200;

/** @type {[RegExp, string | null][]} */
const TOKENS = [
  [/^(;|\/\/).*/, "comment"],
  [/^"(\\.|[^"\\])*"?/, "string"],
  [/^[A-Za-z_.$][\w.$]*:(?=\s|$)/, "label"],
  [/^\.[A-Za-z_][\w.]*/, "directive"],
  [/^(s|v|ds|t?buffer|flat|global|scratch|image)_\w+/i, "mnemonic"],
  [/^([sva](\d+\b|\[[^\]]*\])|(vcc|exec)(_lo|_hi)?\b|(m0|scc)\b)/, "register"],
  [/^\d[\w.]*/, "number"],
  [/^(\w+|\s+|.)/, null],
];

CodeMirror.defineMode("gcn", () => ({
  /** @param {{match: (pattern: RegExp) => unknown, next: () => string}} stream */
  token: (stream) => (TOKENS.find(([pattern]) => stream.match(pattern)) ?? [stream.next(), null])[1],
}));

/**
 * The mnemonics that start like the word at the caret, if that is where one goes.
 * @param {any} editor @param {string[]} opcodes
 */
export function completions(editor, opcodes) {
  const { line, ch } = editor.getCursor();
  const [, word] = /^\s*(?:[\w.$]+:\s*)?(\w*)$/.exec(editor.getLine(line).slice(0, ch)) ?? [];
  if (word === undefined) return undefined;
  const list = opcodes
    .filter((name) => name.startsWith(word))
    .slice(0, MOST_COMPLETIONS)
    .map((text) => ({
      text,
      /** @param {HTMLElement} item */
      render: (item) => item.append(text, el("span", "meaning", meaningOf(text))),
    }));
  const isFinished = list.length === 1 && list[0].text === word;
  const rest = /^\w*/.exec(editor.getLine(line).slice(ch))?.[0] ?? "";
  return { list: isFinished ? [] : list, from: { line, ch: ch - word.length }, to: { line, ch: ch + rest.length } };
}
