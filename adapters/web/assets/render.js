// Builds elements. Text goes in as text nodes only, so nothing typed can become markup.

import { words } from "./api.js";

/** @typedef {{style: string, text: string}[]} Line */
/** @typedef {{sides: number | string | number[], value: number, state?: string, verdict?: string, exploded?: boolean, high?: boolean, low?: boolean}} Die */

/** @type {Record<string, string>} */
const TAGS = { notation: "code", total: "strong", dropped: "s", success: "b", failure: "u", user: "bdi", name: "bdi" };

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} label @param {() => void} action @param {Record<string, string>} attributes */
export function button(label, action, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", action);
  return node;
}

/** @param {Line} spans @param {string} className */
export function line(spans, className = "") {
  const nodes = spans.map(({ style, text }) => (TAGS[style] ? element(TAGS[style], { class: style }, text) : text));
  return element("p", { class: className }, ...nodes);
}

/** @param {(string | Node)[]} cells @param {"row" | "col"} scope Which of them are headings. */
export function row(cells, scope = "row") {
  const cell = (/** @type {string | Node} */ content, /** @type {number} */ index) =>
    scope === "col" || index === 0 ? element("th", { scope }, element("bdi", {}, content)) : element("td", {}, content);
  return element("tr", {}, ...cells.map(cell));
}

/** @param {Die[]} dice */
export function tray(dice) {
  return element("div", { class: "dice", dir: "ltr" }, ...dice.filter((die) => die.state !== "compounded").map(tile));
}

/** @param {Die} die */
function tile(die) {
  const state = die.state === "kept" ? "" : die.state;
  const traits = [state, die.verdict, die.exploded && "exploded", die.high && "high", die.low && "low"].filter(Boolean);
  const kind = Array.isArray(die.sides) ? "d" : `d${die.sides}`;
  const label = [`${kind}: ${die.value}`, ...traits.map((trait) => words[`die-${trait}`])].join(", ");
  // The signs say what the colours say, for those who cannot tell the colours apart.
  const verdict = die.verdict ? (die.verdict === "success" ? "✓" : "✗") : "";
  const signs = `${verdict}${die.exploded ? "!" : ""}${die.high ? "↑" : ""}${die.low ? "↓" : ""}`;
  const face = element("span", { class: `face ${kind}` }, String(die.value));
  const attributes = { class: ["die", ...traits].join(" "), role: "img", "aria-label": label, title: label };
  return element("span", attributes, face, element("small", {}, `${kind} ${signs}`));
}

/**
 * The message, the text with the fault marked in place, and a button for each correction.
 * @param {import("./api.js").Refusal} error
 * @param {string} typed
 * @param {(correction: string) => void} correct
 * @returns {HTMLElement[]}
 */
export function refusal(error, typed, correct) {
  const nodes = [element("p", { class: "problem" }, error.message)];
  if (error.start !== undefined) {
    const part = (/** @type {number=} */ from, /** @type {number=} */ to) => [...typed].slice(from, to).join("");
    const fault = element("mark", {}, part(error.start, error.end) || " ");
    nodes.push(element("p", { class: "echo", dir: "ltr" }, part(0, error.start), fault, part(error.end, undefined)));
  }
  const fixes = error.suggestions.map((text) => button(text, () => correct(text), { class: "fix", dir: "ltr" }));
  return [...nodes, element("div", { class: "fixes" }, ...fixes)];
}
