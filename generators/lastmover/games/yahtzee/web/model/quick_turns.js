// What `Turn` finds a turn to be worth, for four leads at once, which takes half as long for each.
// Every table here has the four side by side: lane `l` of entry `e` is at `LANES * e + l`.
// The lanes are plain variables, since even a destructured array doubles the time.

import { KEEPS, LARGER, SETS, SMALLER } from "./sets.js";
import { menuOf } from "./turn.js";

export const LANES = 4;

/**
 * Lists of entries in one flat array: each list is its length, and then its entries' places.
 * @param {number[][]} lists
 */
const flattened = (lists) =>
  Int32Array.from(lists.flatMap((list) => [list.length, ...list.map((entry) => LANES * entry)]));

/** For each set: itself, and those with one die taken away. */
const KEPT = flattened(SMALLER.map((smaller, held) => [held, ...smaller]));
const THROWN = Int32Array.from(LARGER, (larger) => LANES * larger);
/** @type {Map<number, Int32Array>} By open boxes: the moves of each roll. */
const movesByRoll = new Map();
const sets = new Float64Array(LANES * SETS.length);

/**
 * Fill each entry of `sets`, from the `first`, with the best that its list names in `options`.
 * @param {Float64Array} sets
 * @param {number} first
 * @param {Int32Array} lists
 * @param {Float64Array} options
 */
function choose(sets, first, lists, options) {
  for (let out = LANES * first, at = 0; at < lists.length; out += LANES) {
    const end = at + lists[at];
    const start = lists[at + 1];
    let a = options[start];
    let b = options[start + 1];
    let c = options[start + 2];
    let d = options[start + 3];
    for (at += 2; at <= end; at++) {
      const place = lists[at];
      if (options[place] > a) a = options[place];
      if (options[place + 1] > b) b = options[place + 1];
      if (options[place + 2] > c) c = options[place + 2];
      if (options[place + 3] > d) d = options[place + 3];
    }
    sets[out] = a;
    sets[out + 1] = b;
    sets[out + 2] = c;
    sets[out + 3] = d;
  }
}

/**
 * Fill in each set that can be kept, as the average over one more die.
 * @param {Float64Array} sets
 * @param {Int32Array} thrown
 */
function average(sets, thrown) {
  for (let kept = KEEPS - 1; kept >= 0; kept--) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 6 * kept; at < 6 * kept + 6; at++) {
      const place = thrown[at];
      a += sets[place];
      b += sets[place + 1];
      c += sets[place + 2];
      d += sets[place + 3];
    }
    sets[LANES * kept] = a / 6;
    sets[LANES * kept + 1] = b / 6;
    sets[LANES * kept + 2] = c / 6;
    sets[LANES * kept + 3] = d / 6;
  }
}

/**
 * What four turns are worth before their first throw. They are the first four of what is returned,
 * which the next call overwrites.
 * @param {number} open A bit for each open box.
 * @param {Float64Array} worths Of each of `movesOn(open)`, in each lane.
 */
export function valuesOfTurns(open, worths) {
  const moves = movesByRoll.get(open) ?? flattened(menuOf(open).byRoll);
  movesByRoll.set(open, moves);
  choose(sets, KEEPS, moves, worths);
  average(sets, THROWN);
  for (let rethrows = 1; rethrows <= 2; rethrows++) {
    choose(sets, 0, KEPT, sets);
    average(sets, THROWN);
  }
  return sets;
}
