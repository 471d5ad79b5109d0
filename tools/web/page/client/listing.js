/** @import { Choice, Instruction } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
import { clamp, el, fill, number } from "gcnsim/dom.js";
import { lineOf, stallCycles, worstFirst } from "gcnsim/run.js";

export const ROW_HEIGHT = 22;
// Only rows near the viewport exist, so that a listing of any length scrolls smoothly.
const SPARE_ROWS = 12;
const STEPS = new Map(Object.entries({ ArrowUp: -1, ArrowDown: 1, PageUp: -20, PageDown: 20, Home: -1e9, End: 1e9 }));

let listings = 0;

/** @param {string} text */
function highlighted(text) {
  const [, word, operands, comment] = /^\s*([^\s;/]*)(.*?)((?:;|\/\/).*)?$/s.exec(text) ?? [];
  return [el("b", "", word), operands.replace(/\s+/g, " "), comment && el("i", "", comment)];
}

/** The code as a heat map of its stalls. */
export class Listing {
  /** @type {(Instruction | string)[]} Labels and comments are strings. */
  #rows = [];
  /** @type {Map<Instruction, number>} */
  #rowOf = new Map();
  /** @type {Map<Instruction, HTMLElement>} */
  #drawn = new Map();
  #drawnRange = [0, 0];
  /** @type {Choice | undefined} */
  #choice;
  /** @type {Instruction | undefined} */
  #current;
  /** @type {Set<Instruction>} */
  #related = new Set();
  #id = `listing${listings++}`;
  #body = el("div", "rows");
  #pointer = el("div", { class: "pointer", hidden: true });
  #worst;

  /** @param {Run} run @param {HTMLElement} scroller @param {(choice: Choice) => void} choose */
  constructor(run, scroller, choose) {
    this.run = run;
    this.scroller = scroller;
    this.choose = choose;
    /** @type {Set<Instruction>} Lines to mark as moved. */
    this.moved = new Set();
    for (const instruction of run.data.code) {
      this.#rows.push(...(instruction.notes ?? []), instruction);
      this.#rowOf.set(instruction, this.#rows.length - 1);
    }
    this.#worst = run.data.code.reduce((worst, instruction) => Math.max(worst, stallCycles(instruction)), 1);
    this.element = el(
      "div",
      {
        class: "listing",
        role: "listbox",
        tabindex: 0,
        "aria-label": `Instructions of ${run.data.title}`,
        style: `height: ${this.#rows.length * ROW_HEIGHT}px`,
        keydown: (event) => this.#onKey(event),
        click: (event) => this.#onClick(event),
      },
      this.#body,
      this.#pointer,
    );
  }

  /** The top of an instruction's row. @param {Instruction} instruction */
  top(instruction) {
    return (this.#rowOf.get(instruction) ?? 0) * ROW_HEIGHT;
  }

  /** The instruction at a height in the window; for a label, the one below. @param {number} clientY */
  instructionAt(clientY) {
    const y = clientY - this.element.getBoundingClientRect().top;
    let row = clamp(Math.floor(y / ROW_HEIGHT), 0, this.#rows.length - 1);
    while (typeof this.#rows[row] === "string") row++;
    return /** @type {Instruction} */ (this.#rows[row]);
  }

  get selected() {
    return this.#choice?.instruction;
  }

  draw() {
    const top = Math.floor(this.scroller.scrollTop / ROW_HEIGHT);
    const bottom = Math.min(top + Math.ceil(this.scroller.clientHeight / ROW_HEIGHT) + 1, this.#rows.length);
    if (top >= this.#drawnRange[0] && bottom <= this.#drawnRange[1]) return;
    const first = Math.max(top - SPARE_ROWS, 0);
    this.#drawnRange = [first, bottom + SPARE_ROWS];
    this.#drawn.clear();
    this.#body.style.top = `${first * ROW_HEIGHT}px`;
    const rows = this.#rows.slice(first, bottom + SPARE_ROWS);
    fill(
      this.#body,
      rows.map((row) => (typeof row === "string" ? noteRow(row) : this.#instructionRow(row))),
    );
    this.#mark();
  }

  /** @param {Choice} [choice] */
  show(choice) {
    this.#choice = choice?.run === this.run ? choice : undefined;
    const { instruction, culprit, cause } = this.#choice ?? {};
    this.#pointer.hidden = !culprit || culprit === instruction;
    if (instruction && culprit) {
      const [from, to] = [this.top(instruction), this.top(culprit)];
      this.#pointer.className = `pointer ${this.run.colour(cause ?? 0)} ${to < from ? "up" : "down"}`;
      this.#pointer.style.top = `${Math.min(from, to) + ROW_HEIGHT / 2}px`;
      this.#pointer.style.height = `${Math.abs(from - to)}px`;
    }
    if (instruction) this.element.setAttribute("aria-activedescendant", `${this.#id}-${instruction.index}`);
    this.#mark();
  }

  /** Marks those of the selected source line. @param {Instruction[]} instructions */
  relate(instructions) {
    this.#related = new Set(instructions);
    this.#mark();
  }

  /** Marks where the followed wave is at the present clock. @param {Instruction} [instruction] */
  follow(instruction) {
    this.#current = instruction;
    this.#mark();
  }

  /** @param {Instruction} instruction */
  reveal(instruction) {
    const { scroller } = this;
    const top = this.top(instruction);
    scroller.scrollTop = clamp(scroller.scrollTop, top + 2 * ROW_HEIGHT - scroller.clientHeight, top - ROW_HEIGHT);
    this.draw();
  }

  #mark() {
    for (const [instruction, row] of this.#drawn) {
      row.ariaSelected = String(instruction === this.#choice?.instruction);
      row.classList.toggle("culprit", instruction === this.#choice?.culprit);
      row.classList.toggle("related", this.#related.has(instruction));
      row.classList.toggle("current", instruction === this.#current);
    }
  }

  /** @param {Instruction} instruction */
  #instructionRow(instruction) {
    const { run } = this;
    const total = stallCycles(instruction);
    const stalls = worstFirst(instruction);
    const finding = run.data.findings.find((it) => it.instruction === instruction.index);
    const pieces = stalls.map(([cause, cycles]) =>
      el("span", {
        class: run.colour(cause),
        style: `width: ${(100 * cycles) / this.#worst}%`,
        title: `${run.data.causes[cause].name}: ${number(cycles)}`,
        "data-cause": cause,
      }),
    );
    const row = el(
      "div",
      {
        id: `${this.#id}-${instruction.index}`,
        class: `row${instruction.executed ? "" : " unused"}${this.moved.has(instruction) ? " moved" : ""}`,
        role: "option",
        style: `--heat: ${total / this.#worst}`,
      },
      el("span", "line", String(lineOf(instruction))),
      el(
        "code",
        { class: total === 0 && "wide" },
        finding && el("span", { class: "finding", title: finding.message }, finding.severity),
        highlighted(instruction.source ?? instruction.text),
      ),
      total > 0 && el("span", "total", number(total)),
      total > 0 && el("span", "why", el("span", "bar", pieces), run.data.causes[stalls[0][0]].name),
      el("span", "runs", number(instruction.executed)),
    );
    this.#drawn.set(instruction, row);
    return row;
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const { cause } = /** @type {HTMLElement} */ (event.target).dataset;
    this.choose(
      this.run.chooseLine(this.instructionAt(event.clientY), cause === undefined ? undefined : Number(cause)),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { code } = this.run.data;
    const step = STEPS.get(event.key);
    const place = this.selected ? code.indexOf(this.selected) : -1;
    let next;
    if (step) next = code[clamp(place + step, 0, code.length - 1)];
    else if (event.key === "Enter") next = this.#choice?.culprit;
    else if (event.key === "n")
      next = code.find((it, i) => i > place && it.stalls.length) ?? code.find((it) => it.stalls.length);
    if (!next) return;
    event.preventDefault();
    this.choose(this.run.chooseLine(next));
  }
}

/** @param {string} text */
const noteRow = (text) => el("div", { class: "row note", role: "presentation" }, el("code", "", highlighted(text)));

export const listingHeading = () =>
  el(
    "div",
    "row heading",
    el("span", "line", "line"),
    el("span", "", "instruction"),
    el("span", { class: "total", title: "Wave-cycles for which this line was held" }, "stalled"),
    el("span", "why", "cause"),
    el("span", "runs", "runs"),
  );
