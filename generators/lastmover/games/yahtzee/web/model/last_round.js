// The last round at any table, solved. All that matters of those who have finished is the top total,
// and how many of them hold it. Its twin is solve/seats/exact.py.

import { after } from "./rules.js";
import { movesOn, Turn, WHOLE_TURN } from "./turn.js";

/** @import { Judge, Seat } from "./judge.js" */

/** @typedef {{ holder: number, waiting: number[] }} Shares Of each holder, and each yet to throw. */

/**
 * @param {Seat[]} rivals The mover's, in the order of play.
 * @returns {Judge}
 */
export function lastRound(rivals) {
  const waiting = rivals.filter(({ card }) => card.open);
  const finished = rivals.slice(waiting.length);
  /** @type {Map<string, Shares>} */
  const known = new Map();

  /**
   * Once somebody has ended on a lead: the shares of each holder before, of that player, and of the rest.
   * @param {number} lead
   * @param {number} next The first of `waiting` who has yet to throw.
   * @param {number} top
   * @param {number} holders
   */
  function afterEndingOn(lead, next, top, holders) {
    const shares =
      lead > top ? before(next, lead, 1) : before(next, top, holders + Number(lead === top));
    return [lead > top ? 0 : shares.holder, lead < top ? 0 : shares.holder, ...shares.waiting];
  }

  /**
   * @param {number} next The one of `waiting` who is to throw.
   * @param {number} top
   * @param {number} holders
   * @returns {Shares}
   */
  function before(next, top, holders) {
    if (next === waiting.length) return { holder: 1 / holders, waiting: [] };
    const key = `${next} ${top} ${holders}`;
    if (known.has(key)) return /** @type {Shares} */ (known.get(key));
    const { card, lead } = waiting[next];
    const moves = movesOn(card.open);
    const ends = moves.map((move) => lead + after(card, move).gain);
    const shares = ends.map((end) => afterEndingOn(end, next + 1, top, holders));
    const turn = new Turn(
      card.open,
      shares.map(([, own]) => own),
    );
    const chances = turn.endings(...WHOLE_TURN);
    const [holder, ...rest] = mixed(
      shares,
      moves.map((move) => chances.get(move) ?? 0),
    );
    known.set(key, { holder, waiting: rest });
    return { holder, waiting: rest };
  }

  // The best rival is on zero, and will end there or higher.
  const holders = finished.filter(({ lead }) => lead === 0).length;
  /** @param {Seat} mover Finished. */
  function sharesAfter(mover) {
    const [holder, ...rest] = afterEndingOn(mover.lead, 0, 0, holders);
    return [...rest, ...finished.map(({ lead }) => (lead === 0 ? holder : 0))];
  }
  return {
    worth: (mover) => sharesAfter(mover)[0],
    shares: (endings) =>
      mixed(
        endings.map(sharesAfter),
        endings.map(({ chance }) => chance),
      ),
  };
}

/**
 * The average of some lists of shares.
 * @param {number[][]} lists
 * @param {number[]} chances Of each list.
 */
function mixed(lists, chances) {
  return lists[0].map((_, seat) =>
    lists.reduce((sum, list, at) => sum + chances[at] * list[seat], 0),
  );
}
