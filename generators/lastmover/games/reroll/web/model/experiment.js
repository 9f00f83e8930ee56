// The experiment's duels. Links replay them, so the order of the draws must never change.

import { isWhole } from "../../../../site/web/model/numbers.js";
import { scoreOf, takeTurn } from "./dice.js";

/** @import { Random } from "../../../../site/web/model/random.js" */
/** @import { Settings } from "../../../../site/web/model/state.js" */

/** @typedef {{ wins: { win: number }[] }} Thresholds The first player's chance, from threshold 0 up. */

/**
 * How many sides the die has.
 * @param {Thresholds} data The stored chances.
 */
export function sidesOf({ wins }) {
  return wins.length - 1;
}

/**
 * The first player's exact chance of a win; undefined for an invalid threshold.
 * @param {Settings} settings The first player rethrows `threshold` or less.
 * @param {Thresholds} data The stored chances.
 */
export function exact({ threshold }, data) {
  return isWhole(threshold, 0, sidesOf(data)) ? data.wins[Number(threshold)].win : undefined;
}

/**
 * A function that plays one duel, and says whether the first player won it. The second player
 * rethrows unless ahead.
 * @param {Settings} settings The first player rethrows `threshold` or less.
 * @param {Random} random The die.
 * @param {Thresholds} data The stored chances.
 */
export function player(settings, random, data) {
  const threshold = Number(settings.threshold);
  const sides = sidesOf(data);
  return () => {
    const first = scoreOf(takeTurn(threshold, sides, random));
    const second = scoreOf(takeTurn(first, sides, random));
    return first > second;
  };
}
