// Reading a country as the reader typed it, and stating its result.

import { counted, percent } from "#model/numbers.js";
import { plain, readWhole, Refusal } from "#model/typed.js";
import { smallestShare, upset } from "./upset.js";

/** @import { Settings } from "#model/state.js" */

const VOTERS = "The number of voters in each district";

/**
 * The country that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The number of `districts`, and of `voters` in each or "many".
 */
export function read({ districts, voters }) {
  return {
    districts: readWhole(districts, 1, 1000, "The number of districts"),
    voters: readVoters(voters),
  };
}

/**
 * The question as it was read, its answer, and what else there is to say.
 * @param {{ districts: number, voters: number }} country What `read` gave.
 */
export function stated({ districts, voters }) {
  const chance = upset(districts, voters);
  const size = voters === Infinity ? "very many voters" : counted(voters, "voter");
  const ties = districts % 2 === 0 || voters % 2 === 0 ? " A fair coin settles any tie." : "";
  return {
    question: `In ${counted(districts, "district")} of ${size} flipping coins, the winner`,
    answer: chance ? `has fewer votes ${percent(chance, 2)} of the time` : "never has fewer votes",
    more: `The least that can win is ${percent(smallestShare(districts, voters))} of the votes.${ties}`,
  };
}

/** @param {string} text */
function readVoters(text) {
  if (plain(text, VOTERS) === "many") return Infinity;
  try {
    return readWhole(text, 1, 1_000_000, VOTERS);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} For very large districts, write “many”.`);
  }
}
