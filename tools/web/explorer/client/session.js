/** @import { Draft, Outcome } from "gcnsim/api.js" */
import { Refused, ask } from "gcnsim/api.js";

// Keystrokes closer together than this are undone as one.
const BURST_MILLISECONDS = 700;

/** One file or lesson being worked on: its text, its history, and its latest simulation. */
export class Session {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Outcome | undefined} The last text that ran. */
  outcome;
  /** @type {Outcome | undefined} The original text, with the same GPU and waves. */
  baseline;
  /** @type {Refused | undefined} Why the present text does not run. */
  failure;
  /** @type {Draft | undefined} What `outcome` or `failure` is about. */
  #settled;
  #running = false;
  #lastTyped = -Infinity;

  /** @param {string} file @param {Draft} draft @param {(session: Session) => void} changed */
  constructor(file, draft, changed) {
    this.file = file;
    this.original = draft.text;
    this.draft = draft;
    this.changed = () => changed(this);
  }

  /** Whether what is shown is the present text. */
  get isCurrent() {
    return this.#settled === this.draft && !this.failure;
  }

  /** @param {Partial<Draft>} settings */
  configure(settings) {
    this.draft = { ...this.draft, ...settings };
    return this.simulate();
  }

  /** @param {string} text @param {boolean} typed */
  edit(text, typed = false) {
    const now = typed ? performance.now() : -Infinity;
    if (!typed || now - this.#lastTyped > BURST_MILLISECONDS) this.#remember(text);
    this.#lastTyped = now;
    return this.configure({ text });
  }

  /** Takes a text that the server has made and simulated from `from`. @param {Draft} from @param {Outcome} outcome */
  accept(from, outcome) {
    if (from !== this.draft) return;
    this.#remember(outcome.text);
    this.#settled = this.draft = { ...from, text: outcome.text };
    this.outcome = outcome;
    this.failure = undefined;
    this.changed();
  }

  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  /** Only one request is out at a time, and the next is for whatever the draft has become by then. */
  async simulate() {
    if (this.#running) return;
    this.#running = true;
    while (this.#settled !== this.draft) {
      const { draft } = this;
      const answer = await this.#run(draft);
      if (this.#settled === this.draft) break;
      this.failure = answer instanceof Refused ? answer : undefined;
      if (!(answer instanceof Refused)) this.outcome = answer;
      this.#settled = draft;
      this.changed();
    }
    this.#running = false;
  }

  /** @param {Draft} draft @returns {Promise<Outcome | Refused>} */
  async #run(draft) {
    const answer = await ask("simulate", draft).catch((refused) => refused);
    if (draft.gpu !== this.#settled?.gpu || draft.waves !== this.#settled?.waves) {
      const original =
        draft.text === this.original
          ? answer
          : await ask("simulate", draft, { text: this.original }).catch((refused) => refused);
      this.baseline = original instanceof Refused ? undefined : original;
    }
    return answer;
  }

  /** @param {string} next */
  #remember(next) {
    if (next === this.draft.text) return;
    this.past.push(this.draft.text);
    this.future = [];
  }

  /** @param {string[]} from @param {string[]} to */
  async #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.draft.text);
    this.#lastTyped = -Infinity;
    await this.configure({ text });
  }
}
