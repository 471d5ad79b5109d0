/** @import { Choice, Slot, Span } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
import { number } from "gcnsim/dom.js";
import { FAMILIES, ISSUE_FAMILIES } from "gcnsim/families.js";
import { lastBefore, lineOf, operation } from "gcnsim/run.js";

export const GUTTER = 104;
export const RULER = 20;
// With more spans than this to a pixel, a column shows the share of each family instead of the spans.
const DENSE_SPANS_PER_PIXEL = 0.4;
const CHARACTER_WIDTH = 6.7;

/** @typedef {{begin: number, end: number}} Extent */

/** Draws one frame of a timeline. */
export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {Run} run @param {Extent} extent @param {number} rowHeight */
  constructor(canvas, run, extent, rowHeight) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const ratio = window.devicePixelRatio;
    const size = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.reset();
    this.context.scale(ratio, ratio);
    const style = getComputedStyle(canvas);
    /** @param {string} name */
    this.colour = (name) => style.getPropertyValue(`--${name}`).trim();
    this.colours = FAMILIES.map(({ key }) => this.colour(key));
    this.inks = FAMILIES.map(({ key }) => this.colour(key === "scalar" ? "card" : "on-colour"));
    this.context.font = `11px ${this.colour("mono")}`;
    this.context.textBaseline = "middle";
    this.run = run;
    this.extent = extent;
    this.rowHeight = rowHeight;
    this.width = Math.max(width - GUTTER, 1);
    this.height = height;
    this.scale = this.width / (extent.end - extent.begin);
  }

  /** @param {number} cycle */
  x(cycle) {
    return GUTTER + (cycle - this.extent.begin) * this.scale;
  }

  /** @param {number} row */
  y(row) {
    return RULER + row * this.rowHeight;
  }

  /** @param {number} clock @param {Choice} [choice] @param {Span} [culprit] */
  paint(clock, choice, culprit) {
    const { context } = this;
    this.#labels();
    context.beginPath();
    context.rect(GUTTER, 0, this.width, this.height);
    context.clip();
    this.#ruler();
    this.run.slots.forEach((slot, row) => {
      const first = Math.max(lastBefore(slot.spans, this.extent.begin), 0);
      const spans = slot.spans.slice(first, lastBefore(slot.spans, this.extent.end) + 1);
      if (spans.length > this.width * DENSE_SPANS_PER_PIXEL) this.#shares(spans, row);
      else for (const span of spans) this.#span(span, row);
    });
    if (choice?.span) this.#selection(choice.span, culprit);
    this.#cursor(clock);
  }

  #labels() {
    const { context } = this;
    this.run.slots.forEach((slot, row, slots) => {
      const middle = this.y(row + 0.5);
      if (slot.simd !== slots[row - 1]?.simd) {
        context.fillStyle = this.colour("line");
        context.fillRect(0, this.y(row), GUTTER + this.width, 1);
        context.fillStyle = this.colour("text");
        context.fillText(`SIMD ${slot.simd}`, 0, Math.max(middle, this.y(row) + 7));
      }
      context.fillStyle = this.colour("muted");
      if (this.rowHeight >= 11) context.fillText(slotName(slot), 48, middle, GUTTER - 52);
    });
  }

  #ruler() {
    const { context } = this;
    // Powers of two keep the ticks on the four-clock grid; decimal steps read better from afar.
    const wanted = Math.max((30 + number(this.extent.end).length * CHARACTER_WIDTH) / this.scale, 1);
    const decade = 10 ** Math.floor(Math.log10(wanted));
    const step =
      wanted <= 64 ? 2 ** Math.ceil(Math.log2(wanted)) : decade * ([1, 2, 5].find((it) => it * decade >= wanted) ?? 10);
    for (let cycle = Math.ceil(this.extent.begin / step) * step; cycle < this.extent.end; cycle += step) {
      context.fillStyle = this.colour("line");
      context.fillRect(Math.round(this.x(cycle)), 4, 1, this.height);
      context.fillStyle = this.colour("muted");
      const [label, left] = [number(cycle), this.x(cycle) + 4];
      if (left + label.length * CHARACTER_WIDTH < GUTTER + this.width) context.fillText(label, left, RULER / 2);
    }
  }

  /** @param {Span} span @param {number} row */
  #box(span, row) {
    const inset = this.rowHeight * (span.cause < 0 ? 0.1 : 0.25);
    const [left, right] = [
      Math.max(this.x(span.begin), GUTTER - 4),
      Math.min(this.x(span.end), GUTTER + this.width + 4),
    ];
    return { left, top: this.y(row) + inset, width: right - left, height: this.rowHeight - 2 * inset };
  }

  /** @param {Span} span @param {number} row */
  #span(span, row) {
    const { context } = this;
    const { left, top, width, height } = this.#box(span, row);
    context.fillStyle = this.colours[span.family];
    context.fillRect(left, top, width > 4 ? width - 1 : width, height);
    if (height < 11 || width < 12) return;
    const line = String(lineOf(span.instruction));
    const texts =
      span.cause < 0 ? [`${line} ${operation(span.instruction)}`, line] : [this.run.data.causes[span.cause].name];
    const text = texts.find((it) => it.length * CHARACTER_WIDTH + 3 < width);
    context.fillStyle = this.inks[span.family];
    if (text) context.fillText(text, left + (width - 1 - text.length * CHARACTER_WIDTH) / 2, top + height / 2 + 0.5);
  }

  /**
   * Each column of pixels stacks the families by their share of it.
   * @param {Span[]} spans @param {number} row
   */
  #shares(spans, row) {
    const columns = Math.ceil(this.width);
    const shares = new Float32Array(columns * FAMILIES.length);
    for (const { begin, end, family } of spans) {
      const [left, right] = [Math.max(this.x(begin) - GUTTER, 0), Math.min(this.x(end) - GUTTER, columns)];
      for (let column = Math.floor(left); column < right; column++) {
        shares[column * FAMILIES.length + family] += Math.min(right, column + 1) - Math.max(left, column);
      }
    }
    const height = Math.max(Math.floor(this.rowHeight) - 1, 1);
    const image = new ImageData(columns, height);
    const pixels = new DataView(image.data.buffer);
    const colours = this.colours.map((colour) => parseInt(`${colour.slice(1)}ff`, 16));
    for (let column = 0; column < columns; column++) {
      for (let family = 0, filled = 0, y = 0; family < FAMILIES.length; family++) {
        filled += shares[column * FAMILIES.length + family] * height;
        // Issues round up, so that a wave that is mostly stalled still shows where it runs.
        const top = Math.min(family < ISSUE_FAMILIES ? Math.ceil(filled - 0.05) : Math.round(filled), height);
        for (; y < top; y++) pixels.setUint32(4 * ((height - 1 - y) * columns + column), colours[family]);
      }
    }
    const strip = new OffscreenCanvas(columns, height);
    strip.getContext("2d")?.putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(strip, GUTTER, this.y(row) + 1);
  }

  /** Outlines the span and its culprit, and joins them. @param {Span} span @param {Span} [culprit] */
  #selection(span, culprit) {
    const { context } = this;
    /** @param {Span} it */
    const boxOf = (it) =>
      this.#box(
        it,
        this.run.slots.findIndex((slot) => slot.waves.includes(it.wave)),
      );
    const own = boxOf(span);
    context.strokeStyle = this.colour("text");
    context.lineWidth = 2;
    context.strokeRect(own.left, own.top, Math.max(own.width - 1, 1), own.height);
    if (!culprit) return;
    const other = boxOf(culprit);
    const [from, to] = [own.left + own.width / 2, other.left + other.width / 2];
    const peak = Math.min(own.top, other.top) - 14;
    context.lineWidth = 1.5;
    context.beginPath();
    context.moveTo(from, own.top);
    context.bezierCurveTo(from, peak, to, peak, to, other.top);
    context.lineTo(to - 4, other.top - 5);
    context.moveTo(to + 5, other.top - 4);
    context.lineTo(to, other.top);
    context.stroke();
    context.setLineDash([3, 2]);
    context.strokeRect(other.left, other.top, Math.max(other.width - 1, 1), other.height);
  }

  /** @param {number} clock */
  #cursor(clock) {
    const { context } = this;
    const width = Math.max(this.scale, 2);
    context.fillStyle = this.colour("accent");
    context.fillRect(this.x(clock), RULER - 4, width, 4);
    context.globalAlpha = width > 2 ? 0.25 : 0.9;
    context.fillRect(this.x(clock), RULER, width, this.height);
  }
}

/** @param {Slot} slot */
const slotName = ({ waves }) => (waves.length === 1 ? `wave ${waves[0].number}` : `${waves.length} waves`);
