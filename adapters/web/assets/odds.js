// The Odds view.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { byId, complain, element, hints, line, on, row, showMarkedRow, summary } from "./render.js";
import { Result } from "./result.js";
import { change, state } from "./state.js";

const result = new Result("odds");
const rolling = new Result("odds", null);

/** @param {number} pause */
export async function show(pause) {
  const field = byId("odds-target");
  complain(field, ...(field.validity.badInput ? [words["need-number"]] : []));
  const query = { q: state.q, target: state.target, rolled: state.rolled };
  byId("odds-roll").disabled = false;
  const answer = await result.ask("odds", query, pause, (q) => change({ q }));
  if (!answer) return;
  // A roll with a check of its own has no use for another.
  field.disabled = !answer.takesTarget;
  // A range has odds, and no roll.
  byId("odds-roll").disabled = Boolean(answer.range);
  const rolled = parseFloat(state.rolled);
  const lines = summary(answer);
  if (answer.target) lines.unshift(line(answer.target, "lead"));
  if (!Number.isNaN(rolled)) {
    lines.push(element("p", {}, `${words.rolled} `, element("strong", {}, String(Number(rolled.toFixed(4))))));
  }
  byId("odds-summary").replaceChildren(...lines, ...hints(answer.hints, (q) => change({ q })));
  drawAll(byId("odds-chart"), answer.charts, rolled);

  const rows = answer.rows.map((/** @type {{total: number, cells: string[], isTarget: boolean}} */ { total, cells, isTarget }) => {
    const node = row(cells);
    node.classList.toggle("target", isTarget);
    if (total === rolled) node.setAttribute("aria-current", "true");
    return node;
  });
  byId("odds-rows").replaceChildren(...rows);
  byId("odds-totals").hidden = rows.length === 0;
  byId("odds-cut").hidden = !answer.cut;
  showMarkedRow(byId("odds-rows"));
}

on("#odds-form", "submit", async () => {
  const q = state.q;
  const answer = await rolling.ask("roll", { q }, 0, (fix) => change({ q: fix }));
  if (answer && q === state.q) change({ rolled: answer.rolls.length === 1 ? String(answer.rolls[0].total) : "" });
});
