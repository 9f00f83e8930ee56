// Reading a wheel as the reader typed it, and putting a seat's rule into words.

import { plain, readSides, readWhole } from "#model/typed.js";
import { POINTS, SIDES } from "./contest.js";

/** @import { Settings } from "#model/state.js" */
/** @import { Seat } from "./solve.js" */

const IN_FIVES = /^5(?:,? 10|,10)?(?:,? 15|,15)?,? ?(?:-|\.\.\.?|to) ?,? ?100$/;

/**
 * The game that some settings ask for, or a `Refusal`. Its `step` is the points between two values:
 * the wheel of 20 is television's, unless it was given as a die or as 1 to 20.
 * @param {Settings} settings The wheel's `sides`, and the number of `players`.
 */
export function read({ sides, players }) {
  const name = "The number of values";
  const typed = plain(sides, name);
  const values = IN_FIVES.test(typed) ? SIDES : readSides(typed, 2, 100, name);
  return {
    sides: values,
    step: values === SIDES && !/^1\b|d/.test(typed) ? POINTS : 1,
    players: readWhole(players, 1, 6, "The number of players"),
  };
}

/**
 * What a seat should do with its first spin.
 * @param {Seat} seat Its thresholds.
 * @param {number} step The points between two values of the wheel.
 */
export function advice({ ahead, level }, step) {
  /** @param {number} most */
  const upTo = (most) => `${step * most} or less`;
  /** @param {number} most */
  const rule = (most) => (most ? `spin again on ${upTo(most)}` : "stop");
  if (!level.length) return ahead ? `Spin again on ${upTo(ahead)}.` : "Always stop.";
  const others = ["one player", "two", "three", "four", "five"];
  const ties = level.map((most, index) => `${others[index]}, ${rule(most)}`);
  return `If ahead, ${rule(ahead)}. If tied with ${ties.join("; with ")}.`;
}

/**
 * The wheel, as it was read.
 * @param {number} sides How many values it has.
 * @param {number} step The points between two of them.
 */
export function described(sides, step) {
  return `This wheel runs ${step}, ${2 * step}${sides > 2 ? ` … ${sides * step}` : ""}.`;
}
