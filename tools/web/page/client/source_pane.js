/** @import { Choice, Instruction } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
import { el, fill, percent } from "gcnsim/dom.js";
import { pane } from "gcnsim/panes.js";
import { TURN, stallCycles } from "gcnsim/run.js";

/** @param {Instruction} instruction */
const cyclesOf = (instruction) => stallCycles(instruction) + TURN * instruction.executed;

/** @param {Instruction[]} instructions */
const sumOf = (instructions) => instructions.reduce((sum, it) => sum + cyclesOf(it), 0);

/** The source that a run was compiled from, with the heat of each line. A call has that of what it inlined. */
export class SourcePane {
  /** @type {Run | undefined} */
  #run;
  /** @type {Map<number, Instruction[]>} By line of the file that is shown. */
  #instructions = new Map();
  #path = "";
  #chooser = el("select", { "aria-label": "Source file", change: () => this.#showFile(this.#chooser.selectedIndex) });
  #lines = el("div", { class: "source-lines", role: "listbox", "aria-label": "Source lines" });
  element = pane("Source", "source", el("header", "", this.#chooser), this.#lines);

  /** @param {(choice: Choice, related: Instruction[]) => void} choose */
  constructor(choose) {
    this.choose = choose;
  }

  /** @param {Run} run */
  showRun(run) {
    if (run === this.#run) return;
    this.#run = run;
    const { sourceFiles } = run.data;
    fill(
      this.#chooser,
      sourceFiles.map(({ path }) => el("option", { title: path }, path.replace(/^.*\//, ""))),
    );
    const kept = sourceFiles.findIndex(({ path }) => path === this.#path);
    if (sourceFiles.length > 0) this.#showFile(Math.max(kept, 0));
  }

  /**
   * Marks the line of an instruction, and returns all the instructions of that line.
   * @param {Instruction} [instruction]
   */
  mark(instruction) {
    this.#lines.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected");
    const frames = instruction?.frames ?? [];
    const [file, line] = frames.find(([it]) => it === this.#chooser.selectedIndex) ?? frames[0] ?? [];
    if (file === undefined || line === undefined) return [];
    if (file !== this.#chooser.selectedIndex) this.#showFile(file);
    return this.#markLine(line);
  }

  /** @param {number} line */
  #markLine(line) {
    this.#lines.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected");
    this.#lines.children[line - 1]?.setAttribute("aria-selected", "true");
    this.#reveal(line);
    return this.#instructions.get(line) ?? [];
  }

  /** @param {number} line */
  #reveal(line) {
    const row = /** @type {HTMLElement | undefined} */ (this.#lines.children[line - 1]);
    const { scrollTop, clientHeight } = this.#lines;
    if (row && (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight))
      this.#lines.scrollTop = row.offsetTop - clientHeight / 3;
  }

  /** @param {number} file */
  #showFile(file) {
    const run = /** @type {Run} */ (this.#run);
    const { path, text } = run.data.sourceFiles[file];
    this.#chooser.selectedIndex = file;
    this.#instructions = new Map();
    for (const instruction of run.data.code) {
      for (const line of new Set(instruction.frames?.filter(([it]) => it === file).map(([, it]) => it))) {
        if (!this.#instructions.get(line)?.push(instruction)) this.#instructions.set(line, [instruction]);
      }
    }
    const total = sumOf(run.data.code);
    const [hottest, most] = [...this.#instructions]
      .map(([line, instructions]) => [line, sumOf(instructions)])
      .reduce((a, b) => (b[1] > a[1] ? b : a), [1, 1]);
    const rows = text.split(/\r?\n/).map((code, i) => {
      const cycles = sumOf(this.#instructions.get(i + 1) ?? []);
      return el(
        "div",
        {
          class: "source-line",
          role: "option",
          style: `--heat: ${cycles / most}`,
          click: () => this.#pick(run, i + 1),
        },
        el("span", "line", String(i + 1)),
        el("span", "total", cycles > 0 && percent(cycles, total)),
        el("code", "", code),
      );
    });
    const { scrollTop } = this.#lines;
    fill(this.#lines, rows);
    if (path === this.#path) this.#lines.scrollTop = scrollTop;
    else requestAnimationFrame(() => this.#lines.querySelector("[aria-selected=true]") || this.#reveal(hottest));
    this.#path = path;
  }

  /** Selects the line's costliest instruction. @param {Run} run @param {number} line */
  #pick(run, line) {
    const related = this.#markLine(line);
    if (related.length > 0)
      this.choose(run.chooseLine(related.reduce((a, b) => (cyclesOf(b) > cyclesOf(a) ? b : a))), related);
  }
}
