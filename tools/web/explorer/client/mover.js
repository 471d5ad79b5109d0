/** @import { Instruction } from "gcnsim/types.js" */
/** @import { Draft, LegalRange, Outcome } from "gcnsim/api.js" */
/** @import { Listing } from "gcnsim/listing.js" */
/** @import { Session } from "gcnsim/session.js" */
import { ask } from "gcnsim/api.js";
import { clamp, count, el } from "gcnsim/dom.js";
import { linkVersions } from "gcnsim/links.js";
import { ROW_HEIGHT } from "gcnsim/listing.js";
import { isDerived, lineOf } from "gcnsim/run.js";

const DRAG_THRESHOLD = 5;

/**
 * @typedef {object} Host
 * @property {(text: string, isProblem?: boolean) => void} say
 * @property {(index: number) => void} select
 */

/** One line on its way, from the press to the drop. */
class Drag {
  /** @type {LegalRange | undefined} */
  range;
  /** @type {Map<Instruction, Promise<Outcome>>} Each place is simulated once, for the preview and the drop alike. */
  #trials = new Map();
  #previewing = false;
  #band = el("div", { class: "legal", hidden: true });
  #label = el("span", "");
  #marker = el("div", { class: "drop", hidden: true }, this.#label);

  /** @param {Listing} listing @param {Draft} draft @param {Instruction} instruction @param {Host} host */
  constructor(listing, draft, instruction, host) {
    this.listing = listing;
    this.draft = draft;
    this.instruction = instruction;
    this.target = instruction;
    this.host = host;
    this.ended = false;
    listing.element.append(this.#band, this.#marker);
    listing.choose(listing.run.chooseLine(instruction));
    ask("range", draft, { instruction: instruction.index }).then(
      (range) => this.#showRange(range),
      (refused) => host.say(refused.message, true),
    );
  }

  /** @param {Instruction} target */
  hover(target) {
    this.target = target;
    const { range, instruction } = this;
    if (!range || this.ended) return;
    const obstacle = target.index < range.first ? range.above : target.index > range.last ? range.below : "";
    this.#marker.hidden = target === instruction;
    this.#marker.classList.toggle("illegal", obstacle !== "");
    this.#marker.style.top = `${this.listing.top(target) + (target.index > instruction.index ? ROW_HEIGHT : 0)}px`;
    this.#label.textContent = obstacle && "not here";
    this.host.say(obstacle || `Line ${lineOf(instruction)} may go anywhere in the marked range.`, obstacle !== "");
    // A write of SCC or VCC may have legal places beyond its range, so those are tried too.
    if (target !== instruction) this.#preview(target);
  }

  /** @param {Instruction} target */
  trial(target) {
    const trial =
      this.#trials.get(target) ?? ask("move", this.draft, { instruction: this.instruction.index, to: target.index });
    this.#trials.set(target, trial);
    return trial;
  }

  end() {
    this.ended = true;
    this.#band.remove();
    this.#marker.remove();
  }

  /** @param {Instruction} target */
  async #preview(target) {
    if (this.#previewing) return;
    this.#previewing = true;
    const outcome = await this.trial(target).catch(() => undefined);
    this.#previewing = false;
    if (target !== this.target) return this.hover(this.target);
    if (!outcome) return;
    this.#marker.classList.remove("illegal");
    this.#label.textContent = count(outcome.run.cycles, "cycle");
  }

  /** @param {LegalRange} range */
  #showRange(range) {
    const { listing } = this;
    const [top, bottom] = [range.first, range.last].map((index) =>
      listing.top(listing.run.instructions.get(index) ?? this.instruction),
    );
    this.range = range;
    this.#band.hidden = false;
    this.#band.style.top = `${top}px`;
    this.#band.style.height = `${bottom + ROW_HEIGHT - top}px`;
    this.hover(this.target);
  }
}

/** Lets the lines of a listing be moved, with the mouse or with Alt and the arrow keys. */
export class Mover {
  /** @type {{y: number, instruction: Instruction, drag?: Drag} | undefined} */
  #press;
  #dragged = false;

  /** @param {Listing} listing @param {Session} session @param {Host} host */
  constructor(listing, session, host) {
    this.listing = listing;
    this.session = session;
    this.host = host;
    const { element } = listing;
    element.classList.add("movable");
    element.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && session.isCurrent)
        this.#press = { y: event.clientY, instruction: listing.instructionAt(event.clientY) };
    });
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    element.addEventListener("pointerup", () => this.#drop());
    element.addEventListener("pointercancel", () => this.#cancel());
    element.addEventListener("keydown", (event) => this.#onKey(event));
    // The click that ends a drag must not select the line under it.
    element.addEventListener("click", (event) => this.#dragged && event.stopImmediatePropagation(), { capture: true });
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (!press || !event.buttons || (!press.drag && Math.abs(event.clientY - press.y) < DRAG_THRESHOLD)) return;
    const { element, scroller } = this.listing;
    element.setPointerCapture(event.pointerId);
    press.drag ??= new Drag(this.listing, this.session.draft, press.instruction, this.host);
    const { top, bottom } = scroller.getBoundingClientRect();
    scroller.scrollTop += event.clientY - clamp(event.clientY, top, bottom);
    press.drag.hover(this.listing.instructionAt(event.clientY));
  }

  #cancel() {
    this.#dragged = !!this.#press?.drag;
    this.#press?.drag?.end();
    this.#press = undefined;
  }

  #drop() {
    const drag = this.#press?.drag;
    this.#cancel();
    if (drag && drag.target !== drag.instruction)
      this.#commit(drag.draft, drag.instruction, drag.target, drag.trial(drag.target));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") this.#cancel();
    const { selected, run } = this.listing;
    const { draft, isCurrent } = this.session;
    if (!event.altKey || !selected || !isCurrent || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    // A wait or a nop would only be derived again, so the step goes past them.
    const others = run.data.code.filter((it) => !isDerived(it));
    const target =
      event.key === "ArrowUp"
        ? others.findLast((it) => it.index < selected.index)
        : others.find((it) => it.index > selected.index);
    if (target)
      this.#commit(draft, selected, target, ask("move", draft, { instruction: selected.index, to: target.index }));
  }

  /**
   * @param {Draft} draft @param {Instruction} instruction @param {Instruction} target @param {Promise<Outcome>} trial
   */
  async #commit(draft, instruction, target, trial) {
    try {
      const outcome = await trial;
      this.session.accept(draft, outcome);
      const link = linkVersions(this.listing.run.data.code, outcome.run.code).find(
        ({ before }) => before === instruction,
      );
      if (link) this.host.select(link.after.index);
      const side = target.index < instruction.index ? "above" : "below";
      this.host.say(`Moved line ${lineOf(instruction)} ${side} line ${lineOf(target)}.`);
    } catch (refused) {
      this.host.say(/** @type {Error} */ (refused).message, true);
    }
  }
}
