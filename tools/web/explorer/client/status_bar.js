/** @import { Call } from "gcnsim/api.js" */
import { button, el } from "gcnsim/dom.js";

// Most answers come sooner, and show no progress at all.
const PROGRESS_MILLISECONDS = 400;

/** What the last action said, and how far a long one has come. */
export class StatusBar {
  /** @type {Call | undefined} */
  #call;
  #message = el("p", { class: "status", role: "status" });
  #step = el("span", "muted");
  #progress = el(
    "div",
    { class: "progress", hidden: true },
    this.#step,
    button("Cancel", "Stop this", () => this.#call?.cancel()),
  );
  elements = [this.#message, this.#progress];

  /** @param {string} text @param {boolean} isProblem */
  say(text, isProblem) {
    if (this.#message.textContent !== text) this.#message.textContent = this.#message.title = text;
    this.#message.classList.toggle("worse", isProblem);
  }

  /** @param {Call | undefined} call */
  async watch(call) {
    if (call === this.#call) return;
    this.#call = call;
    this.#progress.hidden = true;
    const start = performance.now();
    while (call && call === this.#call) {
      await new Promise((resume) => setTimeout(resume, PROGRESS_MILLISECONDS));
      const step = call === this.#call && (await call.progress());
      if (call !== this.#call) return;
      const seconds = Math.round((performance.now() - start) / 1000);
      this.#step.textContent = `${call.label}, ${seconds} s${step ? `: ${step}` : ""}`;
      this.#progress.hidden = false;
    }
  }
}
