import { ask } from "gcnsim/api.js";

/**
 * @typedef {object} Work What is kept of a file or a lesson. Users keep it across releases, so keys are only added.
 * @property {string} [text] If it is not the original.
 * @property {string} [digest] Of the file that the text was made from.
 * @property {string} [earlier] Edits of a file that has changed since.
 * @property {boolean} [revealed]
 * @property {number} [hints] How many were shown.
 * @property {boolean} [sawSolution]
 * @property {{text: string, cycles: number, hints: number}} [best] Of the attempts that count.
 */

/** Keeps work on the server's disk, one request at a time. */
export class SavedWork {
  /** @type {Map<number, Work>} By lesson. */
  #unsaved = new Map();
  /** @type {Map<number, string>} */
  #latest = new Map();
  #isSaving = false;
  /** Why the last load or save failed. */
  problem = "";

  /** @param {() => void} changed Called when `problem` changes. */
  constructor(changed) {
    this.changed = changed;
  }

  get isBehind() {
    return this.#isSaving || this.#unsaved.size > 0;
  }

  /** @returns {Promise<Work[]>} For each lesson, or for the file. */
  async load() {
    const { work, problem } = await ask("load", {}).catch(({ message }) => ({ work: [], problem: message }));
    this.problem = problem;
    return work;
  }

  /** The first call for a lesson only says how it starts. @param {number} lesson @param {Work} work */
  keep(lesson, work) {
    const [before, now] = [this.#latest.get(lesson), JSON.stringify(work)];
    this.#latest.set(lesson, now);
    if (before === undefined || before === now) return;
    this.#unsaved.set(lesson, work);
    if (!this.#isSaving) this.#save();
  }

  async #save() {
    this.#isSaving = true;
    const before = this.problem;
    try {
      while (this.#unsaved.size > 0) {
        const [[lesson, work]] = this.#unsaved;
        await ask("save", { lesson, work });
        if (this.#unsaved.get(lesson) === work) this.#unsaved.delete(lesson);
      }
      this.problem = "";
    } catch (refused) {
      this.problem = `Your work is not being kept: ${/** @type {Error} */ (refused).message}`;
    }
    this.#isSaving = false;
    if (this.problem !== before) this.changed();
  }
}
