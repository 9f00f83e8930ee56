// How soon a sequence turns up, and what beats it. Tests hold both against the Python solvers.

import { Ratio } from "#model/fractions.js";
import { conway } from "./conway.js";

/** On a bent coin every reply has to be tried, which is done up to this length. */
export const LONGEST_SEARCH = 12;

/**
 * The chance that any of some sequences appears in a run of flips. It is 0 or 1 only if certain.
 * @param {string[]} sequences Of H and T.
 * @param {Ratio} heads The chance of heads.
 * @param {number} flips The length of the run.
 */
export function within(sequences, heads, flips) {
  const chances = sides(heads);
  const possible = sequences.filter(
    (sequence) => sequence.length <= flips && [...sequence].every((flip) => chances[flip]),
  );
  if (!possible.length) return 0;
  if (!chances.H || !chances.T) return 1;
  const moves = movesOf(possible);
  if (isUnavoidable(moves, flips)) return 1;
  const ended = moves.length;
  let now = new Float64Array(ended + 1);
  let next = new Float64Array(ended + 1);
  now[0] = 1;
  let appeared = 0;
  for (let flip = 0; flip < flips && appeared < 1 - 1e-12; flip++) {
    for (let state = 0; state < ended; state++) {
      next[moves[state][0]] += now[state] * chances.H;
      next[moves[state][1]] += now[state] * chances.T;
    }
    appeared += next[ended];
    [now, next] = [next, now.fill(0)];
  }
  return Math.min(Math.max(appeared, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/**
 * Every best reply of the same length, in alphabetical order, and the chance with which each wins.
 * It is undefined if the search would be too long.
 * @param {string} sequence Of H and T.
 * @param {Ratio} heads The chance of heads.
 */
export function bestReplies(sequence, heads) {
  const candidates = repliesToTry(sequence, heads)?.filter((reply) => reply !== sequence);
  if (!candidates) return undefined;
  const winOf = winAgainst(sequence, heads);
  const tried = candidates.map((reply) => ({ reply, ...winOf(reply) }));
  const best = tried.reduce((a, b) => (b.top * a.bottom > a.top * b.bottom ? b : a));
  const equal = tried.filter((each) => each.top * best.bottom === best.top * each.bottom);
  return { replies: equal.map((each) => each.reply), win: new Ratio(best.top, best.bottom) };
}

/**
 * Each reply's chance by Conway's odds, as a fraction that is not reduced: that is the slow part.
 * @param {string} sequence
 * @param {Ratio} heads
 * @returns {(reply: string) => { top: bigint, bottom: bigint }}
 */
function winAgainst(sequence, heads) {
  if (heads.bottom === 1n) return (reply) => conway(reply, sequence, heads).win;
  const tails = heads.bottom - heads.top;
  /** One over the chance of each opening, times a number that keeps them all whole. */
  const paid = new Map([["", (heads.top * tails) ** BigInt(sequence.length)]]);
  /** @type {(start: string) => bigint} */
  const payout = (start) => {
    const pays =
      paid.get(start) ??
      (payout(start.slice(0, -1)) * heads.bottom) / (start.endsWith("H") ? heads.top : tails);
    paid.set(start, pays);
    return pays;
  };
  /** @type {(ending: string, backed: string) => bigint} */
  const held = (ending, backed) => {
    let sum = 0n;
    for (let length = 1; length <= backed.length; length++) {
      if (ending.endsWith(backed.slice(0, length))) sum += payout(backed.slice(0, length));
    }
    return sum;
  };
  const own = held(sequence, sequence);
  return (reply) => {
    const top = own - held(sequence, reply);
    return { top, bottom: top + held(reply, reply) - held(reply, sequence) };
  };
}

/**
 * @param {string} sequence
 * @param {Ratio} heads
 */
function repliesToTry(sequence, heads) {
  const { length } = sequence;
  // On a fair coin, a best reply is a flip and then all but the last (Guibas and Odlyzko 1981).
  if (heads.bottom === 2n && length >= 3) return ["H", "T"].map((x) => x + sequence.slice(0, -1));
  if (length > LONGEST_SEARCH) return undefined;
  return Array.from({ length: 2 ** length }, (_, number) =>
    number.toString(2).padStart(length, "0").replaceAll("0", "H").replaceAll("1", "T"),
  );
}

/**
 * Each side's chance. Both come from the fraction, so that a tiny one keeps its digits.
 * @param {Ratio} heads
 * @returns {Record<string, number>}
 */
function sides({ top, bottom }) {
  return { H: Number(top) / Number(bottom), T: Number(bottom - top) / Number(bottom) };
}

/**
 * For each start of a sequence that the latest flips can spell: where heads and tails lead. The
 * number after the last start means that a sequence has appeared.
 * @param {string[]} sequences
 */
function movesOf(sequences) {
  const starts = [...new Set(sequences.flatMap((s) => [...s].map((_, end) => s.slice(0, end))))];
  /** @type {(latest: string) => number} */
  const stateOf = (latest) => {
    if (sequences.some((sequence) => latest.endsWith(sequence))) return starts.length;
    return starts.includes(latest) ? starts.indexOf(latest) : stateOf(latest.slice(1));
  };
  return starts.map((start) => [stateOf(`${start}H`), stateOf(`${start}T`)]);
}

/**
 * A run that outlasts the states without ending has come round in a loop, and can do so for ever.
 * @param {number[][]} moves
 * @param {number} flips
 */
function isUnavoidable(moves, flips) {
  let states = new Set([0]);
  for (let flip = 0; flip < Math.min(flips, moves.length); flip++) {
    states = new Set([...states].flatMap((state) => moves[state]));
    states.delete(moves.length);
  }
  return !states.size;
}
