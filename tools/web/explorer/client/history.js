// Keystrokes closer together than this are undone as one.
const BURST_MILLISECONDS = 700;

/** The earlier texts, for undo and redo. Typing, moves and the scheduler share one history. */
export class History {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  #lastTyped = -Infinity;

  /** @param {string} before @param {string} after @param {boolean} typed */
  note(before, after, typed) {
    if (before === after) return;
    const now = performance.now();
    if (!typed || now - this.#lastTyped > BURST_MILLISECONDS) this.past.push(before);
    this.future = [];
    this.#lastTyped = typed ? now : -Infinity;
  }

  /** @param {string} present */
  undo(present) {
    return this.#travel(present, this.past, this.future);
  }

  /** @param {string} present */
  redo(present) {
    return this.#travel(present, this.future, this.past);
  }

  /** @param {string} present @param {string[]} from @param {string[]} to */
  #travel(present, from, to) {
    if (from.length > 0) to.push(present);
    this.#lastTyped = -Infinity;
    return from.pop();
  }
}
