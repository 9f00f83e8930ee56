// Duels side by side: Orange's scores make a rising line, and Blue's are dots that can move.

import { animate, fill, svg, update } from "#kit";
import { counter, label } from "#kit/stage.js";

const PLOT = { left: 26, right: 336, top: 80, bottom: 250 };
const DOT = 5.5;

/** @param {number} duel From 0. */
const x = (duel) => PLOT.left + ((PLOT.right - PLOT.left) * (duel + 0.5)) / 100;
/** @param {number} score */
const y = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / 100;

/**
 * @param {number[]} targets Orange's score in each duel.
 * @param {{ points: number[], win: number[] }} scores Blue's, by what is played for.
 */
export function plot(targets, { points, win }) {
  const ridge = targets.map((target, duel) => `${x(duel)} ${y(target)}`).join("L");
  const above = `M${x(0)} ${PLOT.top - 22}L${ridge}V${PLOT.top - 22}z`;
  const theirs = targets.map((target, duel) => counter("first", x(duel), y(target), 4.6));
  const seen = svg("g", {}, svg("path", { class: "winning", d: above }), ...theirs);
  const paths = points.map((score, duel) => `M${x(duel)} ${y(score)}V${y(win[duel])}`);
  const tails = svg("path", { class: "tails", d: paths.join("") });
  const dots = targets.map((_, duel) => counter("last", x(duel), 0, DOT));
  const [rings, moving] = [svg("g", { class: "gained" }), svg("path", { class: "moving" })];
  /** @type {number[] | undefined} The scores that the dots were last sent to. */
  let shown;

  /**
   * Send the dots to their scores. On the way they are one path, which a phone can move smoothly.
   * @param {boolean} aims Whether Blue plays to win.
   * @param {boolean} hidden Whether Orange's scores are behind a screen.
   * @param {AbortSignal} signal The task's signal.
   */
  async function show(aims, hidden, signal) {
    const to = aims ? win : points;
    const from = shown ?? to;
    shown = to;
    seen.style.opacity = hidden ? "0.2" : "1";
    tails.style.opacity = aims ? "0.25" : "0";
    const movers = [...to.keys()].filter((duel) => to[duel] !== from[duel]);
    fill(rings);
    for (const duel of movers) dots[duel].classList.add("absent");
    /** @param {number} part */
    const glide = (part) => {
      const height = (/** @type {number} */ n) => to[n] + (from[n] - to[n]) * (1 - part) ** 3;
      update(moving, { d: movers.map((duel) => `M${x(duel)} ${y(height(duel))}h0`).join("") });
    };
    if (movers.length) await animate(1000, glide, signal);
    update(moving, { d: undefined });
    for (const [duel, target] of targets.entries()) {
      const won = to[duel] > target;
      update(dots[duel], { class: `counter last ${won ? "" : "lost"}`, y: y(to[duel]) - DOT / 2 });
      if (won && points[duel] < target) {
        rings.append(svg("circle", { cx: x(duel), cy: y(to[duel]), r: 7 }));
      }
    }
  }

  const { left, right, top, bottom } = PLOT;
  const parts = [
    seen,
    ...[0, 50, 100].map((score) => label(left - 3, y(score) + 4, "end quiet", score)),
    svg("path", { class: "line", d: `M${left} ${bottom + 3}H${right}` }),
    label(left, bottom + 17, "start quiet", "sorted by Orange’s score"),
    label(left, bottom + 32, "start quiet", "We picked these duels to match the exact odds."),
    ...[tails, ...dots, moving, rings],
    label(left + 4, top - 8, "start last", "you win up here"),
    label(right - 2, bottom + 17, "end strong", "you lose down here"),
  ];
  return { element: svg("g", {}, ...parts), show };
}
