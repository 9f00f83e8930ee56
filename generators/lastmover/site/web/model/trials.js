// Playing many games. A link gives `guess`, `trials` and `seed`, and must always replay the same.

import { isWhole } from "./numbers.js";

/** @import { Settings } from "./state.js" */

/** @typedef {{ games: number, wins: number }} Tally */

/** The numbers of games on offer. */
export const SIZES = [10, 100, 10_000, 1_000_000];

/** Small batches keep the page responsive. */
const LARGEST_BATCH = 10_000;

/**
 * Whether the settings that every experiment shares are valid.
 * @param {Settings} settings With `guess` in percent, `trials` (0 before a run) and `seed`.
 */
export function isValidRun({ guess, trials, seed }) {
  const playable = isWhole(trials, 0, 0) || isWhole(trials, 2, 1_000_000);
  return playable && isWhole(guess, 0, 100) && isWhole(seed, 0, 2 ** 32 - 1);
}

/**
 * Play in growing batches, giving the tally so far after each.
 * @param {() => boolean} play Plays one game, and says whether it was won.
 * @param {number} trials How many games to play in all.
 * @returns {Generator<Tally>}
 */
export function* tallies(play, trials) {
  let games = 0;
  let wins = 0;
  while (games < trials) {
    const stop = Math.min(trials, games + LARGEST_BATCH, Math.ceil(games * 1.15) + 1);
    for (; games < stop; games++) {
      if (play()) wins++;
    }
    yield { games, wins };
  }
}
