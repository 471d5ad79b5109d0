/** @import { Choice, Instruction } from "gcnsim/types.js" */
import { button, count, el, number, percent } from "gcnsim/dom.js";
import { instructionCard } from "gcnsim/instruction_card.js";
import { lineOf, worstFirst } from "gcnsim/run.js";

/** @param {Instruction} instruction */
function facts({ executed, size, blockOffset, memory, unit, place }) {
  const parts = [`ran ${count(executed, "time")}`, `${size} bytes at byte ${blockOffset} of a 32-byte block`];
  if (place) parts.unshift(`from ${place}`);
  if (memory && unit === "lds") parts.push(`${count(memory.conflictCycles, "cycle")} of bank conflicts`);
  if (memory?.lines) parts.push(`${percent(memory.hits, memory.lines)} of cache lines hit`);
  if (memory?.latency) parts.push(`mean latency ${number(memory.latency)}`);
  return parts.join(" · ");
}

/** @param {Choice} choice @param {(choice: Choice) => void} choose */
function blame({ run, instruction, cause, culprit, span }, choose) {
  const { explanation, remedy } = run.data.causes[cause];
  const chooseCulprit = () => {
    const issue = span && run.culpritIssue(span);
    choose(issue && issue.instruction === culprit ? run.chooseSpan(issue) : run.chooseLine(culprit ?? instruction));
  };
  return el(
    "div",
    `blame ${run.colour(cause)}`,
    el(
      "p",
      "",
      el(
        "b",
        "",
        explanation.replace(/^[a-z](?!_)/, (letter) => letter.toUpperCase()),
        ".",
      ),
      ` To help: ${remedy}.`,
    ),
    culprit &&
      culprit !== instruction &&
      el(
        "p",
        "",
        run.colour(cause) === "memory" ? "The wait was ended by " : "The culprit is ",
        button(`line ${lineOf(culprit)}`, "Go to it (Enter in the listing)", chooseCulprit),
        " ",
        el("code", "", culprit.text),
      ),
  );
}

/** Explains the selection in words. @param {Choice | undefined} choice @param {(choice: Choice) => void} choose */
export function inspect(choice, choose) {
  if (!choice)
    return [el("p", "muted", "Select a line, or a stall on the timeline, to see what it does and what held it up.")];
  const { run, instruction, cause, span } = choice;
  const causes = worstFirst(instruction).map(([index, cycles]) => {
    const { name, explanation } = run.data.causes[index];
    const key = button(`${name} ${number(cycles)}`, explanation, () => choose(run.chooseLine(instruction, index)));
    key.className = `key ${run.colour(index)}`;
    key.ariaPressed = String(index === cause);
    return key;
  });
  const when =
    span &&
    `wave ${span.wave.number}: ` +
      (cause < 0
        ? `issued at cycle ${number(span.begin)}`
        : `held from cycle ${number(span.begin)} to ${number(span.end)}`);
  return [
    el("p", "", el("b", "", `Line ${lineOf(instruction)} `), el("code", "", instruction.text)),
    el("div", "legend", causes, el("span", "muted", when)),
    cause >= 0 && blame(choice, choose),
    instructionCard(run, instruction),
    el("p", "muted", facts(instruction)),
  ];
}
