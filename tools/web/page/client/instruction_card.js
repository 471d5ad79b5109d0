/** @import { Fact, Instruction } from "gcnsim/types.js" */
/** @import { Listing } from "gcnsim/listing.js" */
/** @import { Run } from "gcnsim/run.js" */
import { clamp, el, fill } from "gcnsim/dom.js";
import { meaningOf } from "gcnsim/meanings.js";
import { operation } from "gcnsim/run.js";

const HOVER_MILLISECONDS = 600;

/** @param {string} heading @param {Fact[]} facts */
const factList = (heading, facts) =>
  facts.length > 0 && [
    el("dt", "", heading),
    el(
      "dd",
      "",
      facts.map(({ text, basis, source }) =>
        el("p", "", `${text} `, el("span", { class: `basis ${basis}`, title: source }, basis)),
      ),
    ),
  ];

/**
 * What an instruction does, its cost on this GPU, and the rules that it starts.
 * @param {Run} run @param {Instruction} instruction
 */
export function instructionCard(run, instruction) {
  const { costs, rules } = run.data.cards[instruction.card];
  return el(
    "dl",
    "instruction-card",
    el("dt", "", "Does"),
    el("dd", "", meaningOf(operation(instruction))),
    factList(`On ${run.data.gpu}`, costs),
    factList("Starts", rules),
  );
}

const floating = el("div", { class: "card hover-card", role: "tooltip", hidden: true });
let timer = 0;

export function hideHoverCard() {
  window.clearTimeout(timer);
  floating.hidden = true;
}

/** Shows the card of the line that the pointer rests on. @param {Listing} listing */
export function showCardsOnHover(listing) {
  const { element, run } = listing;
  for (const kind of ["pointerleave", "pointerdown", "wheel", "keydown"]) element.addEventListener(kind, hideHoverCard);
  element.addEventListener("pointermove", ({ clientX, clientY, buttons, target }) => {
    hideHoverCard();
    if (buttons || !(/** @type {Element} */ (target).closest("[role=option] code"))) return;
    timer = window.setTimeout(() => {
      const instruction = listing.instructionAt(clientY);
      fill(floating, el("code", "", instruction.source ?? instruction.text), instructionCard(run, instruction));
      floating.hidden = false;
      document.body.append(floating);
      const { offsetWidth: width, offsetHeight: height } = floating;
      floating.style.left = `${clamp(clientX + 16, 0, innerWidth - width)}px`;
      const fitsBelow = clientY + 18 + height < innerHeight;
      floating.style.top = `${fitsBelow ? clientY + 18 : Math.max(clientY - 14 - height, 0)}px`;
    }, HOVER_MILLISECONDS);
  });
}
