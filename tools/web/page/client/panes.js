/** @import { Child } from "gcnsim/dom.js" */
import { button, clamp, el } from "gcnsim/dom.js";

const LEAST_PIXELS = 60;
const KEY_PIXELS = 24;
const KEY_STEPS = new Map(Object.entries({ ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }));

/** Ends the maximising of any pane but this. @param {Element} [kept] */
export function restorePanes(kept) {
  for (const other of document.querySelectorAll(".maximised")) if (other !== kept) other.classList.remove("maximised");
}

window.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && restorePanes());

/** A card that can fill the window. @param {string} label @param {string} kind @param {(Child | Child[])[]} children */
export function pane(label, kind, ...children) {
  const maximise = button("⤢", `Maximise or restore: ${label}`, () => {
    restorePanes(element);
    element.classList.toggle("maximised");
  });
  maximise.className = "maximise";
  maximise.ariaLabel = maximise.title;
  const element = el("section", { class: `card pane ${kind}`, "aria-label": label }, ...children, maximise);
  return element;
}

/** Lies between two panes of a row or a column, and shares their room out. A double click undoes that. */
export function splitter() {
  const siblings = () =>
    /** @type {HTMLElement[]} */ ([...(element.parentElement?.querySelectorAll(":scope > :not(.splitter)") ?? [])]);
  const isAcross = () => element.offsetHeight > element.offsetWidth;
  /** @param {number} pixels */
  const shift = (pixels) => {
    const panes = siblings();
    const sizes = panes.map((it) => (isAcross() ? it.offsetWidth : it.offsetHeight));
    const after = panes.findIndex((it) => it === element.nextElementSibling);
    const moved = clamp(pixels, LEAST_PIXELS - sizes[after - 1], sizes[after] - LEAST_PIXELS);
    sizes[after - 1] += moved;
    sizes[after] -= moved;
    // A hidden pane gets a fair share for when it opens.
    const fair = sizes.reduce((sum, size) => sum + size) / panes.length;
    panes.forEach((it, i) => (it.style.cssText = `flex: 1 1 ${sizes[i] || fair}px; max-height: none`));
  };
  const element = el("div", {
    class: "splitter",
    role: "separator",
    tabindex: 0,
    "aria-label": "Resize the panes",
    pointerdown: (event) => {
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
    },
    pointermove: (event) => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      shift(isAcross() ? event.clientX - x - width / 2 : event.clientY - y - height / 2);
    },
    keydown: (event) => {
      const step = KEY_STEPS.get(event.key);
      if (!step || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      shift(step * KEY_PIXELS);
    },
    dblclick: () => siblings().forEach((it) => (it.style.cssText = "")),
  });
  return element;
}
