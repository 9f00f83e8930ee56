// Nights at the fair casino, which closes when its sequence appears.

import { toss } from "./game.js";

/** @import { Random } from "#model/random.js" */

/**
 * The flips of one whole night. The casino takes £1 for each.
 * @param {string} sequence What the gamblers back.
 * @param {Random} random The coin.
 */
export function night(sequence, random) {
  let flips = "";
  while (!flips.endsWith(sequence)) flips += toss(random);
  return flips;
}
