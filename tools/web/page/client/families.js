/** @import { Instruction } from "gcnsim/types.js" */

// Twenty-two causes are too many to tell apart by colour, so they share five. Each `key` is a class and a colour in
// base.css. Issues are also taller than stalls, and every colour has its name beside it.
export const FAMILIES = [
  { key: "vector", label: "vector issue" },
  { key: "scalar", label: "other issue" },
  { key: "memory", label: "memory wait", causes: /-wait$|^counter-full$/ },
  { key: "busy", label: "unit busy", causes: /-busy$|^multi-cycle$/ },
  { key: "fetch", label: "fetch, branch", causes: /^(fetch|taken-branch|instruction-cache-miss)$/ },
  { key: "idle", label: "barrier, nop", causes: /^(nop|sleep|barrier)$/ },
  { key: "rule", label: "issue rule", causes: /./ },
];
export const ISSUE_FAMILIES = 2;

/** @param {string} cause */
export const causeFamily = (cause) => FAMILIES.findIndex((family) => family.causes?.test(cause));

/** @param {Instruction} instruction */
export const issueFamily = ({ unit }) => (unit === "valu" || unit === "matrix" ? 0 : 1);
