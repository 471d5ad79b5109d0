// The page that `gcnsim explore` serves.

/** @import { Start } from "gcnsim/api.js" */
import { ask } from "gcnsim/api.js";
import { button, clamp, el, fill, pageData } from "gcnsim/dom.js";
import { Editor } from "gcnsim/editor.js";
import { LessonCard } from "gcnsim/lesson_card.js";
import { masthead } from "gcnsim/masthead.js";
import { Mover } from "gcnsim/mover.js";
import { Run, lineOf } from "gcnsim/run.js";
import { Session } from "gcnsim/session.js";
import { Workbench } from "gcnsim/workbench.js";

const HINT = "Drag a line, or select it and press Alt+↑ or Alt+↓. Waits and nops follow.";
const KEYS = [
  ["Alt+↑ Alt+↓", "Move the selected line"],
  ["Esc", "Give up a drag"],
  ["Ctrl+Z", "Undo; with Shift, redo"],
];

/** @param {string} label @param {string} title @param {() => void} changed */
function toggle(label, title, changed) {
  const element = button(label, title, () => {
    element.ariaPressed = String(!isOn(element));
    changed();
  });
  element.ariaPressed = "false";
  return element;
}

/** @param {HTMLElement} element */
const isOn = (element) => element.ariaPressed === "true";

class Explorer {
  /** @type {{session: Session, gpu: string, card?: LessonCard}[]} The user's file, or the lessons. */
  #subjects;
  #place = 0;
  #downloaded = "";
  /** @type {unknown[]} What the workbench was last given. */
  #shown = [];
  #workbench = new Workbench();
  #editor = new Editor((text) => this.#session.edit(text, true));
  #cardBox = el("div", "");
  #status = el("p", { class: "status", role: "status" });
  #chooser = el("select", { "aria-label": "Lesson", change: () => (location.hash = this.#chooser.value) });
  #gpu = el("select", { change: () => this.#session.configure({ gpu: this.#gpu.value }) });
  #waves = el("input", {
    type: "number",
    min: 1,
    class: "clock",
    placeholder: "default",
    title: "Run this many waves on one compute unit; leave it empty for the whole launch",
    input: () => this.#session.configure({ waves: this.#waves.valueAsNumber || 0 }),
  });
  #editing = toggle("Edit text", "Type, and watch the cycles change", () => this.#toggleEditor());
  #comparing = toggle("Compare", "Show the original beside your version", () => this.#update());
  #undo = button("Undo", "Undo (Ctrl+Z)", () => this.#session.undo());
  #redo = button("Redo", "Redo (Ctrl+Shift+Z)", () => this.#session.redo());
  #rewriters = [
    button("Fix waits", "Derive the waits and nops that this order needs", () =>
      this.#rewrite("repair", "Deriving waits and nops…"),
    ),
    button("Ask the scheduler", "Let gcnsim look for a faster order", () => this.#rewrite("schedule", "Scheduling…")),
  ];

  /** @param {Start} start */
  constructor(start) {
    this.start = start;
    /** @param {Session} session */
    const changed = (session) => session === this.#session && this.#update();
    this.#subjects = start.lessons.map((lesson, index) => {
      const session = new Session(
        lesson.file,
        { text: lesson.code, gpu: "", waves: lesson.waves, lesson: index },
        changed,
      );
      const card = new LessonCard(
        lesson,
        () => this.#update(),
        () => session.edit(lesson.solution),
      );
      return { session, card, gpu: lesson.gpu };
    });
    if (start.file) {
      const session = new Session(start.file, { text: start.text, gpu: "", waves: start.waves, lesson: -1 }, changed);
      this.#subjects.push({ session, gpu: start.gpu });
    }
    this.#layOut();
    window.addEventListener("hashchange", () => this.#open());
    window.addEventListener("keydown", (event) => this.#onKey(event));
    window.addEventListener("beforeunload", (event) => this.#hasUnsavedWork && event.preventDefault());
    this.#open();
  }

  get #session() {
    return this.#subjects[this.#place].session;
  }

  get #hasUnsavedWork() {
    const { draft, original } = this.#session;
    return draft.lesson < 0 && draft.text !== original && draft.text !== this.#downloaded;
  }

  #layOut() {
    const { lessons, file } = this.start;
    fill(
      this.#chooser,
      lessons.map(({ title }, i) => el("option", { value: i + 1 }, `${i + 1}. ${title}`)),
    );
    const controls = [
      file ? el("h1", "", file) : this.#chooser,
      el("span", "gap"),
      el("label", "", "GPU ", this.#gpu),
      el("label", "", "Waves ", this.#waves),
      button("Download", "Save the text as it is now", () => this.#download()),
    ];
    const tools = el(
      "div",
      "tools tabs",
      this.#editing,
      this.#comparing,
      this.#undo,
      this.#redo,
      el("span", "gap"),
      this.#rewriters,
    );
    this.#workbench.codeCard.prepend(tools, this.#editor.element);
    this.#workbench.codeCard.append(this.#status);
    document.body.append(masthead(controls, KEYS), this.#cardBox, this.#workbench.element);
  }

  #open() {
    this.#place = clamp(parseInt(location.hash.slice(1)) || 1, 1, this.#subjects.length) - 1;
    const { session, card, gpu } = this.#subjects[this.#place];
    document.title = `${session.file} · gcnsim explore`;
    this.#chooser.value = String(this.#place + 1);
    const others = this.start.gpus.filter((name) => name !== gpu).map((name) => el("option", {}, name));
    fill(this.#gpu, new Option(gpu, ""), others);
    this.#gpu.value = session.draft.gpu;
    this.#waves.value = String(session.draft.waves || "");
    fill(this.#cardBox, card?.element);
    this.#update();
    session.simulate();
  }

  #update() {
    const { session, card } = this.#subjects[this.#place];
    const { outcome, failure } = session;
    document.body.classList.toggle("predicting", card?.revealed === false);
    this.#workbench.element.classList.toggle("stale", !outcome || !!failure);
    this.#editor.set(session.draft.text);
    this.#undo.disabled = session.past.length === 0;
    this.#redo.disabled = session.future.length === 0;
    card?.show(failure ? undefined : outcome?.grade);
    this.#showRuns();
    if (failure) this.#say(`${failure.line ? `Line ${failure.line}: ` : ""}${failure.message}`, true);
    else this.#say(outcome ? (outcome.note ?? HINT) : "Simulating…");
  }

  #showRuns() {
    const { outcome, baseline } = this.#session;
    const paired = isOn(this.#comparing) && baseline;
    const state = [outcome, baseline, paired];
    if (!outcome || state.every((part, i) => part === this.#shown[i])) return;
    this.#shown = state;
    const runs = paired
      ? [
          { ...paired.run, title: "Original" },
          { ...outcome.run, title: "Your version" },
        ]
      : [outcome.run];
    const workbench = this.#workbench;
    workbench.show(
      runs.map((data) => new Run(data)),
      baseline?.run.cycles,
    );
    new Mover(workbench.listings[runs.length - 1], this.#session, {
      say: (text, isProblem) => this.#say(text, isProblem),
      select: (index) => {
        const run = workbench.runs[workbench.runs.length - 1];
        const instruction = run.instructions.get(index);
        if (instruction) workbench.choose(run.chooseLine(instruction));
      },
    });
  }

  /** @param {string} text */
  #say(text, isProblem = false) {
    this.#status.textContent = text;
    this.#status.classList.toggle("worse", isProblem);
  }

  /** @param {string} action @param {string} meanwhile */
  async #rewrite(action, meanwhile) {
    const session = this.#session;
    const { draft } = session;
    for (const rewriter of this.#rewriters) rewriter.disabled = true;
    this.#say(meanwhile);
    await ask(action, draft).then(
      (outcome) => session.accept(draft, outcome),
      (refused) => this.#say(refused.message, true),
    );
    for (const rewriter of this.#rewriters) rewriter.disabled = false;
  }

  #toggleEditor() {
    this.#editor.element.hidden = !isOn(this.#editing);
    const first = this.#workbench.choice?.instruction ?? this.#session.outcome?.run.code[0];
    if (isOn(this.#editing)) this.#editor.goTo(this.#session.failure?.line || (first ? lineOf(first) : 1));
  }

  #download() {
    const { draft, file } = this.#session;
    const href = URL.createObjectURL(new Blob([draft.text], { type: "application/octet-stream" }));
    el("a", { href, download: `${file.replace(/^.*\/|\.[^./]*$/g, "")}.edited.s` }).click();
    URL.revokeObjectURL(href);
    this.#downloaded = draft.text;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) this.#session.redo();
    else this.#session.undo();
  }
}

new Explorer(pageData());
