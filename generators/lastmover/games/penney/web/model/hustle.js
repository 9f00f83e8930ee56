// Whole races between two patterns of one length, and the link that dares a friend to one.

/** @import { Random } from "#model/random.js" */

/** The most characters of a name that fit under a player. */
export const LONGEST_NAME = 14;

/**
 * Flip until one of two patterns has come up, and return every flip.
 * @param {string} one A pattern, such as "HHT".
 * @param {string} other Another.
 * @param {Random} random The coin.
 */
export function race(one, other, random) {
  let flips = "";
  while (!flips.endsWith(one) && !flips.endsWith(other)) flips += random() < 0.5 ? "H" : "T";
  return flips;
}

/**
 * Whether a race suits a replay: the reply won it, and it has a lead-in but still fits a phone.
 * @param {string} flips The race.
 * @param {string} pick The first mover's pattern.
 * @param {string} reply The last mover's.
 */
export function suitsReplay(flips, pick, reply) {
  const wonAtTheEnd = flips.indexOf(reply) === flips.length - reply.length && !flips.includes(pick);
  return /^[HT]{4,6}$/.test(flips) && wonAtTheEnd;
}

/**
 * What is wrong with the name on a dare; nothing if it will do. It may be empty.
 * @param {string} name As it was typed.
 */
export function nameFault(name) {
  if ([...name.trim()].length <= LONGEST_NAME) return "";
  return `A name can have at most ${LONGEST_NAME} characters.`;
}
