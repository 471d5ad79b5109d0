/** @import { Lesson } from "gcnsim/api.js" */
/** @import { Work } from "gcnsim/saved_work.js" */
/** @import { Rival } from "gcnsim/summary.js" */
import { download } from "gcnsim/download.js";
import { LessonCard } from "gcnsim/lesson_card.js";
import { Session } from "gcnsim/session.js";

/** A lesson, and how far the student has come with it. */
export class LessonSubject {
  /** @param {Lesson} lesson @param {number} index @param {Work} work @param {(session: Session) => void} changed */
  constructor(lesson, index, work, changed) {
    this.lesson = lesson;
    this.gpu = lesson.gpu;
    this.session = new Session(
      lesson.file,
      { text: lesson.code, gpu: "", waves: lesson.waves, lesson: index },
      changed,
    );
    if (work.text !== undefined) this.session.resume(work.text);
    this.revealed = work.revealed ?? false;
    this.hints = work.hints ?? 0;
    this.sawSolution = work.sawSolution ?? false;
    this.best = work.best;
    this.card = new LessonCard(this);
    this.element = this.card.element;
  }

  get isPredicting() {
    return !this.revealed;
  }

  get madePar() {
    return !!this.best && this.best.cycles <= this.lesson.par;
  }

  /** Whether the page's controls differ from what the score is for. */
  get isOffCourse() {
    const { gpu, waves } = this.session.draft;
    return gpu !== "" || waves !== this.lesson.waves;
  }

  /** @returns {Work} */
  get work() {
    const { revealed, hints, sawSolution, best, session } = this;
    return {
      text: session.draft.text === session.original ? undefined : session.draft.text,
      revealed,
      hints,
      sawSolution,
      best,
    };
  }

  /** @returns {Omit<Rival, "data">} */
  get standing() {
    return this.session.outcome?.grade?.problem ? { doubt: "This attempt does not count." } : {};
  }

  /** Its entry in exported progress, which `gcnsim grade` reads. Credit that came before the solution stands. */
  get handIn() {
    const { best, sawSolution, hints, lesson } = this;
    const text = best?.text ?? this.work.text;
    if (text === undefined && !sawSolution) return undefined;
    return {
      file: lesson.file,
      text: text ?? lesson.code,
      sawSolution: sawSolution && !best,
      hints: best?.hints ?? hints,
    };
  }

  update() {
    const { isCurrent, outcome, original } = this.session;
    const grade = isCurrent ? outcome?.grade : undefined;
    const counts = grade && !grade.problem && !this.sawSolution && outcome?.text !== original;
    if (outcome && counts && grade.cycles < (this.best?.cycles ?? Infinity))
      this.best = { text: outcome.text, cycles: grade.cycles, hints: this.hints };
    this.card.update();
  }

  /** @param {string} name */
  download(name) {
    download(name, [this.session.draft.text]);
  }

  reveal() {
    this.revealed = true;
    this.session.changed();
  }

  showHint() {
    this.hints++;
    this.session.changed();
  }

  showSolution() {
    this.sawSolution = true;
    this.session.edit(this.lesson.solution);
  }
}
