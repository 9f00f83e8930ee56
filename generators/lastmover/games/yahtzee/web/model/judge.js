// What every choice in a turn is worth: to win, to beat a score, or for points.
// To win, this is the player of solve/rivals/quantiles.py for two, and of solve/seats/player.py on the
// same levels for more. It is tested against both.

import { solveEnding } from "./ending.js";
import { estimate } from "./estimate.js";
import { lastRound } from "./last_round.js";
import { after, openCount } from "./rules.js";
import { Search } from "./search.js";
import { movesOn, Turn, WHOLE_TURN } from "./turn.js";

/** @import { Card } from "./rules.js" */
/** @import { Strategy } from "./strategy.js" */
/** @import { Choice } from "./turn.js" */

/**
 * @typedef {object} Seat
 * @property {Card} card
 * @property {number} lead Their points, less the mover's best rival's or the score to beat, if any.
 */

/**
 * Where a game stands at the start of a turn, for the player to move. Their `rivals` are in the order
 * of play, from the next.
 * @typedef {Seat & { aim: "win" | "target" | "points", rivals: Seat[] }} Position
 */

/** @typedef {Seat & { chance: number }} Ending Where a turn may leave its player. */

/**
 * @typedef {object} Judge
 * @property {(mover: Seat) => number} worth The mover's share, after their turn.
 * @property {(endings: Ending[]) => number[]} shares The mover's and then the rivals', on average.
 */

/**
 * @typedef {object} Values
 * @property {number[]} values For each move: what it is worth to the aim.
 * @property {boolean} exact Whether those are solved, rather than estimated.
 * @property {Judge} [judge] Who gave them, unless they are for one player or a solved game for two.
 */

/**
 * @typedef {object} Option
 * @property {Choice} choice
 * @property {number} value The chance of the aim, with a draw as half a win; or else `points`.
 * @property {number} cost How far that is below the best option's.
 * @property {number} points The lead, plus the best mean of the points to come.
 */

/** A lone player's target is solved with so many boxes open. */
const SOLVED_BOXES = 3;
/** This much of the mean breaks ties, so that a game that is decided is played for points. */
const TRACE = 1e-9;

/**
 * For the player to move at a table.
 * @param {{ card: Card, total: number }[]} players Two or more, in the order of play from the mover.
 * @returns {Position}
 */
export function positionAmong([mover, ...others]) {
  const best = Math.max(...others.map(({ total }) => total));
  const rivals = others.map(({ card, total }) => ({ card, lead: total - best }));
  return { aim: "win", card: mover.card, lead: mover.total - best, rivals };
}

/**
 * Where each move of a turn leads.
 * @param {Seat} mover
 * @returns {Seat[]}
 */
function afterEachMove({ card, lead }) {
  const steps = movesOn(card.open).map((move) => after(card, move));
  return steps.map((step) => ({ card: step.card, lead: lead + step.gain }));
}

/**
 * @param {Position} position
 * @param {(mover: Seat) => number} worth
 */
function* valueEachMove(position, worth) {
  const values = [];
  for (const mover of afterEachMove(position)) {
    values.push(worth(mover));
    yield;
  }
  return values;
}

/**
 * @param {Strategy} strategy
 * @param {Position} position
 * @returns {Generator<void, Values>}
 */
function* forTheWin(strategy, position) {
  const { card, lead, rivals } = position;
  const turns = openCount(card.open);
  // A slip on a score pad can leave someone a turn out of step, and then nothing is solved.
  const inStep = rivals.every((rival) => [turns, turns - 1].includes(openCount(rival.card.open)));
  const duel = inStep && rivals.length === 1;
  const solved = duel && (yield* solveEnding(strategy, card, lead, rivals[0].card));
  if (solved) return { values: solved, exact: true };
  const exact = inStep && turns === 1;
  const judge = exact ? lastRound(rivals) : estimate(strategy, rivals);
  return { values: yield* valueEachMove(position, judge.worth), exact, judge };
}

/**
 * @param {Strategy} strategy
 * @param {Position} position
 * @returns {Generator<void, Values>}
 */
function* forATarget(strategy, position) {
  const [search, boxes] = [new Search(strategy), openCount(position.card.open)];
  const exact = boxes <= SOLVED_BOXES;
  // A second turn's dice smooth out the steps between one card's levels.
  const turns = exact ? boxes - 1 : 1;
  const values = yield* valueEachMove(position, ({ card, lead }) =>
    search.chance(card, turns)(lead),
  );
  return { values, exact };
}

/**
 * Rate a turn. An ending can take a while, so this yields as it goes.
 * @param {Strategy} strategy What is known of each card.
 * @param {Position} position With a box open.
 * @returns {Generator<void, Rating>}
 */
export function* rate(strategy, position) {
  const means = afterEachMove(position).map(({ card, lead }) => lead + strategy.mean(card));
  if (position.aim === "points") return new Rating(position, means, { values: means, exact: true });
  const valuing = position.aim === "win" ? forTheWin : forATarget;
  return new Rating(position, means, yield* valuing(strategy, position));
}

export class Rating {
  #judge;

  /**
   * @param {Position} position The turn's start.
   * @param {number[]} means For each of its moves: the mean final lead, if nobody else scores.
   * @param {Values} valued The same moves, for the aim.
   */
  constructor(position, means, { values, exact, judge }) {
    const { open } = position.card;
    this.position = position;
    this.exact = exact;
    this.#judge = judge;
    this.forPoints = new Turn(open, means);
    this.forAim = new Turn(open, values);
    /** The turn that is played: for the aim, with ties broken. */
    this.played = new Turn(
      open,
      values.map((value, move) => value + TRACE * means[move]),
    );
  }

  /** What the turn is worth before its first throw. */
  get value() {
    return this.forAim.value;
  }

  /**
   * In a game to win: the mover's share and then each rival's, after a choice or before any throw.
   * @param {Choice} choice From `options`.
   * @param {number} rethrows How many are left when it is made.
   */
  shares(choice = WHOLE_TURN[0], rethrows = WHOLE_TURN[1]) {
    if (!this.#judge) {
      const own = this.forAim.worth(choice, rethrows);
      return [own, 1 - own];
    }
    const chances = this.played.chances(choice, rethrows);
    const ends = afterEachMove(this.position);
    return this.#judge.shares(ends.map((end, move) => ({ ...end, chance: chances[move] })));
  }

  /**
   * Everything that can be done with five dice, best first.
   * @param {number[]} dice The dice.
   * @param {number} rethrows How many are left.
   * @returns {Option[]}
   */
  options(dice, rethrows) {
    // Ranks are rounded just above their noise, so that equals keep their order.
    const choices = this.played
      .choices(dice, rethrows)
      .map((choice) => ({ choice, rank: +this.played.worth(choice, rethrows).toPrecision(14) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ choice }) => choice);
    const top = this.forAim.worth(choices[0], rethrows);
    return choices.map((choice) => {
      const value = this.forAim.worth(choice, rethrows);
      const points = this.forPoints.worth(choice, rethrows);
      return { choice, value, cost: Math.max(0, top - value), points };
    });
  }
}
