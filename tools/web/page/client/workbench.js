/** @import { Choice, Instruction } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
/** @import { Rival } from "gcnsim/summary.js" */
import { button, el, fill, isOn, toggle } from "gcnsim/dom.js";
import { FAMILIES } from "gcnsim/families.js";
import { drawHotSpots } from "gcnsim/hot_spots.js";
import { inspect } from "gcnsim/inspector.js";
import { hideHoverCard, showCardsOnHover } from "gcnsim/instruction_card.js";
import { accessOf, drawLanes } from "gcnsim/lanes.js";
import { Links } from "gcnsim/links.js";
import { Listing, listingHeading } from "gcnsim/listing.js";
import { pane, restorePanes, splitter } from "gcnsim/panes.js";
import { drawRoofline } from "gcnsim/roofline.js";
import { itemAt } from "gcnsim/run.js";
import { SourcePane } from "gcnsim/source_pane.js";
import { summary } from "gcnsim/summary.js";
import { Timeline, Viewport } from "gcnsim/timeline.js";
import { Transport } from "gcnsim/transport.js";
import { drawUnit } from "gcnsim/unit_picture.js";

const TABS = {
  unit: ["Compute unit", "The pipelines at the timeline's clock"],
  lanes: ["Memory lanes", "Where the selected instruction's lanes go"],
  spots: ["Loops and source", "Cycles by loop and by source line"],
  roofline: ["Roofline", "Arithmetic and bytes against the GPU's peaks"],
};

/** All the views of one run or two, and the selection and clock that they share. */
export class Workbench {
  /** @type {Run[]} */
  runs = [];
  /** @type {Listing[]} */
  listings = [];
  /** @type {Choice | undefined} */
  choice;
  /** @type {Timeline[]} */
  #timelines = [];
  /** @type {Links | undefined} */
  #links;
  #viewport = new Viewport({ begin: 0, end: 0 }, () => this.redraw());
  #transport = new Transport(
    () => this.#viewport,
    () => this.#stepped(),
  );
  #drawPending = false;
  /** @type {keyof typeof TABS} */
  #tab = "unit";
  /** @type {unknown[]} What the picture below the timeline was last drawn from. */
  #pictured = [];

  #summaries = el("div", "summaries");
  #headings = el("div", "versions headings");
  #scroller = el("div", { class: "versions scroller", tabindex: -1, scroll: () => this.#drawCode() });
  #inspector = el("div", { class: "inspector", "aria-live": "polite" });
  #timelineBox = el("div", "timelines");
  #source = new SourcePane((choice, related) => this.choose(choice, related));
  sourceToggle = toggle("Source", "Show the source beside the assembly", () => this.arrange());
  #side = el("div", "side");
  #picture = el("div", { class: "picture", tabindex: 0, role: "group", "aria-label": "Picture" });
  #tabs = Object.entries(TABS).map(([tab, [label, title]]) =>
    button(label, title, () => this.#showTab(/** @type {keyof typeof TABS} */ (tab))),
  );
  #pictureTitle = el("span", "muted picture-title");

  /** @param {string} advice On how to see another part of a long run. @param {HTMLElement} [editor] A further pane. */
  constructor(advice, editor) {
    this.advice = advice;
    this.sourceToggle.ariaPressed = "true";
    fill(this.#side, editor && [editor, splitter()], this.#source.element);
    const legend = el(
      "div",
      "legend",
      FAMILIES.map(({ key, label }) => el("span", `key ${key}`, label)),
    );
    const left = el(
      "div",
      "left",
      pane("Listing", "code", this.#headings, this.#scroller),
      splitter(),
      pane("Selection", "selection", this.#inspector),
    );
    const right = el(
      "div",
      "right",
      pane(
        "Timeline",
        "above",
        el("header", "", el("h2", "", "Timeline"), this.#transport.element),
        this.#timelineBox,
        legend,
      ),
      splitter(),
      pane("Pictures", "below", el("header", "tabs", this.#tabs, this.#pictureTitle), this.#picture),
    );
    const work = el("div", "work", this.#summaries, el("div", "texts", this.#side, splitter(), left));
    this.element = el("main", "", work, splitter(), right);
    this.arrange();
    new ResizeObserver(() => this.redraw()).observe(this.#timelineBox);
    new ResizeObserver(() => this.#drawCode()).observe(this.#scroller);
    window.addEventListener("themechange", () => this.redraw());
  }

  /**
   * Shows a run, or two side by side. The scroll position stays, and so do the zoom and the clock where they can.
   * @param {Run[]} runs
   */
  show(runs) {
    /** @param {Choice} choice */
    const choose = (choice) => this.choose(choice);
    const paired = runs.length > 1;
    if (paired && this.runs.length < 2) this.sourceToggle.ariaPressed = "false";
    this.runs = runs;
    this.element.classList.toggle("paired", paired);
    this.compareWith(undefined);
    this.#showCode(choose);
    this.#fitViewport();
    this.#timelines = runs.map(
      (run) =>
        new Timeline(run, this.#viewport, choose, { caption: paired ? run.data.title : "", advice: this.advice }),
    );
    fill(
      this.#timelineBox,
      this.#timelines.map(({ element }) => element),
    );
    this.arrange();
    this.#select(undefined);
  }

  /** Says how the last run differs from another version. @param {Rival | undefined} rival */
  compareWith(rival) {
    fill(
      this.#summaries,
      this.runs.map((run) => summary(run, (it) => this.choose(it), run === this.runs.at(-1) ? rival : undefined)),
    );
  }

  /** Forgets the runs and all that was done with them. */
  reset() {
    this.runs = [];
    this.listings = [];
    this.#timelines = [];
    this.#pictured = [];
    this.choice = this.#links = undefined;
    this.#tab = "unit";
    this.#transport.stop();
    this.#viewport = new Viewport({ begin: 0, end: 0 }, this.#viewport.changed);
    for (const box of [this.#summaries, this.#scroller, this.#inspector, this.#timelineBox, this.#picture]) fill(box);
    restorePanes();
    hideHoverCard();
  }

  /** Opens the side column if a pane of it is open. */
  arrange() {
    this.sourceToggle.hidden = !this.runs.some((run) => run.data.sourceFiles.length > 0);
    this.#source.element.hidden = this.sourceToggle.hidden || !isOn(this.sourceToggle);
    this.#side.hidden = !this.#side.querySelector(".pane:not([hidden])");
  }

  /**
   * Selects something, and brings it into view everywhere.
   * @param {Choice} choice @param {Instruction[]} [related] Those of the source line that it was chosen by.
   */
  choose(choice, related) {
    this.#select(choice, related);
    this.listings.find(({ run }) => run === choice.run)?.reveal(choice.instruction);
    if (choice.span) this.#viewport.setClock(choice.span.begin);
    this.#followSelection(choice.instruction.unit !== "smem" && !!accessOf(choice));
  }

  redraw() {
    if (this.#drawPending) return;
    this.#drawPending = true;
    requestAnimationFrame(() => {
      this.#drawPending = false;
      if (this.runs.length === 0) return;
      for (const timeline of this.#timelines) timeline.draw();
      this.#transport.draw();
      this.#drawPicture();
    });
  }

  /** @param {(choice: Choice) => void} choose */
  #showCode(choose) {
    const focused = this.#scroller.contains(document.activeElement);
    this.listings = this.runs.map((run) => new Listing(run, this.#scroller, choose));
    this.listings.forEach(showCardsOnHover);
    const [first, second] = this.listings;
    this.#links = second && new Links(first, second);
    const headings = this.runs.map((run) => el("div", "", second && el("h3", "", run.data.title), listingHeading()));
    fill(this.#headings, headings[0], second && el("span", ""), headings[1]);
    fill(this.#scroller, first.element, this.#links?.element, second?.element);
    if (focused) (second ?? first).element.focus({ preventScroll: true });
  }

  #fitViewport() {
    const old = this.#viewport;
    const traces = this.runs.map((run) => run.data.trace);
    const limits = { begin: traces[0].begin, end: Math.max(...traces.map(({ end }) => end)) };
    this.#viewport = new Viewport(limits, old.changed);
    this.#viewport.setClock(old.clock);
    if (old.length < old.limits.end - old.limits.begin) this.#viewport.moveTo(old.begin, old.length);
  }

  /** @param {Choice | undefined} choice @param {Instruction[]} [related] */
  #select(choice, related) {
    this.choice = choice;
    this.#source.showRun(this.#followed.run);
    const ofLine = related ?? this.#source.mark(choice?.instruction);
    for (const listing of this.listings) listing.relate(ofLine);
    for (const view of [...this.listings, ...this.#timelines]) view.show(choice);
    const focused = this.#inspector.contains(document.activeElement);
    fill(
      this.#inspector,
      inspect(choice, (it) => this.choose(it)),
    );
    if (focused) this.listings.find(({ run }) => run === choice?.run)?.element.focus({ preventScroll: true });
    if (!choice) this.#followSelection(false);
    this.#drawCode();
    this.redraw();
  }

  /** The listing of the selected version, or else of the last. */
  get #followed() {
    return this.listings.find(({ run }) => run === this.choice?.run) ?? this.listings[this.listings.length - 1];
  }

  /** Where the selected wave, or else the oldest, is at the clock. */
  get #currentInstruction() {
    const { clock } = this.#viewport;
    const alive = [this.choice?.span?.wave, ...this.#followed.run.waves].find(
      (it) => it && it.begin <= clock && clock < it.end,
    );
    return alive && itemAt(alive.spans, clock)?.instruction;
  }

  #stepped() {
    const instruction = this.#currentInstruction;
    if (instruction) this.#followed.reveal(instruction);
    this.#showTab("unit");
  }

  /** The tables and the roofline stay until another tab is asked for. @param {boolean} lanes */
  #followSelection(lanes) {
    if (this.#tab === "unit" || this.#tab === "lanes") this.#showTab(lanes ? "lanes" : "unit");
  }

  /** @param {keyof typeof TABS} tab */
  #showTab(tab) {
    this.#tab = tab;
    this.redraw();
  }

  #drawCode() {
    for (const listing of this.listings) listing.draw();
    this.#links?.draw();
  }

  #drawPicture() {
    const followed = this.#followed;
    const { clock } = this.#viewport;
    const state = [followed, clock, this.choice, this.#tab];
    if (state.every((part, i) => part === this.#pictured[i])) return;
    this.#pictured = state;
    for (const listing of this.listings) listing.follow(listing === followed ? this.#currentInstruction : undefined);
    this.#tabs.forEach((tab, i) => (tab.ariaPressed = String(Object.keys(TABS)[i] === this.#tab)));
    this.#pictureTitle.textContent = this.runs.length > 1 ? followed.run.data.title : "";
    const pictures = {
      unit: () => drawUnit(followed.run, clock),
      lanes: () => drawLanes(this.choice),
      spots: () => drawHotSpots(followed.run, (choice) => this.choose(choice)),
      roofline: () => drawRoofline(followed.run.data.rates),
    };
    fill(this.#picture, pictures[this.#tab]());
  }
}
