// The duel as every page draws it: two players, their dice, and a line that shows what would win.

import { fill, flourish, pause, svg, update } from "#kit";
import { at, label, move, rivals, scene } from "#kit/stage.js";
import "./table.css";

/** @import { Seat } from "../model/duel.js" */

const SCENE = "Each player's die, above a line of all the scores that shows which would win.";
const RULER = { left: 20, width: 300, y: 186 };
const NAMES = { first: ["You", "Blue"], last: ["Orange", "You"], nobody: ["First", "Second"] };

/** @param {number} sides The die's. */
export function duelTable(sides) {
  /** @param {number} score */
  const along = (score) => RULER.left + (RULER.width * score) / sides;
  const players = rivals([36, 108], [304, 108]);
  const names = [label(36, 126, "first"), label(304, 126, "last")];
  const dice = { first: die("first"), last: die("last") };
  const band = { y: RULER.y - 9, height: 18 };
  const zone = svg("rect", { class: "winning", ...band });
  const zoneName = label(along(sides), RULER.y - 28, "end last");
  const pins = [
    svg("path", { class: "glides counter first", d: "M0 -6l-8 -16h16z" }),
    svg("path", { class: "glides counter last", d: "M0 4l-8 16h16z" }),
  ];
  const parts = [
    players,
    ...names,
    at(120, 68, dice.first),
    at(220, 68, dice.last),
    svg("rect", { class: "ruler", x: RULER.left, width: RULER.width, ...band }),
    zone,
    zoneName,
    ...[1, sides / 2, sides].map((mark) => label(along(mark), RULER.y + 35, "quiet", mark)),
  ];

  /**
   * Show each player's throws so far.
   * @param {number[]} first
   * @param {number[]} last
   */
  function show(first, last) {
    const scores = [first.at(-1), last.at(-1)];
    const [target = sides] = scores;
    dice.first.show(first);
    dice.last.show(last);
    for (const [seat, pin] of pins.entries()) {
      pin.classList.toggle("absent", !scores[seat]);
      move(pin, along(scores[seat] ?? 0), RULER.y);
    }
    update(zone, { x: along(target), width: along(sides) - along(target) });
    fill(zoneName, first.length > 0 && `Sides that beat ${target}: ${sides - target} of ${sides}`);
  }

  return {
    view: scene("duel", 226, SCENE, ...parts, ...pins),
    show,
    react: players.react,
    /** @param {Seat | "nobody"} seat The reader's, for a new duel. */
    sit(seat) {
      names.forEach((name, place) => fill(name, NAMES[seat][place]));
      players.orange.act(seat === "first" ? "think" : "rest");
      players.blue.act(seat === "last" ? "think" : "rest");
    },
    /**
     * Tumble some dice. What they land on is for `show`.
     * @param {Seat[]} seats Whose they are.
     * @param {AbortSignal} signal The task's signal.
     */
    roll(seats, signal) {
      for (const seat of seats) dice[seat].tumble(signal);
      return pause(600, signal);
    },
  };
}

/** @param {Seat} seat A die with so many sides is nearly a ball. */
function die(seat) {
  /** @type {(radius: number, step: number) => string} */
  const corner = (radius, step) => {
    const angle = (Math.PI * step) / 10;
    return `${radius * Math.sin(angle)} ${radius * Math.cos(angle)}`;
  };
  const steps = [...Array(20).keys()];
  const outline = steps.filter((step) => step % 2 === 0).map((step) => corner(44, step));
  const face = steps.filter((step) => step % 2 === 1).map((step) => corner(29, step));
  const facets = steps.map((step) => corner(step % 2 ? 29 : 44, step));
  const ball = svg(
    "g",
    { class: `ball ${seat}` },
    svg("path", { class: `counter ${seat}`, d: `M${outline.join("L")}z` }),
    svg("path", { class: "facets", d: `M${facets.join("L")}z` }),
    svg("path", { class: "face", d: `M${face.join("L")}z` }),
  );
  const [number, discarded] = [label(0, 9, "big score"), label(0, 60, "quiet discarded")];
  return {
    element: svg("g", {}, ball, number, discarded),
    /** @param {number[]} throws */
    show(throws) {
      fill(number, throws.at(-1) ?? "?");
      fill(discarded, throws.at(-2));
    },
    /** @param {AbortSignal} signal */
    tumble(signal) {
      fill(number);
      fill(discarded);
      const transform = ["rotate(-360deg)", "translateY(-16px) rotate(-140deg)", "rotate(0deg)"];
      flourish(ball, { transform }, { duration: 600, easing: "ease-out" }, signal);
    },
  };
}
