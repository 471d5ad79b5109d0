/** @import { Viewport } from "gcnsim/timeline.js" */
import { button, el, isTyping } from "gcnsim/dom.js";

const SPEEDS = [1, 2, 4, 16, 64];

/** The controls that step and play the clock, and zoom the timeline. */
export class Transport {
  #timer = 0;

  /** @param {() => Viewport} viewport @param {() => void} stepped */
  constructor(viewport, stepped) {
    this.viewport = viewport;
    this.stepped = stepped;
    this.playButton = button("Play", "Play or pause (space)", () => this.togglePlay());
    this.playButton.className = "play";
    this.clock = el("input", {
      type: "number",
      class: "clock",
      change: () => this.#goTo(this.clock.valueAsNumber || 0),
    });
    this.speed = el(
      "select",
      { "aria-label": "Clocks a second", change: () => this.#timer && this.#start() },
      SPEEDS.map((speed) => el("option", { value: speed, selected: speed === 2 }, `${speed}/s`)),
    );
    /** @type {Record<string, () => void>} */
    this.keys = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      ",": () => this.step(-1),
      ".": () => this.step(1),
      " ": () => this.togglePlay(),
      "+": () => viewport().zoom(2),
      "=": () => viewport().zoom(2),
      "-": () => viewport().zoom(0.5),
      0: () => viewport().fit(),
    };
    this.element = el(
      "div",
      "controls",
      button("◀", "One clock back (,)", this.keys[","]),
      this.playButton,
      button("▶", "One clock on (.)", this.keys["."]),
      el("label", "", "cycle ", this.clock),
      this.speed,
      el("span", "gap"),
      button("−", "Zoom out (-)", this.keys["-"]),
      button("+", "Zoom in (+)", this.keys["+"]),
      button("Fit", "Show the whole window (0)", this.keys[0]),
    );
    for (const control of this.element.querySelectorAll("button")) control.ariaLabel = control.title;
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  draw() {
    if (document.activeElement !== this.clock) this.clock.value = String(this.viewport().clock);
  }

  /** @param {number} clocks */
  step(clocks) {
    this.#goTo(this.viewport().clock + clocks);
  }

  togglePlay() {
    if (this.#timer) return this.stop();
    if (this.#atEnd) this.#goTo(0);
    this.#start();
  }

  get #atEnd() {
    return this.viewport().clock + 1 >= this.viewport().limits.end;
  }

  /** @param {number} cycle */
  #goTo(cycle) {
    this.viewport().setClock(cycle);
    this.stepped();
  }

  #start() {
    this.stop();
    this.#timer = window.setInterval(() => (this.#atEnd ? this.stop() : this.step(1)), 1000 / Number(this.speed.value));
    this.playButton.textContent = "Pause";
  }

  stop() {
    window.clearInterval(this.#timer);
    this.#timer = 0;
    this.playButton.textContent = "Play";
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = this.keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || (event.key === " " && /** @type {Element} */ (event.target).matches("button, summary")))
      return;
    event.preventDefault();
    action();
  }
}
