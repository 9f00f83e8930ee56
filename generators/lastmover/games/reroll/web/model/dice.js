// Throwing a die, and taking a turn with one rethrow.

import { randomBelow } from "#model/random.js";

/** @import { Random } from "#model/random.js" */

/**
 * One throw of a die.
 * @param {number} sides Its faces are 1 to this.
 * @param {Random} random The source, which is drawn on once.
 */
export function throwDie(sides, random) {
  return 1 + randomBelow(sides, random);
}

/**
 * The throws of one turn.
 * @param {number} threshold A first throw of this or less is thrown again.
 * @param {number} sides How many sides the die has.
 * @param {Random} random The source, which is drawn on once for each throw.
 */
export function takeTurn(threshold, sides, random) {
  const thrown = throwDie(sides, random);
  return thrown > threshold ? [thrown] : [thrown, throwDie(sides, random)];
}

/**
 * What a turn scores: its last throw.
 * @param {number[]} throws The throws of one turn.
 */
export function scoreOf(throws) {
  return throws[throws.length - 1];
}
