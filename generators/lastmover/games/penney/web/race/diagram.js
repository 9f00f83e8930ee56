// Draw a race's boxes and arrows.

import { svg } from "#kit";
import { at, Coin, label, WIDTH } from "#kit/stage.js";
import { BOX, routes } from "../model/routes.js";
import "./race.css";

/** @import { Graph } from "../model/graph.js" */
/** @import { Route } from "../model/routes.js" */

/**
 * The diagram, with its boxes by key, and its arrows by key and flip: "HT>H".
 * @param {Graph} graph What to draw.
 * @param {number} height The room that it has.
 * @param {Record<string, string>} seats Whether each sequence is the "first" mover's or the "last".
 */
export function stateDiagram({ boxes, moves }, height, seats) {
  const laid = routes(boxes, moves, { x: WIDTH, y: height });
  const arrows = new Map(
    moves.map(({ from, flip }, place) => [`${from.key}>${flip}`, arrow(laid[place])]),
  );
  const drawn = new Map(boxes.map(({ key, name }) => [key, box(name, seats[name])]));
  const coins = laid.map(({ coin }, place) =>
    at(coin.x, coin.y, new Coin(8.5, moves[place].flip).element),
  );
  const placed = [...drawn.values()].map(({ element }, n) => at(boxes[n].x, boxes[n].y, element));
  return {
    element: svg("g", { class: "diagram" }, ...arrows.values(), ...placed, ...coins),
    boxes: drawn,
    arrows,
  };
}

/**
 * @param {string} name
 * @param {string} seat Empty unless it is a finish.
 */
function box(name, seat = "") {
  const shape = { x: -BOX.x, y: -BOX.y, width: 2 * BOX.x, height: 2 * BOX.y, rx: 7 };
  const [level, caption] = [svg("rect", { ...shape, class: "level" }), label(0, 12, "caption")];
  const element = svg(
    "g",
    { class: `box ${seat}`, "data-state": name },
    svg("rect", shape),
    level,
    label(0, -3, "strong", name || "start"),
    caption,
  );
  return {
    element,
    /**
     * @param {string} words Under its name.
     * @param {number} full How much of it is filled in, from 0 to 1.
     */
    show(words, full = 0) {
      caption.textContent = words;
      level.setAttribute("width", `${2 * BOX.x * full}`);
    },
  };
}

/** @param {Route} route */
function arrow({ points }) {
  const [before, tip] = points.slice(-2);
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const line = { points: points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ") };
  return svg(
    "g",
    { class: "arrow" },
    svg("polyline", line),
    svg("polyline", { ...line, class: "stream" }),
    svg("path", {
      d: "M3 0l-9 4.5v-9z",
      transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    }),
  );
}
