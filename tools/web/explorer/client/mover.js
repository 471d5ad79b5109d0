/** @import { Instruction } from "gcnsim/types.js" */
/** @import { Draft, Outcome } from "gcnsim/api.js" */
/** @import { Listing } from "gcnsim/listing.js" */
/** @import { Session } from "gcnsim/session.js" */
/** @import { Workbench } from "gcnsim/workbench.js" */
import { Call, Refused } from "gcnsim/api.js";
import { clamp, isTyping } from "gcnsim/dom.js";
import { Drag } from "gcnsim/drag.js";
import { ROW_HEIGHT } from "gcnsim/listing.js";
import { isDerived, lineOf } from "gcnsim/run.js";

const DRAG_THRESHOLD = 5;
const MOST_SCROLL_PIXELS = 40; // a frame

/** Lets the lines of the user's version be moved, with the mouse or with Alt and the arrow keys. */
export class Mover {
  /** @type {{start: number, y: number, listing: Listing, instruction: Instruction, drag?: Drag} | undefined} */
  #press;
  #dragged = false;
  /** Presses of a key wait their turn behind it, so that none is lost. */
  #steps = Promise.resolve();

  /** @param {Workbench} workbench @param {() => Session} session */
  constructor(workbench, session) {
    this.workbench = workbench;
    this.session = session;
    window.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Listing} listing */
  attach(listing) {
    this.#cancel();
    const { element } = listing;
    element.classList.add("movable");
    element.addEventListener("pointerdown", ({ button, clientY }) => {
      if (button === 0 && this.session().isCurrent)
        this.#press = { start: clientY, y: clientY, listing, instruction: listing.instructionAt(clientY) };
    });
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    element.addEventListener("pointerup", () => this.#drop());
    element.addEventListener("pointercancel", () => this.#cancel());
    // The click that ends a drag must not select the line under it.
    element.addEventListener("click", (event) => this.#dragged && event.stopImmediatePropagation(), { capture: true });
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (!press || !event.buttons || (!press.drag && Math.abs(event.clientY - press.start) < DRAG_THRESHOLD)) return;
    press.y = event.clientY;
    press.listing.element.setPointerCapture(event.pointerId);
    if (!press.drag) {
      press.drag = new Drag(press.listing, this.session(), press.instruction);
      requestAnimationFrame(() => this.#scroll());
    }
    this.#hover();
  }

  /** Only lines in view are targets. */
  #hover() {
    if (!this.#press) return;
    const { listing, y, drag } = this.#press;
    const { top, bottom } = listing.scroller.getBoundingClientRect();
    drag?.hover(listing.instructionAt(clamp(y, top + 1, bottom - 1)));
  }

  /** Goes on for as long as the pointer rests near or past an edge. */
  #scroll() {
    if (!this.#press?.drag) return;
    const { listing, y } = this.#press;
    const { top, bottom } = listing.scroller.getBoundingClientRect();
    const beyond = y - clamp(y, top + ROW_HEIGHT / 3, bottom - ROW_HEIGHT / 3);
    listing.scroller.scrollTop += clamp(beyond / 2, -MOST_SCROLL_PIXELS, MOST_SCROLL_PIXELS);
    this.#hover();
    requestAnimationFrame(() => this.#scroll());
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
      this.#commit(drag.session, drag.draft, drag.instruction, drag.target, drag.trial(drag.target));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") this.#cancel();
    if (!event.altKey || isTyping(event) || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    const session = this.session();
    this.#steps = this.#steps.then(() => this.#step(session, event.key === "ArrowUp"));
  }

  /** @param {Session} session @param {boolean} isUp */
  async #step(session, isUp) {
    const { choice, runs } = this.workbench;
    if (session !== this.session()) return;
    if (!session.isCurrent) return session.say("Nothing moved: the listing is not yet that of your text.", true);
    if (!choice || choice.run !== runs.at(-1)) return session.say("Select a line of your version to move it.", true);
    const { instruction, run } = choice;
    // A wait or a nop would only be derived again, so the step goes past them.
    const others = run.data.code.filter((it) => !isDerived(it));
    const target = isUp
      ? others.findLast((it) => it.index < instruction.index)
      : others.find((it) => it.index > instruction.index);
    if (!target) return session.say(`Line ${lineOf(instruction)} is the ${isUp ? "first" : "last"} already.`, true);
    const { draft } = session;
    const trial = new Call("move", { ...draft, instruction: instruction.index, to: target.index }).answer;
    await this.#commit(session, draft, instruction, target, trial);
  }

  /**
   * @param {Session} session @param {Draft} draft @param {Instruction} instruction @param {Instruction} target
   * @param {Promise<Outcome | Refused>} trial
   */
  async #commit(session, draft, instruction, target, trial) {
    const answer = await trial;
    if (answer instanceof Refused) return session.say(answer.message, true);
    if (!(await session.accept(draft, answer))) return;
    const run = session === this.session() ? this.workbench.runs.at(-1) : undefined;
    const moved = run?.data.code.find(({ line }) => line === answer.line);
    if (run && moved) this.workbench.choose(run.chooseLine(moved));
    const side = target.index < instruction.index ? "above" : "below";
    session.say(`Moved line ${lineOf(instruction)} ${side} line ${lineOf(target)}.`);
  }
}
