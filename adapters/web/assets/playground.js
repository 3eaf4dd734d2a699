// Connects the views to the state.

import * as compare from "./compare.js";
import * as games from "./games.js";
import * as odds from "./odds.js";
import { byId, on } from "./render.js";
import * as roll from "./roll.js";
import * as simulator from "./simulator.js";
import { change, load, open, state, watch } from "./state.js";

const TYPING_MS = 120;
/** @type {Record<string, {show: (pause: number) => Promise<void>}>} */
const VIEWS = { roll, odds, games, simulator, compare };
/** The field of the state that each input shows. */
const INPUTS = {
  "roll-text": "q",
  "odds-text": "q",
  "odds-target": "target",
  "simulator-count": "count",
  "simulator-sides": "sides",
  "simulator-seed": "seed",
  "compare-dc": "dc",
};

watch((pause) => {
  for (const link of document.querySelectorAll("nav a[data-view]")) {
    const name = link.getAttribute("data-view") ?? "";
    byId(name).hidden = name !== state.view;
    link.setAttribute("aria-current", name === state.view ? "page" : "false");
    if (name === state.view) document.title = `${link.textContent} · Rollwright`;
  }
  for (const [id, field] of Object.entries(INPUTS)) {
    if (byId(id).value !== state[field]) byId(id).value = state[field];
  }
  void VIEWS[state.view].show(pause);
});

for (const [id, field] of Object.entries(INPUTS)) {
  on(`#${id}`, "input", (input) => change({ [field]: input.value }, TYPING_MS));
}
on("nav a[data-view]", "click", (link) => open({ view: link.dataset.view ?? "" }));
addEventListener("popstate", load);
addEventListener("online", () => change({}));

// A link to a roll, such as an example in the reference, rolls it. A reload does not.
const isNewVisit = history.state === null;
load();
if (isNewVisit && state.view === "roll" && state.q) void roll.roll(state.q);
