/** @import { Instruction } from "gcnsim/types.js" */
/** @import { LegalRange, Outcome } from "gcnsim/api.js" */
/** @import { Listing } from "gcnsim/listing.js" */
/** @import { Session } from "gcnsim/session.js" */
import { Call, Refused } from "gcnsim/api.js";
import { count, el, fill } from "gcnsim/dom.js";
import { ROW_HEIGHT } from "gcnsim/listing.js";
import { isDerived, lineOf } from "gcnsim/run.js";

/** One line on its way, from the press to the drop. */
export class Drag {
  /** @type {Set<number> | undefined} */
  #places;
  /**
   * @type {Map<Instruction, Promise<Outcome | Refused>>} Each place is tried once, for the preview and the drop alike.
   */
  #trials = new Map();
  #previewing = false;
  #ended = false;
  #bands = el("div", "");
  #label = el("span", "");
  #marker = el("div", { class: "drop", hidden: true }, this.#label);

  /** @param {Listing} listing @param {Session} session @param {Instruction} instruction */
  constructor(listing, session, instruction) {
    this.listing = listing;
    this.session = session;
    this.draft = session.draft;
    this.instruction = instruction;
    this.target = instruction;
    listing.element.append(this.#bands, this.#marker);
    listing.choose(listing.run.chooseLine(instruction));
    new Call("range", { ...this.draft, instruction: instruction.index }).answer.then((answer) =>
      answer instanceof Refused ? session.say(answer.message, true) : this.#showRange(answer),
    );
  }

  /** @param {Instruction} target */
  hover(target) {
    if (target === this.target) return;
    this.target = target;
    this.#showTarget();
  }

  /** @param {Instruction} target */
  trial(target) {
    const request = { ...this.draft, instruction: this.instruction.index, to: target.index };
    const trial = this.#trials.get(target) ?? new Call("move", request).answer;
    this.#trials.set(target, trial);
    return trial;
  }

  end() {
    this.#ended = true;
    this.#bands.remove();
    this.#marker.remove();
  }

  /** Whether a wait or nop can be passed is known only from the trial. */
  #showTarget() {
    const { target, instruction } = this;
    if (!this.#places || this.#ended) return;
    this.#marker.hidden = target === instruction;
    this.#marker.style.top = `${this.listing.top(target) + (target.index > instruction.index ? ROW_HEIGHT : 0)}px`;
    const isLegal = this.#places.has(target.index) || isDerived(target);
    this.#setMarker(isLegal, "");
    if (isLegal) this.session.say(`Line ${lineOf(instruction)} may go anywhere that is shaded.`);
    if (target !== instruction) this.#preview(target);
  }

  /** @param {boolean} isLegal @param {string} price */
  #setMarker(isLegal, price) {
    this.#marker.classList.toggle("illegal", !isLegal);
    this.#label.textContent = isLegal ? price : "not here";
  }

  /** @param {Instruction} target */
  async #preview(target) {
    if (this.#previewing) return;
    this.#previewing = true;
    const answer = await this.trial(target);
    this.#previewing = false;
    if (this.#ended || target !== this.target) return this.#showTarget();
    if (answer instanceof Refused) this.session.say(answer.message, true);
    this.#setMarker(!(answer instanceof Refused), answer instanceof Refused ? "" : count(answer.run.cycles, "cycle"));
  }

  /** A write of SCC or VCC may have several stretches. @param {LegalRange} range */
  #showRange({ places }) {
    const { listing } = this;
    this.#places = new Set(places);
    /** @type {Instruction[][]} */
    const stretches = [[]];
    for (const instruction of listing.run.data.code) {
      if (this.#places.has(instruction.index)) stretches[0].push(instruction);
      else if (!isDerived(instruction) && stretches[0].length > 0) stretches.unshift([]);
    }
    const bands = stretches
      .filter((stretch) => stretch.length > 0)
      .map((stretch) => {
        const [top, bottom] = [listing.top(stretch[0]), listing.top(stretch[stretch.length - 1]) + ROW_HEIGHT];
        return el("div", { class: "legal", style: `top: ${top}px; height: ${bottom - top}px` });
      });
    fill(this.#bands, bands);
    this.#showTarget();
  }
}
