// Best play on any wheel, in whole numbers. Tests hold it against the Python solver.

import { Ratio } from "#model/fractions.js";

/**
 * A seat's share, and the highest first spins on which it spins again.
 * @typedef {object} Seat
 * @property {number} share
 * @property {number} ahead When the spin leads alone.
 * @property {number[]} level When it equals the total of 1, 2, ... earlier leaders.
 */

/** @typedef {bigint[][]} ByStanding By the number of leaders, then by their total. */

/** Any tie among six players divides it. */
const PRIZE = 60n;

/**
 * Solve the game, working back from the last seat and then forward from the first.
 * @param {number} sides How many values the wheel has.
 * @param {number} players Up to six.
 * @returns {Seat[]}
 */
export function solve(sides, players) {
  if (players === 1) return [{ share: 1, ahead: bestMean(sides).ahead, level: [] }];
  const pairs = BigInt(sides * sides);
  /** @param {(tied: number) => bigint} value */
  const table = (value) =>
    Array.from({ length: players + 1 }, (_, tied) => Array(sides + 1).fill(value(tied)));

  /** @type {{ worth: ByStanding, thresholds: number[] }[]} */
  const plan = [];
  let worth = table((tied) => (tied ? PRIZE / BigInt(tied) : 0n));
  for (let earlier = players - 1; earlier >= 0; earlier--) {
    const later = worth;
    const thresholds = later.slice(1, earlier + 2).map((stop) => threshold(stop, later[1]));
    plan.unshift({ worth: later, thresholds });
    worth = table(() => 0n);
    for (let tied = 1; tied <= earlier; tied++) {
      for (let top = 1; top <= sides; top++) {
        const ways = totals(thresholds, top, tied, sides);
        const fails = pairs - ways.reduce((sum, each) => sum + each);
        worth[tied][top] = fails * later[tied][top] + ways[top] * later[tied + 1][top];
      }
    }
  }

  let reach = table(() => 0n);
  reach[0][0] = 1n;
  return plan.map(({ worth, thresholds }) => {
    const after = reach.map((counts) => counts.map((count) => count * pairs));
    let winnings = 0n;
    for (const [tied, counts] of reach.entries()) {
      for (const [top, count] of counts.entries()) {
        if (!count) continue;
        for (const [total, ways] of totals(thresholds, top, tied, sides).entries()) {
          const leaders = total === top ? tied + 1 : 1;
          after[tied][top] -= count * ways;
          after[leaders][total] += count * ways;
          winnings += count * ways * worth[leaders][total];
        }
      }
    }
    reach = after;
    const [ahead, ...level] = thresholds;
    const share = new Ratio(winnings, PRIZE * pairs ** BigInt(players)).toNumber();
    return { share, ahead, level };
  });
}

/**
 * A lone player cannot lose, and so plays for the best mean total. Going over scores 0.
 * @param {number} sides How many values the wheel has.
 */
export function bestMean(sides) {
  const worth = Array.from({ length: sides + 1 }, (_, total) => BigInt(total));
  const ahead = threshold(worth, worth);
  const sum = totals([ahead], 0, 0, sides).reduce((all, ways, total) => all + ways * worth[total]);
  return { mean: new Ratio(sum, BigInt(sides * sides)), ahead };
}

/**
 * The highest first spin that is worth adding to.
 * @param {bigint[]} stop What stopping on each total is worth.
 * @param {bigint[]} lead What leading alone on each total is worth.
 */
function threshold(stop, lead) {
  const sides = lead.length - 1;
  let beyond = 0n;
  for (let spin = sides; spin > 0; spin--) {
    if (beyond > BigInt(sides) * stop[spin]) return spin;
    beyond += lead[spin];
  }
  return 0;
}

/**
 * Of all pairs of spins, how many end on each total that matches or beats the top.
 * @param {number[]} thresholds When level with 0, 1, ... leaders.
 * @param {number} top
 * @param {number} tied
 * @param {number} sides
 */
function totals(thresholds, top, tied, sides) {
  const ways = [0n];
  let gambles = 0;
  for (let total = 1; total <= sides; total++) {
    const again = total < top || total <= thresholds[total === top ? tied : 0];
    ways.push(total < top ? 0n : BigInt(gambles + (again ? 0 : sides)));
    if (again) gambles++;
  }
  return ways;
}
