// Builds elements. Text goes in as text nodes only, so nothing typed can become markup.

import { words } from "./api.js";

/** @typedef {{style: string, text: string}[]} Line */
/** @typedef {{message: Line, fixes: import("./api.js").Fix[]}} Hint */
/** @typedef {{headings: string[], rows: string[][], below: Line[]}} RangeTable */

/** @type {Record<string, string>} */
const TAGS = { notation: "code", total: "strong", dropped: "s", success: "b", failure: "u", user: "bdi" };

export const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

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
  const nodes = spans.map(({ style, text }) => (TAGS[style] ? element(TAGS[style], { class: style }, text) : text));
  return element("p", { class: className }, ...nodes);
}

/** The lines of odds or a comparison, and the table of its range. @param {{lines: Line[], range?: RangeTable}} answer */
export function summary({ lines, range }) {
  const above = lines.map((spans) => line(spans));
  if (!range) return above;
  const head = element("thead", {}, row(range.headings, "col"));
  const body = element("tbody", {}, ...range.rows.map((cells) => row(cells)));
  const table = element("div", { class: "scroll", tabindex: "0" }, element("table", {}, head, body));
  return [...above, table, ...range.below.map((spans) => line(spans))];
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

/** @param {import("./api.js").Fix[]} offered @param {(fields: string) => void} choose */
function fixes(offered, choose) {
  const buttons = offered.map(({ label, fields }) => button(label, () => choose(fields), { class: "fix", dir: "ltr" }));
  return element("div", { class: "fixes" }, ...buttons);
}

/** Each hint, with a button for each of its readings. @param {Hint[]} all @param {(fields: string) => void} choose */
export function hints(all, choose) {
  return all.flatMap((hint) => [line([{ style: "plain", text: "💡 " }, ...hint.message], "hint"), fixes(hint.fixes, choose)]);
}

/**
 * The message, the text with the fault marked in place, an example, and a button for each correction.
 * @param {import("./api.js").Refusal} error
 * @param {(fields: string) => void} [correct] Without it, there is only the message.
 * @returns {HTMLElement[]}
 */
export function refusal(error, correct) {
  const nodes = [element("p", { class: "problem" }, error.message)];
  if (!correct) return nodes;
  if (error.echo) {
    const [before, fault, after] = error.echo;
    nodes.push(element("p", { class: "echo", dir: "ltr" }, before, element("mark", {}, fault || " "), after));
  }
  if (error.example) nodes.push(element("p", { class: "example" }, `${words.example} `, element("code", {}, error.example)));
  return [...nodes, fixes(error.fixes, correct)];
}
