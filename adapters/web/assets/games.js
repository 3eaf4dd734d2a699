// The Games view: a list to search, and for the chosen game its fields, its dice and its odds.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { byId, complain, line, on } from "./render.js";
import { Result } from "./result.js";
import { change, open, state } from "./state.js";
import { Tray } from "./tray.js";

const TYPING_MS = 120;

const odds = new Result("games");
const tray = new Tray("games");
const games = [...document.querySelectorAll("fieldset")];

function inputs() {
  return [...(games.find((game) => game.name === state.game)?.querySelectorAll("input") ?? [])];
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") return input.checked ? "1" : "";
  return input.value.replaceAll(",", "");
}

/** The roll that the fields spell, or null if one of them is no whole number. */
function notation() {
  const parts = inputs().map((input) => {
    const isNumber = input.type === "number";
    const isWrong = isNumber && (input.validity.badInput || (input.value !== "" && !Number.isInteger(input.valueAsNumber)));
    complain(input, ...(isWrong ? [words["need-number"]] : []));
    if (isWrong) return null;
    if (!valueOf(input)) return "";
    const sign = "signed" in input.dataset && input.valueAsNumber >= 0 ? "+" : "";
    return (input.dataset.pattern ?? "").replace("#", () => (isNumber ? `${sign}${input.valueAsNumber}` : input.value));
  });
  return parts.includes(null) ? null : [state.game, ...parts.filter(Boolean)].join(" ");
}

/** @param {number} pause */
export async function show(pause) {
  games.forEach((game) => (game.hidden = game.name !== state.game));
  const isChosen = games.some((game) => !game.hidden);
  byId("games-list").hidden = isChosen;
  byId("games-chosen").hidden = !isChosen;
  if (!isChosen) return;
  const values = state.values ? state.values.split(",") : inputs().map((input) => input.dataset.example ?? "");
  inputs().forEach((input, index) => {
    const value = values[index] ?? "";
    if (input.type === "checkbox") input.checked = value !== "";
    else if (valueOf(input) !== value) input.value = value;
  });
  const q = notation();
  tray.show(q ?? "");
  if (q === null) return odds.settle(true);
  const answer = await odds.ask("odds", { q }, pause);
  if (!answer) return;
  byId("games-summary").replaceChildren(...answer.lines.map((/** @type {import("./render.js").Line} */ spans) => line(spans)));
  drawAll(byId("games-chart"), answer.charts);
}

on("#games-search", "input", (search) => {
  const wanted = search.value.trim().toLowerCase();
  const choices = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-game]")]);
  choices.forEach((choice) => (choice.hidden = !choice.dataset.names?.includes(wanted)));
  byId("games-none").hidden = choices.some((choice) => !choice.hidden);
});
on("[data-game]", "click", (choice) => {
  open({ game: choice.dataset.game ?? "", values: "" });
  scrollTo(0, 0);
});
on("#games-all", "click", () => open({ game: "", values: "" }));
// The final comma tells emptied fields from untouched ones.
byId("games-form").addEventListener("input", () => change({ values: `${inputs().map(valueOf)},` }, TYPING_MS));
on("#games-form", "submit", async () => {
  const q = notation();
  if (q !== null && (await tray.roll(q)) && odds.box?.classList.contains("stale")) await show(0);
});
