// The first player's choice as a picture: one total for certain, or any of twenty second spins.

import { fill, html, picture, row, sentences, slider, svg } from "#kit";
import { percent, percents } from "#model/numbers.js";
import { LIMIT, POINTS, SIDES } from "./model/contest.js";
import "./choice.css";

/** @import { Widget } from "#kit" */
/** @import { Spin } from "./model/contest.js" */

const WORDS = sentences({
  picture: "The chance of winning after stopping on {points}, and after each second spin",
  verdict: `**{advice}** {points} wins {stop} of the time. Of the {sides} second spins, {over} {go}
    over, and all told spinning wins {again}.`,
});
const [WIDTH, FLOOR, TALLEST] = [300, 150, 135];
/** Where the second spins start, and the room for each. */
const [LEFT, STEP] = [60, 12];

/** @type {Widget<{spins: Spin[]}>} */
export default {
  defaults: { spin: "65" },
  view(figure, { spins }) {
    const [chart, shown] = [html("div"), html("b", { class: "first-spin" })];
    const range = { min: POINTS, max: LIMIT, step: POINTS };
    const control = slider(figure, "spin", "Drag your first spin", range);
    figure.show(({ spin: points }) => {
      const [now, ...higher] = spins.filter((each) => each.points >= Number(points));
      fill(shown, points);
      fill(chart, drawing(now, higher));
      const [stop, again] = percents([now.stop, now.again]);
      const [advice, over] = [
        now.again > now.stop ? "Spin again." : "Stop.",
        SIDES - higher.length,
      ];
      const go = over === 1 ? "goes" : "go";
      figure.say(WORDS.verdict({ advice, points, stop, again, sides: SIDES, over, go }));
    });
    return [chart, row(control, shown), figure.status];
  },
};

/**
 * @param {Spin} now The first spin.
 * @param {Spin[]} higher The totals that a second can reach.
 */
function drawing(now, higher) {
  const seconds = Array.from({ length: SIDES }, (_, index) => {
    const x = LEFT + STEP * index;
    if (higher[index]) return bar("good", x + 1, STEP - 2, higher[index].stop);
    return svg("text", { class: "over", x: x + STEP / 2, y: FLOOR - 2 }, "×");
  });
  // Every third total is named, counting down from the top.
  const totals = higher.flatMap(({ points }, index) => {
    const place = { x: LEFT + STEP * (index + 0.5), y: FLOOR + 14 };
    return (LIMIT - points) % (3 * POINTS) ? [] : [svg("text", place, points)];
  });
  const mean = FLOOR - TALLEST * now.again;
  const middle = (LEFT + WIDTH) / 2;
  return picture(
    "gamble",
    [WIDTH, FLOOR + 34],
    WORDS.picture(now),
    svg("text", { class: "title", y: 8 }, "Chance of winning"),
    bar("stop", 8, 30, now.stop),
    svg("text", { x: 23, y: FLOOR - TALLEST * now.stop - 5 }, percent(now.stop)),
    ...seconds,
    svg("path", { class: "floor", d: `M0 ${FLOOR}H${WIDTH}` }),
    svg("path", { class: "mean", d: `M8 ${mean}H${WIDTH}` }),
    svg("text", { class: "average", x: WIDTH, y: 8 }, `- - - spinning: ${percent(now.again)}`),
    svg("text", { x: 23, y: FLOOR + 14 }, now.points),
    svg("text", { x: 23, y: FLOOR + 30 }, "Stop"),
    ...totals,
    svg("text", { x: middle, y: FLOOR + 30 }, `Totals after a second spin (× is over)`),
  );
}

/**
 * @param {string} look
 * @param {number} x
 * @param {number} width
 * @param {number} chance
 */
function bar(look, x, width, chance) {
  const height = TALLEST * chance;
  return svg("rect", { class: look, x, width, y: FLOOR - height, height });
}
