// The wheel. Its values run in order, so the second spins that would go over make one arc.

import { fill, pause, svg } from "#kit";
import { LIMIT, POINTS, SIDES } from "../model/contest.js";

const RADIUS = 100;
const HUB = 46;
const DEGREES = 360 / SIDES;

/** The wheel's element, and the ways to move and mark it. */
export function wheel() {
  const values = Array.from({ length: SIDES }, (_, index) => POINTS * (index + 1));
  const sectors = values.map(sector);
  const disc = svg("g", { class: "disc" }, ...sectors);
  const total = svg("text", { class: "total", y: 6 });
  const caption = svg("text", { y: 23 });
  const centred = svg(
    "g",
    { transform: `translate(${RADIUS} ${RADIUS + 10})` },
    disc,
    svg("circle", { class: "hub", r: HUB }),
    svg("path", { class: "pointer", d: `M-8 ${-RADIUS - 10}h16l-8 16z` }),
    total,
    caption,
  );
  let angle = 0;

  return {
    element: centred,

    /**
     * Write in the middle.
     * @param {string | number} large
     * @param {string} small
     */
    write(large, small) {
      fill(total, large);
      fill(caption, small);
    },

    /**
     * Mark what a second spin would do after a first of so many points. With 0, clear the marks.
     * @param {number} first
     * @param {number} top The total to beat.
     */
    mark(first, top) {
      for (const [index, part] of sectors.entries()) {
        const sum = first + values[index];
        part.classList.toggle("over", sum > LIMIT);
        part.classList.toggle("good", first > 0 && sum >= top && sum <= LIMIT);
      }
    },

    /**
     * Go all the way round, and stop with a value under the pointer.
     * @param {number} points
     * @param {number} milliseconds
     * @param {AbortSignal} signal
     */
    async turnTo(points, milliseconds, signal) {
      angle = 360 * (Math.floor(angle / 360) + 3) - DEGREES * (points / POINTS);
      disc.style.transitionDuration = `${milliseconds}ms`;
      disc.style.transform = `rotate(${angle}deg)`;
      await pause(milliseconds, signal);
    },
  };
}

/** @param {number} points */
function sector(points) {
  const half = Math.PI / SIDES;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  return svg(
    "g",
    { class: "sector", transform: `rotate(${DEGREES * (points / POINTS)})` },
    svg("path", { d: `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z` }),
    svg("text", { y: 20 - RADIUS }, points),
  );
}
