import { el, range } from "gcnsim/dom.js";

/** A plain text area with line numbers. */
export class Editor {
  #numbers = el("pre", { class: "numbers", "aria-hidden": "true" });

  /** @param {(text: string) => void} typed */
  constructor(typed) {
    this.area = el("textarea", {
      "aria-label": "Assembly",
      spellcheck: "false",
      wrap: "off",
      input: () => {
        this.#number();
        typed(this.area.value);
      },
      scroll: () => (this.#numbers.scrollTop = this.area.scrollTop),
    });
    this.element = el("div", { class: "editor", hidden: true }, this.#numbers, this.area);
  }

  /** @param {string} text */
  set(text) {
    if (this.area.value === text) return;
    this.area.value = text;
    this.#number();
  }

  /** Puts the caret at the start of a line, in view. @param {number} line */
  goTo(line) {
    const lines = this.area.value.split("\n");
    const offset = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(offset, offset);
    this.area.scrollTop = (this.area.scrollHeight * line) / lines.length - this.area.clientHeight / 2;
  }

  #number() {
    this.#numbers.textContent = range(this.area.value.split("\n").length + 1)
      .slice(1)
      .join("\n");
  }
}
