// Reading a sequence and a run of flips as the reader typed them, and stating what follows.

import { count, counted, percent } from "#model/numbers.js";
import { readProbability, readWhole, Refusal } from "#model/typed.js";
import { MOST_FLIPS } from "./calculator.js";
import { readSequences } from "./parsing.js";
import { bestReplies, LONGEST_SEARCH, within } from "./within.js";

/** @import { Ratio } from "#model/fractions.js" */
/** @import { Settings } from "#model/state.js" */

const MOST_NAMED = 3;

/**
 * The question that some settings ask, or a `Refusal`.
 * @param {Settings} settings The `sequence` or several, the number of `flips`, and the chance of `heads`.
 */
export function read({ sequence, flips, heads }) {
  const sequences = readSequences(sequence);
  const { length } = sequences.join("");
  if (length > MOST_FLIPS) {
    throw new Refusal(`That is ${length} flips of sequence, and the limit is ${MOST_FLIPS}.`);
  }
  return {
    sequences,
    flips: readWhole(flips, 1, 100_000, "The number of flips"),
    heads: readProbability(heads, "The chance of heads"),
  };
}

/**
 * The question as it was read, its answer, and a sentence on the best reply to one sequence.
 * @param {ReturnType<typeof read>} question What `read` gave.
 */
export function stated({ sequences, flips, heads }) {
  const run = counted(flips, "flip");
  return {
    question: `With a chance of heads of ${heads}, the chance that ${sequences.join(" or ")} appears within ${run} is`,
    answer: percent(within(sequences, heads, flips), 2),
    reply: sequences.length === 1 ? replyTo(sequences[0], heads) : "",
  };
}

/**
 * @param {string} sequence
 * @param {Ratio} heads
 */
function replyTo(sequence, heads) {
  const best = bestReplies(sequence, heads);
  if (!best) return `On a bent coin, we find the best reply for up to ${LONGEST_SEARCH} flips.`;
  if (!best.win.top) return "If a friend picks it, no reply of the same length can appear first.";
  const others = best.replies.length - MOST_NAMED;
  const names = best.replies.slice(0, MOST_NAMED).join(" or ");
  return (
    `If a friend picks it, your best reply is ${names}${others > 0 ? ` (or ${count(others)} more)` : ""}, ` +
    `which appears first ${percent(best.win.toNumber(), 2)} of the time.`
  );
}
