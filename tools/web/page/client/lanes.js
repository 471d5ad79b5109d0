/** @import { Access, Choice } from "gcnsim/types.js" */
import { count, el, number, percent, range } from "gcnsim/dom.js";
import { lineOf } from "gcnsim/run.js";

/** @typedef {{lane: number, address: bigint}} Lane */

/** @param {Access} access @returns {Lane[]} The active lanes. */
function activeLanes({ base, offsets }) {
  const lowest = BigInt(`0x${base}`);
  return offsets
    .split(",")
    .flatMap((offset, lane) => (offset ? { lane, address: lowest + BigInt(`0x${offset}`) } : []));
}

/** @template Key, Value @param {Map<Key, Value[]>} map @param {Key} key @param {Value} value */
const addTo = (map, key, value) => map.set(key, [...(map.get(key) ?? []), value]);

/** @param {Lane[]} lanes That share one place. @param {string} colour @param {string} style */
function laneCell(lanes, colour, style) {
  const numbers = lanes.map(({ lane }) => lane);
  const title = `${lanes.length > 1 ? "lanes" : "lane"} ${numbers.join(", ")} at 0x${lanes[0].address.toString(16)}`;
  return el("span", { class: `lane ${colour}`, style, title }, `${numbers[0]}${lanes.length > 1 ? "+" : ""}`);
}

/**
 * One phase: a column for each bank, and a row for each cycle.
 * @param {Lane[]} lanes @param {Access} access @param {number} banks
 */
function phaseGrid(lanes, access, banks) {
  const width = access.bytes <= 4 ? 1 : access.bytes <= 8 ? 2 : 4;
  /** @type {Map<bigint | number, Lane[]>} */
  const requests = new Map();
  for (const lane of lanes) addTo(requests, access.broadcasts ? lane.address / BigInt(4 * width) : lane.lane, lane);
  const depths = range(banks).fill(0);
  const cells = [...requests.values()].map((sharing) => {
    const bank = Number(((sharing[0].address / BigInt(4 * width)) * BigInt(width)) % BigInt(banks));
    const depth = ++depths[bank];
    return laneCell(
      sharing,
      depth > 1 ? "rule" : "vector",
      `grid-area: ${depth + 1} / ${bank + 1} / auto / span ${width}`,
    );
  });
  // Only 32 numbers fit.
  const heading = range(banks).map((bank) => el("span", "bank", banks <= 32 || bank % 2 === 0 ? String(bank) : ""));
  return {
    cycles: Math.max(...depths, 1),
    grid: el("div", { class: "banks", style: `--columns: ${banks}` }, heading, cells),
  };
}

/** @param {Access} access @param {number} banks */
function onBanks(access, banks) {
  const { phases = [], cycles = 0, addressCount = 1 } = access;
  const lanes = activeLanes(access);
  const least = phases.length * addressCount;
  return [
    el(
      "p",
      "",
      el(
        "b",
        "",
        cycles > least
          ? `Bank conflicts: ${cycles} cycles instead of ${least}. `
          : `No conflict: ${count(cycles, "cycle")}. `,
      ),
      "Each column is a bank, and serves one row a cycle.",
      addressCount > 1 && " The second address repeats this pattern.",
    ),
    ...phases.flatMap((mask, phase) => {
      const served = lanes.filter(({ lane }) => (BigInt(`0x${mask}`) >> BigInt(lane)) & 1n);
      const { grid, cycles: taken } = phaseGrid(served, access, banks);
      return [el("h3", "", `Phase ${phase + 1}: ${count(served.length, "lane")}, ${count(taken, "cycle")}`), grid];
    }),
  ];
}

/** @param {Access} access */
function onCacheLines(access) {
  const { bytes, lineBytes = 64, dwordStride = 4, cycles } = access;
  const size = BigInt(lineBytes);
  /** @type {Map<bigint, Lane[]>} By the address of a dword. */
  const dwords = new Map();
  const used = new Set();
  for (const { lane, address: first } of activeLanes(access)) {
    for (let byte = 0; byte < bytes; byte++) {
      const address = first + BigInt((byte >> 2) * dwordStride + (byte & 3));
      used.add(address);
      if (byte === 0 || address % 4n === 0n) addTo(dwords, address & ~3n, { lane, address });
    }
  }
  /** @type {Map<bigint, HTMLElement[]>} */
  const lines = new Map();
  for (const [address, lanes] of [...dwords].sort(([a], [b]) => Number(a - b))) {
    addTo(lines, address - (address % size), laneCell(lanes, "vector", `grid-area: 1 / ${(address % size) / 4n + 1n}`));
  }
  const moved = lines.size * lineBytes;
  return [
    el(
      "p",
      "",
      el("b", "", `${count(lines.size, "cache line")} of ${lineBytes} bytes. `),
      `The lanes use ${number(used.size)} of these ${number(moved)} bytes (${percent(used.size, moved)}).`,
      cycles !== undefined && ` The address unit takes ${count(cycles, "cycle")}.`,
    ),
    el(
      "div",
      { class: "cache-lines", style: `--columns: ${lineBytes / 4}` },
      [...lines].map(([address, cells]) =>
        el("div", "", el("code", "muted", `0x${address.toString(16)}`), el("div", "cache-line", cells)),
      ),
    ),
  ];
}

/** The execution to draw: the selected one if its addresses were kept, or else the first. @param {Choice} choice */
export function accessOf({ run, instruction, span }) {
  const own = span?.wave.issues.find(
    (it) => it.begin >= span.begin && it.instruction === instruction && it.access >= 0,
  );
  return own ?? (instruction.memory && run.findSpan((it) => it.instruction === instruction && it.access >= 0));
}

/** The lanes of the selected memory instruction, on LDS banks or cache lines. @param {Choice} [choice] */
export function drawLanes(choice) {
  const issue = choice && accessOf(choice);
  if (!choice || !issue) {
    return [
      el("p", "muted", "Select a memory instruction that runs in the timeline's window to see where its lanes go."),
    ];
  }
  const { trace } = choice.run.data;
  const access = trace.accesses[issue.access];
  const which = ` by wave ${issue.wave.number} at cycle ${number(issue.begin)}`;
  const heading = el("p", "muted", `Line ${lineOf(issue.instruction)} `, el("code", "", issue.instruction.text), which);
  if (activeLanes(access).length === 0) return [heading, el("p", "", "No lane touched memory.")];
  return [heading, ...(access.phases ? onBanks(access, access.banks ?? 0) : onCacheLines(access))];
}
