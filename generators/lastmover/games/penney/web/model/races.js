// Looking up stored races.

/** @typedef {{ sequence: string, opponent: string, win: number, win_exact: string }} Race */

/**
 * The stored race between two sequences, if there is one.
 * @param {Race[]} races The stored races.
 * @param {string} sequence The one whose chance is wanted.
 * @param {string} opponent The other.
 */
export function findRace(races, sequence, opponent) {
  return races.find((race) => race.sequence === sequence && race.opponent === opponent);
}

/**
 * Every sequence that has a race: shortest first, and then in alphabetical order.
 * @param {Race[]} races The stored races.
 */
export function sequencesOf(races) {
  const sequences = [...new Set(races.map((race) => race.sequence))];
  return sequences.sort().sort((a, b) => a.length - b.length);
}
