/** @import { Instruction } from "gcnsim/types.js" */
/** @import { Listing } from "gcnsim/listing.js" */
import { ROW_HEIGHT } from "gcnsim/listing.js";
import { isDerived, operation } from "gcnsim/run.js";

/** @typedef {{before: Instruction, after: Instruction, moved: boolean}} Link */

const WIDTH = 72;

/**
 * Pairs the instructions of two versions: as the scheduler says, or else by their text, and what is left (renamed or
 * re-encoded) by operation.
 * Waits and nops are derived anew rather than moved, so they have no partner.
 * @param {Instruction[]} before @param {Instruction[]} after @returns {Link[]}
 */
export function linkVersions(before, after) {
  /** @type {((instruction: Instruction) => string)[]} */
  const keys =
    after[0].origin === undefined
      ? [({ text }) => text.replace(/\s+/g, ""), operation]
      : [({ origin, index }) => String(origin ?? index)];
  /** @type {Map<Instruction, Instruction>} */
  const partners = new Map();
  for (const key of keys) {
    const taken = new Set(partners.values());
    /** @type {Map<string, Instruction[]>} */
    const waiting = new Map();
    for (const instruction of after.filter((it) => !taken.has(it)).reverse()) {
      const alike = waiting.get(key(instruction)) ?? [];
      alike.push(instruction);
      waiting.set(key(instruction), alike);
    }
    for (const instruction of before) {
      if (partners.has(instruction) || isDerived(instruction)) continue;
      const partner = waiting.get(key(instruction))?.pop();
      if (partner) partners.set(instruction, partner);
    }
  }
  const links = [...partners].map(([from, to]) => ({ before: from, after: to, moved: true }));
  links.sort((a, b) => a.before.index - b.before.index);
  markUnmoved(links);
  return links;
}

/** The longest series that keeps its order stood still, and the rest moved. @param {Link[]} links */
function markUnmoved(links) {
  /** @type {number[]} For each length, the link that ends the best series so far. */
  const ends = [];
  const previous = links.map((link, i) => {
    let length = ends.length;
    while (length > 0 && links[ends[length - 1]].after.index > link.after.index) length--;
    ends[length] = i;
    return length > 0 ? ends[length - 1] : -1;
  });
  for (let i = ends.at(-1) ?? -1; i >= 0; i = previous[i]) links[i].moved = false;
}

/** The curves that join moved lines between two listings. */
export class Links {
  /** @param {Listing} before @param {Listing} after */
  constructor(before, after) {
    this.before = before;
    this.after = after;
    this.links = linkVersions(before.run.data.code, after.run.data.code);
    for (const link of this.links.filter((it) => it.moved)) {
      before.moved.add(link.before);
      after.moved.add(link.after);
    }
    this.element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.element.setAttribute("class", "links");
    this.element.setAttribute("aria-label", `${before.moved.size} moved lines`);
  }

  draw() {
    const { scrollTop } = this.before.scroller;
    const curves = this.links.flatMap(({ before, after, moved }) => {
      const selected = before === this.before.selected || after === this.after.selected;
      const [from, to] = [this.before.top(before) + ROW_HEIGHT / 2, this.after.top(after) + ROW_HEIGHT / 2];
      const visible = Math.max(from, to) > scrollTop && Math.min(from, to) < scrollTop + window.innerHeight;
      if (!visible || !(moved || selected)) return [];
      const curve = document.createElementNS("http://www.w3.org/2000/svg", "path");
      curve.setAttribute("d", `M0 ${from}C${WIDTH / 2} ${from} ${WIDTH / 2} ${to} ${WIDTH} ${to}`);
      curve.classList.toggle("selected", selected);
      return curve;
    });
    this.element.replaceChildren(...curves);
  }
}
