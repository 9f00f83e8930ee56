// Everyone's chance through a game, as lines, with one player's picked out.

import { scaleLinear } from "d3-scale";
import { area, line } from "d3-shape";

import { picture, svg } from "#kit";
import { aimIn, turnIn } from "../model/game.js";
import { BOXES } from "../model/rules.js";

/** @import { Game } from "../model/game.js" */
/** @import { Review } from "../model/review/review.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [330, 180, 38, 10, 14, 32];
/** A name on the chart is cut to so many letters. */
const LETTERS = 12;

/**
 * @param {Game} game A finished game.
 * @param {Review} review Its review.
 * @param {number} player Whose line to pick out.
 * @param {number[]} boxes Theirs. The turns that filled them are marked, by number.
 */
export function courseChart(game, { course, turns }, player, boxes) {
  const inPoints = aimIn(game) === "points";
  const values = course.map((all) => all[player]);
  const x = scaleLinear([0, BOXES.length], [LEFT, WIDTH - RIGHT]);
  const domain = inPoints ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const y = scaleLinear(domain, [HEIGHT - BOTTOM, TOP]).nice(3);
  /** @param {number} value */
  const written = (value) => (inPoints ? value.toFixed(0) : `${(100 * value).toFixed(0)}%`);
  const rounds = turns.map(
    (turn) => turnIn(turn.before) - 1 + game.order.indexOf(turn.player) / game.order.length,
  );
  /** @type {(whose: number) => [number, number][]} */
  const pointsOf = (whose) =>
    course.map((all, at) => [x(rounds[at] ?? BOXES.length), y(all[whose])]);
  const points = pointsOf(player);

  const levels = (inPoints ? y.ticks(3) : [0, 0.5, 1]).flatMap((value) => [
    svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, written(value)),
  ]);
  const numbers = BOXES.map((_, turn) =>
    svg("text", { x: x(turn + 0.5), y: HEIGHT - 17, "text-anchor": "middle" }, turn + 1),
  );
  // With two, the other line would only be a mirror.
  const rivals = game.order.length > 2 ? game.order.filter((other) => other !== player) : [];
  const marked = boxes.map(
    (box) => points[1 + turns.findIndex((turn) => turn.player === player && turn.box === box)],
  );
  const [low, high] = [Math.min(...values), Math.max(...values)].map(written);
  const under = area()
    .y0(HEIGHT - BOTTOM)
    .y1((point) => point[1]);
  return picture(
    "course",
    [WIDTH, HEIGHT],
    `It began at ${written(values[0])}, and ranged from ${low} to ${high}.`,
    svg("path", { class: "under", d: under(points) ?? "" }),
    ...levels,
    ...numbers,
    svg("text", { x: x(BOXES.length / 2), y: HEIGHT - 2, "text-anchor": "middle" }, "Turn"),
    ...rivals.map((other) => svg("path", { class: "rival", d: line()(pointsOf(other)) ?? "" })),
    svg("path", { class: "trace", d: line()(points) ?? "" }),
    ...labels(rivals.map((other) => [game.names[other], pointsOf(other)])),
    ...marks(marked),
  );
}

/** @param {[name: string, points: [number, number][]][]} lines Each is named at its peak, if there is room. */
function labels(lines) {
  /** @type {number[][]} */
  const taken = [];
  return lines.flatMap(([name, points]) => {
    const [across, down] = points.reduce((top, point) => (point[1] < top[1] ? point : top));
    const x = Math.min(Math.max(across, LEFT + 25), WIDTH - 30);
    if (taken.some(([left, top]) => Math.abs(left - x) < 50 && Math.abs(top - down) < 12))
      return [];
    taken.push([x, down]);
    const short = [...name].slice(0, LETTERS).join("");
    return svg("text", { class: "who", x, y: down - 4, "text-anchor": "middle" }, short);
  });
}

/** @param {[number, number][]} points */
function marks(points) {
  /** @type {number[]} */
  const taken = [];
  const all = points.map(([across, down], rank) => {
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
  return all.reverse();
}
