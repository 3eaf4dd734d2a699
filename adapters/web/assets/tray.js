// Dice as tiles, in the groups that explain their total.

import { words } from "./api.js";
import { element, line } from "./render.js";
import { Result } from "./result.js";
import { lastRolls, save } from "./state.js";

/** @typedef {import("./render.js").Line} Line */
/** @typedef {{sides: number | string | number[], value: number, label?: string, state?: string, verdict?: string, exploded?: boolean, high?: boolean, low?: boolean}} Die */
/** @typedef {{dice: Die[], name?: string, total?: number, kept?: boolean, verdict?: string}} Group */
/** @typedef {{label?: string, total: number, dice: Die[], groups?: Group[], failures?: number, headline: Line, working: Line[], details: Line[]}} Roll */

/** A view's tray. It keeps its last roll, and dims it while the input says something else. */
export class Tray {
  /** @type {import("./state.js").Rolled | undefined} */
  #shown;
  #rolling = "";
  /** @type {Node[]} */
  #whenEmpty;

  /** @param {string} view @param {(rolled: import("./state.js").Rolled) => Node[]} below What follows the rolls. */
  constructor(view, below = () => []) {
    this.view = view;
    this.below = below;
    this.result = new Result(view, document.getElementById(`${view}-tray`));
    this.#whenEmpty = [...(this.result.box?.childNodes ?? [])];
  }

  /** Forgets the last roll. */
  empty() {
    this.#shown = lastRolls[this.view] = undefined;
    this.result.box?.replaceChildren(...this.#whenEmpty);
  }

  /** @param {string} q What the input says now. */
  show(q) {
    const last = lastRolls[this.view];
    if (q !== this.#rolling || this.result.box?.ariaBusy !== "true") this.result.settle(Boolean(last) && last?.q !== q);
    // Drawing them again would throw the old dice as if they were new.
    if (!last || JSON.stringify(last) === JSON.stringify(this.#shown)) return;
    this.#draw(last, false);
  }

  /**
   * Says whether it rolled.
   * @param {string} q What the input says.
   * @param {(fix: string) => void} [correct]
   * @param {Record<string, string>} query What the server is told of the input.
   */
  async roll(q, correct, query = { q }) {
    this.#rolling = q;
    const answer = await this.result.ask("roll", query, 0, correct);
    if (!answer) return false;
    const rolled = { q, rolls: answer.rolls };
    lastRolls[this.view] = rolled;
    save();
    this.#draw(rolled, true);
    return true;
  }

  /** @param {import("./state.js").Rolled} rolled @param {boolean} isNew */
  #draw(rolled, isNew) {
    this.#shown = rolled;
    this.result.box?.classList.toggle("thrown", isNew);
    this.result.box?.replaceChildren(...rolled.rolls.map(oneRoll), ...this.below(rolled));
  }
}

/** @param {Roll} roll */
function oneRoll({ label, total, dice, groups, failures, headline, working, details }) {
  const name = label ? [element("h2", {}, element("bdi", {}, label))] : [];
  // With failures, the headline has two counts and no total.
  const sum = failures ? [element("p", { class: "net" }, `${words.total} `, element("strong", { dir: "ltr" }, String(total)))] : [];
  const below = [...working.map((spans) => line(spans, "detail")), ...details.map((spans) => line(spans))];
  return element("div", { class: "roll" }, ...name, tiles(groups ?? [{ dice }]), line(headline, "result"), ...sum, ...below);
}

/** @param {Group[]} groups */
export function tiles(groups) {
  const boxes = groups.map(({ dice, name, total, kept, verdict }) => {
    const caption = name ?? (total === undefined ? "" : `= ${total} ${sign(verdict)}`);
    const shown = element("div", { class: "dice" }, ...dice.filter((die) => die.state !== "compounded").map(tile));
    const traits = ["group", groups.length > 1 && "boxed", kept === false && "dropped", verdict].filter(Boolean);
    return element("div", { class: traits.join(" ") }, shown, ...(caption ? [element("small", {}, caption)] : []));
  });
  return element("div", { class: "groups", dir: "ltr" }, ...boxes);
}

/** The signs say what the colours say, for those who cannot tell the colours apart. @param {string} [verdict] */
function sign(verdict) {
  return { success: "✓", failure: "✗" }[verdict ?? ""] ?? "";
}

/** @param {Die} die */
function tile(die) {
  const state = die.state === "kept" ? "" : die.state;
  const traits = [state, die.verdict, die.exploded && "exploded", die.high && "high", die.low && "low"].filter(Boolean);
  const kind = Array.isArray(die.sides) ? "d" : `d${die.sides}`;
  const value = die.label ?? String(die.value);
  const label = [`${kind}: ${value}`, ...traits.map((trait) => words[`die-${trait}`])].join(", ");
  const signs = `${sign(die.verdict)}${die.exploded ? "!" : ""}${die.high ? "↑" : ""}${die.low ? "↓" : ""}`;
  const face = element("span", { class: `face ${value.length > 3 ? "wordy" : kind}` }, value);
  const attributes = { class: ["die", ...traits].join(" "), role: "img", "aria-label": label, title: label };
  return element("span", attributes, face, element("small", {}, `${kind} ${signs}`));
}
