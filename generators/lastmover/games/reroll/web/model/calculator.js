// Reading a table of players as the reader typed it, and putting best play into words.

import { readSides, readWhole } from "#model/typed.js";

/** @import { Settings } from "#model/state.js" */
/** @import { Seat } from "./solve.js" */

/**
 * The game that some settings ask for, or a `Refusal`. With no top score, that is 0.
 * @param {Settings} settings The `sides`, `rethrows` and `players`, and the `top` score so far.
 */
export function read(settings) {
  const sides = readSides(settings.sides, 1, 1000);
  return {
    sides,
    rethrows: readWhole(settings.rethrows, 0, 5, "The number of rethrows"),
    players: readWhole(settings.players, 1, 6, "The number of players"),
    top: settings.top.trim() ? readWhole(settings.top, 1, sides, "The score to beat") : 0,
  };
}

/**
 * What to do with each throw of a turn.
 * @param {number[]} thresholds The highest value to rethrow with 1, 2, ... rethrows left.
 */
export function rule(thresholds) {
  if (!thresholds.length) return "No rethrows, so nothing to decide.";
  if (!Math.max(...thresholds)) return "Keep anything.";
  return `Rethrow ${inOrder(thresholds, (most) => `${most} or less`)}.`;
}

/**
 * What a seat should do, against one leader.
 * @param {Seat} seat Its best turns.
 * @param {number} top The score to beat; 0 for advice that holds against any.
 */
export function advice({ turns }, top) {
  if (turns.length === 1) return rule(turns[0][0].thresholds);
  const against = turns[1];
  if (!against[1].thresholds.length) return rule([]);
  if (top) return `Against ${top}: ${rule(against[top].thresholds).toLowerCase()}`;
  /** @type {(given: (most: number, score: number) => number) => number[]} By rethrows left. */
  const highest = (given) =>
    against[1].thresholds.map((_, left) =>
      Math.max(...against.flatMap(({ thresholds }, score) => given(thresholds[left], score))),
    );
  // The highest draw, and the highest lead, that is ever given up.
  const tied = highest((most, score) => (most >= score ? score : 0));
  const ahead = highest((most, score) => (most > score ? most : 0));
  const level = Math.max(...tied)
    ? `rethrow ${inOrder(tied, (most) => (most ? `${most} or less` : "nothing"))}`
    : "keep";
  const lead = Math.max(...ahead)
    ? `always keep ${inOrder(ahead, (most) => (most ? `${most + 1} or more` : "anything"))}`
    : "keep";
  return `If behind, rethrow. If level with one player, ${level}. If ahead, ${lead}.`;
}

/**
 * @param {number[]} thresholds With 1, 2, ... rethrows left.
 * @param {(most: number) => string} wording
 */
function inOrder(thresholds, wording) {
  if (new Set(thresholds).size === 1) return wording(thresholds[0]);
  const throws = ["first throw", "second", "third", "fourth", "fifth"];
  const each = [...thresholds].reverse().map((most, n) => `${wording(most)} on the ${throws[n]}`);
  return each.join(", ");
}
