// The chance of each tally, with the class's own marked.

import { scaleLinear } from "d3-scale";

import { picture, svg } from "#kit";
import { count } from "#model/numbers.js";
import "#kit/experiment/funnel.css";

/** @import { Surprise } from "#model/statistics.js" */

const PLOT = { left: 10, middle: 150, right: 290, top: 36, bottom: 122 };

/**
 * A bar for each likely number of wins; those at least as far off as the tally stand out.
 * @param {Surprise} surprise The chance of each number of wins.
 * @param {number} wins The class's tally.
 * @param {number} expected The average tally.
 */
export function histogram({ chances, asFar }, wins, expected) {
  const tallest = chances.reduce((most, each) => Math.max(most, each));
  const likely = [...chances.keys()].filter((k) => chances[k] > tallest / 1000);
  const low = Math.min(wins, likely[0]);
  const high = Math.max(wins, likely[likely.length - 1]);
  const x = scaleLinear([low - 0.5, high + 0.5], [PLOT.left, PLOT.right]);
  const y = scaleLinear([0, tallest], [PLOT.bottom, PLOT.top]);
  const bars = likely.map((k) =>
    svg("rect", {
      class: asFar(k) ? "far" : "near",
      x: x(k - 0.45),
      y: y(chances[k]),
      width: x(k + 0.45) - x(k - 0.45),
      height: y(0) - y(chances[k]),
    }),
  );
  /**
   * @param {string} look
   * @param {string} name
   * @param {number} tally
   * @param {number} top
   */
  function mark(look, name, tally, top) {
    const anchor = x(tally) < 90 ? "start" : x(tally) > 210 ? "end" : "middle";
    const words = svg(
      "text",
      { x: x(tally), y: top, "text-anchor": anchor },
      `${name}: ${count(tally)}`,
    );
    const line = svg("line", { x1: x(tally), x2: x(tally), y1: top + 3, y2: y(0) });
    return svg("g", { class: look }, line, words);
  }
  return picture(
    "funnel",
    [300, 192],
    "The chance of each tally",
    ...bars,
    mark("guess", "yours", wins, 11),
    mark("exact", "expected", expected, 27),
    svg("text", { x: PLOT.left, y: 136 }, count(low)),
    svg("text", { x: PLOT.right, y: 136, "text-anchor": "end" }, count(high)),
    svg("text", { x: PLOT.middle, y: 150, "text-anchor": "middle" }, "Wins for the second player"),
    key("far", 169, "At least as far from expected as yours"),
    key("near", 186, "Nearer than yours"),
  );
}

/**
 * @param {string} look The bars'.
 * @param {number} y
 * @param {string} words
 */
function key(look, y, words) {
  const swatch = svg("rect", { class: look, x: PLOT.left, y: y - 10, width: 11, height: 11 });
  return svg("g", { class: "key" }, swatch, svg("text", { x: PLOT.left + 17, y }, words));
}
