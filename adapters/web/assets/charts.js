// SVG charts, drawn at the size they are shown, so that their text stays legible on a phone.

import { words } from "./api.js";
import { element } from "./render.js";

/** @typedef {{from: number, to: number, chance: number, passing: number}} Bar */

const [HEIGHT, TOP, BOTTOM, LEFT] = [280, 24, 252, 48];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** Round numbers from `low` to `high`. @param {number} low @param {number} high @param {number} most @param {number} finest */
function ticks(low, high, most, finest = 0) {
  const rough = Math.max((high - low) / most, finest);
  const step = [1, 2, 5, 10].map((m) => m * 10 ** Math.floor(Math.log10(rough))).find((s) => s >= rough) ?? rough;
  const all = Array.from({ length: Math.ceil(most) + 1 }, (_, index) => (Math.ceil(low / step) + index) * step);
  return all.map((tick) => Number(tick.toPrecision(14))).filter((tick) => tick <= high);
}

/** @param {HTMLElement} box @param {string} label @param {[number, number]} range @param {number} tallest @param {boolean} whole */
function axes(box, label, [low, high], tallest, whole) {
  const width = Math.max(box.clientWidth, 240);
  const x = (/** @type {number} */ total) => LEFT + ((total - low) / (high - low || 1)) * (width - LEFT - 12);
  const y = (/** @type {number} */ chance) => BOTTOM - (chance / tallest) * (BOTTOM - TOP);
  const svg = shape("svg", { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label, direction: "ltr" });
  for (const percent of ticks(0, tallest * 100, 5)) {
    const level = y(percent / 100);
    svg.append(shape("line", { x1: LEFT, x2: width, y1: level, y2: level, class: "grid" }));
    svg.append(shape("text", { x: LEFT - 6, y: level + 4, "text-anchor": "end" }, `${percent}%`));
  }
  const room = 20 + 9 * String(Math.round(Math.max(-low, high))).length;
  for (const total of ticks(low, high, (width - LEFT) / room, whole ? 1 : 0)) {
    svg.append(shape("text", { x: x(total), y: BOTTOM + 19, "text-anchor": "middle" }, String(total)));
  }
  box.replaceChildren(svg);
  return { svg, x, y, width };
}

/** @param {HTMLElement} box @param {Bar[]} bars @param {number} target @param {number} rolled Either may be NaN. */
export function drawBars(box, bars, target, rolled) {
  const middle = (/** @type {Bar} */ bar) => (bar.from + bar.to) / 2;
  const pitch = bars.length > 1 ? Math.min(...bars.slice(1).map((bar, index) => bar.from - bars[index].from)) : 1;
  const [low, high] = [middle(bars[0]) - pitch * 0.7, middle(bars[bars.length - 1]) + pitch * 0.7];
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const { svg, x, y, width } = axes(box, words.distribution, [low, high], tallest, bars.every((bar) => bar.from % 1 === 0));
  const half = Math.min(Math.max((x(pitch) - x(0)) * 0.42, 0.6), 48);
  const hasTarget = !Number.isNaN(target);
  const isShaded = hasTarget || bars.some((bar) => bar.passing > 0);
  for (const bar of bars) {
    const passes = hasTarget ? middle(bar) >= target : bar.passing > bar.chance / 2;
    const top = Math.min(y(bar.chance), BOTTOM - 1);
    const style = isShaded ? (passes ? "series-0" : "failing") : "series-1";
    svg.append(shape("rect", { x: x(middle(bar)) - half, y: top, width: 2 * half, height: BOTTOM - top, rx: 2, class: style }));
  }
  if (Number.isNaN(rolled)) return;
  const at = x(Math.min(Math.max(rolled, low), high));
  svg.append(shape("line", { x1: at, x2: at, y1: TOP - 6, y2: BOTTOM, class: "marker" }));
  const label = { x: Math.min(Math.max(at, 90), width - 60), y: 13, "text-anchor": "middle", class: "marker-label" };
  svg.append(shape("text", label, `${words.rolled} ${Number(rolled.toFixed(4))}`));
}

/** @param {HTMLElement} box @param {{dcs: number[], curves: {label: string, chances: number[]}[]}} chart */
export function drawCurves(box, { dcs, curves }) {
  const { svg, x, y } = axes(box, words.curves, [dcs[0], dcs[dcs.length - 1]], 1, true);
  svg.append(shape("text", { x: 0, y: BOTTOM + 19 }, words.dc.length < 5 ? words.dc : "DC"));
  curves.forEach(({ chances }, index) => {
    const points = chances.map((chance, at) => `${x(dcs[at])},${y(chance)}`).join(" ");
    svg.append(shape("polyline", { points, class: `series-${index}` }));
  });
  const keys = curves.map(({ label }, index) => element("span", { class: `series-${index}` }, element("code", {}, label)));
  box.append(element("div", { class: "legend" }, ...keys));
}
