// The picture of an experiment: an estimate closing on the exact answer.

import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";

import { picture, svg } from "../dom.js";
import { chancesInView } from "../model/axis.js";
import { count } from "../model/numbers.js";
import { wilson } from "../model/statistics.js";
import { SIZES } from "../model/trials.js";
import "./funnel.css";

/** @import { Area, Line } from "d3-shape" */
/** @import { Tally } from "../model/trials.js" */

const PLOT = { left: 40, right: 290, top: 26, bottom: 186 };
const TICKS = 4;

/** How many pictures have been drawn, so that each can give its frame an id of its own. */
let drawn = 0;

/**
 * The estimate and its interval against the number of games, on a scale of tens.
 * @param {Tally[]} path The tally after each batch so far.
 * @param {number} exact The true chance.
 * @param {number} guess The reader's guess at it, from 0 to 1.
 * @param {number} trials How many games there will be in the end.
 */
export function funnel(path, exact, guess, trials) {
  const x = scaleLog([1, trials], [PLOT.left, PLOT.right]);
  const y = scaleLinear(chancesInView(path, exact, guess, trials), [PLOT.bottom, PLOT.top]);

  /** @type {Area<Tally>} */
  const band = area(
    ({ games }) => x(games),
    ({ wins, games }) => y(wilson(wins, games).low),
    ({ wins, games }) => y(wilson(wins, games).high),
  );
  /** @type {Line<Tally>} */
  const estimate = line(
    ({ games }) => x(games),
    ({ wins, games }) => y(wins / games),
  );
  const asPercent = y.tickFormat(TICKS, "%");
  const sizes = [1, ...SIZES].filter((size) => size <= trials);
  const id = `funnel-frame-${drawn++}`;
  const above = y(guess) < PLOT.top;
  const beyond = above ? ": off the top" : y(guess) > PLOT.bottom ? ": off the foot" : "";
  const cutOff = { "clip-path": `url(#${id})` };

  return picture(
    "funnel",
    [300, 222],
    "The estimate as games are played",
    svg("clipPath", { id }, frame()),
    frame(),
    svg("path", { class: "band", d: band(path) ?? "", ...cutOff }),
    level("exact", y(exact)),
    level("guess", y(guess)),
    key("so-far", "so far", 4),
    key("exact", "exact", 68),
    key("guess", `your guess${beyond}`, 130),
    svg("path", { class: "estimate", d: estimate(path) ?? "", ...cutOff }),
    ...y.ticks(TICKS).map((tick) => label(asPercent(tick), PLOT.left - 6, y(tick) + 4, "end")),
    ...sizes.map((size) => label(count(size), x(size), 202, size === trials ? "end" : "middle")),
    label("Games played", (PLOT.left + PLOT.right) / 2, 218, "middle"),
  );
}

/** The edge at which a line leaves the picture. It clears a line that runs along 0% or 100%. */
function frame() {
  const [width, height] = [PLOT.right - PLOT.left, PLOT.bottom - PLOT.top];
  const box = { x: PLOT.left - 1, y: PLOT.top - 1, width: width + 2, height: height + 2 };
  return svg("rect", { class: "frame", ...box });
}

/**
 * A line across the plot, if it is in view.
 * @param {string} look
 * @param {number} y
 */
function level(look, y) {
  const line = svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y, y2: y });
  return svg("g", { class: look }, ...(y < PLOT.top || y > PLOT.bottom ? [] : [line]));
}

/**
 * The lines are named above the plot, where no two names can meet.
 * @param {string} look
 * @param {string} name
 * @param {number} x
 */
function key(look, name, x) {
  const line = svg("line", { x1: x, x2: x + 16, y1: 8, y2: 8 });
  return svg("g", { class: `key ${look}` }, line, svg("text", { x: x + 20, y: 12 }, name));
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {"middle" | "end"} anchor
 */
function label(text, x, y, anchor) {
  return svg("text", { x, y, "text-anchor": anchor }, text);
}
