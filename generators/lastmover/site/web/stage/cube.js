// An ordinary die in a scene.

import { svg } from "../dom.js";
import { outline } from "../pips.js";

/**
 * A die, from its top left corner.
 * @param {number} face From 1 to 6, or 0 for one that is yet to land.
 * @param {number} size Its width.
 */
export function cube(face, size) {
  const parts = [
    svg("rect", { width: 100, height: 100, rx: 20 }),
    svg("path", { d: outline(face) }),
  ];
  const sized = svg("g", { transform: `scale(${size / 100})` }, ...parts);
  return svg("g", { class: face ? "cube" : "cube thrown" }, sized);
}
