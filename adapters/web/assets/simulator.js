// The Simulator view. Its fields are for people who know no notation, so it shows them none.

import { words } from "./api.js";
import { byId, complain, element, line, on } from "./render.js";
import { Result } from "./result.js";
import { change } from "./state.js";
import { tiles } from "./tray.js";

const result = new Result("simulator");

/** The whole number in a field, or null after saying what is wrong with it. @param {string} name */
function whole(name) {
  const input = byId(`simulator-${name}`);
  const number = input.valueAsNumber;
  if (Number.isInteger(number) && number >= Number(input.min) && number <= Number(input.max)) {
    complain(input);
    return number;
  }
  complain(input, `${words["need-whole"]} `, element("bdi", { dir: "ltr" }, `${input.min}–${input.max}`));
  return null;
}

/** @param {number} pause */
export async function show(pause) {
  const [count, sides, seed] = ["count", "sides", "seed"].map(whole);
  if (count === null || sides === null || seed === null) {
    result.note.replaceChildren();
    return result.settle(true);
  }
  const answer = await result.ask("sim", { count: String(count), sides: String(sides), seed: String(seed) }, pause);
  if (!answer) return;
  const dice = answer.faces.map((/** @type {number} */ value) => ({ sides, value }));
  const lines = answer.lines.map((/** @type {import("./render.js").Line} */ spans, /** @type {number} */ index) =>
    line(spans, index === 1 ? "result" : ""),
  );
  byId("simulator-result").replaceChildren(tiles([{ dice }]), ...lines);
}

on("#simulator-form", "submit", () => change({}));
on("#simulator-new", "click", () => change({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0]) }));
