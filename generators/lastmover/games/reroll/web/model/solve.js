// Best play for any die, in whole numbers, as solve/seats.py finds it. Tests hold it against that.

import { Ratio } from "#model/fractions.js";

/**
 * @typedef {object} Turn
 * @property {number[]} thresholds The highest value to rethrow with 1, 2, ... rethrows left.
 * @property {bigint} value
 */

/**
 * @typedef {object} Seat
 * @property {number} share
 * @property {Turn[][]} turns By the number of leaders, then by their score. The first seat has only
 *   the turn with no leaders and no score.
 */

/** Any tie among six players divides it. */
const PRIZE = 60n;

/**
 * Solve the game, working back from the last seat and then forward from the first.
 * @param {number} sides The number of faces on the die.
 * @param {number} rethrows For each player.
 * @param {number} players Up to six.
 * @returns {Seat[]}
 */
export function solve(sides, rethrows, players) {
  const powers = Array.from({ length: rethrows + 2 }, (_, n) => BigInt(sides) ** BigInt(n));
  /** @type {(value?: (tied: number) => bigint) => bigint[][]} */
  const table = (value = () => 0n) =>
    Array.from({ length: players + 1 }, (_, tied) => Array(sides + 1).fill(value(tied)));

  /** @type {Turn[][][]} */
  const plan = [];
  let worth = table((tied) => (tied ? PRIZE / BigInt(tied) : 0n));
  for (let seat = players - 1; seat >= 0; seat--) {
    const later = worth;
    const above = Array(sides + 1).fill(0n);
    for (let score = sides; score > 0; score--) above[score - 1] = above[score] + later[1][score];
    /** @type {Turn[][]} */
    const turns = Array.from({ length: seat + 1 }, () => []);
    worth = table();
    for (const [tied, top] of standings(seat, sides)) {
      const level = top ? later[tied + 1][top] : 0n;
      turns[tied][top] = bestTurn(top, level, later[1], above, powers);
      const { short, equal } = endings(top, turns[tied][top], powers);
      worth[tied][top] = short * later[tied][top] + equal * level;
    }
    plan.unshift(turns);
  }

  let reach = table();
  reach[0][0] = 1n;
  return plan.map((turns, seat) => {
    const [after, rises] = [table(), Array(sides + 2).fill(0n)];
    let winnings = 0n;
    for (const [tied, top] of standings(seat, sides)) {
      const count = reach[tied][top];
      const { short, equal, steps } = endings(top, turns[tied][top], powers);
      winnings += count * turns[tied][top].value;
      after[tied][top] += count * short;
      after[tied + 1][top] += count * equal;
      for (const { threshold, ways } of steps) rises[Math.max(top, threshold) + 1] += count * ways;
    }
    for (let score = 1, ways = 0n; score <= sides; score++) {
      ways += rises[score];
      after[1][score] += ways;
    }
    reach = after;
    const outOf = PRIZE * powers[rethrows + 1] ** BigInt(players);
    return { share: new Ratio(winnings, outOf).toNumber(), turns };
  });
}

/**
 * A lone player's best mean, and the highest value to rethrow with 1, 2, ... rethrows left.
 * @param {number} sides The number of faces on the die.
 * @param {number} rethrows How many are allowed.
 */
export function bestMean(sides, rethrows) {
  const faces = BigInt(sides);
  /** @param {bigint} n */
  const sumTo = (n) => (n * (n + 1n)) / 2n;
  let mean = new Ratio(sumTo(faces), faces);
  const thresholds = [];
  while (thresholds.length < rethrows) {
    const most = (mean.top - 1n) / mean.bottom;
    const kept = (sumTo(faces) - sumTo(most)) * mean.bottom;
    mean = new Ratio(most * mean.top + kept, faces * mean.bottom);
    thresholds.push(Number(most));
  }
  return { mean, thresholds };
}

/**
 * Each number of leaders and top score that a seat can meet.
 * @param {number} seat
 * @param {number} sides
 */
function* standings(seat, sides) {
  if (!seat) yield [0, 0];
  for (let tied = 1; tied <= seat; tied++) {
    for (let top = 1; top <= sides; top++) yield [tied, top];
  }
}

/**
 * @param {number} top
 * @param {bigint} level The worth of equalling the top score.
 * @param {bigint[]} lead The worth of passing it with each score.
 * @param {bigint[]} above The sum of those beyond each score.
 * @param {bigint[]} powers Of the number of sides, up to a turn's most throws.
 * @returns {Turn}
 */
function bestTurn(top, level, lead, above, powers) {
  let value = level + above[top];
  const thresholds = [];
  for (const scale of powers.slice(1, -1)) {
    const enough = (value + scale - 1n) / scale;
    const keepsLevel = top > 0 && level >= enough;
    const threshold = keepsLevel ? top - 1 : lastBelow(lead, enough, top);
    const kept = keepsLevel ? level + above[top] : above[threshold];
    value = BigInt(threshold) * value + scale * kept;
    thresholds.push(threshold);
  }
  return { thresholds, value };
}

/**
 * The last place beyond a start at which a rising list is under some value; or else that start.
 * @param {bigint[]} list
 * @param {bigint} value
 * @param {number} start
 */
function lastBelow(list, value, start) {
  let [low, high] = [start, list.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (list[middle] < value) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * The ways for a turn to end below the top score, and on it; and each throw's threshold, with the
 * ways to end on any one score above that.
 * @param {number} top
 * @param {Turn} turn
 * @param {bigint[]} powers
 */
function endings(top, { thresholds }, powers) {
  const steps = [];
  let [short, equal, reached] = [0n, 0n, 1n];
  for (let left = thresholds.length; left >= 0; left--) {
    const threshold = left ? thresholds[left - 1] : 0;
    const ways = reached * powers[left];
    steps.push({ threshold, ways });
    if (threshold < top) {
      short += ways * BigInt(top - 1 - threshold);
      equal += ways;
    }
    reached *= BigInt(threshold);
  }
  return { short, equal, steps };
}
