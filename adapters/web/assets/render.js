// Builds elements. Text goes in as text nodes only, so nothing typed can become markup.

import { terms, words } from "./api.js";

/** @typedef {{style: string, text: string}[]} Line */

/** @type {Record<string, string>} */
const TAGS = { notation: "code", total: "strong", dropped: "s", success: "b", failure: "u", user: "bdi" };
const ANY_TERM = new RegExp(`\\b(${Object.keys(terms).sort((a, b) => b.length - a.length).join("|")})\\b`, "g");

export const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** Results are English in chat, where a whole table reads them. A page has one reader. @param {string} text */
export function translated(text) {
  return text.replace(ANY_TERM, (term) => terms[term]);
}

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

/** @param {string} selector @param {string} type @param {(target: HTMLInputElement) => void} action */
export function on(selector, type, action) {
  for (const target of document.querySelectorAll(selector)) {
    target.addEventListener(type, (event) => {
      if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      action(/** @type {HTMLInputElement} */ (target));
    });
  }
}

/** @param {Line} spans @param {string} className */
export function line(spans, className = "") {
  if (spans[0]?.style === "table") return table(spans[0].text);
  const nodes = spans.map(({ style, text }) => {
    const shown = ["plain", "total"].includes(style) ? translated(text) : text;
    return TAGS[style] ? element(TAGS[style], { class: style }, shown) : shown;
  });
  return element("p", { class: className }, ...nodes);
}

/** The name of a range's axis or column. @param {string} text */
export function heading(text) {
  return { DC: words.dc, "At least": words["at-least"], Mean: words.mean, Pass: words.pass }[text] ?? translated(text);
}

/** A range's table, which comes as chat shows it: a line for each row, with spaces between its cells. @param {string} text */
function table(text) {
  const [headings, ...rows] = text.split("\n").map((cells) => cells.trim().split(/ +/));
  const head = element("thead", {}, row(headings.map(heading), "col"));
  const body = element("tbody", {}, ...rows.map((cells) => row(cells)));
  return element("div", { class: "scroll", tabindex: "0" }, element("table", {}, head, body));
}

/** @param {(string | Node)[]} cells @param {"row" | "col"} scope Which of them are headings. */
export function row(cells, scope = "row") {
  const cell = (/** @type {string | Node} */ content, /** @type {number} */ index) =>
    scope === "col" || index === 0 ? element("th", { scope }, element("bdi", {}, content)) : element("td", {}, content);
  return element("tr", {}, ...cells.map(cell));
}

/** Scrolls a table's own box to its marked row, and leaves the page where it is. @param {HTMLElement} table */
export function showMarkedRow(table) {
  const marked = /** @type {HTMLElement | null} */ (table.querySelector(".target") ?? table.querySelector("[aria-current]"));
  const box = table.closest(".scroll");
  if (box) box.scrollTop = marked ? marked.offsetTop - box.clientHeight / 2 : 0;
}

/** Shows a message under a field, or clears it. @param {HTMLInputElement} input @param {(string | Node)[]} message */
export function complain(input, ...message) {
  input.setAttribute("aria-invalid", String(message.length > 0));
  input.parentElement?.querySelector(".problem")?.remove();
  if (message.length > 0) input.after(element("small", { class: "problem", role: "alert" }, ...message));
}

/** @param {string[]} texts @param {(text: string) => void} choose */
export function fixes(texts, choose) {
  return element("div", { class: "fixes" }, ...texts.map((text) => button(text, () => choose(text), { class: "fix", dir: "ltr" })));
}

/**
 * The message, the text with the fault marked in place, and a button for each correction.
 * @param {import("./api.js").Refusal} error
 * @param {string} typed
 * @param {(correction: string) => void} [correct] Without it, there is only the message.
 * @returns {HTMLElement[]}
 */
export function refusal(error, typed, correct) {
  const nodes = [element("p", { class: "problem" }, error.message)];
  if (!correct) return nodes;
  if (error.start !== undefined) {
    const part = (/** @type {number=} */ from, /** @type {number=} */ to) => [...typed].slice(from, to).join("");
    const fault = element("mark", {}, part(error.start, error.end) || " ");
    nodes.push(element("p", { class: "echo", dir: "ltr" }, part(0, error.start), fault, part(error.end, undefined)));
  }
  return [...nodes, fixes(error.suggestions, correct)];
}
