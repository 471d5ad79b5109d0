// The page that --html writes.

/** @import { RunData } from "gcnsim/types.js" */
import { el, pageData } from "gcnsim/dom.js";
import { masthead } from "gcnsim/masthead.js";
import { Run } from "gcnsim/run.js";
import { Workbench } from "gcnsim/workbench.js";

/** @type {RunData[]} */
const runs = pageData();
const title = [...new Set(runs.map((run) => run.title.replace(/^(A|B|Before|After|Hardware|Model): /, "")))].join(
  " and ",
);
const workbench = new Workbench("--from and --compute-unit move the window.");
document.title = `${title} · gcnsim`;
document.body.append(masthead([el("h1", "", title), el("span", "gap"), workbench.sourceToggle]), workbench.element);
workbench.show(runs.map((data) => new Run(data)));
if (runs.length > 1) workbench.compareWith({ data: runs[0] });
const warning = runs.find((run) => run.warning)?.warning;
if (warning) workbench.element.before(el("p", { class: "warning", role: "alert" }, warning));
