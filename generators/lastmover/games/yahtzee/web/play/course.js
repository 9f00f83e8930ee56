// The reader's chance through a game, as a line.

import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";

import { picture, svg } from "#kit";
import { BOXES } from "../model/rules.js";

/** @import { Position } from "../model/judge.js" */
/** @import { Review, Slip } from "../model/review.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [330, 170, 38, 10, 14, 32];

/**
 * @param {Review["course"]} course The chance, or the mean score, after each throw.
 * @param {Position["aim"]} aim What was played for.
 * @param {Slip[]} slips The choices to mark, by number.
 */
export function courseChart(course, aim, slips) {
  const values = course.map(({ value }) => value);
  const inPoints = aim === "points";
  const x = scaleLinear([0, BOXES.length], [LEFT, WIDTH - RIGHT]);
  const domain = inPoints ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const y = scaleLinear(domain, [HEIGHT - BOTTOM, TOP]).nice(3);
  /** @param {number} value */
  const written = (value) => (inPoints ? value.toFixed(0) : `${(100 * value).toFixed(0)}%`);
  /** @type {[number, number][]} */
  const points = course.map(({ turns, value }) => [x(turns), y(value)]);

  const levels = (inPoints ? y.ticks(3) : [0, 0.5, 1]).flatMap((value) => [
    svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, written(value)),
  ]);
  const turns = BOXES.map((_, turn) =>
    svg("text", { x: x(turn + 0.5), y: HEIGHT - 17, "text-anchor": "middle" }, turn + 1),
  );
  /** @type {number[]} */
  const taken = [];
  const marks = slips.map(({ moment }, rank) => {
    const [across, down] = points[moment];
    const places = [0, 18, -18, 36, -36].map((shift) => across + shift);
    const free = places.find(
      (at) => at < WIDTH - 8 && taken.every((other) => Math.abs(other - at) > 17),
    );
    const [cx, cy] = [free ?? across, down + (down < HEIGHT / 2 ? 24 : -24)];
    taken.push(cx);
    return svg(
      "g",
      { class: "slip" },
      svg("line", { x1: across, y1: down, x2: cx, y2: cy }),
      svg("circle", { cx, cy, r: 8 }),
      svg("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, rank + 1),
    );
  });
  const [low, high] = [Math.min(...values), Math.max(...values)].map(written);
  return picture(
    "course",
    [WIDTH, HEIGHT],
    `It began at ${written(values[0])}, and ranged from ${low} to ${high}.`,
    svg("path", {
      class: "under",
      d:
        area()
          .y0(HEIGHT - BOTTOM)
          .y1((point) => point[1])(points) ?? "",
    }),
    ...levels,
    ...turns,
    svg("text", { x: x(BOXES.length / 2), y: HEIGHT - 2, "text-anchor": "middle" }, "Turn"),
    svg("path", { class: "trace", d: line()(points) ?? "" }),
    ...marks.reverse(),
  );
}
