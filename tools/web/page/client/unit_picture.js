/** @import { Span } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
/** @import { Passage } from "gcnsim/unit_state.js" */
import { el, range } from "gcnsim/dom.js";
import { FAMILIES } from "gcnsim/families.js";
import { lineOf, operation } from "gcnsim/run.js";
import { QUARTER_LANES, unitState } from "gcnsim/unit_state.js";

/** @typedef {ReturnType<typeof unitState>} State */

const COUNTERS = ["vm", "lgkm", "exp"];
const MOST_IN_FLIGHT = 4;

/** @param {Span} span */
const shortName = ({ wave, instruction }) => `w${wave.number} ${operation(instruction)}`;

/** @param {Span} span */
const fullName = ({ wave, instruction }) => `wave ${wave.number}, line ${lineOf(instruction)}: ${instruction.text}`;

/**
 * One stage of a vector ALU: sixteen lanes, hollow where EXEC is 0.
 * @param {Run} run @param {Passage[]} passages @param {number} stage
 */
function vectorStage(run, passages, stage) {
  const heading = el("span", "stage-number", String(stage + 1));
  if (passages.length === 0)
    return el(
      "div",
      "stage",
      heading,
      el(
        "div",
        "lanes",
        range(QUARTER_LANES).map(() => el("i", "")),
      ),
    );
  const [{ issue, quarter, ordinal }] = passages;
  const first = quarter * QUARTER_LANES;
  const lanes = range(QUARTER_LANES).map((lane) =>
    el("i", (run.masks[issue.mask] >> BigInt(first + lane)) & 1n ? "on" : "off"),
  );
  return el(
    "div",
    {
      class: `stage full ${(ordinal + (issue.wave.number >> 2)) % 2 ? "odd" : "even"}`,
      title: passages.map((it) => fullName(it.issue)).join("\n"),
    },
    heading,
    el("span", "what", shortName(issue), passages.length > 1 && ` and w${passages[1].issue.wave.number}`),
    el("span", "quarter", `${first}–${first + QUARTER_LANES - 1}`),
    el("div", "lanes", lanes),
  );
}

/** @param {Run} run @param {State["simds"][0]["waves"][0]} state */
function waveRow(run, { wave, span, counters }) {
  const pending = counters.flatMap((value, i) => (value ? `${COUNTERS[i]} ${value}` : [])).join(" ");
  const doing = span && (span.cause < 0 ? operation(span.instruction) : run.data.causes[span.cause].name);
  return el(
    "div",
    { class: `wave key ${span ? FAMILIES[span.family].key : "idle"}`, title: span && fullName(span) },
    el("b", "", `w${wave.number}`),
    el("span", "what", doing),
    pending && el("span", { class: "counters", title: "Wait counters" }, pending),
  );
}

/**
 * Instructions on their way, each with a bar for how far it has come.
 * @param {Span[]} issues @param {number} cycle @param {(issue: Span) => number} endOf
 */
function progress(issues, cycle, endOf = (issue) => issue.done) {
  const rows = issues.slice(0, MOST_IN_FLIGHT).map((issue) =>
    el(
      "div",
      {
        class: "flight",
        title: fullName(issue),
        style: `--done: ${(100 * (cycle - issue.begin + 1)) / (endOf(issue) - issue.begin)}%`,
      },
      el("span", "what", shortName(issue)),
      el("span", "", `${endOf(issue) - cycle} left`),
    ),
  );
  return [...rows, issues.length > MOST_IN_FLIGHT && el("div", "muted", `and ${issues.length - MOST_IN_FLIGHT} more`)];
}

/** @param {string} name @param {string} colour @param {string} title @param {(HTMLElement | false)[]} content */
const part = (name, colour, title, content) =>
  el("div", { class: `part ${colour}`, role: "group", "aria-label": name }, el("h3", { title }, name), content);

/** @param {State} state */
function decoder({ turn, issued, simds }) {
  const what = issued.length
    ? issued.map(shortName).join(", ")
    : simds[turn].waves.length
      ? "no wave is ready"
      : "no wave here";
  return el(
    "div",
    { class: "decoder", style: `--turn: ${turn}` },
    el("span", "what", el("b", "", "Decoder"), ` visits SIMD ${turn}: ${what}`),
  );
}

/** The compute unit at one clock. @param {Run} run @param {number} cycle */
export function drawUnit(run, cycle) {
  const state = unitState(run, cycle);
  const { scalarWriteCycles } = run.data;
  const simds = state.simds.map(({ waves, stages, matrix }, simd) =>
    part(
      `SIMD ${simd}`,
      `simd vector${simd === state.turn ? " turn" : ""}`,
      "Sixteen lanes wide and four stages deep",
      [
        ...stages.map((passages, stage) => vectorStage(run, passages, stage)),
        ...progress(matrix, cycle),
        el(
          "div",
          "waves",
          waves.map((wave) => waveRow(run, wave)),
        ),
      ],
    ),
  );
  const scalarStages = state.scalarStages.map((issue, stage) =>
    el(
      "div",
      { class: `stage${issue ? " full" : ""}`, title: issue && fullName(issue) },
      el("span", "stage-number", String(stage + 1)),
      el("span", "what", issue && shortName(issue)),
    ),
  );
  const portHelp = `A vector write of an SGPR or VCC holds its wave's scalar work for ${scalarWriteCycles} cycles`;
  return el(
    "div",
    "unit",
    decoder(state),
    simds,
    part(
      "Scalar ALU",
      "salu scalar",
      "Shared: it takes one instruction a clock, from the SIMD whose turn it is",
      scalarStages,
    ),
    part(
      "Scalar write port",
      "rule",
      portHelp,
      progress(state.scalarWrites, cycle, (it) => it.begin + scalarWriteCycles),
    ),
    part(
      "LDS, scalar loads",
      "memory",
      "In flight, and counted by lgkmcnt",
      progress([...state.lds, ...state.scalarMemory], cycle),
    ),
    part("Vector memory", "memory", "In flight, and counted by vmcnt", progress(state.vectorMemory, cycle)),
  );
}
