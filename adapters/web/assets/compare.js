// The Compare view.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { button, byId, complain, element, fixes, line, on, row, showMarkedRow } from "./render.js";
import { Result } from "./result.js";
import { change, state } from "./state.js";

/** @typedef {{dc: number, chances: string[], best: number | null, isTarget: boolean}} Row */

const TYPING_MS = 120;
const MOST_ROLLS = 4;
/** A game starts with its word, and has its `dc` to itself. So has a roll with a word such as `save`. */
const OWN_TEST = /^(?:[^a-z]|[a-z]{1,2}(?=[\d%])|adv|dis)*(dc\s*[<>=]*\s*-?\d+)\s*$/i;

const result = new Result("compare");
const inputs = () => [...byId("compare-rolls").querySelectorAll("input")];
const typed = () => inputs().map((input) => input.value);
const rollsIn = (/** @type {string} */ text) => text.replace(/"[^"]*"/g, "").split(/[|;]/).filter((roll) => roll.trim());

/** @param {number} pause */
export async function show(pause) {
  fillRolls();
  // An empty field is not compared, so it has no colour.
  const filled = inputs().filter((input) => input.value.trim());
  colour(filled);
  const field = byId("compare-dc");
  complain(field, ...(field.validity.badInput ? [words["need-number"]] : []));

  // A test that is typed after one roll is for them all, and leaves no use for another.
  const own = filled.map((input) => OWN_TEST.exec(input.value)?.[1]).find(Boolean);
  field.disabled = Boolean(own);
  const test = own ?? (state.dc ? `dc ${Number(state.dc)}` : "");
  const parts = [...filled.map((input) => input.value), test].filter(Boolean);
  const correct = (/** @type {string} */ fix) => change({ rolls: fix.replace(/[|;]\s*dc[^|;]*$/, "").replaceAll(";", "|") });
  const answer = await result.ask("compare", { q: parts.join(" | ") }, pause, correct);
  if (!answer) return;
  byId("compare-summary").replaceChildren(...answer.lines.map((/** @type {import("./render.js").Line} */ spans) => line(spans)), fixes(answer.offers, correct));
  drawAll(byId("compare-chart"), answer.charts);

  const names = (answer.charts[0].curves ?? []).map((/** @type {{label: string}} */ curve) => curve.label);
  // A field may hold several rolls, and has the colour of its first. The attacks of a round are one.
  if (names.length > filled.length) colour(filled.flatMap((input) => rollsIn(input.value).map(() => input)));
  const rows = answer.rows.map((/** @type {Row} */ { dc, chances, best, isTarget }) => {
    const cells = chances.map((chance, index) => (index === best ? element("mark", {}, chance) : chance));
    const node = row([`${answer.test}${dc}`, ...cells, best === null ? words.tie : element("code", {}, names[best])]);
    node.classList.toggle("target", isTarget);
    return node;
  });
  const headings = row([words.dc, ...names.map((/** @type {string} */ name) => element("code", {}, name)), words.winner], "col");
  byId("compare-table").replaceChildren(element("thead", {}, headings), element("tbody", {}, ...rows));
  byId("compare-by-dc").hidden = rows.length === 0;
  showMarkedRow(byId("compare-table"));
}

/** @param {HTMLInputElement[]} owners The field of each compared roll. */
function colour(owners) {
  inputs().forEach((input) => (input.className = `notation series-${owners.indexOf(input)}`));
}

/** Makes one field for each compared roll, unless the fields already say the same. */
function fillRolls() {
  if (typed().join(" | ") === state.rolls && typed().length > 1) return;
  const rolls = state.rolls.split("|").map((text) => text.trim());
  while (rolls.length < 2) rolls.push("");
  const fields = rolls.map((value, index) => {
    const label = `${words.roll} ${index + 1}`;
    const input = element("input", { value, dir: "ltr", "aria-label": label, autocapitalize: "off", spellcheck: "false" });
    input.addEventListener("input", () => change({ rolls: typed().join(" | ") }, TYPING_MS));
    const remove = () => {
      change({ rolls: typed().filter((_, other) => other !== index).join(" | ") });
      byId("compare-add").focus();
    };
    const removal = rolls.length > 2 ? [button("✕", remove, { "aria-label": `${words["remove-roll"]}: ${label}` })] : [];
    return element("div", { class: "contender" }, input, ...removal);
  });
  byId("compare-rolls").replaceChildren(...fields);
  byId("compare-add").disabled = rolls.length >= MOST_ROLLS;
}

on("#compare-form", "submit", () => change({}));
on("#compare-add", "click", () => change({ rolls: `${state.rolls} | d20` }));
on("[data-bonus]", "click", (preset) => change({ rolls: `d20 adv | d20+${preset.dataset.bonus}` }));
