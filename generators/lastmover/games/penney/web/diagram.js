// The state diagram of one race, drawn from its stored states, with the game's place marked on it.

import { picture, svg } from "../../../site/web/dom.js";
import { percent } from "../../../site/web/model/numbers.js";

/** @import { Position, RaceState } from "./model/game.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { state: string }} Box */

const MIDDLE = 150;
const CURVE_STEPS = 40;

/**
 * The diagram, and a way to mark a position on it.
 * @param {RaceState[]} states Those of one race.
 * @param {boolean} readerIsFirst Whether the reader chose first, which decides the colours.
 */
export function stateDiagram(states, readerIsFirst) {
  const { sequence, opponent } = states[0];
  /**
   * The reader's own states run down the left, the opponent's the right, shared ones between.
   * @param {string} state
   * @returns {Box}
   */
  function place(state) {
    let x = MIDDLE;
    if (sequence.startsWith(state)) x -= 75;
    if (opponent.startsWith(state)) x += 75;
    return { state, x, y: 22 + 72 * state.length };
  }

  const element = picture(
    "diagram",
    [300, 260],
    "State diagram of the race",
    ...states.flatMap(({ state, after_heads, after_tails }) => [
      arrow(place(state), place(after_heads), "H"),
      arrow(place(state), place(after_tails), "T"),
    ]),
    ...states.map(({ state, win }) => box(place(state), percent(win, 0))),
    box(place(sequence), "you win", readerIsFirst ? "first" : "last"),
    box(place(opponent), "we win", readerIsFirst ? "last" : "first"),
  );
  return {
    element,
    /** @param {Position} position */
    mark({ state, move }) {
      for (const part of element.children) {
        const here =
          part.getAttribute("data-state") === state || part.getAttribute("data-move") === move;
        part.classList.toggle("here", here);
      }
    },
  };
}

/**
 * @param {Box} box
 * @param {string} caption
 * @param {string} look
 */
function box({ state, x, y }, caption, look = "") {
  return svg(
    "g",
    { class: `box ${look}`, "data-state": state },
    svg("rect", { x: x - 30, y: y - 18, width: 60, height: 36, rx: 7 }),
    svg("text", { x, y: y - 3, "font-weight": "bold" }, state || "start"),
    svg("text", { x, y: y + 12 }, caption),
  );
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {string} flip
 */
function arrow(from, to, flip) {
  const outwards = Math.sign(from.x + to.x - 2 * MIDDLE) || (flip === "H" ? 1 : -1);
  const straight = to.state === from.state + flip || (from.x !== to.x && to.state !== "");
  const bow = straight ? 0 : outwards * (70 + (from.y - to.y) / 4);
  const points = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => step / CURVE_STEPS)
    .map((t) => (from.state === to.state ? onLoop(from, outwards, t) : onBow(from, to, bow, t)))
    .filter((point) => isClearOf(from, point) && isClearOf(to, point));
  const [before, tip] = points.slice(-2);
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const coin = points[Math.floor(points.length * (straight ? 0.3 : 0.5))];
  return svg(
    "g",
    { class: "arrow", "data-move": `${from.state}>${flip}` },
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("path", { d: "M2 0l-8 4v-8z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
    svg("circle", { class: flip.toLowerCase(), cx: coin.x, cy: coin.y, r: 8 }),
    svg("text", { x: coin.x, y: coin.y + 4 }, flip),
  );
}

/**
 * @param {Point} centre The box that the loop leaves and returns to.
 * @param {number} side -1 for its left, 1 for its right.
 * @param {number} t How far round, from 0 to 1.
 */
function onLoop(centre, side, t) {
  const angle = 2 * Math.PI * t;
  return { x: centre.x + side * (36 - 17 * Math.cos(angle)), y: centre.y - 13 * Math.sin(angle) };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow How strongly it bends to the right.
 * @param {number} t How far along, from 0 to 1.
 */
function onBow(from, to, bow, t) {
  return {
    x: from.x + t * (to.x - from.x) + 2.6 * t * (1 - t) * bow,
    y: from.y + t * (to.y - from.y),
  };
}

/**
 * @param {Point} centre A box's centre.
 * @param {Point} point
 */
function isClearOf(centre, point) {
  return Math.abs(point.x - centre.x) > 32 || Math.abs(point.y - centre.y) > 20;
}
