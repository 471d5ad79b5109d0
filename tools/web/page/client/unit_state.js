// What each part of the compute unit holds at one clock, worked out from the recorded issues.

/** @import { Span, Wave } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
import { range } from "gcnsim/dom.js";
import { SIMDS, TURN, itemAt, lastBefore } from "gcnsim/run.js";

export const STAGES = 4;
export const QUARTERS = 4;
export const QUARTER_LANES = 16;

/** @typedef {{issue: Span, quarter: number, ordinal: number}} Passage `ordinal` counts the wave's issues. */

/**
 * The quarter of a vector instruction that is in a stage, or -1. A slow instruction feeds each quarter for longer.
 * @param {Span} issue @param {number} stage @param {number} cycle
 */
function quarterIn({ instruction, begin, busy }, stage, cycle) {
  if (instruction.unit !== "valu" || cycle < begin + stage) return -1;
  const quarter = Math.floor(((cycle - begin - stage) * QUARTERS) / Math.max(busy, TURN));
  return quarter < QUARTERS ? quarter : -1;
}

/**
 * The wave's issues that may still be under way, oldest first.
 * @param {Wave} wave @param {number} cycle @param {number} scalarWriteCycles
 */
function underWay(wave, cycle, scalarWriteCycles) {
  const last = lastBefore(wave.issues, cycle);
  const recent = Math.max(scalarWriteCycles, STAGES + TURN);
  /** @type {{issue: Span, ordinal: number}[]} */
  const found = [];
  // No wave has more than this many memory instructions in flight, as its counters would overflow.
  for (let ordinal = last, accesses = 0; ordinal >= 0 && accesses < 96; ordinal--) {
    const issue = wave.issues[ordinal];
    if (issue.instruction.counts) accesses++;
    if (cycle < Math.max(issue.done + STAGES, issue.begin + recent)) found.unshift({ issue, ordinal });
  }
  return found;
}

/**
 * vmcnt, lgkmcnt and expcnt: as recorded at the last issue, less what has returned.
 * @param {Span[]} issues @param {Wave} wave @param {number} cycle
 */
function counters(issues, wave, cycle) {
  const recorded = wave.issues[lastBefore(wave.issues, cycle)]?.counters ?? 0;
  return range(3).map((counter) => {
    const pending = issues.reduce(
      (sum, it) => sum + (it.done > cycle ? (it.instruction.counts?.[counter] ?? 0) : 0),
      0,
    );
    return Math.min(pending, (recorded >> (8 * counter)) & 255);
  });
}

/** @param {Run} run @param {number} cycle */
export function unitState(run, cycle) {
  const { scalarWriteCycles } = run.data;
  const started = run.slots.flatMap((slot) => {
    // A wave's last quarters leave the pipeline after its end, when the next may already have its slot.
    const last = lastBefore(slot.waves, cycle);
    return slot.waves.slice(Math.max(last - 1, 0), last + 1).filter((wave) => cycle < wave.end + STAGES);
  });
  const waves = started.map((wave) => {
    const passing = underWay(wave, cycle, scalarWriteCycles);
    const issues = passing.map(({ issue }) => issue);
    return { wave, passing, issues, span: itemAt(wave.spans, cycle), counters: counters(issues, wave, cycle) };
  });
  const issues = waves.flatMap((it) => it.issues).sort((a, b) => a.begin - b.begin);
  /** @param {string} unit */
  const inFlight = (unit) => issues.filter((it) => it.instruction.unit === unit && it.done > cycle);
  /** @param {number} simd @param {number} stage @returns {Passage[]} */
  const passages = (simd, stage) =>
    waves
      .filter(({ wave }) => wave.simd === simd)
      .flatMap(({ passing }) => passing.map((it) => ({ ...it, quarter: quarterIn(it.issue, stage, cycle) })))
      .filter(({ quarter }) => quarter >= 0);
  return {
    turn: cycle % SIMDS,
    issued: issues.filter((it) => it.begin === cycle),
    simds: range(SIMDS).map((simd) => ({
      waves: waves.filter(({ wave }) => wave.simd === simd && cycle < wave.end),
      stages: range(STAGES).map((stage) => passages(simd, stage)),
      matrix: inFlight("matrix").filter(({ wave }) => wave.simd === simd),
    })),
    scalarStages: range(STAGES).map((stage) =>
      issues.find((it) => it.instruction.unit === "salu" && it.begin + stage === cycle),
    ),
    scalarWrites: waves.flatMap(
      (it) =>
        it.issues.findLast(({ instruction, begin }) => instruction.writesScalar && cycle < begin + scalarWriteCycles) ??
        [],
    ),
    lds: inFlight("lds"),
    vectorMemory: inFlight("vmem"),
    scalarMemory: inFlight("smem"),
  };
}
