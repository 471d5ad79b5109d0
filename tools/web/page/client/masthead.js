/** @import { Child } from "gcnsim/dom.js" */
import { button, el } from "gcnsim/dom.js";

const KEYS = [
  ["↑ ↓", "In the listing, select a line; on the timeline, a wave"],
  ["n", "In the listing, the next line that stalls"],
  ["Enter", "In the listing, go to the culprit"],
  ["← →", "Step the clock; on the timeline, select the next issue or stall"],
  [", .", "Step the clock"],
  ["Space", "Play or pause"],
  ["+ − 0", "Zoom in, out, or to fit. The wheel zooms too, and dragging pans"],
];

/** Follows the system's light or dark scheme until the user picks the other. */
function themeButton() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  const setTheme = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    toggle.textContent = dark ? "Light" : "Dark";
    window.dispatchEvent(new Event("themechange"));
  };
  const toggle = button("", "Switch between light and dark", () => setTheme(toggle.textContent === "Dark"));
  system.addEventListener("change", () => setTheme(system.matches));
  setTheme(system.matches);
  return toggle;
}

/** The bar at the top of the page. @param {Child[]} content @param {string[][]} moreKeys */
export function masthead(content, moreKeys = []) {
  const keys = [...KEYS, ...moreKeys].flatMap(([key, meaning]) => [el("dt", "", key), el("dd", "", meaning)]);
  const help = el(
    "dialog",
    { "aria-label": "Keys" },
    el("dl", "", keys),
    button("Close", "Close (Esc)", () => help.close()),
  );
  return el(
    "header",
    "masthead",
    el("span", "brand", "gcnsim"),
    content,
    button("Keys", "The keyboard's shortcuts", () => help.showModal()),
    themeButton(),
    help,
  );
}
