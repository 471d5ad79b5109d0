/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * Makes an element. Strings become text nodes, so nothing from a user's file is ever parsed as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is the class; a function listens to the event of its name.
 * @param {(Child | Child[])[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false && value !== "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Makes a part of a drawing.
 * @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children
      .flat()
      .filter((child) => !!child)
      .map((child) => /** @type {Node} */ (child)),
  );
}

/** @param {string} label @param {string} title @param {() => void} click */
export const button = (label, title, click) => el("button", { type: "button", title, click }, label);

/** A button that stays down. @param {string} label @param {string} title @param {() => void} changed */
export function toggle(label, title, changed) {
  const element = button(label, title, () => {
    element.ariaPressed = String(!isOn(element));
    changed();
  });
  element.ariaPressed = "false";
  return element;
}

/** @param {HTMLElement} element */
export const isOn = (element) => element.ariaPressed === "true";

/** Whether the key is typed into something. @param {KeyboardEvent} event */
export const isTyping = ({ target }) => target instanceof Element && target.matches("input, textarea, select");

/** The JSON that the page was written with. */
export const pageData = () => JSON.parse(document.getElementById("data")?.textContent ?? "");

const NUMBERS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/** @param {number} value @param {string} noun */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

// As the sentences from C++ round, so that one figure never shows as two.
const PERCENTS = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0, roundingMode: "halfEven" });

/** @param {number} part @param {number} whole */
export const percent = (part, whole) =>
  part > 0 && 200 * part <= whole ? "<1%" : `${PERCENTS.format((100 * part) / Math.max(whole, 1))}%`;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, i) => i);
