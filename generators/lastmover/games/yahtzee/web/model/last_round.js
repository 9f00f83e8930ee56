// The last round at any table, solved. All that matters of those who have finished is the top total,
// and how many of them hold it. Its twin is solve/seats/exact.py.

import { after } from "./rules.js";
import { movesOn, Turn, WHOLE_TURN } from "./turn.js";

/** @import { Judge, Seat } from "./judge.js" */

/**
 * The share of each holder of the top total, and then of each player who has yet to throw.
 * @typedef {number[]} Shares
 */

/**
 * @param {Seat[]} rivals The mover's, in the order of play.
 * @returns {Judge}
 */
export function lastRound(rivals) {
  const waiting = rivals
    .filter(({ card }) => card.open)
    .map(({ card, lead }) => ({
      open: card.open,
      ends: movesOn(card.open).map((move) => lead + after(card, move).gain),
      /** @type {Map<number, Shares>} By the top and its holders. */
      known: new Map(),
    }));
  const finished = rivals.slice(waiting.length);

  /**
   * Before the throw of one of `waiting`.
   * @param {number} next Which one.
   * @param {number} top The best lead so far.
   * @param {number} holders How many have ended on it.
   * @returns {Shares}
   */
  function before(next, top, holders) {
    if (next === waiting.length) return [1 / holders];
    const { open, ends, known } = waiting[next];
    const key = top * (rivals.length + 1) + holders;
    let shares = known.get(key);
    if (!shares) {
      const outcomes = ends.map((end) => afterEndingOn(end, next + 1, top, holders));
      const turn = new Turn(
        open,
        ends.map((end, move) => (end < top ? 0 : outcomes[move][0])),
      );
      shares = mixed(ends, top, outcomes, turn.chances(...WHOLE_TURN));
      known.set(key, shares);
    }
    return shares;
  }

  /** @type {(end: number, next: number, top: number, holders: number) => Shares} */
  const afterEndingOn = (end, next, top, holders) =>
    end > top ? before(next, end, 1) : before(next, top, holders + Number(end === top));

  // The best rival is on zero, and will end there or higher.
  const holders = finished.filter(({ lead }) => lead === 0).length;
  return {
    worth: ({ lead }) => (lead < 0 ? 0 : afterEndingOn(lead, 0, 0, holders)[0]),
    shares(endings) {
      const [ends, chances] = [
        endings.map(({ lead }) => lead),
        endings.map(({ chance }) => chance),
      ];
      const outcomes = ends.map((end) => afterEndingOn(end, 0, 0, holders));
      const [holder, ...rest] = mixed(ends, 0, outcomes, chances);
      return [...rest, ...finished.map(({ lead }) => (lead === 0 ? holder : 0))];
    },
  };
}

/**
 * The shares before a turn.
 * @param {number[]} ends For each way that it can end: the player's lead.
 * @param {number} top The best lead before it.
 * @param {Shares[]} outcomes For each: the shares afterwards.
 * @param {ArrayLike<number>} chances For each: its chance.
 * @returns {Shares}
 */
function mixed(ends, top, outcomes, chances) {
  const shares = Array(outcomes[0].length + 1).fill(0);
  outcomes.forEach((outcome, way) => {
    if (ends[way] <= top) shares[0] += chances[way] * outcome[0];
    if (ends[way] >= top) shares[1] += chances[way] * outcome[0];
    for (let at = 1; at < outcome.length; at++) shares[at + 1] += chances[way] * outcome[at];
  });
  return shares;
}
