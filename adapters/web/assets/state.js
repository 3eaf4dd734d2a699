// What the playground shows. The inputs are the URL's query, so every view can be shared. The last
// roll stays with its history entry, so it outlives a reload and is in no link.

/** @typedef {{q: string, rolls: import("./tray.js").Roll[]}} Rolled */

/** @type {Record<string, Record<string, string>>} The query fields of each view, with their defaults. */
const FIELDS = {
  roll: { q: "" },
  odds: { q: "", target: "", rolled: "" },
  games: { game: "", values: "" },
  simulator: { count: "2", sides: "6", seed: "1" },
  compare: { rolls: document.getElementById("compare-rolls")?.dataset.first ?? "", dc: "" },
};

/** @type {Record<string, string>} */
export const state = Object.assign({ view: "roll" }, ...Object.values(FIELDS));
/** @type {Record<string, Rolled | undefined>} The last roll of each view that has a tray. */
export const lastRolls = {};
/** @type {(pause: number) => void} */
let show = () => {};

/** Calls `action` after each change. @param {(pause: number) => void} action */
export function watch(action) {
  show = action;
}

/** @param {Record<string, string>} changes @param {number} pause Milliseconds to wait for more typing. */
export function change(changes, pause = 0) {
  // A total belongs to the notation that it was rolled from.
  if ("q" in changes && changes.q !== state.q) state.rolled = "";
  Object.assign(state, changes);
  save();
  show(pause);
}

/** Like `change`, as a step that Back undoes. @param {Record<string, string>} changes */
export function open(changes) {
  history.pushState(history.state, "", location.href);
  change(changes);
}

export function save() {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => ["lang", "theme"].includes(name));
  const fields = Object.entries(FIELDS[state.view]).filter(([field, fallback]) => state[field] || fallback);
  const query = [["view", state.view], ...fields.map(([field]) => [field, state[field]]), ...kept];
  history.replaceState({ rolled: lastRolls }, "", `?${new URLSearchParams(query)}`);
}

export function load() {
  const query = new URLSearchParams(location.search);
  const wanted = query.get("view") ?? "";
  state.view = Object.hasOwn(FIELDS, wanted) ? wanted : "roll";
  for (const [field, fallback] of Object.entries(FIELDS[state.view])) state[field] = query.get(field) ?? fallback;
  Object.assign(lastRolls, history.state?.rolled);
  change({});
}
