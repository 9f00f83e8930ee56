// The experiment's duels. Links replay them, so the order of the draws must never change.

import { readWhole } from "#model/typed.js";
import { scoreOf, takeTurn } from "./dice.js";

/** @import { Random } from "#model/random.js" */
/** @import { Settings } from "#model/state.js" */

/** @typedef {{ wins: { win: number }[] }} Thresholds The first player's chance, from threshold 0 up. */

/**
 * @typedef {object} Setup
 * @property {number} threshold The first player rethrows this or less.
 * @property {number} sides How many the die has.
 * @property {number} win The first player's chance.
 */

/**
 * The stored duel that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The first player's `threshold`.
 * @param {Thresholds} data The stored chances.
 * @returns {Setup}
 */
export function read(settings, { wins }) {
  const sides = wins.length - 1;
  const threshold = readWhole(settings.threshold, 0, sides, "The threshold");
  return { threshold, sides, win: wins[threshold].win };
}

/**
 * The first player's exact chance of a win.
 * @param {Setup} setup What `read` gave.
 */
export function exact(setup) {
  return setup.win;
}

/**
 * A function that plays one duel, and says whether the first player won it. The second player
 * rethrows unless ahead.
 * @param {Setup} setup What `read` gave.
 * @param {Random} random The die.
 */
export function player({ threshold, sides }, random) {
  return () => {
    const first = scoreOf(takeTurn(threshold, sides, random));
    const second = scoreOf(takeTurn(first, sides, random));
    return first > second;
  };
}
