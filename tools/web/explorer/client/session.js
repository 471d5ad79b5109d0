/** @import { Draft, Outcome, Verdict } from "gcnsim/api.js" */
import { Call, Refused } from "gcnsim/api.js";
import { History } from "gcnsim/history.js";

// A proof is not begun for a text that is gone at once.
const JUDGE_AFTER_MILLISECONDS = 300;

/** One file or lesson being worked on: its text, its history, and its latest simulation. */
export class Session {
  history = new History();
  /** @type {Outcome | undefined} The last text that ran. */
  outcome;
  /** @type {Outcome | undefined} The original text, with the GPU and waves of `outcome`. */
  baseline;
  /** @type {Verdict | Refused | undefined} On `outcome`, for a file. */
  verdict;
  /** @type {Refused | undefined} Why the present text does not run. */
  failure;
  /** @type {{text: string, isProblem: boolean} | undefined} What the last action has to say. */
  message;
  /** @type {Call | undefined} */
  #simulation;
  /** @type {Call | undefined} */
  #rewrite;
  /** @type {Call | undefined} For `baseline` or `verdict`. */
  #comparison;
  /** @type {Draft | undefined} What `outcome` or `failure` is about. */
  #settled;
  #baselineSettings = "";

  /** @param {string} file @param {Draft} draft @param {(session: Session) => void} changed */
  constructor(file, draft, changed) {
    this.file = file;
    this.original = draft.text;
    this.draft = draft;
    this.changed = () => changed(this);
  }

  /** Whether what is shown is the present text, on the present GPU and waves. */
  get isCurrent() {
    return this.#settled === this.draft && !this.failure;
  }

  get isRewriting() {
    return !!this.#rewrite;
  }

  /** What the user is waiting for. */
  get call() {
    return this.#rewrite ?? this.#simulation;
  }

  /** @param {string} text */
  say(text, isProblem = false) {
    this.message = { text, isProblem };
    this.changed();
  }

  /** @param {Partial<Draft>} settings */
  configure(settings) {
    this.draft = { ...this.draft, ...settings };
    this.message = undefined;
    return this.simulate();
  }

  /** @param {string} text @param {boolean} typed */
  edit(text, typed = false) {
    this.history.note(this.draft.text, text, typed);
    return this.configure({ text });
  }

  /** Starts from a text of an earlier visit. @param {string} text */
  resume(text) {
    this.history.note(this.draft.text, text, false);
    this.draft = { ...this.draft, text };
  }

  /** The file or its launch has changed on disk. @param {string} original @param {string} text */
  rebase(original, text) {
    this.original = original;
    this.#baselineSettings = "";
    return this.edit(text);
  }

  undo() {
    const text = this.history.undo(this.draft.text);
    if (text !== undefined) this.configure({ text });
  }

  redo() {
    const text = this.history.redo(this.draft.text);
    if (text !== undefined) this.configure({ text });
  }

  /** Whatever is still running for an older draft is given up. */
  async simulate() {
    const { draft } = this;
    if (this.isCurrent) return this.changed();
    this.#simulation?.cancel();
    this.#comparison?.cancel();
    const call = (this.#simulation = new Call("simulate", draft, "Simulating"));
    this.changed();
    const answer = await call.answer;
    if (call !== this.#simulation) return;
    this.#simulation = undefined;
    this.#settle(draft, call.isCancelled ? new Refused("Cancelled: the dimmed figures are from before.") : answer);
  }

  /**
   * Takes a text that the server has made and simulated from `from`, unless the user has changed theirs meanwhile.
   * @param {Draft} from @param {Outcome} outcome
   */
  async accept(from, outcome) {
    if (from.text !== this.draft.text) {
      this.say("Your text changed meanwhile, so that result was not used. Ask again.", true);
      return false;
    }
    if (from === this.draft) {
      this.history.note(from.text, outcome.text, false);
      this.#simulation?.cancel();
      this.#simulation = undefined;
      this.draft = { ...from, text: outcome.text };
      this.#settle(this.draft, outcome);
    } else {
      await this.edit(outcome.text);
    }
    return true;
  }

  /** Has the server rewrite the text. @param {string} action @param {string} label */
  async rewrite(action, label) {
    const { draft } = this;
    const call = (this.#rewrite = new Call(action, draft, label));
    this.say(`${label}…`);
    const answer = await call.answer;
    this.#rewrite = undefined;
    if (answer instanceof Refused) this.say(answer.message, !call.isCancelled);
    else if (await this.accept(draft, answer)) this.say(answer.note);
  }

  /** @param {Draft} draft @param {Outcome | Refused} answer */
  #settle(draft, answer) {
    this.#settled = draft;
    this.#comparison?.cancel();
    this.failure = answer instanceof Refused ? answer : undefined;
    if (!(answer instanceof Refused)) {
      const settings = `${draft.gpu} ${draft.waves}`;
      if (settings !== this.#baselineSettings) this.baseline = undefined;
      if (answer.text !== this.outcome?.text || !this.baseline) this.verdict = undefined;
      if (draft.text === this.original) this.baseline = answer;
      this.#baselineSettings = settings;
      this.outcome = answer;
      if (draft.text !== this.original) this.#compare(draft);
    }
    this.changed();
  }

  /** @param {Draft} draft */
  async #compare(draft) {
    /** @param {string} action @param {object} request @param {(answer: any) => void} take */
    const step = async (action, request, take) => {
      if (draft !== this.draft) return;
      const call = (this.#comparison = new Call(action, request));
      const answer = await call.answer;
      if (call === this.#comparison) this.#comparison = undefined;
      if (draft !== this.draft) return;
      take(answer);
      this.changed();
    };
    if (!this.baseline)
      await step(
        "simulate",
        { ...draft, text: this.original },
        (it) => (this.baseline = it instanceof Refused ? undefined : it),
      );
    if (draft.lesson >= 0 || this.verdict) return;
    await new Promise((resume) => setTimeout(resume, JUDGE_AFTER_MILLISECONDS));
    await step("judge", draft, (it) => (this.verdict = it));
  }
}
