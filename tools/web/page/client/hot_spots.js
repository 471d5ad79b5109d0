/** @import { Choice } from "gcnsim/types.js" */
/** @import { Child } from "gcnsim/dom.js" */
/** @import { Run } from "gcnsim/run.js" */
import { button, el, number, percent } from "gcnsim/dom.js";
import { TURN, lineOf } from "gcnsim/run.js";

/** @param {string} label @param {string[]} headings @param {Child[][]} rows */
function table(label, headings, rows) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {Child[]} */ cells) =>
    el(
      "tr",
      "",
      cells.map((cell) => el(tag, "", cell)),
    );
  return el(
    "table",
    { class: "figures", "aria-label": label },
    line("th", headings),
    rows.map((cells) => line("td", cells)),
  );
}

/** The run's loops and source lines, costliest first. @param {Run} run @param {(choice: Choice) => void} choose */
export function drawHotSpots(run, choose) {
  const { loops, sourceLines, causes, instructions, waves, startup } = run.data;
  const total = causes.reduce((sum, { cycles }) => sum + cycles, instructions * TURN);
  /** @param {number} index @param {string} place */
  const link = (index, place) => {
    const instruction = run.instructions.get(index);
    return (
      instruction &&
      button(place || `line ${lineOf(instruction)}`, "Show it in the listing", () =>
        choose(run.chooseLine(instruction)),
      )
    );
  };
  const loopRows = loops.map((loop) => [
    link(loop.header, loop.place),
    percent(100 * loop.share, 100),
    number(loop.trips / waves),
    number(Math.round(loop.cyclesPerTrip)),
    number(Math.round(loop.floor)),
    loop.limiter,
  ]);
  const lineRows = sourceLines.map(({ place, text, cycles, cause, costliest }) => [
    link(costliest, place),
    percent(cycles, total),
    cause >= 0 && el("span", `key ${run.colour(cause)}`, causes[cause].name),
    el("code", "", text.trim()),
  ]);
  return [
    loops.length > 0 && table("Loops", ["loop", "share", "trips a wave", "cycles a trip", "floor", "set by"], loopRows),
    loops.length > 0 &&
      el(
        "p",
        "muted",
        `Start-up takes ${number(Math.round(startup / waves))} cycles of a wave (${percent(startup, total)}), `,
        "and is in no trip.",
      ),
    sourceLines.length > 0
      ? table("Source lines", ["source", "share", "cause", "text"], lineRows)
      : el(
          "p",
          "muted",
          "The file has no line table. Give gcnsim the source, or compile with -g, to see source lines.",
        ),
  ];
}
