/** @import { Lesson, Outcome } from "gcnsim/api.js" */
import { button, count, el, fill, number } from "gcnsim/dom.js";

/** Lessons put code between backquotes. @param {string} text */
const prose = (text) => text.split("`").map((piece, i) => (i % 2 ? el("code", "", piece) : piece));

/** @param {string} heading @param {string} text */
const paragraph = (heading, text) => el("p", "", el("b", "", `${heading} `), prose(text));

/** A lesson's text. The timing stays hidden until the reader has made a prediction. */
export class LessonCard {
  revealed = false;
  #score = el("p", { class: "score", role: "status" });
  element = el("section", { class: "card lesson", "aria-label": "Lesson" });

  /** @param {Lesson} lesson @param {() => void} onReveal @param {() => void} showSolution */
  constructor(lesson, onReveal, showSolution) {
    this.lesson = lesson;
    const question = el(
      "div",
      "",
      el("h2", "", lesson.title),
      el("p", "", prose(lesson.question)),
      paragraph("Predict.", lesson.predict),
    );
    const reveal = button("I have a prediction: run it", "Show the timing and the answer", () => {
      const exercise = el(
        "div",
        "",
        paragraph("Exercise.", lesson.exercise),
        el(
          "div",
          "controls",
          this.#score,
          button("Show a solution", "Replace the text with one that makes par", showSolution),
        ),
      );
      fill(this.element, question, paragraph("Answer.", lesson.answer), exercise);
      this.revealed = true;
      onReveal();
    });
    reveal.className = "primary";
    fill(this.element, question, el("div", "invitation", reveal));
  }

  /** @param {Outcome["grade"]} grade */
  show(grade) {
    const { par, results } = this.lesson;
    const made = grade && !grade.problem && grade.cycles <= par;
    this.#score.className = `score ${made ? "better" : grade?.problem ? "worse" : ""}`;
    this.#score.title = `${results.join(", ")} must end with the same values`;
    if (!grade) this.#score.textContent = `Par is ${count(par, "cycle")}.`;
    else if (grade.problem) this.#score.textContent = `Does not count: ${grade.problem}.`;
    else if (made)
      this.#score.textContent = `✓ ${number(grade.cycles)} cycles: ${grade.cycles < par ? "under" : "you made"} par.`;
    else this.#score.textContent = `${count(grade.cycles, "cycle")}; par is ${number(par)}.`;
  }
}
