// One duel between the reader and best play. A share is the chance of a win, plus half a draw's.

import { scoreOf, takeTurn, throwDie } from "./dice.js";

/** @import { Random } from "#model/random.js" */

/**
 * What one final score of the first player is worth.
 * @typedef {object} Target
 * @property {number} first_share The first player's share, having finished on it.
 * @property {number} first_rethrow_share The first player's share from any rethrow.
 * @property {number} rethrow_share The second player's share from a rethrow against it.
 * @property {boolean} keep_level Whether the second player should keep a throw that equals it.
 */

/**
 * @typedef {object} BestPlay
 * @property {Target[]} targets One for each score, from 1 up.
 * @property {{ threshold: number }[]} first One row: the most that the first player rethrows.
 */

/** @typedef {"first" | "last"} Seat */
/** @typedef {"keep" | "rethrow"} Choice */

/**
 * A duel that waits for the reader's choice.
 * @typedef {object} Duel
 * @property {Seat} seat The reader's.
 * @property {number} thrown The reader's first throw.
 * @property {number[]} ours The site's throws; none yet if it plays last.
 * @property {Record<Choice, number>} worth The reader's share after each choice.
 */

/**
 * @typedef {object} Ending
 * @property {number[]} yours The reader's throws.
 * @property {number[]} ours The site's.
 * @property {number} share 1 for the reader's win, a half for a draw, 0 for a loss.
 * @property {number} cost The share that the choice gave away, against the better one.
 */

/**
 * Play up to the reader's choice.
 * @param {BestPlay} bestPlay The stored strategy.
 * @param {Seat} seat The reader's seat.
 * @param {Random} random The die.
 * @returns {Duel}
 */
export function begin({ targets, first }, seat, random) {
  const sides = targets.length;
  if (seat === "first") {
    const thrown = throwDie(sides, random);
    const { first_share: keep, first_rethrow_share: rethrow } = targets[thrown - 1];
    return { seat, thrown, ours: [], worth: { keep, rethrow } };
  }
  const ours = takeTurn(first[0].threshold, sides, random);
  const thrown = throwDie(sides, random);
  const toBeat = scoreOf(ours);
  const worth = { keep: shareOf(thrown, toBeat), rethrow: targets[toBeat - 1].rethrow_share };
  return { seat, thrown, ours, worth };
}

/**
 * Play from the reader's choice to the end.
 * @param {BestPlay} bestPlay The stored strategy.
 * @param {Duel} duel What `begin` gave.
 * @param {Choice} choice What the reader does with the first throw.
 * @param {Random} random The die.
 * @returns {Ending}
 */
export function finish({ targets }, duel, choice, random) {
  const sides = targets.length;
  const yours = choice === "keep" ? [duel.thrown] : [duel.thrown, throwDie(sides, random)];
  const score = scoreOf(yours);
  const threshold = targets[score - 1].keep_level ? score - 1 : score;
  const ours = duel.seat === "first" ? takeTurn(threshold, sides, random) : duel.ours;
  const cost = Math.max(duel.worth.keep, duel.worth.rethrow) - duel.worth[choice];
  return { yours, ours, share: shareOf(score, scoreOf(ours)), cost };
}

/**
 * @param {number} score
 * @param {number} against
 */
function shareOf(score, against) {
  if (score === against) return 0.5;
  return score > against ? 1 : 0;
}
