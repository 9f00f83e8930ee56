// One contest on the television wheel. Spins are in points, as they are painted.

/** @import { Random } from "#model/random.js" */

/**
 * A row of `showdown_spins`.
 * @typedef {object} Spin
 * @property {number} seat From 1.
 * @property {number} leaders Earlier players with whom the spin is level.
 * @property {number} points The first spin.
 * @property {number} stop The player's share after stopping.
 * @property {number} again And after choosing to spin again.
 */

/** @typedef {number[]} Turn One player's spins. */

export const SIDES = 20;
export const POINTS = 5;
export const LIMIT = SIDES * POINTS;
export const PLAYERS = 3;

/**
 * Spin the wheel.
 * @param {Random} random The source of chance.
 */
export function spin(random) {
  return POINTS * (1 + Math.floor(SIDES * random()));
}

/**
 * A turn's spins added up, even if that is too many.
 * @param {Turn} turn Its spins.
 */
export function sumOf(turn) {
  return turn.reduce((sum, points) => sum + points, 0);
}

/**
 * The best total that is not over, and the seats, from 0, that hold it.
 * @param {Turn[]} turns Those finished so far.
 */
export function standing(turns) {
  const totals = turns.map(sumOf);
  const top = Math.max(0, ...totals.filter((total) => total <= LIMIT));
  return { top, leaders: [...totals.keys()].filter((seat) => totals[seat] === top) };
}

/**
 * What each answer to a first spin is worth; undefined if it is behind, so there is no choice.
 * @param {Spin[]} spins The stored rows.
 * @param {Turn[]} earlier The turns of those who have finished.
 * @param {number} points The first spin.
 */
export function choiceAfter(spins, earlier, points) {
  const { top, leaders } = standing(earlier);
  if (points < top) return undefined;
  const level = points === top ? leaders.length : 0;
  return spins.find(
    (row) => row.seat === earlier.length + 1 && row.leaders === level && row.points === points,
  );
}

/**
 * Whether best play takes a second spin.
 * @param {Spin | undefined} choice What `choiceAfter` gave.
 */
export function spinsAgain(choice) {
  return !choice || choice.again > choice.stop;
}
