// One pub with three dials, and what your £1 is worth after each round in the minority.

import { fill, sentences, slider, svg, update } from "#kit";
import { Character, label, scene, stage } from "#kit/stage.js";
import { chancesByRound } from "../model/solve.js";
import { backdrop } from "./backdrop.js";
import "./dials.css";

/** @import { Settings } from "#kit" */

const WORDS = sentences({
  scene: "A typical first round in the pub, above what your stake is worth after each round.",
  worth: "With no system, your £1 is worth {first}. Joining the smaller side makes it",
  loss: "**{last}: a loss.** Can you make it pay?",
  level: "**{last}: your money back.**",
  profit: "**{last}: a profit.**",
});
const FLOOR = { top: 34, height: 60, side: 136 };
const STAIRS = { left: 30, width: 306, foot: 240, height: 112 };

export default stage({
  defaults: { players: "45", heads: "50", payout: "50" },
  build(figure) {
    const sides = ["heads", "tails"].map((side) => svg("path", { class: `crowd ${side}` }));
    const counts = [label(72, 28, "strong halo"), label(268, 28, "strong halo")];
    const [you, stairs] = [new Character("last", 176, 90, 0.72), svg("g")];

    /** @param {Settings} settings */
    function draw(settings) {
      const [players, bias] = [Number(settings.players), Number(settings.heads) / 100];
      const split = typicalSplit(players - 1, bias);
      for (const [side, people] of split.entries()) {
        update(sides[side], { d: crowd(people, split[0], side ? 200 : 4) });
        fill(counts[side], `${people} on ${side ? "tails" : "heads"}`);
      }
      const pot = (players * Number(settings.payout)) / 100;
      const worth = chancesByRound(players, bias).map((chance) => chance * pot);
      const last = worth[worth.length - 1];
      const outcome = Math.abs(last - 1) < 1e-9 ? 0 : Math.sign(last - 1);
      fill(stairs, ...staircase(worth));
      you.act(outcome > 0 ? "cheer" : "T", outcome > 0 ? "glad" : "calm");
      const verdict = [WORDS.loss, WORDS.level, WORDS.profit][outcome + 1];
      figure.say(WORDS.worth({ first: pounds(worth[0]) }), verdict({ last: pounds(last) }));
      if (outcome > 0) figure.played();
    }

    const parts = [
      svg("g", { class: "scene pub" }, backdrop(32), ...sides, ...counts, you),
      svg("rect", { class: "page", x: -340, y: 98, width: 1020, height: 400 }),
      label(336, 117, "end quiet", "↑ a typical first round"),
    ];
    const controls = [
      slider(figure, "players", "# players", { min: 2, max: 200 }),
      slider(figure, "heads", "#% like heads", { min: 50, max: 70 }),
      slider(figure, "payout", "#% paid out", { min: 25, max: 100 }),
    ];
    return { view: scene("dials", 272, WORDS.scene(), ...parts, stairs), controls, draw };
  },
});

/**
 * Two decimal places, or more where those would hide a profit or a loss.
 * @param {number} amount
 */
function pounds(amount) {
  const places = [2, 3, 4].find((digits) => Number(amount.toFixed(digits)) !== 1) ?? 2;
  return `£${amount.toFixed(places)}`;
}

/**
 * The larger and the smaller side of a middling first round: about a standard deviation apart.
 * @param {number} others
 * @param {number} bias
 */
function typicalSplit(others, bias) {
  const gap = Math.hypot(others * (2 * bias - 1), Math.sqrt(others));
  const smaller = Math.max(0, Math.round((others - gap) / 2));
  return [others - smaller, smaller];
}

/**
 * Some people as one path, since a slider redraws them on every frame.
 * @param {number} people
 * @param {number} most On either side, which sets their size.
 * @param {number} left
 */
function crowd(people, most, left) {
  const rows = Math.ceil(Math.sqrt(most / 3.6));
  const [across, tall] = [Math.ceil(most / rows), FLOOR.height / rows];
  const r = Math.min(tall / 5, FLOOR.side / across / 2.6, 9);
  const figures = Array.from({ length: people }, (_, person) => {
    const x = left + (FLOOR.side * (Math.floor(person / rows) + 0.5)) / across;
    const neck = FLOOR.top + tall * ((person % rows) + 0.5);
    const head = `M${x} ${neck}a${r} ${r} 0 1 1 .01 0z`;
    return `${head}m${-r} ${2.2 * r}v${-r}a${r} ${r} 0 0 1 ${2 * r} 0v${r}z`;
  });
  return figures.join("");
}

/**
 * A bar for the start, and one for each round. What a round adds is its darker top.
 * @param {number[]} worth
 */
function staircase(worth) {
  const top = Math.max(1.15, ...worth);
  const step = Math.min(60, STAIRS.width / worth.length);
  /** @param {number} amount */
  const y = (amount) => STAIRS.foot - (STAIRS.height * amount) / top;
  const bars = worth.flatMap((amount, round) => {
    const before = worth[Math.max(0, round - 1)];
    const across = { x: STAIRS.left + step * round + 2, width: step - 4 };
    const [middle, added] = [across.x + across.width / 2, Math.max(0, y(before) - y(amount))];
    return [
      svg("rect", { class: "held", ...across, y: y(before), height: STAIRS.foot - y(before) }),
      svg("rect", { class: "added", ...across, y: y(amount), height: added }),
      label(middle, STAIRS.foot + 13, "worth strong", amount.toFixed(2)),
    ];
  });
  return [
    label(4, 117, "start strong", "What your £1 is worth"),
    ...bars,
    svg("path", { class: "stake", d: `M${STAIRS.left} ${y(1)}h${STAIRS.width}` }),
    label(STAIRS.left - 4, y(1) + 5, "end strong", "£1"),
    label(
      STAIRS.left + STAIRS.width / 2,
      STAIRS.foot + 29,
      "quiet",
      "At the start, and after each round",
    ),
  ];
}
