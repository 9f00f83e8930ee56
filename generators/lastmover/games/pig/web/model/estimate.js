// For a game that is too big to solve: a rule of thumb, and many games played by it.

import { seeded } from "#model/random.js";
import { wilson } from "#model/statistics.js";
import { Game, isLastRound } from "./game.js";
import { breakEven, MOST } from "./rules.js";
import { oneRound } from "./solve/last-round.js";

/** @import { Rules } from "./rules.js" */
/** @import { Plan, Solution } from "./solve/turn.js" */

/** An estimate plays about so many turns, but no more games than this, and no fewer. */
const [TURNS, MOST_GAMES, FEWEST_GAMES] = [2e6, 50_000, 4000];

/** Tells the plans for the last round from any other round's. */
const LAST = MOST.rounds;

/**
 * Each plays as if the best-placed rival were the only one.
 * @param {Rules} rules The rules.
 * @param {Solution} forTwo Best play under the same rules, for two players.
 * @returns {Solution["plan"]}
 */
export function ruleOfThumb(rules, forTwo) {
  const lastTurns = oneRound({ players: 2, sides: rules.sides });
  /** Plans take time to find, so with a big die a lead is rounded to so many points. */
  const grain = Math.ceil(breakEven(rules.sides) / 20);
  /** @type {Map<number, Plan>} */
  const known = new Map();

  /** @type {(solution: Solution, seat: number, own: number, theirs: number, round: number) => Plan} */
  function against(solution, seat, own, theirs, round) {
    const key = ((2 * round + seat) * 2 ** 16 + own) * 2 ** 16 + theirs;
    const scores = seat ? [theirs, own] : [own, theirs];
    const plan = known.get(key) ?? solution.plan(seat, scores, round);
    known.set(key, plan);
    return plan;
  }

  /** @type {(solution: Solution, seat: number, lead: number, round: number) => Plan} */
  function onLead(solution, seat, lead, round) {
    const rounded = grain * Math.round(lead / grain);
    return against(solution, seat, Math.max(0, rounded), Math.max(0, -rounded), round);
  }

  return (seat, scores, played) => {
    const earlier = Math.max(0, ...scores.slice(0, seat));
    const later = Math.max(0, ...scores.slice(seat + 1));
    const [own, rival, role] = [
      scores[seat],
      Math.max(earlier, later),
      seat + 1 < rules.players ? 0 : 1,
    ];
    if (!isLastRound(rules, scores, played)) {
      if (rules.ending === "rounds") return onLead(forTwo, role, own - rival, played);
      return against(forTwo, role, own, rival, 0);
    }
    // Pass the earlier seats, and then go on as far as the later ones call for.
    const onward = role ? [1] : onLead(lastTurns, 0, own - later, LAST);
    const toPass = Math.max(0, earlier - own + 1);
    const plan = new Uint8Array(Math.max(toPass, onward.length));
    plan.set(onward);
    return plan.fill(1, 0, toPass);
  };
}

/**
 * A whole game.
 * @param {Rules} rules The rules.
 * @param {Solution["plan"]} strategy How everyone plays.
 * @param {import("#model/random.js").Random} random The die.
 */
export function playOne(rules, strategy, random) {
  const game = new Game(rules);
  while (!game.over) {
    const plan = strategy(game.seat, game.scores, game.played);
    while (game.throw(random) > 1 && plan[game.total]);
    if (game.total) game.hold();
  }
  return game;
}

/**
 * Play many games, always from one seed, and yield now and then how much of that is done.
 * @param {Rules} rules The rules.
 * @param {Solution["plan"]} strategy How everyone plays.
 * @returns {Generator<number, { shares: number[], games: number, margin: number }>} The margin is the
 *   widest reach of any seat's 95% interval.
 */
export function* playMany(rules, strategy) {
  // A turn banks about a third of its break-even total, on average.
  const rounds = rules.length * (rules.ending === "rounds" ? 1 : 3 / breakEven(rules.sides));
  const affordable = 1000 * Math.round(TURNS / (rules.players * rounds) / 1000);
  const games = Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, affordable));
  const [wins, random] = [rules.starts.map(() => 0), seeded(1)];
  for (let done = 0; done < games; done++) {
    const { leaders } = playOne(rules, strategy, random);
    for (const seat of leaders) wins[seat] += 1 / leaders.length;
    if (done % 50 === 0) yield done / games;
  }
  const margins = wins.map((won) => wilson(won, games)).map(({ low, high }) => (high - low) / 2);
  return { shares: wins.map((won) => won / games), games, margin: Math.max(...margins) };
}
