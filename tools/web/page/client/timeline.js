/** @import { Choice, Span } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
/** @import { Extent } from "gcnsim/timeline_paint.js" */
import { clamp, count, el, number } from "gcnsim/dom.js";
import { itemAt, lineOf } from "gcnsim/run.js";
import { GUTTER, Painter, RULER } from "gcnsim/timeline_paint.js";

const FEWEST_CYCLES = 16;
const DRAG_PIXELS = 4;

/** The cycles that the timelines show and the clock on them. Versions side by side share one. */
export class Viewport {
  /** @param {Extent} limits @param {() => void} changed */
  constructor(limits, changed) {
    this.limits = { begin: limits.begin, end: Math.max(limits.end, limits.begin + FEWEST_CYCLES) };
    this.changed = changed;
    this.begin = this.limits.begin;
    this.end = this.limits.end;
    this.clock = limits.begin;
  }

  get length() {
    return this.end - this.begin;
  }

  /** @param {number} begin @param {number} length */
  moveTo(begin, length = this.length) {
    const fitted = clamp(length, FEWEST_CYCLES, this.limits.end - this.limits.begin);
    this.begin = clamp(begin, this.limits.begin, this.limits.end - fitted);
    this.end = this.begin + fitted;
    this.changed();
  }

  /** @param {number} factor @param {number} fixed The cycle that stays in place. */
  zoom(factor, fixed = clamp(this.clock, this.begin, this.end)) {
    const length = Math.max(this.length / factor, FEWEST_CYCLES);
    this.moveTo(fixed - ((fixed - this.begin) * length) / this.length, length);
  }

  fit() {
    this.moveTo(0, Infinity);
  }

  /** Sets the clock, and scrolls to it if need be. @param {number} cycle */
  setClock(cycle) {
    this.clock = clamp(Math.floor(cycle), this.limits.begin, this.limits.end - 1);
    const visible = this.clock + 1 > this.begin && this.clock < this.end;
    this.moveTo(visible ? this.begin : this.clock - this.length / 4);
  }
}

/** What the window leaves out, if anything. @param {Run} run @param {string} advice */
function windowNote({ data: { trace, instructions, cycles, units } }, advice) {
  if (trace.instructions === instructions) return "";
  const unit = units > 1 ? `compute unit ${trace.unit} of ${units}, ` : "";
  const share = `${number(trace.instructions)} of ${count(instructions, "instruction")}`;
  return (
    `A window: ${unit}cycles ${number(trace.begin)} to ${number(trace.end)} of ${number(cycles)}, ${share}. ` +
    `The listing counts the whole run. ${advice}`
  );
}

/** Waves against cycles. */
export class Timeline {
  /** @type {Choice | undefined} */
  #choice;
  /** @type {Span | undefined} */
  #culprit;
  /** @type {{x: number, begin: number, panning: boolean} | undefined} */
  #press;

  /**
   * @param {Run} run @param {Viewport} viewport @param {(choice: Choice) => void} choose
   * @param {{caption?: string, advice: string}} words
   */
  constructor(run, viewport, choose, { caption, advice }) {
    this.run = run;
    this.viewport = viewport;
    this.choose = choose;
    const wanted = RULER + run.slots.length * clamp(Math.floor(200 / run.slots.length), 6, 34) + 2;
    this.canvas = el("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": `Timeline of ${run.data.title}. Arrow keys select; plus and minus zoom.`,
      wheel: (event) => this.#onWheel(event),
      pointerdown: (event) => this.#onPress(event),
      pointermove: (event) => this.#onMove(event),
      pointerup: (event) => this.#onRelease(event),
      keydown: (event) => this.#onKey(event),
    });
    const note = windowNote(run, advice);
    this.element = el(
      "div",
      "timeline",
      caption && el("h3", "", caption),
      el("div", { class: "waves-box", style: `height: ${wanted}px` }, this.canvas),
      note && el("p", { class: "window muted", title: note }, note),
    );
  }

  /** @param {Choice} [choice] */
  show(choice) {
    this.#choice = choice?.run === this.run ? choice : undefined;
    const span = this.#choice?.span;
    this.#culprit = span && span.cause >= 0 ? this.run.culpritIssue(span) : undefined;
  }

  draw() {
    new Painter(this.canvas, this.run, this.viewport, this.rowHeight).paint(
      this.viewport.clock,
      this.#choice,
      this.#culprit,
    );
  }

  /** The rows share whatever height the pane leaves. */
  get rowHeight() {
    return clamp((this.canvas.clientHeight - RULER - 2) / this.run.slots.length, 1, 64);
  }

  get #cyclesPerPixel() {
    return this.viewport.length / (this.canvas.clientWidth - GUTTER);
  }

  /** @param {MouseEvent} event */
  #cycleAt(event) {
    return this.viewport.begin + Math.max(event.offsetX - GUTTER, 0) * this.#cyclesPerPixel;
  }

  /** @param {MouseEvent} event */
  #spanAt(event) {
    const slot = this.run.slots[Math.floor((event.offsetY - RULER) / this.rowHeight)];
    return slot && event.offsetX >= GUTTER ? itemAt(slot.spans, this.#cycleAt(event)) : undefined;
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    if (Math.abs(sideways) >= Math.abs(event.deltaY))
      this.viewport.moveTo(this.viewport.begin + sideways * this.#cyclesPerPixel);
    else this.viewport.zoom(2 ** (-event.deltaY / 240), this.#cycleAt(event));
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.#press = { x: event.clientX, begin: this.viewport.begin, panning: false };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press && event.buttons) {
      press.panning ||= Math.abs(event.clientX - press.x) > DRAG_PIXELS;
      if (press.panning) this.viewport.moveTo(press.begin - (event.clientX - press.x) * this.#cyclesPerPixel);
      return;
    }
    const span = this.#spanAt(event);
    const stall =
      span && span.cause >= 0
        ? `\n${this.run.data.causes[span.cause].name}, ${count(span.end - span.begin, "cycle")}`
        : "";
    this.canvas.title = span
      ? `wave ${span.wave.number}, line ${lineOf(span.instruction)}: ${span.instruction.text}${stall}`
      : "";
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    if (this.#press && !this.#press.panning) {
      const span = this.#spanAt(event);
      const cycle = this.#cycleAt(event);
      if (span) this.choose(this.run.chooseSpan(span));
      this.viewport.setClock(cycle);
    }
    this.#press = undefined;
  }

  /** Left and right go along a row, up and down across rows. @param {KeyboardEvent} event */
  #onKey(event) {
    const along = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
    const across = ["ArrowUp", "", "ArrowDown"].indexOf(event.key) - 1;
    if ((along < -1 && across < -1) || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { slots } = this.run;
    const current = this.#choice?.span;
    const row = slots.findIndex((slot) => current && slot.waves.includes(current.wave));
    const { spans } = slots[clamp(across < -1 ? row : row + across, 0, slots.length - 1)];
    const next =
      current && along >= -1 ? spans[spans.indexOf(current) + along] : (itemAt(spans, this.viewport.clock) ?? spans[0]);
    if (next) this.choose(this.run.chooseSpan(next));
  }
}
