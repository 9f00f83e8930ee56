// One race, flip by flip, through its stored states.

import { randomBelow } from "#model/random.js";

/** @import { Random } from "#model/random.js" */

/**
 * A point in a race that is not over.
 * @typedef {object} RaceState
 * @property {string} sequence The reader's.
 * @property {string} opponent
 * @property {string} state The latest flips that could still begin either sequence.
 * @property {string} after_heads
 * @property {string} after_tails
 * @property {number} win The reader's chance from here.
 */

/**
 * @typedef {object} Position
 * @property {string} flips All of them so far.
 * @property {string} state As in `RaceState`; the winning sequence once the race is over.
 * @property {string} move The last step, as the state before it and the flip: "HT>H".
 */

/** @type {Position} */
export const START = { flips: "", state: "", move: "" };

/**
 * Whether either sequence has appeared.
 * @param {RaceState[]} states Those of one race.
 * @param {Position} position Where the race stands.
 */
export function isOver(states, position) {
  return !states.some(({ state }) => state === position.state);
}

/**
 * One flip of a fair coin.
 * @param {Random} random The coin.
 */
export function toss(random) {
  return "HT"[randomBelow(2, random)];
}

/**
 * The position after one more flip.
 * @param {RaceState[]} states Those of one race.
 * @param {Position} position Where the race stands.
 * @param {Random} random The coin.
 * @returns {Position}
 */
export function flipOnce(states, position, random) {
  const now = states.find(({ state }) => state === position.state);
  if (!now) throw new Error("The race is over.");
  const flip = toss(random);
  return {
    flips: position.flips + flip,
    state: flip === "H" ? now.after_heads : now.after_tails,
    move: `${position.state}>${flip}`,
  };
}

/**
 * What to tell a reader who has replied to the site's three flips.
 * @param {string} reply The reader's.
 * @param {string} opening The site's.
 * @param {string} best The best reply to it.
 */
export function advice(reply, opening, best) {
  if (reply === best) return "That is the best reply.";
  if (reply.endsWith(opening.slice(0, 2))) {
    return "Better: change just your first flip.";
  }
  return "Better: end with Orange’s first two flips.";
}

/**
 * How many flips of a sequence are in place.
 * @param {string} sequence What a player is waiting for.
 * @param {string} flips All the flips so far.
 */
export function progress(sequence, flips) {
  let done = sequence.length;
  while (!flips.endsWith(sequence.slice(0, done))) done--;
  return done;
}
