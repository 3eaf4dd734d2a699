// The Compare view. Its `rolls` have a line for each field.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { button, byId, complain, element, hints, on, row, showMarkedRow, summary } from "./render.js";
import { Result } from "./result.js";
import { change, state } from "./state.js";

/** @typedef {{dc: string, chances: string[], best: number | null, isTarget: boolean}} Row */

const TYPING_MS = 120;
const MOST_ROLLS = 8;

const result = new Result("compare");
const inputs = () => [...byId("compare-rolls").querySelectorAll("input")];
const typed = () => inputs().map((input) => input.value);
const setRolls = (/** @type {string} */ rolls) => change({ rolls });

/** @param {number} pause */
export async function show(pause) {
  fillRolls();
  const field = byId("compare-dc");
  complain(field, ...(field.validity.badInput ? [words["need-number"]] : []));
  const answer = await result.ask("compare", { rolls: typed().join("\n"), dc: state.dc }, pause, setRolls);
  if (!answer) return;
  byId("compare-summary").replaceChildren(...summary(answer), ...hints(answer.hints, setRolls));
  drawAll(byId("compare-chart"), answer.charts);
  inputs().forEach((input, index) => (input.className = `notation series-${answer.series[index] ?? "none"}`));

  const { names } = answer;
  const rows = answer.rows.map((/** @type {Row} */ { dc, chances, best, isTarget }) => {
    const cells = chances.map((chance, index) => (index === best ? element("mark", {}, chance) : chance));
    const node = row([dc, ...cells, best === null ? words.tie : element("code", {}, names[best])]);
    node.classList.toggle("target", isTarget);
    return node;
  });
  const headings = row([words.dc, ...names.map((/** @type {string} */ name) => element("code", {}, name)), words.winner], "col");
  byId("compare-table").replaceChildren(element("thead", {}, headings), element("tbody", {}, ...rows));
  byId("compare-by-dc").hidden = rows.length === 0;
  showMarkedRow(byId("compare-table"));
}

/** Makes one field for each compared roll, unless the fields already say the same. */
function fillRolls() {
  if (typed().join("\n") === state.rolls && typed().length > 1) return;
  // A link may have them all on one line.
  const rolls = state.rolls.split(state.rolls.includes("\n") ? "\n" : "|").map((text) => text.trim());
  while (rolls.length < 2) rolls.push("");
  const fields = rolls.map((value, index) => {
    const label = `${words.roll} ${index + 1}`;
    const input = element("input", { value, class: "notation", dir: "ltr", "aria-label": label, autocapitalize: "off", spellcheck: "false" });
    input.addEventListener("input", () => change({ rolls: typed().join("\n") }, TYPING_MS));
    const remove = () => {
      setRolls(typed().filter((_, other) => other !== index).join("\n"));
      byId("compare-add").focus();
    };
    const removal = rolls.length > 2 ? [button("✕", remove, { "aria-label": `${words["remove-roll"]}: ${label}` })] : [];
    return element("div", { class: "contender" }, input, ...removal);
  });
  byId("compare-rolls").replaceChildren(...fields);
  byId("compare-add").disabled = rolls.length >= MOST_ROLLS;
}

on("#compare-form", "submit", () => change({}));
on("#compare-add", "click", () => setRolls([...typed(), byId("compare-rolls").dataset.added].join("\n")));
on("[data-bonus]", "click", (preset) => setRolls(preset.dataset.rolls ?? ""));
