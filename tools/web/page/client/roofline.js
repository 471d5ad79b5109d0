/** @import { Rates } from "gcnsim/types.js" */
import { el, percent, range, svg } from "gcnsim/dom.js";

const WIDTH = 560;
const HEIGHT = 230;
const MARGIN = { left: 46, right: 10, top: 16, bottom: 34 };
/** @type {Record<string, string>} */
const COLOURS = { lds: "vector", l1: "memory", l2: "fetch", dram: "rule" };

/** "1.23 T". @param {number} value */
function prefixed(value) {
  const power = Math.max(0, Math.min(Math.floor(Math.log10(Math.max(value, 1) * 1.0005) / 3), 5));
  return `${Number((value / 1000 ** power).toPrecision(3))} ${["", "k", "M", "G", "T", "P"][power]}`;
}

/** A logarithmic axis over whole decades. @param {number[]} values @param {number} from @param {number} to */
function axis(values, from, to) {
  const first = Math.floor(Math.log10(Math.min(...values)) - 0.2);
  const last = Math.ceil(Math.log10(Math.max(...values)) + 0.05);
  return {
    ticks: range(last - first + 1).map((step) => 10 ** (first + step)),
    /** @param {number} value */
    place: (value) => from + ((Math.log10(value) - first) / (last - first)) * (to - from),
  };
}

/** @param {Rates} rates @param {[string, import("gcnsim/types.js").Traffic][]} levels */
function plot(rates, levels) {
  const peak = rates.peak_flops_per_second;
  const x = axis(
    levels.flatMap(([, level]) => [rates.flops / level.bytes, peak / level.peak_bytes_per_second]),
    MARGIN.left,
    WIDTH - MARGIN.right,
  );
  const y = axis([rates.flops_per_second, peak, peak / 30], HEIGHT - MARGIN.bottom, MARGIN.top);
  const [left, right] = [MARGIN.left, WIDTH - MARGIN.right];
  const grid = [
    ...x.ticks.flatMap((tick) => [
      svg("path", { class: "grid", d: `M${x.place(tick)} ${MARGIN.top}V${HEIGHT - MARGIN.bottom}` }),
      svg(
        "text",
        { x: x.place(tick), y: HEIGHT - MARGIN.bottom + 13, "text-anchor": "middle" },
        tick < 1 ? tick.toPrecision(1) : prefixed(tick),
      ),
    ]),
    ...y.ticks.flatMap((tick) => [
      svg("path", { class: "grid", d: `M${left} ${y.place(tick)}H${right}` }),
      svg("text", { x: left - 5, y: y.place(tick) + 4, "text-anchor": "end" }, prefixed(tick)),
    ]),
    svg("text", { x: (left + right) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, "operations a byte"),
    svg("text", { x: 2, y: 9 }, "FLOP/s"),
  ];
  const roofs = levels.flatMap(([name, { bytes, peak_bytes_per_second: bandwidth }]) => {
    const start = Math.max(x.ticks[0], y.ticks[0] / bandwidth);
    const ridge = `${x.place(peak / bandwidth)} ${y.place(peak)}`;
    const path = `M${x.place(start)} ${y.place(start * bandwidth)}L${ridge}H${right}`;
    const point = { class: COLOURS[name], r: 5, cx: x.place(rates.flops / bytes), cy: y.place(rates.flops_per_second) };
    return [
      svg("path", { class: `roof ${COLOURS[name]}`, d: path }),
      svg(
        "circle",
        point,
        svg("title", {}, `${name.toUpperCase()}: ${(rates.flops / bytes).toPrecision(3)} operations a byte`),
      ),
    ];
  });
  return svg(
    "svg",
    { class: "roofline", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Roofline" },
    ...grid,
    ...roofs,
  );
}

/**
 * The run's arithmetic against the whole GPU's peaks, with a roof and a point for each level.
 * @param {Rates | null} rates
 */
export function drawRoofline(rates) {
  if (!rates?.traffic) return [el("p", "muted", "A trace does not tell how many operations or bytes there were.")];
  const levels = Object.entries(rates.traffic).filter(([, { bytes }]) => bytes > 0);
  const keys = levels.map(([name, { bytes_per_second: rate, share }]) =>
    el("span", `key ${COLOURS[name]}`, `${name.toUpperCase()} ${prefixed(rate)}B/s (${percent(100 * share, 100)})`),
  );
  const arithmetic =
    rates.flops === 0
      ? "It does no floating-point arithmetic, so it has no place under the roofs."
      : `${prefixed(rates.flops_per_second)}FLOP/s, ` +
        `${percent(100 * rates.flops_share, 100)} of the GPU's ${rates.arithmetic} peak.`;
  return [
    el("p", "", arithmetic),
    el("div", "legend", keys),
    rates.flops > 0 && levels.length > 0 && plot(rates, levels),
  ];
}
