// The end of a game for two, solved: every pair of cards that can follow, at every lead that can.
// It is the solve of solve/rivals/alternating.py, for the positions that quantiles.py allows it.

import { LANES, valuesOfTurns } from "./quick_turns.js";
import { after, GOAL, numberOf, openCount } from "./rules.js";
import { bonusInReach } from "./sheet.js";
import { movesOn } from "./turn.js";

/** @import { Card } from "./rules.js" */
/** @import { Strategy } from "./strategy.js" */

/**
 * A card that one player can hold after some turns. Cards with the same future are one.
 * @typedef {object} Standing
 * @property {Card} card
 * @property {number} place Among those of its turn.
 * @property {number[]} scores Every score that it can have, in order.
 * @property {{ to: Standing, gain: number }[]} steps For each of its moves.
 * @property {number} most The most that it can still score.
 */

/** @typedef {{ moved: Standing[], waiting: Standing[] }} Half The moment between two turns. */
/** @typedef {{ low: number, shares: Float64Array }} Row By lead from `low`, for the one who moved. */

/** A game is solved with so many boxes open; and with up to so many, if it has so few leads. */
const [ALWAYS, SOMETIMES, MOST_LEADS] = [2, 4, 40_000];

/**
 * A number that cards with the same future share. A bonus out of reach is like one already earned.
 * @param {Strategy} strategy
 * @param {Card} card
 */
function futureOf(strategy, card) {
  return card.upper < GOAL && bonusInReach(card) ? strategy.rowOf(card) : -1 - numberOf(card);
}

/**
 * By turns taken: all that can follow a card.
 * @param {Strategy} strategy
 * @param {Card} card
 * @param {number} score
 */
function standingsFrom(strategy, card, score) {
  /** @type {Standing[][]} */
  const turns = [[{ card, place: 0, scores: [score], steps: [], most: 0 }]];
  for (let turn = 0; turn < openCount(card.open); turn++) {
    /** @type {Map<number, Standing>} */
    const next = new Map();
    for (const from of turns[turn]) {
      for (const move of movesOn(from.card.open)) {
        const { card, gain } = after(from.card, move);
        const future = futureOf(strategy, card);
        const to = next.get(future) ?? { card, place: next.size, scores: [], steps: [], most: 0 };
        next.set(future, to);
        for (const score of from.scores) to.scores.push(score + gain);
        from.steps.push({ to, gain });
      }
    }
    for (const to of next.values()) to.scores = [...new Set(to.scores)].sort((a, b) => a - b);
    turns.push([...next.values()]);
  }
  for (const from of turns.flat().reverse()) {
    from.most = Math.max(0, ...from.steps.map(({ to, gain }) => gain + to.most));
  }
  return turns;
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The lowest and highest lead of a pair, but no further out than the first that cannot be made up.
 * @param {Standing} moved
 * @param {Standing} waiting
 */
function inDoubt({ scores: own, most }, { scores: theirs, most: theirMost }) {
  const ends = [own[0] - theirs[theirs.length - 1], own[own.length - 1] - theirs[0]];
  return ends.map((lead) => clamp(lead, -most - 1, theirMost + 1));
}

/** @param {Half[]} halves */
function countLeads(halves) {
  let count = 0;
  for (const { moved, waiting } of halves) {
    for (const one of moved) {
      for (const other of waiting) {
        const [low, high] = inDoubt(one, other);
        count += high - low + 1;
      }
    }
  }
  return count;
}

/** @type {(row: Row, lead: number) => number} */
const shareAt = ({ low, shares }, lead) => shares[clamp(lead - low, 0, shares.length - 1)];

/**
 * Solve one pair, at just the leads that can occur.
 * @param {Standing} moved
 * @param {Standing} waiting
 * @param {Row[][]} later The next half's rows.
 * @returns {Row}
 */
function solveRow(moved, waiting, later) {
  const [low, high] = inDoubt(moved, waiting);
  const shares = new Float64Array(high - low + 1).fill(NaN);
  const leads = [];
  for (const own of moved.scores) {
    for (const theirs of waiting.scores) {
      const lead = clamp(own - theirs, low, high);
      if (!Number.isNaN(shares[lead - low])) continue;
      shares[lead - low] = (Math.sign(lead) + 1) / 2;
      if (waiting.card.open && -moved.most <= lead && lead <= waiting.most) leads.push(lead);
    }
  }
  leads.sort((a, b) => a - b); // neighbours choose alike, which the processor can foresee
  const { steps } = waiting;
  const worths = new Float64Array(LANES * steps.length);
  for (let first = 0; first < leads.length; first += LANES) {
    const count = Math.min(LANES, leads.length - first);
    for (let move = 0; move < steps.length; move++) {
      const row = later[steps[move].to.place][moved.place];
      for (let lane = 0; lane < count; lane++) {
        worths[LANES * move + lane] = shareAt(row, steps[move].gain - leads[first + lane]);
      }
    }
    const values = valuesOfTurns(waiting.card.open, worths);
    for (let lane = 0; lane < count; lane++) shares[leads[first + lane] - low] = 1 - values[lane];
  }
  return { low, shares };
}

/**
 * The mover's share after each of their moves; or nothing, if the game is too large to solve.
 * @param {Strategy} strategy What is known of each card.
 * @param {Card} card The mover's.
 * @param {number} lead Their points less the opponent's.
 * @param {Card} opponent The other card.
 * @returns {Generator<void, number[] | undefined>}
 */
export function* solveEnding(strategy, card, lead, opponent) {
  const boxes = openCount(card.open);
  if (boxes > SOMETIMES) return undefined;
  const [own, theirs] = [standingsFrom(strategy, card, lead), standingsFrom(strategy, opponent, 0)];
  /** @type {Half[]} */
  const halves = [];
  for (let turn = 1; turn < own.length; turn++) {
    halves.push({ moved: own[turn], waiting: theirs[turn - 1] });
    if (turn < theirs.length) halves.push({ moved: theirs[turn], waiting: own[turn] });
  }
  if (boxes > ALWAYS && countLeads(halves.slice(0, -1)) > MOST_LEADS) return undefined;
  /** @type {Row[][]} By the standing of the one who moved, and then of the other. */
  let later = [];
  for (const { moved, waiting } of halves.reverse()) {
    /** @type {Row[][]} */
    const rows = moved.map(() => []);
    for (const one of moved) {
      for (const other of waiting) {
        rows[one.place].push(solveRow(one, other, later));
        yield;
      }
    }
    later = rows;
  }
  return own[0][0].steps.map(({ to, gain }) => shareAt(later[to.place][0], lead + gain));
}
