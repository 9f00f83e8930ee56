// What a page can ask about some rules. Each answer is a generator, which yields its progress.

import { seeded } from "#model/random.js";
import { playMany, playOne, ruleOfThumb } from "./estimate.js";
import { oneRound } from "./solve/last-round.js";
import { race } from "./solve/race.js";
import { rounds } from "./solve/rounds.js";
import { reach } from "./solve/turn.js";

/** @import { Rules } from "./rules.js" */
/** @import { Plan, Solution } from "./solve/turn.js" */

/**
 * @typedef {object} Shares
 * @property {"solved" | "stored" | "estimated"} method
 * @property {number[]} shares By seat.
 * @property {number} [gain] The most that a seat could gain, if best replies do not settle.
 * @property {number} [games] How many an estimate played.
 * @property {number} [margin] How far its luck may have moved any share, at 95%.
 */

/** Steps of solving, which take a phone a few seconds. */
const AFFORDABLE = 22e6;

/**
 * Whether a game is small enough to solve in a page. Every game for two is.
 * @param {Rules} rules The rules.
 */
export function isSolvable(rules) {
  const { players, ending, length } = rules;
  if (ending === "rounds") return players === 2 || length === 1;
  const pastTarget = ending === "finish" ? ((players - 1) * reach(rules)) / 2 : 0;
  return length ** players * (players * (length / 2 + 10) + pastTarget) <= AFFORDABLE;
}

/** @type {{ name: string, steps: Generator<number, Solution>, solution?: Solution } | undefined} */
let latest;

/**
 * The last solve is kept, even half done, since a change of head start needs no other.
 * @param {Rules} rules
 * @returns {Generator<number, Solution>}
 */
function* solved(rules) {
  const { players, sides, ending, length } = rules;
  if (ending === "rounds" && length === 1) return oneRound({ players, sides });
  const name = `${[players, sides, ending, length]}`;
  if (latest?.name !== name) latest = { name, steps: (ending === "rounds" ? rounds : race)(rules) };
  const work = latest;
  while (!work.solution) {
    const step = work.steps.next();
    if (step.done) work.solution = step.value;
    else yield step.value;
  }
  return work.solution;
}

/** @param {Rules} rules */
function* strategy(rules) {
  if (isSolvable(rules)) return (yield* solved(rules)).plan;
  return ruleOfThumb(rules, yield* solved({ ...rules, players: 2 }));
}

export const ANSWERS = {
  /** @type {(rules: Rules) => Generator<number, Shares>} */
  *shares(rules) {
    if (isSolvable(rules))
      return { method: "solved", ...(yield* solved(rules)).from(rules.starts) };
    return { method: "estimated", ...(yield* playMany(rules, yield* strategy(rules))) };
  },

  /** @type {(rules: Rules, seat: number, scores: number[], played: number) => Generator<number, Plan>} */
  *plan(rules, seat, scores, played) {
    return (yield* strategy(rules))(seat, scores, played);
  },

  /**
   * Who won each of some games, and after how many whole rounds.
   * @type {(rules: Rules, count: number, seed: number) => Generator<number, { leaders: number[], played: number }[]>}
   */
  *games(rules, count, seed) {
    const [plan, random] = [yield* strategy(rules), seeded(seed)];
    const games = Array.from({ length: count }, () => playOne(rules, plan, random));
    return games.map(({ leaders, played }) => ({ leaders, played }));
  },
};
