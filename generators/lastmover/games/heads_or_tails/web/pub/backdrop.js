// The room itself, behind whoever is in it.

import { svg } from "#kit";
import { at, WIDTH } from "#kit/stage.js";
import "./backdrop.css";

/**
 * Its wall and floor run past the edges of the scene, to fill a frame of any shape.
 * @param {number} skirting Where they meet.
 */
export function backdrop(skirting = 66) {
  const flags = Array.from({ length: 40 }, (_, flag) => {
    const x = 20 * flag - 229;
    const sag = 5 * Math.abs(Math.sin((Math.PI * (x + 7)) / (WIDTH / 2)));
    return svg("path", { class: `flag tint-${flag % 3}`, d: `M${x} ${sag}h14l-7 10z` });
  });
  return svg(
    "g",
    {},
    svg("rect", { class: "wall", x: -WIDTH, y: -200, width: 3 * WIDTH, height: 600 }),
    svg("rect", { class: "floor", x: -WIDTH, y: skirting, width: 3 * WIDTH, height: 400 }),
    ...flags,
  );
}

/**
 * A hanging lamp.
 * @param {number} x Across.
 */
export function lamp(x) {
  return at(
    x,
    30,
    svg("path", { class: "glow", d: "M-10 0h20l24 36h-68z" }),
    svg("path", { class: "shade", d: "M-.6 -200h1.2v190q10 1 11 10h-23.2q1-9 11-10z" }),
  );
}

/**
 * A blackboard, from its top left corner.
 * @param {number} x Across.
 */
export function blackboard(x) {
  return svg("rect", { class: "blackboard", x, y: 20, width: 112, height: 38, rx: 3 });
}
