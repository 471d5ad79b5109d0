// The page that `gcnsim explore` serves.

/** @import { Start } from "gcnsim/api.js" */
/** @import { Session } from "gcnsim/session.js" */
/** @import { Work } from "gcnsim/saved_work.js" */
import { ask } from "gcnsim/api.js";
import { CourseBar } from "gcnsim/course_bar.js";
import { button, clamp, el, fill, isOn, isTyping, pageData, toggle } from "gcnsim/dom.js";
import { Editor } from "gcnsim/editor.js";
import { FileSubject } from "gcnsim/file_subject.js";
import { LessonSubject } from "gcnsim/lesson_subject.js";
import { masthead } from "gcnsim/masthead.js";
import { Mover } from "gcnsim/mover.js";
import { inPageWords } from "gcnsim/page_words.js";
import { Run, lineOf } from "gcnsim/run.js";
import { SavedWork } from "gcnsim/saved_work.js";
import { StatusBar } from "gcnsim/status_bar.js";
import { Workbench } from "gcnsim/workbench.js";

const HINT = "Drag a line, or select it and press Alt+↑ or Alt+↓. Waits and nops follow.";
const KEYS = [
  ["Alt+↑ Alt+↓", "Move the selected line"],
  ["Esc", "Give up a drag, or restore a maximised pane"],
  ["Ctrl+Z", "Undo; with Shift, redo"],
  ["Ctrl+Space", "In the editor, complete a mnemonic"],
];

class Explorer {
  /** @type {(FileSubject | LessonSubject)[]} */
  #subjects = [];
  #place = 0;
  /** @type {CourseBar | undefined} */
  #course;
  /** @type {Record<string, unknown[]>} What each view was last drawn from. */
  #drawn = {};
  #saved = new SavedWork(() => this.#update());
  #editor = new Editor((text) => this.#session.edit(text, true));
  #workbench = new Workbench("A small number of Waves shows all of a run.", this.#editor.element);
  #mover = new Mover(this.#workbench, () => this.#session);
  #subjectBox = el("div", "");
  #status = new StatusBar();
  #gpu = el("select", { change: () => this.#configure({ gpu: this.#gpu.value }) });
  #waves = el("input", {
    type: "number",
    min: 1,
    class: "clock",
    placeholder: "default",
    title: "Run this many waves on one compute unit; leave it empty for the whole launch",
    input: () => this.#configure({ waves: this.#waves.valueAsNumber || 0 }),
  });
  #editing = toggle("Edit text", "Type, and watch the cycles change", () => this.#toggleEditor());
  #comparing = toggle("Compare", "Show the original beside your version", () => this.#update());
  #undo = button("Undo", "Undo (Ctrl+Z)", () => this.#session.undo());
  #redo = button("Redo", "Redo (Ctrl+Shift+Z)", () => this.#session.redo());
  #reset = button("Reset", "Return to the original text", () => this.#session.edit(this.#session.original));
  #retry = button("Run again", "Simulate the present text", () => this.#session.simulate());
  #rewriters = [
    button("Fix waits", "Derive the waits and nops that this order needs", () =>
      this.#session.rewrite("repair", "Deriving waits and nops"),
    ),
    button("Ask the scheduler", "Let gcnsim look for a faster order", () =>
      this.#session.rewrite("schedule", "Scheduling"),
    ),
  ];

  /** @param {Start} start */
  constructor(start) {
    this.start = start;
    this.#saved.load().then((work) => this.#begin(work));
  }

  get #subject() {
    return this.#subjects[this.#place];
  }

  get #session() {
    return this.#subject.session;
  }

  /** @param {Work[]} work */
  #begin(work) {
    const { start } = this;
    /** @param {Session} session */
    const changed = (session) => {
      const subject = this.#subjects[Math.max(session.draft.lesson, 0)];
      subject.update();
      this.#saved.keep(session.draft.lesson, subject.work);
      this.#update();
    };
    const lessons = start.lessons.map((lesson, i) => new LessonSubject(lesson, i, work[i] ?? {}, changed));
    this.#subjects = start.file ? [new FileSubject(start, work[0] ?? {}, changed)] : lessons;
    this.#course = start.file ? undefined : new CourseBar(lessons);
    for (const subject of this.#subjects) this.#saved.keep(subject.session.draft.lesson, subject.work);
    this.#layOut();
    window.addEventListener("hashchange", () => this.#open());
    window.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    window.addEventListener("beforeunload", (event) => this.#saved.isBehind && event.preventDefault());
    this.#open();
  }

  #layOut() {
    const controls = [
      ...(this.#course?.elements ?? [el("h1", "", this.start.file)]),
      el("span", "gap"),
      el("label", "", "GPU ", this.#gpu),
      el("label", "", "Waves ", this.#waves),
      button("Download", "Save the text as it is now", () =>
        this.#subject.download(`${this.#session.file.replace(/^.*\/|\.[^./]*$/g, "")}.edited.s`),
      ),
    ];
    const views = [this.#editing, this.#workbench.sourceToggle, this.#comparing];
    const edits = [this.#undo, this.#redo, this.#reset, ...this.#rewriters];
    const tools = el("div", "tools tabs", views, edits, this.#status.elements, this.#retry);
    document.body.append(masthead(controls, KEYS), this.#subjectBox, tools, this.#workbench.element);
  }

  /** Nothing of the view carries over from the lesson before. */
  #open() {
    this.#place = clamp(parseInt(location.hash.slice(1)) || 1, 1, this.#subjects.length) - 1;
    const { session, element, gpu } = this.#subject;
    document.title = `${session.file} · gcnsim explore`;
    const others = this.start.gpus.filter((name) => name !== gpu).map((name) => el("option", {}, name));
    fill(this.#gpu, new Option(gpu, ""), others);
    this.#gpu.value = session.draft.gpu;
    this.#waves.value = String(session.draft.waves || "");
    fill(this.#subjectBox, element);
    this.#drawn = {};
    this.#editing.ariaPressed = this.#comparing.ariaPressed = "false";
    this.#workbench.reset();
    this.#toggleEditor();
    session.simulate();
  }

  /** @param {{gpu?: string, waves?: number}} settings */
  #configure(settings) {
    this.#session.configure(settings);
    if (settings.gpu !== undefined && isOn(this.#editing)) this.#loadOpcodes();
  }

  /** Draws a view again only if what it shows has changed. @param {string} view @param {unknown[]} state */
  #hasChanged(view, state) {
    const before = this.#drawn[view];
    this.#drawn[view] = state;
    return state.some((part, i) => part !== before?.[i]);
  }

  /** @param {string} text */
  #inPageWords(text) {
    return inPageWords(text, !this.#course);
  }

  #update() {
    const session = this.#session;
    const { failure, message, history, draft } = session;
    document.body.classList.toggle("predicting", this.#subject.isPredicting);
    this.#workbench.element.classList.toggle("stale", !session.isCurrent);
    this.#course?.update(this.#place);
    this.#editor.set(draft.text);
    this.#undo.disabled = history.past.length === 0;
    this.#redo.disabled = history.future.length === 0;
    this.#reset.disabled = draft.text === session.original;
    this.#retry.hidden = !failure || failure.line > 0 || !!session.call;
    for (const rewriter of this.#rewriters) rewriter.disabled = session.isRewriting;
    this.#showRuns();
    this.#markEditor();
    this.#status.watch(session.call);
    const failed = failure && !session.call && `${failure.line ? `Line ${failure.line}: ` : ""}${failure.message}`;
    const problem = failed || this.#saved.problem;
    const text = problem || (message?.text ?? (session.isCurrent ? HINT : ""));
    this.#status.say(this.#inPageWords(text), !!problem || !!message?.isProblem);
  }

  #showRuns() {
    const { outcome, baseline, verdict } = this.#session;
    const workbench = this.#workbench;
    const paired = isOn(this.#comparing) && baseline;
    if (!outcome) return;
    if (this.#hasChanged("runs", [outcome, paired])) {
      const shown = paired
        ? [
            { ...paired.run, title: "Original" },
            { ...outcome.run, title: "Your version" },
          ]
        : [outcome.run];
      workbench.show(
        shown.map((data) => new Run({ ...data, assumptions: data.assumptions.map((it) => this.#inPageWords(it)) })),
      );
      this.#mover.attach(workbench.listings[shown.length - 1]);
    }
    if (this.#hasChanged("rival", [outcome, paired, baseline, verdict])) {
      const { doubt, ...standing } = this.#subject.standing;
      workbench.compareWith({ data: (baseline ?? outcome).run, doubt: doubt && this.#inPageWords(doubt), ...standing });
    }
  }

  #markEditor() {
    const { outcome, failure } = this.#session;
    if (!this.#hasChanged("marks", [outcome, failure])) return;
    const findings = outcome?.run.findings.map((finding) => ({
      ...finding,
      line: outcome.run.code.find(({ index }) => index === finding.instruction)?.line ?? 0,
    }));
    this.#editor.mark(
      failure
        ? [{ line: failure.line, severity: "error", message: this.#inPageWords(failure.message) }]
        : (findings ?? []),
    );
  }

  #toggleEditor() {
    this.#editor.element.hidden = !isOn(this.#editing);
    this.#workbench.arrange();
    if (!isOn(this.#editing)) return;
    const first = this.#workbench.choice?.instruction ?? this.#session.outcome?.run.code[0];
    this.#editor.goTo(this.#session.failure?.line || (first ? lineOf(first) : 1));
    this.#loadOpcodes();
  }

  async #loadOpcodes() {
    const request = { ...this.#session.draft, text: "", waves: 0 };
    this.#editor.opcodes = (await ask("opcodes", request).catch(() => undefined))?.opcodes ?? [];
  }

  /** Other boxes keep their own undo. @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key.toLowerCase();
    const isInEditor = this.#editor.element.contains(/** @type {Node} */ (event.target));
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || (isTyping(event) && !isInEditor)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.shiftKey || key === "y") this.#session.redo();
    else this.#session.undo();
  }
}

new Explorer(pageData());
