// Conway's method for any two sequences and any coin. Tests hold it against the Python solver.

import { Ratio } from "#model/fractions.js";

/**
 * How the end of one sequence fits the start of another.
 * @typedef {object} Overlap
 * @property {string} ending
 * @property {string} start
 * @property {number[]} fits The lengths at which they match, longest first.
 * @property {Ratio} score The sum, over the fits, of one over the chance of each.
 */

/**
 * @typedef {object} Odds
 * @property {Ratio} win
 * @property {Ratio} draw
 * @property {Ratio} loss
 * @property {string} reason
 * @property {Overlap[]} working Empty when one sequence holds the other, or cannot appear.
 */

const ZERO = new Ratio(0n);
const ONE = new Ratio(1n);

/**
 * The reader's exact chances in a race, with the reason for them.
 * @param {string} yours The reader's sequence, of H and T.
 * @param {string} theirs The opponent's.
 * @param {Ratio} heads The chance of heads.
 * @returns {Odds}
 */
export function conway(yours, theirs, heads) {
  const none = { win: ZERO, draw: ZERO, loss: ZERO, working: [] };
  const settled = foregone(yours, theirs, heads);
  if (settled) return { ...none, ...settled };

  const theirsIntoTheirs = overlap(theirs, theirs, heads);
  const theirsIntoYours = overlap(theirs, yours, heads);
  const yoursIntoYours = overlap(yours, yours, heads);
  const yoursIntoTheirs = overlap(yours, theirs, heads);
  const working = [theirsIntoTheirs, theirsIntoYours, yoursIntoYours, yoursIntoTheirs];
  const backing = theirsIntoTheirs.score.minus(theirsIntoYours.score);
  const against = yoursIntoYours.score.minus(yoursIntoTheirs.score);
  const win = backing.over(backing.plus(against));
  const loss = ONE.minus(win);

  if (yours.endsWith(theirs)) {
    const reason = "Yours ends with theirs, so they finish whenever you do. At best you draw.";
    return { win: ZERO, draw: win, loss, working: [], reason };
  }
  if (theirs.endsWith(yours)) {
    const reason = "Theirs ends with yours, so you finish whenever they do. At worst you draw.";
    return { win, draw: loss, loss: ZERO, working: [], reason };
  }
  const reason =
    `Their team ends £${backing} ahead when they win, and yours £${against} ahead when you do. ` +
    `To finish level, the odds must be ${backing} to ${against}, and your chance is ` +
    `${backing} ÷ (${backing} + ${against}) = ${win}.`;
  return { win, draw: ZERO, loss, working, reason };
}

/**
 * The result of a race that needs no working, if this is one.
 * @param {string} yours
 * @param {string} theirs
 * @param {Ratio} heads
 * @returns {(Partial<Odds> & { reason: string }) | undefined}
 */
function foregone(yours, theirs, heads) {
  const yoursCanAppear = weightOf(yours, heads) > 0n;
  const theirsCanAppear = weightOf(theirs, heads) > 0n;
  if (!yoursCanAppear && !theirsCanAppear) {
    return { reason: "Neither can appear with this coin: the game never ends." };
  }
  if (yours === theirs) {
    return { draw: ONE, reason: "They are the same, so they always finish together." };
  }
  if (!yoursCanAppear) return { loss: ONE, reason: "Yours can never appear with this coin." };
  if (!theirsCanAppear) return { win: ONE, reason: "Theirs can never appear with this coin." };
  if (yours.slice(0, -1).includes(theirs)) {
    return { loss: ONE, reason: "Theirs lies inside yours, so it is first." };
  }
  if (theirs.slice(0, -1).includes(yours)) {
    return { win: ONE, reason: "Yours lies inside theirs, so it is first." };
  }
  return undefined;
}

/**
 * The chance of some flips, times the coin's denominator once for each of them.
 * @param {string} flips
 * @param {Ratio} heads
 */
function weightOf(flips, heads) {
  const length = BigInt(flips.length);
  const tails = BigInt(flips.replaceAll("H", "").length);
  return heads.top ** (length - tails) * (heads.bottom - heads.top) ** tails;
}

/**
 * @param {string} ending
 * @param {string} start
 * @param {Ratio} heads
 * @returns {Overlap}
 */
function overlap(ending, start, heads) {
  const fits = [];
  // The fits share one denominator, since reducing after each would take seconds on a fine coin.
  const bottom = weightOf(start, heads);
  let top = 0n;
  for (let length = start.length; length > 0; length--) {
    const shared = start.slice(0, length);
    if (!ending.endsWith(shared)) continue;
    fits.push(length);
    top += heads.bottom ** BigInt(length) * (bottom / weightOf(shared, heads));
  }
  return { ending, start, fits, score: new Ratio(top, bottom) };
}
