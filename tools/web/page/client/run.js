/** @import { Choice, Instruction, RunData, Slot, Span, Wave, WaveData } from "gcnsim/types.js" */
import { FAMILIES, causeFamily, issueFamily } from "gcnsim/families.js";

export const SIMDS = 4;
export const TURN = 4;

/**
 * The index of the last item that begins at or before the cycle, or -1.
 * @param {{begin: number}[]} items @param {number} cycle
 */
export function lastBefore(items, cycle) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].begin <= cycle) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @template {{begin: number, end: number}} Item @param {Item[]} items @param {number} cycle @returns {Item=} */
export function itemAt(items, cycle) {
  const item = items[lastBefore(items, cycle)];
  return item && cycle < item.end ? item : undefined;
}

/** The mnemonic, without a suffix for its encoding. @param {Instruction} instruction */
export const operation = ({ text }) => text.split(/\s/, 1)[0].replace(/_e(32|64)$/, "");

/** Waits and nops follow from the order of the rest. @param {Instruction} instruction */
export const isDerived = ({ text }) => /^s_(waitcnt|nop)\b/i.test(text);

/** A code object has no lines, so its instructions go by number. @param {Instruction} instruction */
export const lineOf = ({ line, index }) => line || index + 1;

/** @param {Instruction} instruction */
export const stallCycles = ({ stalls }) => stalls.reduce((sum, [, cycles]) => sum + cycles, 0);

/** @param {Instruction} instruction */
export const worstFirst = ({ stalls }) => [...stalls].sort((a, b) => b[1] - a[1]);

/** A run's data, indexed for the views. */
export class Run {
  /** @param {RunData} data */
  constructor(data) {
    this.data = data;
    this.instructions = new Map(data.code.map((instruction) => [instruction.index, instruction]));
    this.families = data.causes.map((cause) => causeFamily(cause.name));
    this.masks = data.trace.masks.map((mask) => BigInt(`0x${mask}`));
    this.waves = data.trace.waves.map((wave) => this.#unpack(wave)).sort((a, b) => a.begin - b.begin);
    this.slots = packIntoSlots(this.waves);
  }

  /** The class that colours a cause. @param {number} cause */
  colour(cause) {
    return FAMILIES[this.families[cause]].key;
  }

  /** The issue that a stall blames: its own wave's latest, or else another wave's. @param {Span} stall */
  culpritIssue(stall) {
    const contended = /-busy$|^barrier$/.test(this.data.causes[stall.cause].name);
    const isWait = this.colour(stall.cause) === "memory";
    /** @param {Span} issue */
    const blamed = (issue) =>
      issue.instruction.index === stall.culprit && issue.begin < stall.end && (!isWait || issue.done <= stall.end);
    const waves = contended
      ? this.waves.filter((wave) => wave.begin < stall.end && wave.end > stall.begin)
      : [stall.wave];
    const rivals = /^(valu|matrix|scalar|branch)-busy$/.test(this.data.causes[stall.cause].name)
      ? waves.filter((wave) => wave.simd === stall.wave.simd)
      : waves;
    const issues = rivals.flatMap((wave) => wave.issues.findLast(blamed) ?? []);
    return issues.sort((a, b) => a.begin - b.begin).at(-1);
  }

  /**
   * Selects a line: one cause of its stalls, or by default the worst, with its first occurrence in the window.
   * @param {Instruction} instruction @param {number} [wanted] @returns {Choice}
   */
  chooseLine(instruction, wanted) {
    const stall = worstFirst(instruction).find(([cause]) => wanted === undefined || cause === wanted);
    const cause = stall?.[0] ?? -1;
    /** @param {Span} span */
    const matches = (span) => span.instruction === instruction && span.cause === cause;
    const span = this.findSpan((it) => matches(it) && (!stall || it.culprit === stall[2])) ?? this.findSpan(matches);
    return { run: this, instruction, cause, culprit: stall && this.instructions.get(stall[2]), span };
  }

  /** @param {Span} span @returns {Choice} */
  chooseSpan(span) {
    const { instruction, cause } = span;
    return { run: this, instruction, cause, culprit: this.instructions.get(span.culprit), span };
  }

  /** @param {(span: Span) => boolean} test */
  findSpan(test) {
    for (const wave of this.waves) {
      const span = wave.spans.find(test);
      if (span) return span;
    }
    return undefined;
  }

  /** @param {WaveData} data @returns {Wave} */
  #unpack({ issues, stalls, ...facts }) {
    /** @type {Wave} */
    const wave = { ...facts, issues: [], spans: [] };
    /** @param {number} index @param {number} begin @param {number} length @param {number} cause @returns {Span} */
    const add = (index, begin, length, cause) => {
      const instruction = /** @type {Instruction} */ (this.instructions.get(index));
      const family = cause < 0 ? issueFamily(instruction) : this.families[cause];
      const end = begin + length;
      const span = {
        wave,
        instruction,
        begin,
        end,
        family,
        cause,
        culprit: -1,
        busy: 0,
        done: 0,
        mask: 0,
        counters: 0,
        access: -1,
      };
      wave.spans.push(span);
      return span;
    };
    for (let i = 0; i < issues.length; i += 7) {
      const issue = add(issues[i], issues[i + 1], TURN, -1);
      issue.busy = issues[i + 2];
      issue.done = issue.begin + issues[i + 3];
      issue.mask = issues[i + 4];
      issue.counters = issues[i + 5];
      issue.access = issues[i + 6];
      wave.issues.push(issue);
    }
    for (let i = 0; i < stalls.length; i += 5) {
      add(stalls[i], stalls[i + 1], stalls[i + 2], stalls[i + 3]).culprit = stalls[i + 4];
    }
    wave.spans.sort((a, b) => a.begin - b.begin);
    return wave;
  }
}

/** One row of the timeline for each wave slot, however many waves pass through it. @param {Wave[]} waves */
function packIntoSlots(waves) {
  /** @type {Slot[]} */
  const slots = [];
  for (const wave of waves) {
    const free = slots.find((slot) => slot.simd === wave.simd && slot.waves[slot.waves.length - 1].end <= wave.begin);
    if (free) free.waves.push(wave);
    else slots.push({ simd: wave.simd, waves: [wave], spans: [] });
  }
  for (const slot of slots) slot.spans = slot.waves.flatMap((wave) => wave.spans);
  return slots.sort((a, b) => a.simd - b.simd);
}
