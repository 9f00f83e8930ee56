// Random numbers. A model takes its source as an argument: `Math.random`, or a seeded one.

/** @typedef {() => number} Random Each call gives a number from 0 up to, but not including, 1. */

/**
 * A repeatable source, by Chris Doty-Humphrey's sfc32. Shared links depend on every bit of this
 * stream, so it must never change.
 * @param {number} seed A whole number below 2 to the power 32.
 * @returns {Random}
 */
export function seeded(seed) {
  let [a, b, c, counter] = [0, seed | 0, 0, 1];
  function next() {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  }
  for (let warming = 0; warming < 15; warming++) next();
  return next;
}

/**
 * A whole number from 0 up to a limit, each as likely as the next.
 * @param {number} limit One more than the largest.
 * @param {Random} random The source, which is drawn on once.
 */
export function randomBelow(limit, random) {
  return Math.floor(random() * limit);
}
