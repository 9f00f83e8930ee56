// A hundred duels in which the last mover can change rules while the dice stay the same.

import { scoreOf, takeTurn, throwDie } from "./dice.js";

/** @import { Random } from "#model/random.js" */

/**
 * One duel's dice.
 * @typedef {object} Deal
 * @property {number} target The first mover's final score.
 * @property {number} thrown The last mover's first throw.
 * @property {number} spare What a second would be.
 */

/**
 * The stored duel, in which the first mover plays for the best average.
 * @typedef {object} Odds
 * @property {number} sides
 * @property {number} threshold The most that a player for points throws again.
 * @property {number} mean Such a player's average.
 * @property {number} second_mean That of a last mover who throws again unless ahead.
 * @property {number} second_wins And their chance of winning.
 */

/** @typedef {"points" | "win"} Aim */

const DUELS = 100;

/**
 * What the last mover ends on.
 * @param {Deal} deal The dice.
 * @param {Aim} aim What they play for.
 * @param {Odds} odds The stored duel.
 */
export function finalScore({ target, thrown, spare }, aim, { threshold }) {
  return thrown > (aim === "win" ? target : threshold) ? thrown : spare;
}

/**
 * How the last mover does over some duels.
 * @param {Deal[]} deals The dice.
 * @param {Aim} aim What they play for.
 * @param {Odds} odds The stored duel.
 */
export function record(deals, aim, odds) {
  let [points, wins] = [0, 0];
  for (const deal of deals) {
    const score = finalScore(deal, aim, odds);
    points += score;
    wins += Number(score > deal.target);
  }
  return { average: points / deals.length, wins };
}

/**
 * A hundred duels without a draw, whose averages and wins round to the exact ones, by rising target.
 * In a hundred taken at random, luck would hide a difference of four games.
 * @param {Odds} odds The stored duel.
 * @param {Random} random The dice.
 */
export function typicalHundred(odds, random) {
  const deals = Array.from({ length: DUELS }, () => decidedDeal(odds, random));
  let gap = oddness(deals, odds);
  while (gap > 0) {
    const place = Math.floor(DUELS * random());
    const before = deals[place];
    deals[place] = decidedDeal(odds, random);
    const after = oddness(deals, odds);
    if (after < gap) gap = after;
    else deals[place] = before;
  }
  return deals.sort((one, other) => one.target - other.target);
}

/**
 * @param {Odds} odds
 * @param {Random} random
 * @returns {Deal}
 */
function decidedDeal({ sides, threshold }, random) {
  for (;;) {
    const target = scoreOf(takeTurn(threshold, sides, random));
    const [thrown, spare] = [throwDie(sides, random), throwDie(sides, random)];
    if (thrown !== target && spare !== target) return { target, thrown, spare };
  }
}

/**
 * How far some duels are from typical; zero once every figure rounds to the exact one.
 * @param {Deal[]} deals
 * @param {Odds} odds
 */
function oddness(deals, odds) {
  const [forPoints, toWin] = [record(deals, "points", odds), record(deals, "win", odds)];
  const pairs = [
    [deals.reduce((sum, deal) => sum + deal.target, 0) / DUELS, odds.mean],
    [forPoints.average, odds.mean],
    [forPoints.wins, DUELS / 2],
    [toWin.average, odds.second_mean],
    [toWin.wins, DUELS * odds.second_wins],
  ];
  const misses = pairs.map(([seen, exact]) => Math.abs(seen - Math.round(exact)) - 0.3);
  return misses.reduce((sum, miss) => sum + Math.max(0, miss) ** 2, 0);
}
