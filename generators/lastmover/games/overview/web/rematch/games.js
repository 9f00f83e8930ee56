// The contests of the rematch: their words and pictures. The results hold their answers and odds.

import { svg } from "#kit";
import { at, Coin, coinRow } from "#kit/stage.js";

/**
 * @typedef {object} Contest
 * @property {string} id Its `contest` in `seat_rule`.
 * @property {string} name
 * @property {string} rules
 * @property {string} reason
 * @property {string} [unit] What is shared out, if it is not the wins of a solved game.
 * @property {() => SVGElement[]} draw Its picture, about the origin.
 */

/** @type {(look: string, d: string) => SVGElement} */
const path = (look, d) => svg("path", { class: look, d });

/** @type {(x: number, y: number) => SVGElement} */
const loaf = (x, y) =>
  at(
    x,
    y,
    path("loaf", "M-24 12q-4-26 24-26t24 26z"),
    path("ink", "M-10-6l-3 8M2-7l-3 9M13-6l-3 8"),
  );

/** @type {Contest[]} */
export const CONTESTS = [
  {
    id: "cricket",
    name: "Cricket",
    rules: "Each side bats once, and the bigger total wins. Big hits risk getting out.",
    reason: "Bat last, and you know how hard to hit. In Twenty20 matches, that side wins more.",
    unit: "real wins, in 100",
    draw: () => [
      path("ink", "M-26 32v-56M-12 32v-56M2 32v-56M-27-29h13M-10-29h13"),
      svg("circle", { class: "cricket-ball", cx: 26, cy: 22, r: 10 }),
    ],
  },
  {
    id: "penalties",
    name: "Penalties",
    rules: "Two teams take turns to shoot, and get as many kicks each.",
    reason:
      "You try to score whatever they did. Nerves might matter, but the largest study finds no edge.",
    draw: () => [
      path("line", "M-30-28v46M-15-28v46M0-28v46M15-28v46M30-28v46M-45-13h90M-45 2h90"),
      path("ink", "M-45 20v-48h90v48"),
      svg("circle", { class: "football", cx: 8, cy: 22, r: 13 }),
      path("patch", "M8 16l6 4.4-2.3 7h-7.4l-2.3-7z"),
    ],
  },
  {
    id: "deals.shops_quantity",
    name: "Two bakeries",
    rules:
      "One bakes, and then the other, who can see how much. Too much bread would ruin the price for both.",
    reason: "That is right of way: bake big, and they must bake small or cause a glut.",
    unit: "shares of the profit",
    draw: () => [loaf(-27, 18), loaf(27, 18), loaf(0, -10)],
  },
  {
    id: "penney.heads_90",
    name: "A bent coin",
    rules:
      "Each picks three flips, as in the hustle. But you both know that this coin lands heads nine times in ten.",
    reason: "Three heads usually come straight away, and only the first to pick can have them.",
    draw: () => [svg("g", { transform: "rotate(-18) scale(1.15 .75)" }, new Coin(34, "H"))],
  },
  {
    id: "penney.heads_50",
    name: "The hustle, at last",
    rules:
      "His own game, with a fair coin. You each pick three flips, and the first pattern to come up wins.",
    reason: "Every pattern has a reply that beats it, and now the reply is yours to make.",
    draw: () => [coinRow("HTH", 18)],
  },
];
