// The four views. Their state is the URL's query, so every view can be shared.

import { Latest, words } from "./api.js";
import { drawBars, drawCurves } from "./charts.js";
import { button, element, line, refusal, row, tray } from "./render.js";

/** @typedef {import("./render.js").Line} Line */

const TYPING_MS = 120;
const MOST_ROLLS = 4;
/** @type {Record<string, Record<string, string>>} The query fields of each view, with their defaults. */
const FIELDS = {
  roll: { q: "" },
  odds: { q: "", target: "", rolled: "" },
  simulator: { count: "2", sides: "6", seed: "1" },
  compare: { rolls: "d20 adv | d20+4" },
};

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const asking = { view: new Latest(), roll: new Latest() };
/** @type {Record<string, string>} */
const state = Object.assign({}, ...Object.values(FIELDS));
let view = "roll";
let redraw = () => {};

/** Shows a refusal or clears it, and says whether the answer can be drawn. @param {any} answer @param {string} text @param {(fix: string) => void} correct */
function accept(answer, text, correct) {
  if (!answer) return false;
  byId(`${view}-note`).replaceChildren(...(answer.error ? refusal(answer.error, text, correct) : []));
  byId(`${view}-text`)?.setAttribute("aria-invalid", String(Boolean(answer.error)));
  byId(`${view}-result`).classList.toggle("stale", Boolean(answer.error));
  return !answer.error;
}

/** @param {string} q */
function correctNotation(q) {
  change({ q, rolled: "" });
  byId(`${view}-text`).focus();
}

/** @type {Record<string, (pause: number) => Promise<void>>} */
const refresh = {
  async roll(pause) {
    const answer = await asking.view.ask("reading", { q: state.q }, pause);
    if (!accept(answer, state.q, correctNotation)) return;
    byId("roll-note").append(element("p", { class: "quiet" }, `${words["reads-as"]} `, element("code", {}, answer.rolls.join("; "))));
  },

  async odds(pause) {
    const answer = await asking.view.ask("odds", { q: state.q, target: state.target }, pause);
    if (!accept(answer, state.q, correctNotation)) return;
    const [target, rolled] = [parseFloat(state.target), parseFloat(state.rolled)];
    const lines = [...(answer.target ? [line(answer.target, "lead")] : []), ...answer.lines.map((/** @type {Line} */ spans) => line(spans))];
    if (!Number.isNaN(rolled)) lines.push(element("p", {}, `${words.rolled} `, element("strong", {}, String(Number(rolled.toFixed(4))))));
    byId("odds-summary").replaceChildren(...lines);
    const rows = answer.rows.map((/** @type {{total: number, cells: string[]}} */ { total, cells }) => {
      const node = row(cells);
      if (total === rolled) node.setAttribute("aria-current", "true");
      return node;
    });
    byId("odds-rows").replaceChildren(...rows);
    byId("odds-cut").hidden = !answer.cut;
    byId("odds-result").hidden = false;
    (redraw = () => drawBars(byId("odds-chart"), answer.chart.bars, target, rolled))();
  },

  async simulator(pause) {
    const answer = await asking.view.ask("sim", { q: `${state.count || 0}d${state.sides} seed ${state.seed}` }, pause);
    // These fields are for people who know no notation, so a refusal shows none.
    if (answer?.error) answer.error = { message: answer.error.message, suggestions: [] };
    if (!accept(answer, "", () => {})) return;
    const dice = answer.results[0].faces.map((/** @type {number} */ value) => ({ sides: Number(state.sides), value }));
    const lines = answer.lines.map((/** @type {Line} */ spans, /** @type {number} */ index) => line(spans, index === 1 ? "result" : ""));
    byId("simulator-result").replaceChildren(tray(dice), ...lines);
  },

  async compare(pause) {
    const answer = await asking.view.ask("compare", { q: state.rolls }, pause);
    if (!accept(answer, state.rolls, (fix) => change({ rolls: fix.replaceAll(";", "|") }))) return;
    const names = answer.chart.curves.map((/** @type {{label: string}} */ curve) => curve.label);
    const rows = answer.rows.map((/** @type {{dc: number, chances: string[], best: number | null}} */ { dc, chances, best }) => {
      const cells = chances.map((chance, index) => (index === best ? element("mark", {}, chance) : chance));
      return row([String(dc), ...cells, best === null ? words.tie : element("code", {}, names[best])]);
    });
    byId("compare-summary").replaceChildren(...answer.lines.map((/** @type {Line} */ spans) => line(spans)));
    byId("compare-table").replaceChildren(element("thead", {}, row([words.dc, ...names, words.winner], "col")), element("tbody", {}, ...rows));
    byId("compare-result").hidden = false;
    (redraw = () => drawCurves(byId("compare-chart"), answer.chart))();
  },
};

async function roll() {
  const q = state.q;
  const answer = await asking.roll.ask("roll", { q });
  if (!answer || q !== state.q) return;
  if (answer.error) return void accept(answer, q, correctNotation);
  const isSingle = answer.results.length === 1;
  change({ rolled: isSingle ? String(answer.results[0].total) : "" });
  if (view !== "roll") return;
  const headlines = answer.lines.filter((/** @type {Line} */ spans) => spans[0]?.style === "notation");
  const results = answer.results.map((/** @type {any} */ result, /** @type {number} */ index) => {
    const name = result.label ? [element("h2", {}, element("bdi", {}, result.label))] : [];
    return element("div", { class: "roll" }, ...name, tray(result.dice), line(headlines[index], "result"));
  });
  const more = isSingle ? [button(words["see-odds"], () => open("odds"))] : [];
  byId("roll-result").replaceChildren(...results, ...more);
}

/** Makes one field for each compared roll, unless the fields already say the same. */
function fillRolls() {
  const typed = () => [...byId("compare-rolls").querySelectorAll("input")].map((input) => input.value);
  if (typed().join(" | ") === state.rolls && typed().length > 1) return;
  const rolls = state.rolls.split("|").map((text) => text.trim());
  while (rolls.length < 2) rolls.push("");
  const fields = rolls.map((value, index) => {
    const label = `${words.roll} ${index + 1}`;
    const input = element("input", { value, class: "notation", dir: "ltr", "aria-label": label, autocapitalize: "off", spellcheck: "false" });
    input.addEventListener("input", () => change({ rolls: typed().join(" | ") }, TYPING_MS));
    const remove = () => {
      change({ rolls: typed().filter((_, other) => other !== index).join(" | ") });
      byId("compare-add").focus();
    };
    const removal = rolls.length > 2 ? [button("✕", remove, { "aria-label": `${words["remove-roll"]}: ${label}` })] : [];
    return element("div", { class: `contender series-${index}` }, input, ...removal);
  });
  byId("compare-rolls").replaceChildren(...fields);
  byId("compare-add").disabled = rolls.length >= MOST_ROLLS;
}

const INPUTS = { "roll-text": "q", "odds-text": "q", "odds-target": "target", "simulator-count": "count", "simulator-sides": "sides", "simulator-seed": "seed" };

/** @param {Record<string, string>} changes @param {number} pause */
function change(changes, pause = 0) {
  Object.assign(state, changes);
  for (const [id, field] of Object.entries(INPUTS)) if (byId(id).value !== state[field]) byId(id).value = state[field];
  fillRolls();
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => ["lang", "theme"].includes(name));
  const fields = Object.keys(FIELDS[view]).filter((field) => state[field]).map((field) => [field, state[field]]);
  history.replaceState(null, "", `?${new URLSearchParams([["view", view], ...fields, ...kept])}`);
  void refresh[view](pause);
}

/** @param {string} name */
function show(name) {
  view = Object.hasOwn(FIELDS, name) ? name : "roll";
  asking.roll.cancel();
  for (const link of document.querySelectorAll("nav a[data-view]")) {
    const name = link.getAttribute("data-view") ?? "";
    byId(name).hidden = name !== view;
    link.setAttribute("aria-current", name === view ? "page" : "false");
    if (name === view) document.title = `${link.textContent} · Rollwright`;
  }
  change({});
}

/** @param {string} name */
function open(name) {
  history.pushState(null, "", location.href);
  show(name);
}

function load() {
  const query = new URLSearchParams(location.search);
  const name = query.get("view") ?? "roll";
  for (const [field, fallback] of Object.entries(FIELDS[name] ?? FIELDS.roll)) state[field] = query.get(field) ?? fallback;
  show(name);
}

/** @param {string} selector @param {string} type @param {(target: HTMLInputElement) => void} action */
function on(selector, type, action) {
  for (const target of document.querySelectorAll(selector)) {
    target.addEventListener(type, (event) => {
      if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      action(/** @type {HTMLInputElement} */ (target));
    });
  }
}

for (const [id, field] of Object.entries(INPUTS)) {
  on(`#${id}`, "input", (input) => change({ ...(field === "q" && { rolled: "" }), [field]: input.value }, TYPING_MS));
}
on("nav a[data-view]", "click", (link) => open(link.dataset.view ?? ""));
on("#roll-form, #odds-form", "submit", roll);
on("#simulator-form, #compare-form", "submit", () => change({}));
on("[data-recipe]", "click", (recipe) => {
  change({ q: recipe.dataset.recipe ?? "", rolled: "" });
  byId("roll-form").scrollIntoView({ block: "nearest" });
  void roll();
});
on("#simulator-new", "click", () => change({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0]) }));
on("#compare-add", "click", () => change({ rolls: `${state.rolls} | d20` }));
on("[data-bonus]", "click", (preset) => change({ rolls: `d20 adv | d20+${preset.dataset.bonus}` }));
addEventListener("popstate", load);
addEventListener("resize", () => redraw());
load();
