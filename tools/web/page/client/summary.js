/** @import { Choice, RunData } from "gcnsim/types.js" */
/** @import { Run } from "gcnsim/run.js" */
import { button, count, el, number, percent } from "gcnsim/dom.js";
import { TURN, lineOf } from "gcnsim/run.js";

const MOST_CAUSES = 5;

/**
 * @typedef {object} Rival The version that a run is compared with.
 * @property {RunData} data
 * @property {string} [doubt] Why a gain over it may not be real.
 * @property {string} [warning] Why it is not.
 * @property {string} [proof] Why it is.
 */

/** @param {RunData} data */
const microseconds = ({ cycles, clockMhz }) => cycles / clockMhz;

/** @param {number} time */
const timeText = (time) =>
  time < 1 ? `${Number((1000 * time).toPrecision(4))} ns` : `${Number(time.toPrecision(4))} µs`;

/**
 * In time where the clocks differ. A gain is green only if nothing speaks against it.
 * @param {RunData} data @param {Rival} rival
 */
function change(data, rival) {
  const inTime = data.clockMhz !== rival.data.clockMhz;
  const [now, before] = [data, rival.data].map((it) => (inTime ? microseconds(it) : it.cycles));
  if (now === before) return undefined;
  const shown = inTime ? timeText : number;
  const isSound =
    !data.warning && !rival.warning && !rival.doubt && data.findings.every((it) => it.severity !== "error");
  const text = `${now < before ? "▼" : "▲"} ${shown(Math.abs(now - before))} from ${shown(before)}`;
  const word = inTime ? `${now < before ? "faster" : "slower"}: ` : "";
  return el("span", `change ${now > before ? "worse" : isSound ? "better" : "muted"}`, word + text);
}

/** Where the waves' time went, as a bar and its legend. @param {Run} run @param {(choice: Choice) => void} choose */
function breakdown(run, choose) {
  const { causes, code, instructions } = run.data;
  const issuing = instructions * TURN;
  const total = causes.reduce((sum, { cycles }) => sum + cycles, issuing);
  const stalls = causes
    .map((cause, index) => ({ ...cause, index, colour: run.colour(index) }))
    .filter(({ cycles }) => cycles > 0)
    .sort((a, b) => b.cycles - a.cycles);
  /** @param {number} cause */
  const chooseWorstLine = (cause) => {
    const lost = code.map((it) => it.stalls.find((stall) => stall[0] === cause)?.[1] ?? 0);
    choose(run.chooseLine(code[lost.indexOf(lost.reduce((a, b) => Math.max(a, b)))], cause));
  };
  const parts = [{ name: "issuing", cycles: issuing, colour: "vector" }, ...stalls];
  return [
    el(
      "div",
      "breakdown",
      parts.map(({ name, cycles, colour }) =>
        el("span", {
          class: colour,
          style: `flex: ${cycles / total}`,
          title: `${name}: ${count(cycles, "wave-cycle")}`,
        }),
      ),
    ),
    el(
      "div",
      "legend",
      el("span", "key vector", `issuing ${percent(issuing, total)}`),
      stalls.slice(0, MOST_CAUSES).map(({ name, cycles, colour, explanation, index }) => {
        const key = button(`${name} ${percent(cycles, total)}`, explanation, () => chooseWorstLine(index));
        key.className = `key ${colour}`;
        return key;
      }),
    ),
  ];
}

/** @param {Run} run @param {(choice: Choice) => void} choose */
function remarks(run, choose) {
  const { findings, assumptions } = run.data;
  const items = findings.map(({ severity, instruction: index, message }) => {
    const instruction = run.instructions.get(index);
    const link =
      instruction && button(`line ${lineOf(instruction)}`, "Show it", () => choose(run.chooseLine(instruction)));
    return el("li", "", el("span", "finding", severity), link, ` ${message}`);
  });
  const assumed = el(
    "ul",
    "",
    assumptions.map((text) => el("li", "", text)),
  );
  return [
    findings.length > 0 && el("ul", "findings", items),
    assumptions.length > 0 && el("details", "", el("summary", "", count(assumptions.length, "assumption")), assumed),
  ];
}

/**
 * A run's headline figures.
 * @param {Run} run @param {(choice: Choice) => void} choose
 * @param {Rival} [rival]
 */
export function summary(run, choose, rival) {
  const { data } = run;
  const facts = [
    data.kernel,
    `${data.gpu} (${data.target})`,
    data.cycles > 0 && !data.traced && timeText(microseconds(data)),
    count(data.waves, "wave"),
    count(data.instructions, "instruction"),
    !data.traced && `${count(data.occupancy, "wave")} fit a SIMD (${data.limiter})`,
  ];
  return el(
    "section",
    { class: "card summary", "aria-label": `Summary of ${data.title}` },
    data.setup && el("h3", "", `${data.title} with ${data.setup}`),
    rival?.warning && el("p", { class: "warning", role: "alert" }, rival.warning),
    el(
      "div",
      "headline",
      data.cycles > 0 && el("span", "", el("strong", "cycles", number(data.cycles)), ` ${data.basis} cycles`),
      !data.traced && rival && change(data, rival),
      rival?.proof && el("span", { class: "proof better", title: rival.proof }, "proved the same"),
      el("span", "facts", facts.filter(Boolean).join(" · ")),
    ),
    rival?.doubt && el("p", "doubt", rival.doubt),
    el("p", "", data.bottleneck),
    breakdown(run, choose),
    remarks(run, choose),
  );
}
