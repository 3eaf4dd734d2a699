// The Games view: a list to search, and for the chosen game its fields, its dice and its odds.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { byId, complain, line, on } from "./render.js";
import { Result } from "./result.js";
import { change, lastRolls, open, state } from "./state.js";
import { Tray } from "./tray.js";

const TYPING_MS = 120;

const odds = new Result("games");
const tray = new Tray("games");
const games = [...document.querySelectorAll("fieldset")];
let shownGame = "";

function inputs() {
  return [...(games.find((game) => game.name === state.game)?.querySelectorAll("input") ?? [])];
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") return input.checked ? "1" : "";
  return input.value.replaceAll(",", "");
}

/** A number with no word of its own is known by its place, so it cannot be skipped. @param {HTMLInputElement} input */
function isMissing(input) {
  const pattern = input.dataset.pattern ?? "";
  if (input.value !== "" || /[a-z]/.test(pattern) || "signed" in input.dataset) return false;
  const alike = inputs().filter((other) => other.dataset.pattern === pattern && !("signed" in other.dataset));
  return input === alike[0] || alike.slice(alike.indexOf(input)).some((later) => later.value !== "");
}

/** The roll that the fields spell, or null if one of them lacks its whole number. */
function notation() {
  const parts = inputs().map((input) => {
    const isNumber = input.type === "number";
    const isWhole = input.value === "" ? !input.validity.badInput : Number.isInteger(input.valueAsNumber);
    const isWrong = isNumber && (!isWhole || isMissing(input));
    complain(input, ...(isWrong ? [words["need-integer"]] : []));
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
  if (!lastRolls.games?.q.match(`^${state.game}( |$)`)) tray.empty();
  if (odds.box && shownGame !== state.game) odds.box.hidden = true;
  shownGame = state.game;
  const values = state.values ? state.values.split(",") : inputs().map((input) => input.dataset.example ?? "");
  inputs().forEach((input, index) => {
    const value = values[index] ?? "";
    if (input.type === "checkbox") input.checked = value !== "";
    else if (valueOf(input) !== value) input.value = value;
  });
  const q = notation();
  tray.show(q ?? "");
  if (q === null) {
    odds.note.replaceChildren();
    return odds.settle(true);
  }
  const answer = await odds.ask("odds", { q }, pause);
  if (!answer) return;
  byId("games-summary").replaceChildren(...answer.lines.map((/** @type {import("./render.js").Line} */ spans) => line(spans)));
  drawAll(byId("games-chart"), answer.charts);
}

on("#games-search", "input", (search) => {
  const wanted = search.value.trim().toLowerCase().split(/\s+/);
  const choices = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-game]")]);
  // The games with the most of what was typed. Among several words, a short one says too little.
  const telling = wanted.length > 1 && wanted.some((word) => word.length > 3) ? wanted.filter((word) => word.length > 3) : wanted;
  const score = (/** @type {HTMLElement} */ choice) => telling.filter((word) => choice.dataset.names?.includes(word)).length;
  const best = Math.max(1, ...choices.map(score));
  choices.forEach((choice) => (choice.hidden = score(choice) < best));
  byId("games-none").hidden = choices.some((choice) => !choice.hidden);
});
on("[data-game]", "click", (choice) => {
  open({ game: choice.dataset.game ?? "", values: "" });
  scrollTo(0, 0);
});
on("#games-recipes", "click", () => open({ view: "roll" }));
on("#games-all", "click", () => open({ game: "", values: "" }));
// The final comma tells emptied fields from untouched ones.
byId("games-form").addEventListener("input", () => change({ values: `${inputs().map(valueOf)},` }, TYPING_MS));
on("#games-form", "submit", async () => {
  const q = notation();
  if (q !== null && (await tray.roll(q)) && odds.box?.classList.contains("stale")) await show(0);
});
