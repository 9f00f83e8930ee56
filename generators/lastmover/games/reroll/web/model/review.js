// What the reader is told at the end of a duel.

import { amount, percents } from "#model/numbers.js";
import { scoreOf } from "./dice.js";

/** @import { Duel, Ending } from "./duel.js" */

/**
 * Three sentences: who won, what each choice was worth, and what the reader's cost.
 * @param {Duel} duel The duel up to the reader's choice.
 * @param {Ending} ending How it ended.
 */
export function review({ seat, thrown, worth }, { yours, ours, cost }) {
  const [keep, rethrow] = percents([worth.keep, worth.rethrow]);
  const price = cost ? `you ${amount(100 * cost, 1)} percentage points` : "nothing";
  return {
    result: result(scoreOf(yours), scoreOf(ours), seat === "first" ? "Blue" : "Orange"),
    choices:
      `Your chance was ${keep} if you kept ${thrown}, ` +
      `and ${rethrow} if you rethrew, counting a draw as half.`,
    cost: `Your choice cost ${price}.`,
  };
}

/**
 * Whether the last mover's choice was right, which is not the same as whether it won.
 * @param {number} target The first mover's score.
 * @param {number} thrown The last mover's first throw.
 * @param {boolean} again Whether they threw again.
 * @param {number} sides The die's.
 * @param {number} threshold The most that a player for points throws again.
 */
export function lesson(target, thrown, again, sides, threshold) {
  const [wins, losses] = [sides - target, target - 1];
  const chance = `${wins} in ${sides}`;
  const shouldThrow = thrown === target ? wins > losses : thrown < target;
  const verdict = `You chose ${again === shouldThrow ? "right" : "wrong"}: ${thrown}`;
  if (thrown === target) {
    return `${verdict} is a sure draw. A new throw wins ${chance}, and loses ${losses}.`;
  }
  if (thrown < target) {
    const praise = thrown > threshold ? "is a good throw, but it " : "";
    const hope = wins ? `wins ${chance}` : `draws 1 in ${sides}`;
    return `${verdict} ${praise}loses every time. A new throw ${hope}.`;
  }
  const scorn = thrown > threshold ? "" : "is a poor throw, but it ";
  return `${verdict} ${scorn}wins every time. A new throw wins only ${chance}.`;
}

/**
 * How the reader has done so far.
 * @param {{ games: number, wins: number, draws: number, slips: number }} record A slip is a game
 *   with the worse choice in it.
 */
export function tally({ games, wins, draws, slips }) {
  const drawn = draws ? ` and ${draws} drawn` : "";
  return `So far: ${wins} won${drawn} of ${games}, with the better choice made in ${games - slips}.`;
}

/**
 * @param {number} yours
 * @param {number} ours
 * @param {string} rival
 */
function result(yours, ours, rival) {
  if (yours > ours) return `You win: your ${yours} beats ${rival}’s ${ours}.`;
  if (yours < ours) return `${rival} wins: ${ours} beats your ${yours}.`;
  return `A draw: you both have ${yours}.`;
}
