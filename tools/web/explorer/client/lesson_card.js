/** @import { LessonSubject } from "gcnsim/lesson_subject.js" */
import { button, count, el, fill, number } from "gcnsim/dom.js";

/** Lessons put code between backquotes. @param {string} text */
const prose = (text) => text.split("`").map((piece, i) => (i % 2 ? el("code", "", piece) : piece));

/** @param {string} heading @param {string} text */
const paragraph = (heading, text) => el("p", "", el("b", "", `${heading} `), prose(text));

/** @param {LessonSubject} subject @returns {[text: string, kind: string]} */
function scoreOf({ lesson: { par }, session, sawSolution, best }) {
  const grade = session.failure ? undefined : session.outcome?.grade;
  if (!grade) return [`Par is ${count(par, "cycle")}.`, ""];
  if (grade.problem) return [`Does not count: ${grade.problem}.`, "worse"];
  const plain = `${count(grade.cycles, "cycle")}; par is ${number(par)}.`;
  if (sawSolution && session.outcome?.text !== best?.text)
    return [`${plain} No credit: you have seen the solution.`, ""];
  if (grade.cycles > par) return [plain, ""];
  return [`✓ ${number(grade.cycles)} cycles: ${grade.cycles < par ? "under" : "you made"} par.`, "better"];
}

/** A lesson's text. The timing stays hidden until the reader has made a prediction. */
export class LessonCard {
  #score = el("span", { class: "score", role: "status" });
  #basis = el("span", "scored-on");
  #hints = el("div", "hints");
  #hint = button("", "Show the next hint", () => this.subject.showHint());
  #fold = button("Fold", "Hide or show the question and the answer", () => this.#setFolded(!this.#isFolded));
  /** @type {boolean | undefined} */
  #wasRevealed;
  element = el("section", { class: "card lesson", "aria-label": "Lesson" });

  /** @param {LessonSubject} subject */
  constructor(subject) {
    this.subject = subject;
  }

  update() {
    const { subject } = this;
    const { lesson, hints, revealed } = subject;
    if (revealed !== this.#wasRevealed) this.#layOut();
    this.#wasRevealed = revealed;
    const [text, kind] = scoreOf(subject);
    this.#score.className = `score ${kind}`;
    this.#score.textContent = text;
    this.#basis.textContent = subject.isOffCourse
      ? `The score ignores the controls: it is for ${lesson.gpu} and ${count(lesson.waves, "wave")}.`
      : "";
    this.#hint.hidden = hints >= lesson.hints.length;
    this.#hint.textContent = `Hint ${hints + 1} of ${lesson.hints.length}`;
    if (this.#hints.children.length === Math.min(hints, lesson.hints.length)) return;
    fill(
      this.#hints,
      lesson.hints.slice(0, hints).map((hint, i) => paragraph(`Hint ${i + 1}.`, hint)),
    );
    this.#hints.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  get #isFolded() {
    return this.element.classList.contains("folded");
  }

  /** @param {boolean} isFolded */
  #setFolded(isFolded) {
    this.element.classList.toggle("folded", isFolded);
    this.#fold.textContent = isFolded ? "Unfold" : "Fold";
    this.#fold.ariaExpanded = String(!isFolded);
  }

  #layOut() {
    const { subject } = this;
    const { lesson } = subject;
    const title = el("h2", "", lesson.title);
    const question = el(
      "div",
      "background",
      el("p", "", prose(lesson.question)),
      paragraph("Predict.", lesson.predict),
    );
    if (!subject.revealed) {
      const reveal = button("I have a prediction: run it", "Show the timing and the answer", () => subject.reveal());
      reveal.className = "primary";
      return fill(this.element, el("header", "", title), question, el("div", "invitation", reveal));
    }
    const solution = button(
      "Show a solution",
      "Replace the text with one that makes par; that ends the credit for this lesson",
      () => subject.showSolution(),
    );
    const kept = el("span", "preserve", "Preserve ", el("code", "", lesson.results.join(" ")));
    fill(
      this.element,
      el("header", "", title, kept, this.#score, this.#basis, el("span", "gap"), this.#hint, solution, this.#fold),
      question,
      el("div", "background", paragraph("Answer.", lesson.answer)),
      el("div", "exercise", paragraph("Exercise.", lesson.exercise), this.#hints),
    );
  }
}
