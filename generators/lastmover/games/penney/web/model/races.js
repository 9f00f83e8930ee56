// Looking up stored races.

import { Refusal } from "#model/typed.js";

/** @typedef {{ sequence: string, opponent: string, win: number, win_exact: string }} Race */

/**
 * The stored race between two sequences, or a `Refusal` that says why there is none.
 * @param {Race[]} races The stored races.
 * @param {string} sequence The one whose chance is wanted.
 * @param {string} opponent The other.
 */
export function requireRace(races, sequence, opponent) {
  const race = races.find((each) => each.sequence === sequence && each.opponent === opponent);
  if (race) return race;
  if (sequence === opponent) throw new Refusal("Choose two different sequences.");
  if (sequence.length !== opponent.length) {
    throw new Refusal("Choose two sequences of the same length.");
  }
  const lengths = new Set(sequencesOf(races).map((each) => each.length));
  throw new Refusal(`Choose sequences of ${[...lengths].join(" or ")} flips.`);
}

/**
 * Every sequence that has a race: shortest first, and then in alphabetical order.
 * @param {Race[]} races The stored races.
 */
export function sequencesOf(races) {
  const sequences = [...new Set(races.map((race) => race.sequence))];
  return sequences.sort().sort((a, b) => a.length - b.length);
}
