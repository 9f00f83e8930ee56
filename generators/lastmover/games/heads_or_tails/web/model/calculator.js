// Reading a room as the reader typed it, and stating whether it pays.

import { amount, count, percent } from "#model/numbers.js";
import { plain, readProbability, readWhole, Refusal } from "#model/typed.js";
import { breakEvenBias, breakEvenRoom, chances, MOST_PLAYERS } from "./solve.js";

/** @import { Settings } from "#model/state.js" */

/**
 * The room that some settings ask for, or a `Refusal`.
 * @param {Settings} settings The number of `players`, their `bias`, and the `payout`.
 */
export function read({ players, bias, payout }) {
  return {
    players: readWhole(players, 2, MOST_PLAYERS, "The number of players"),
    bias: readPercentage(bias, "The percentage who call heads"),
    payout: readPercentage(payout, "The percentage paid out"),
  };
}

/**
 * The question as it was read, the return on £1, and the break-even point of each of the three.
 * @param {ReturnType<typeof read>} room What `read` gave.
 */
export function stated({ players, bias, payout }) {
  const win = chances(players - 1, bias)[players - 1];
  const size = breakEvenRoom(bias, payout);
  return {
    question:
      `With ${count(players)} players, ${percent(bias)} calling heads and ${percent(payout)} paid ` +
      `out, always joining the smaller side wins ${percent(win, 2)} of the time.`,
    answer: returned(win * players * payout),
    breakEven: [
      `Players: ${size ? count(size) : `more than ${count(MOST_PLAYERS)}, if ever`}.`,
      `Calling heads: ${leaning(breakEvenBias(players, payout), bias)}.`,
      `Paid out: ${percent(Math.min(1, 1 / (win * players)))}.`,
    ],
  };
}

/**
 * These boxes ask for a percentage, so 70 needs no sign. A number under 1 is still a part of 1.
 * @param {string} text
 * @param {string} name
 */
function readPercentage(text, name) {
  const typed = plain(text, name);
  const bare = /^\d+([.,]\d+)?$/.test(typed) ? Number(typed.replace(",", ".")) : 0;
  if (bare === 1) throw new Refusal(`${name} could be 1% or 100%. Write one of those.`);
  return readProbability(bare > 1 ? `${typed}%` : typed, name).toNumber();
}

/** @param {number} pounds */
function returned(pounds) {
  if (Math.abs(pounds - 1) < 1e-9) return "On average £1 brings back £1: a fair game.";
  let digits = 2;
  while (Number(pounds.toFixed(digits)) === 1) digits++;
  const verdict = pounds > 1 ? "it pays" : "it does not pay";
  return `On average £1 brings back £${amount(pounds, digits)}: ${verdict}.`;
}

/**
 * A lean toward tails helps as much as one toward heads. The room's own side is named first.
 * @param {number | undefined} needed The least chance of calling heads, from a half up, that pays.
 * @param {number} bias The room's.
 */
function leaning(needed, bias) {
  if (needed === undefined) return "even a room that all calls alike would not be enough";
  if (needed === 0.5) return "even an evenly split room is enough";
  const ways = [`${percent(needed)} or more`, `${percent(1 - needed)} or less`];
  return (bias < 0.5 ? ways.reverse() : ways).join(", or ");
}
