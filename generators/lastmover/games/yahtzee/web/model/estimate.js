// Estimate everyone's share, as solve/seats/estimate.py does, if each card scores one of its levels.

import { MOST_POINTS } from "./rules.js";

/** @import { Ending, Judge, Seat } from "./judge.js" */
/** @import { Strategy } from "./strategy.js" */

/**
 * By final lead: the chance of ending on just that, and below it. Nobody wins on less than zero.
 * @typedef {{ level: Float64Array, below: Float64Array }} Spread
 */

/**
 * @param {Strategy} strategy
 * @param {Ending[]} endings Where one player may stand.
 * @returns {Spread}
 */
function spreadOf(strategy, endings) {
  const length = MOST_POINTS + 1 + Math.max(0, ...endings.map(({ lead }) => lead));
  const [level, below] = [new Float64Array(length), new Float64Array(length)];
  for (const { card, lead, chance } of endings) {
    for (const { points, weight } of strategy.outcomes(card)) {
      if (lead + points < 0) below[0] += chance * weight;
      else level[lead + points] += chance * weight;
    }
  }
  for (let lead = 1; lead < length; lead++) below[lead] = below[lead - 1] + level[lead - 1];
  return { level, below };
}

/**
 * The share for ending on a lead, with a tie split evenly.
 * @param {number} lead
 * @param {Spread[]} rivals
 */
function prize(lead, rivals) {
  if (lead < 0) return 0;
  /** By the number of rivals who tie: the chance of that, with all the others below. */
  const ties = [1];
  for (const { level, below } of rivals.filter(({ level }) => lead < level.length)) {
    ties.push(0);
    for (let tied = ties.length - 1; tied >= 0; tied--) {
      ties[tied] = ties[tied] * below[lead] + (tied ? ties[tied - 1] * level[lead] : 0);
    }
  }
  return ties.reduce((share, chance, tied) => share + chance / (tied + 1), 0);
}

/**
 * @param {Strategy} strategy What is known of each card.
 * @param {Seat[]} rivals The mover's.
 * @returns {Judge}
 */
export function estimate(strategy, rivals) {
  const spreads = rivals.map((seat) => spreadOf(strategy, [{ ...seat, chance: 1 }]));
  return {
    worth({ card, lead }) {
      const outcomes = strategy.outcomes(card);
      return outcomes.reduce(
        (sum, each) => sum + each.weight * prize(lead + each.points, spreads),
        0,
      );
    },
    shares(endings) {
      const all = [spreadOf(strategy, endings), ...spreads];
      return all.map((own) => {
        const others = all.filter((other) => other !== own);
        return own.level.reduce(
          (sum, chance, lead) => sum + (chance && chance * prize(lead, others)),
          0,
        );
      });
    },
  };
}
