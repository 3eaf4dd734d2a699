// The Games view: a list to search, and for the chosen game its fields, its dice and its odds.

import { words } from "./api.js";
import { drawAll } from "./charts.js";
import { byId, complain, on, summary } from "./render.js";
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

/** A field of a series cannot be skipped. @param {HTMLInputElement} input */
function isMissing(input) {
  const { series } = input.dataset;
  const later = inputs().slice(inputs().indexOf(input) + 1);
  const isNeeded = input.required || later.some((other) => series && other.dataset.series === series && other.value !== "");
  return isNeeded && input.value === "";
}

/** The game and its fields, or null if one of them lacks its whole number. */
function chosen() {
  let isComplete = true;
  for (const input of inputs().filter((input) => input.type === "number")) {
    const isWhole = input.value === "" ? !input.validity.badInput : Number.isInteger(input.valueAsNumber);
    const isWrong = !isWhole || isMissing(input);
    complain(input, ...(isWrong ? [words["need-integer"]] : []));
    if (isWrong) isComplete = false;
  }
  return isComplete ? { game: state.game, values: inputs().map(valueOf).join(",") } : null;
}

/** What the tray knows a roll by. @param {{game: string, values: string}} query */
function keyOf({ game, values }) {
  return `${game},${values}`;
}

/** @param {number} pause */
export async function show(pause) {
  games.forEach((game) => (game.hidden = game.name !== state.game));
  const isChosen = games.some((game) => !game.hidden);
  byId("games-list").hidden = isChosen;
  byId("games-chosen").hidden = !isChosen;
  if (!isChosen) return;
  if (!lastRolls.games?.q.startsWith(keyOf({ game: state.game, values: "" }))) tray.empty();
  if (odds.box && shownGame !== state.game) odds.box.hidden = true;
  shownGame = state.game;
  const values = state.values ? state.values.split(",") : inputs().map((input) => input.dataset.example ?? "");
  inputs().forEach((input, index) => {
    const value = values[index] ?? "";
    if (input.type === "checkbox") input.checked = value !== "";
    else if (valueOf(input) !== value) input.value = value;
  });
  const query = chosen();
  tray.show(query ? keyOf(query) : "");
  if (!query) {
    odds.note.replaceChildren();
    return odds.settle(true);
  }
  const answer = await odds.ask("odds", query, pause);
  if (!answer) return;
  byId("games-summary").replaceChildren(...summary(answer));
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
  const query = chosen();
  if (query && (await tray.roll(keyOf(query), undefined, query)) && odds.box?.classList.contains("stale")) await show(0);
});
