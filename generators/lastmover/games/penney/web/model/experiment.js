// The experiment's races. Links replay them, so the order of the draws must never change.

import { readSequence } from "./parsing.js";
import { requireRace } from "./races.js";

/** @import { Random } from "#model/random.js" */
/** @import { Settings } from "#model/state.js" */
/** @import { Race } from "./races.js" */

/**
 * The stored race that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The reader's `sequence`, and its `opponent`.
 * @param {{ races: Race[] }} data The stored races.
 */
export function read(settings, { races }) {
  const sequence = readSequence(settings.sequence, "Your sequence");
  const opponent = readSequence(settings.opponent, "The other sequence");
  return requireRace(races, sequence, opponent);
}

/**
 * The exact chance of a win.
 * @param {Race} race What `read` gave.
 */
export function exact(race) {
  return race.win;
}

/**
 * A function that runs one race, and says whether the reader won it.
 * @param {Race} race The reader's `sequence`, and an `opponent` of the same length.
 * @param {Random} random The coin.
 */
export function player({ sequence, opponent }, random) {
  const yours = asBits(sequence);
  const theirs = asBits(opponent);
  return () => {
    let latest = 0;
    for (let flips = 1; ; flips++) {
      latest = (2 * latest + (random() < 0.5 ? 1 : 0)) % (1 << sequence.length);
      if (flips < sequence.length) continue;
      if (latest === yours) return true;
      if (latest === theirs) return false;
    }
  };
}

/** @param {string} flips */
function asBits(flips) {
  return parseInt(flips.replaceAll("H", "1").replaceAll("T", "0"), 2);
}
