// The Roll view.

import { words } from "./api.js";
import { button, byId, element, hints, on } from "./render.js";
import { Result } from "./result.js";
import { change, open, state } from "./state.js";
import { Tray } from "./tray.js";

const reading = new Result("roll", null);
const tray = new Tray("roll", ({ q, rolls }) => {
  const seeOdds = () => open({ view: "odds", q, rolled: String(rolls[0].total) });
  return rolls.length === 1 ? [button(words["see-odds"], seeOdds)] : [];
});

/** @param {number} pause */
export async function show(pause) {
  tray.show(state.q);
  const answer = await reading.ask("reading", { q: state.q }, pause, roll);
  if (!answer) return;
  reading.note.append(element("p", { class: "quiet" }, `${words["reads-as"]} `, element("code", {}, answer.canonical)));
  reading.note.append(...hints(answer.hints, roll));
}

/** @param {string} q */
export async function roll(q) {
  change({ q });
  // A reading that came later would wipe out this roll's refusal.
  reading.settle(false);
  if (await tray.roll(q, roll)) await show(0);
}

on("#roll-form", "submit", () => roll(state.q));
on("[data-recipe]", "click", (recipe) => {
  byId("roll-form").scrollIntoView({ block: "nearest" });
  void roll(recipe.dataset.recipe ?? "");
});
