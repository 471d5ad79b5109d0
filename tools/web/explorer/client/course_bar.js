/** @import { LessonSubject } from "gcnsim/lesson_subject.js" */
import { button, el } from "gcnsim/dom.js";
import { download } from "gcnsim/download.js";

const PROGRESS_VERSION = 1;

/** The choice of lesson, and the progress through them all. */
export class CourseBar {
  #chooser = el("select", { "aria-label": "Lesson", change: () => (location.hash = this.#chooser.value) });
  #total = el("span", "course-progress muted");
  elements = [
    this.#chooser,
    this.#total,
    button("Export progress", "Save all your attempts, to hand in", () => this.#export()),
  ];

  /** @param {LessonSubject[]} subjects */
  constructor(subjects) {
    this.subjects = subjects;
    this.#chooser.append(...subjects.map((_, i) => el("option", { value: i + 1 })));
  }

  /** @param {number} place */
  update(place) {
    this.subjects.forEach(({ lesson, madePar, revealed }, i) => {
      const text = `${madePar ? "✓" : revealed ? "•" : "○"} ${i + 1}. ${lesson.title}`;
      if (this.#chooser.options[i].text !== text) this.#chooser.options[i].text = text;
    });
    this.#chooser.selectedIndex = place;
    this.#total.textContent = `Par in ${this.subjects.filter((it) => it.madePar).length} of ${this.subjects.length}`;
  }

  #export() {
    const name = prompt("Your name, for the file:");
    if (name === null) return;
    const progress = { progress: PROGRESS_VERSION, lessons: this.subjects.flatMap((it) => it.handIn ?? []) };
    download(`${name.trim() || "progress"}.json`, [JSON.stringify(progress, null, 1)]);
  }
}
