// All that the sandbox says.

import { sentences } from "#kit";
import { count, percent } from "#model/numbers.js";
import { bestSeat, hasHeadStart, isFair } from "../model/challenges.js";
import { howItEnds } from "../model/rules.js";

/** @import { Shares } from "../model/answers.js" */
/** @import { Rules } from "../model/rules.js" */

export const TABS = { fair: "Level it", last: "Flip it", three: "For three", own: "Your own" };
export const ENDINGS = {
  first: "First there wins",
  finish: "Finish the round",
  rounds: "Fixed turns",
};

const TASKS = sentences({
  fair: "**Make it fair with a head start,** so that the bar splits at the mark.",
  last: "**Make the last seat win,** with no head start. One rule is enough.",
  three: "**Make three seats equal** with head starts, so that the bar splits at the marks.",
  own: "**Change any rule.** Each tab keeps the rules that you leave in it.",
});

const DONE = sentences({
  fair: "**Done:** that head start makes it fair. The other tabs have more to try.",
  last: "**Done:** the last seat has the edge. How high can you push it?",
  three: "**Done:** all three seats are as good as each other.",
});

/** @type {(tab: keyof typeof TABS, met: boolean) => Node} */
export const task = (tab, met) => (met && tab !== "own" ? DONE[tab]() : TASKS[tab]());

const WORDS = sentences({
  met: "**Challenge met.**",
  fair: "**That is fair,** to within 0.5%.",
  nearlyFair: "**That is close to fair,** as far as an estimate can tell.",
  close: "**It is not fair,** but the best seats are too close for an estimate to rank.",
  edge: "**Seat {seat} has the edge.**",
  extraTurn: "**Seat 1 has the edge:** it can win before anyone else has had as many turns.",
  look: "**The last seat has the edge:** all have as many turns, and it knows what it needs.",
  solved: "Worked out on your device, for players who all play their best.",
  stored: "Too big to solve here, so read from our stored results for best play.",
  estimated: `Too big to solve here, so **estimated** from {games} games, give or take {margin}%.
    Each plays as if the leader were the only rival, and best play could differ by a few in 100.`,
  unsettled: `In a few positions, no way of playing suits every seat. None could gain more than {gain}%
    by playing otherwise.`,
  legend: "A tie is shared. The ticks on the bar mark an even split.",
});

/** @type {(share: number, found: Shares) => string} */
export const written = (share, { method }) =>
  method === "estimated" ? `about ${Math.round(100 * share)}%` : percent(clearOfEnds(share));

/** @param {number} share No seat is certain to win or lose, though rounding may say so. */
const clearOfEnds = (share) => Math.min(1 - 1e-9, Math.max(1e-9, share));

/** @type {(rules: Rules, found: Shares) => Node} */
function edge(rules, { shares, margin = 0 }) {
  const [seat, [most, next]] = [bestSeat(shares), [...shares].sort((a, b) => b - a)];
  if (margin && isFair(shares, 0.015)) return WORDS.nearlyFair();
  if (margin && most - next < 2 * margin) return WORDS.close();
  if (!margin && isFair(shares)) return WORDS.fair();
  if (hasHeadStart(rules)) return WORDS.edge({ seat: seat + 1 });
  if (rules.ending === "first" && seat === 0) return WORDS.extraTurn();
  if (rules.ending !== "first" && seat === rules.players - 1) return WORDS.look();
  return WORDS.edge({ seat: seat + 1 });
}

/**
 * The rules as they were read, and who has the edge.
 * @param {Rules} rules The rules.
 * @param {Shares} found Their shares.
 * @param {boolean} met Whether they meet the challenge that is on show.
 */
export const verdict = (rules, found, met) => [
  met && WORDS.met(),
  howItEnds(rules),
  edge(rules, found),
];

/**
 * How the shares are known.
 * @param {Shares} found The shares.
 */
export function method({ method, games = 0, margin = 0, gain = 0 }) {
  const points = (Math.ceil(1000 * margin) / 10).toFixed(1);
  const how =
    method === "estimated"
      ? WORDS.estimated({ games: count(games), margin: points })
      : WORDS[method]();
  return [
    how,
    " ",
    gain > 0 && WORDS.unsettled({ gain: (Math.ceil(1e4 * gain) / 100).toFixed(2) }),
    " ",
    WORDS.legend(),
  ];
}
