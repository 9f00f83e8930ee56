// Reading a race as the reader typed it, and stating its result.

import { percents } from "#model/numbers.js";
import { readProbability, Refusal } from "#model/typed.js";
import { readSequence } from "./parsing.js";

/** @import { Settings } from "#model/state.js" */
/** @import { Odds } from "./conway.js" */

export const MOST_FLIPS = 100;

/**
 * The race that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The sequences `yours` and `theirs`, and the chance of `heads`.
 */
export function read({ yours, theirs, heads }) {
  return {
    yours: readFlips(yours, "Your sequence"),
    theirs: readFlips(theirs, "Their sequence"),
    heads: readProbability(heads, "The chance of heads"),
  };
}

/**
 * The question, as it was read.
 * @param {Settings} settings Those that `read` accepts.
 */
export function repeated(settings) {
  const { yours, theirs, heads } = read(settings);
  return `${yours} against ${theirs}, when the chance of heads is ${heads}.`;
}

/**
 * The chances of a win, a draw and a loss, each as a fraction and a percentage.
 * @param {Odds} odds Those of one race.
 */
export function stated({ win, draw, loss }) {
  const chances = [win, draw, loss];
  const rounded = percents(
    chances.map((chance) => chance.toNumber()),
    2,
  );
  return chances.map((chance, index) => `${chance} (${rounded[index]})`);
}

/**
 * @param {string} text
 * @param {string} name
 */
function readFlips(text, name) {
  const flips = readSequence(text, name);
  if (flips.length > MOST_FLIPS) {
    throw new Refusal(`${name} has ${flips.length} flips, and the limit is ${MOST_FLIPS}.`);
  }
  return flips;
}
