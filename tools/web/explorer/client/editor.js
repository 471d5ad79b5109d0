import { CodeMirror, completions } from "gcnsim/assembly_mode.js";
import { el } from "gcnsim/dom.js";
import { pane } from "gcnsim/panes.js";

/** @typedef {{line: number, severity: string, message: string}} Mark */

/** The text, in CodeMirror. Undo is the session's, so that it takes back moves too. */
export class Editor {
  #box = el("div", "editor-box");
  element = pane("Editor", "editor", this.#box);
  /** @type {string[]} */
  opcodes = [];
  #lineEnding = "\n";
  #text = "";
  /** @type {(() => void)[]} */
  #unmark = [];
  #mirror = new CodeMirror(this.#box, {
    mode: "gcn",
    lineNumbers: true,
    tabSize: 4,
    undoDepth: 0,
    screenReaderLabel: "Assembly",
    extraKeys: {
      "Ctrl-Space": () => this.#complete(),
      ...Object.fromEntries(["Tab", "Shift-Tab"].map((key) => [key, false])),
    },
  });

  /** @param {(text: string) => void} typed */
  constructor(typed) {
    this.element.hidden = true;
    this.#mirror.on("changes", (/** @type {any} */ _, /** @type {{origin: string, text: string[]}[]} */ changes) => {
      const { origin, text } = changes[changes.length - 1];
      if (origin === "session") return;
      this.#text = this.#mirror.getValue(this.#lineEnding);
      typed(this.#text);
      if (origin === "+input" && text[0] === "_" && !this.#mirror.state.completionActive) this.#complete();
    });
    new ResizeObserver(() => this.#mirror.refresh()).observe(this.#box);
  }

  /** Replaces only what differs, and leaves the caret there. @param {string} text */
  set(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#lineEnding = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
    const mirror = this.#mirror;
    const [old, next] = [mirror.getValue(), text.replace(/\r\n?/g, "\n")];
    const shorter = Math.min(old.length, next.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === next[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    const [from, to] = [head, old.length - tail].map((index) => mirror.posFromIndex(index));
    mirror.replaceRange(next.slice(head, next.length - tail), from, to, "session");
    mirror.setCursor(mirror.posFromIndex(next.length - tail));
  }

  /** An error has its message under its line. @param {Mark[]} marks */
  mark(marks) {
    // An operation lays the page out again, even if it changes nothing.
    if (marks.length === 0 && this.#unmark.length === 0) return;
    const mirror = this.#mirror;
    mirror.operation(() => {
      for (const unmark of this.#unmark) unmark();
      this.#unmark = marks
        .filter(({ line }) => line > 0 && line <= mirror.lineCount())
        .map(({ line, severity, message }) => {
          const handle = mirror.addLineClass(line - 1, "wrap", `has-${severity}`);
          const widget = mirror.addLineWidget(handle, el("div", "line-message", message), { noHScroll: true });
          return () => {
            widget.clear();
            mirror.removeLineClass(handle, "wrap");
          };
        });
    });
  }

  /** Puts the caret at the start of a line, in view. @param {number} line */
  goTo(line) {
    this.#mirror.refresh();
    this.#mirror.focus();
    this.#mirror.setCursor({ line: line - 1, ch: 0 });
    this.#mirror.scrollIntoView(null, this.#box.clientHeight / 3);
  }

  #complete() {
    this.#mirror.showHint({ hint: () => completions(this.#mirror, this.opcodes), completeSingle: false });
  }
}
